package render

import (
	"strconv"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// JudgeAndNumber returns where a problem comes from: "BOJ 4179".
func JudgeAndNumber(s *solver.Spelling) string { return s.Judge + " " + s.Number }

// Title returns what replies, lists and buttons call a problem: its judge, its number and its
// title, as in "BOJ 2206 벽 부수고 이동하기". In English, a Korean title is translated.
func Title(lang catalog.Language, s *solver.Spelling) string {
	details := grid.DetailsOf(s)
	if lang != catalog.Korean && details.EnglishTitle != "" {
		return JudgeAndNumber(s) + " " + details.EnglishTitle
	}
	return JudgeAndNumber(s) + " " + details.Title
}

// titleList returns the titles of some problems, separated by dots, since a title may have a comma.
func titleList(lang catalog.Language, spellings []*solver.Spelling) string {
	titles := make([]string, len(spellings))
	for i, s := range spellings {
		titles[i] = Title(lang, s)
	}
	return strings.Join(titles, " · ")
}

// UsualSpellings returns each problem as its usual judge gives it, in the order of the course.
func UsualSpellings() []*solver.Spelling {
	var spellings []*solver.Spelling
	for _, p := range solver.Problems() {
		spellings = append(spellings, solver.Lookup(p.Name))
	}
	return spellings
}

// KnownProblems returns a sentence that lists every problem.
func KnownProblems(lang catalog.Language) string {
	return lang.Say(catalog.KnownProblems{Problems: titleList(lang, UsualSpellings())})
}

// Input returns a code block with a maze as its judge would give it, ready to copy.
func Input(m *solver.Maze) Part {
	return Part{Code: strings.TrimSuffix(m.Spelling().Input(m), "\n")}
}

// Example returns a code block with a problem's example input.
func Example(s *solver.Spelling) Part { return Input(hunt.Example(s)) }

// ShortOutput returns a maze's output on one line, without any route, and cut if it is long.
func ShortOutput(m *solver.Maze) string {
	if m.Spelling().Problem.Routed {
		return m.Judge()
	}
	return Sanitize(OneLine(m.Output()))
}

// Headline returns the first line of a reply about a maze: some text in bold,
// which is usually the verdict, and then the problem and the maze's size.
func Headline(lang catalog.Language, bold string, m *solver.Maze) Part {
	rest := " · " + Title(lang, m.Spelling()) + " · " + dimensions(lang, m)
	return Part{Spans: []Span{{bold, Bold}, {rest, Plain}}}
}

// dimensions returns a maze's size, and its K if it has one.
func dimensions(lang catalog.Language, m *solver.Maze) string {
	b := grid.BoardOf(m)
	size := catalog.Size{Rows: catalog.Count(b.LayerRows()), Cols: catalog.Count(b.Cols)}
	if grid.FormatOf(b.Spelling).Has(grid.Layers) {
		size.Layers = catalog.Count(b.Depth)
	}
	if b.Spelling.MaxK == 0 {
		return lang.Say(size)
	}
	return lang.Say(size) + " · K = " + strconv.Itoa(m.K())
}

// position returns a cell as replies name it: "(row, column)".
func position(c solver.Cell) string {
	return "(" + strconv.Itoa(c.Row) + ", " + strconv.Itoa(c.Col) + ")"
}
