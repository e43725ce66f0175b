package bot

import (
	"strconv"
	"strings"

	"mazebot/bot/internal/catalog"
	"mazebot/solver"
)

func (l Language) problemName(s *solver.Spelling) string { return l.word(s.Problem.Name + ".name") }

// title names a problem and its judge: "Fire (BOJ 4179)".
func (l Language) title(s *solver.Spelling) string {
	return l.problemName(s) + " (" + s.Judge + " " + s.Number + ")"
}

// heading is an answer's first line, after the verdict.
func (l Language) heading(m *solver.Maze) string {
	return " · " + l.title(m.Spelling()) + " · " + l.say("answer.size", catalog.Facts{Count: m.Rows(), Rows: m.Rows(), Cols: m.Cols()})
}

func (l Language) verdictLine(m *solver.Maze, verdict string) Part {
	return Part{Spans: []Span{{verdict, Bold}, {l.heading(m), Plain}}}
}

func place(c solver.Cell) string { return "(" + strconv.Itoa(c.Row) + ", " + strconv.Itoa(c.Col) + ")" }

var outcomeIDs = [...]string{solver.Escaped: ".escaped", solver.TooLate: ".too_late", solver.NoWay: ".no_way"}

// why words the proof of a result.
func (l Language) why(r *solver.Result) Part {
	s := r.Maze.Spelling()
	facts := catalog.Facts{Start: string(s.Start), Want: r.Time, At: place(r.Exit), Other: place(r.Threat)}
	if r.Outcome != solver.NoWay {
		facts.Count, facts.Got = r.Moves(r.Exit), r.HazardTime(r.Exit)
	}
	if r.Outcome == solver.TooLate {
		facts.Count = r.RunnerTime(r.Exit)
	}
	facts.Text = l.slides(r.Slides)
	return l.line(s.Problem.Name+outcomeIDs[r.Outcome], facts)
}

var slideIDs = map[solver.Direction]string{
	solver.Up: "slide.up", solver.Down: "slide.down", solver.Left: "slide.left", solver.Right: "slide.right",
}

// slides lists the first slides of a route, and sums up the rest.
func (l Language) slides(slides []solver.Slide) string {
	const listed = 6
	var words []string
	var rest catalog.Facts
	for i, s := range slides {
		if i < listed || len(slides) == listed+1 {
			words = append(words, l.say(slideIDs[s.Direction], catalog.Facts{Count: s.Cells, Got: s.Cost}))
		} else {
			rest.Count, rest.Got = rest.Count+1, rest.Got+s.Cost
		}
	}
	if rest.Count > 0 {
		words = append(words, l.say("slide.rest", rest))
	}
	return strings.Join(words, ", ")
}

// Remarks returns the error of a broken maze, or the warnings of a valid one.
func (l Language) Remarks(f solver.Found) []Part {
	if f.Err != nil {
		return []Part{l.line("error.title", catalog.Facts{Text: l.refusal(f.Err)})}
	}
	var parts []Part
	for _, w := range f.Warnings {
		s := f.Maze.Spelling()
		text := l.say("warning."+string(w.Doubt), catalog.Facts{
			Text: inert(w.Text), Count: w.Got, Got: s.Problem.MinSide, Want: s.Problem.MaxSide,
			Kind: l.headerOrder(s), More: s.Header(f.Maze.Rows(), f.Maze.Cols()),
		})
		parts = append(parts, l.line("warning.title", catalog.Facts{Text: text}))
	}
	return parts
}

func (l Language) headerOrder(s *solver.Spelling) string {
	if s.ColsFirst {
		return l.word("warning.cols_first")
	}
	return l.word("warning.rows_first")
}

func (l Language) refusal(err *solver.InputError) string {
	s := err.Spelling
	facts := catalog.Facts{
		Count: err.Got, Got: err.Got, Want: err.Want, Rows: err.Rows, Cols: err.Cols,
		Row: err.At.Row, Col: err.At.Col, At: place(err.At), Other: place(err.Other),
		Kind: strings.ToLower(l.problemName(s)), Start: string(s.Start),
		Text: inert(err.Text), More: s.Header(err.Rows, err.Cols),
	}
	if err.Symbol != 0 {
		facts.Symbol = string(err.Symbol)
	}
	if err.Cause == solver.UnknownSymbol || err.Cause == solver.StrayText {
		facts.More = s.Symbols
	}
	text := l.say("error."+string(err.Cause), facts)
	if err.Cause == solver.UnknownProblem || err.Cause == solver.NoStart {
		text += " " + l.knownProblems()
	}
	return text
}

// knownProblems lists the problems, once for each start symbol.
func (l Language) knownProblems() string {
	var known []string
	starts := map[byte]bool{}
	for _, s := range solver.Spellings() {
		if !starts[s.Start] {
			starts[s.Start] = true
			known = append(known, l.say("answer.known_one", catalog.Facts{
				Kind: l.problemName(s), Text: s.Judge + " " + s.Number, Start: string(s.Start),
			}))
		}
	}
	return l.say("answer.known", catalog.Facts{Text: strings.Join(known, ", ")})
}

// numbered puts a maze's number before its first line.
func numbered(number int, p Part) Part {
	p.Spans = append([]Span{{strconv.Itoa(number) + ". ", Plain}}, p.Spans...)
	return p
}
