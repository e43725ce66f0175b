package bot

import (
	"strings"

	"mazebot/internal/catalog"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// rules states a problem: its rules, its limits, its input and an example.
func (w *writer) rules(s *solver.Spelling) {
	heading := Part{Spans: []Span{{w.title(s), Bold}}}
	if title := w.word("title." + s.ID); title != w.problemName(s) {
		heading.Spans = append(heading.Spans, Span{" · " + title, Plain})
	}
	w.add(heading, styled(w.terms(s).Text("rules")))
	w.tell(catalog.JudgeLimits{Seconds: s.Limits.Time.Seconds(), MemoryMB: s.Limits.MemoryMB, Assumed: s.Limits.Assumed})
	w.tell(catalog.InputFormat{
		Counted: s.Counted, ColsFirst: s.ColsFirst, Numbers: s.Argument == solver.NumberRows, Strings: s.Argument == solver.StringRows,
		MinSide: s.MinSide, MaxSide: s.MaxSide, MaxK: s.MaxK, MinCells: s.MinCells, Solvable: s.Solvable,
	})
	example := hunt.Example(s).Solve()
	w.tell(catalog.Example{Output: oneLine(example.Output()), OneOfMany: printsRoute(example)})
	w.add(sample(s))

	var others []string
	for _, other := range spellingsOf(s.Problem) {
		if other != s {
			others = append(others, judgeAndNumber(other)+" (`"+w.suggest("rules", other)+"`)")
		}
	}
	if others != nil {
		w.tell(catalog.OtherSpellings{Sources: strings.Join(others, ", ")})
	}
}

// problems lists the course.
func (w *writer) problems() {
	w.tell(catalog.Text("problems.intro"))
	course := solver.Problems()
	for i, p := range course {
		spellings := spellingsOf(p)
		var sources []string
		for _, s := range spellings {
			sources = append(sources, judgeAndNumber(s))
		}
		w.tell(catalog.Lesson{
			Number: i + 1, Name: w.problemName(spellings[0]), Sources: strings.Join(sources, ", "),
			Technique: w.terms(spellings[0]).Text("technique"),
		})
	}
	first := solver.Lookup(course[0].Name)
	w.tell(catalog.CourseHint{Rules: w.suggest("rules", first), Generate: w.suggest("gen", first)})
}

func spellingsOf(p *solver.Problem) (spellings []*solver.Spelling) {
	for _, s := range solver.Spellings() {
		if s.Problem == p {
			spellings = append(spellings, s)
		}
	}
	return spellings
}
