package render

import (
	"mazebot/internal/catalog"
	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// Rules states a problem: its title, its rules, its limits, its input format and an example.
func Rules(lang catalog.Language, s *solver.Spelling) []Part {
	heading := Part{Spans: []Span{{Title(lang, s), Bold}}}
	limits := catalog.JudgeLimits{
		Seconds:  s.Limits.Time.Seconds(),
		MemoryMB: s.Limits.MemoryMB,
		Assumed:  s.Limits.Assumed,
	}
	input := Line(lang, catalog.InputFormat{
		Counted:   s.Counted,
		ColsFirst: s.ColsFirst,
		Numbers:   s.Argument == solver.NumberRows,
		Strings:   s.Argument == solver.StringRows,
		MinSide:   s.MinSide,
		MaxSide:   s.MaxSide,
		MaxK:      s.MaxK,
		MinCells:  s.MinCells,
		Solvable:  s.Solvable,
	})
	if grid.FormatOf(s) != nil {
		input = Styled(layout(lang, s))
	}
	example := hunt.Example(s).Solve()
	return []Part{
		heading,
		Styled(lang.Terms(s).Text("rules")),
		Line(lang, limits),
		input,
		Line(lang, catalog.Example{Output: OneLine(example.Output()), OneOfMany: printsRoute(example)}),
		Input(example.Maze),
	}
}
