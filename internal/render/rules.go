package render

import (
	"mazebot/internal/catalog"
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
	format := catalog.InputFormat{
		Counted:   s.Counted,
		ColsFirst: s.ColsFirst,
		Numbers:   s.Argument == solver.NumberRows,
		Strings:   s.Argument == solver.StringRows,
		MinSide:   s.MinSide,
		MaxSide:   s.MaxSide,
		MaxK:      s.MaxK,
		MinCells:  s.MinCells,
		Solvable:  s.Solvable,
	}
	example := hunt.Example(s).Solve()
	return []Part{
		heading,
		Styled(lang.Terms(s).Text("rules")),
		Line(lang, limits),
		Line(lang, format),
		Line(lang, catalog.Example{Output: OneLine(example.Output()), OneOfMany: printsRoute(example)}),
		Input(example.Maze),
	}
}
