package bot

import (
	"slices"
	"strconv"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/frames"
	"mazebot/solver"
)

// An answer is what is said of one maze.
type answer struct {
	maze    *solver.Maze // nil if it is broken
	head    []Part       // the verdict or the error
	why     []Part
	remarks []Part
	body    []Part // the overlay, or another view in text
	file    string // where the body goes if it does not fit

	tables []frames.Table // if the body is those
}

const overlayFile = "overlay.txt"

func (l Language) answer(f solver.Found, view string) (answer, *solver.Result) {
	if f.Err != nil {
		return answer{head: l.Remarks(f)}, nil
	}
	r := f.Maze.Solve()
	a := answer{maze: f.Maze, head: []Part{l.verdictLine(f.Maze, r.Verdict)}, why: []Part{l.why(r)}, remarks: l.Remarks(f)}
	if printsRoute(r) {
		a.why = append(a.why, l.printedRoute(r))
	}
	if write := textViews[view]; write != nil {
		a.file = view + ".txt"
		if write(l, &a, r); a.body == nil {
			a.remarks = append(a.remarks, l.line(catalog.Text("view.too_big")))
		}
	}
	if a.body == nil {
		a.body, a.file = l.overlay(r), overlayFile
	}
	return a, r
}

func (a *answer) parts() []Part { return slices.Concat(a.head, a.why, a.remarks, a.body) }

// Explain returns all that is said of one maze, with no limit. The view is
// "steps", "times" or empty. The number is the maze's among several, or 0.
func (l Language) Explain(f solver.Found, view string, number int) []Part {
	a, _ := l.answer(f, view)
	if number > 0 {
		a.head[0] = numbered(number, a.head[0])
	}
	return a.parts()
}

// addBody ends the answer to a single maze: it adds the view, in the message or
// as a file, and a picture where a phone could not show that well.
func (w *writer) addBody(a answer, r *solver.Result, view string) error {
	if printsRoute(r) && r.Steps() > maxQuote {
		w.addFile(w.outputFile(r))
	}
	if isPictureView(view) && drawable(r.Maze) {
		return w.addPicture(r, view)
	}
	wide, spare := tooWide(a.body), 0
	if wide {
		spare = notesRoom / 2
	}
	fitted := w.addOrAttach(a.file, spare, a.body...)
	switch {
	case isPictureView(view), a.file == overlayFile && (wide || !fitted):
		return w.addPicture(r, "")
	case a.tables != nil && (wide || !fitted) && drawable(r.Maze):
		return w.addTables(r, a.tables)
	default:
		return nil
	}
}

// tooWide reports whether the rows of a code block would wrap on a phone.
func tooWide(parts []Part) bool {
	return slices.ContainsFunc(parts, func(p Part) bool {
		row, _, _ := strings.Cut(p.Code, "\n")
		return len(row) > phoneCols
	})
}

// outputFile holds what the judge expects, which may be a megabyte of route.
func (l Language) outputFile(r *solver.Result) (File, Part) {
	file := textFile("output.txt", []byte(r.Output()+"\n"))
	return file, l.fileNote(catalog.OutputInFile{Name: file.Name})
}

// overlay draws the route on the grid: leg by leg, if it doubles back.
func (l Language) overlay(r *solver.Result) (parts []Part) {
	captions := l.legCaptions(r)
	if captions == nil {
		return []Part{{Code: r.Overlay()}}
	}
	for i, caption := range captions {
		parts = append(parts, caption, Part{Code: r.LegOverlay(i)})
	}
	return parts
}

// legCaptions returns nil for a route that can be followed in one drawing.
func (l Language) legCaptions(r *solver.Result) (captions []Part) {
	if !doublesBack(r) {
		return nil
	}
	t := l.terms(r.Maze.Spelling())
	from := t.Start
	for i, leg := range r.Legs {
		to := catalog.Word(rune(leg.Symbol))
		captions = append(captions, styled(t.Say(catalog.LegCaption{Number: i + 1, From: from, To: to, Steps: catalog.Count(leg.Steps)})))
		from = to
	}
	return captions
}

func doublesBack(r *solver.Result) bool {
	if len(r.Legs) < 2 {
		return false
	}
	m := r.Maze
	left := make([]bool, m.Rows()*m.Cols())
	index := func(c solver.Cell) int { return (c.Row-1)*m.Cols() + c.Col - 1 }
	for c, d := range r.Route() {
		if left[index(c)] = true; left[index(c.Step(d))] {
			return true
		}
	}
	return false
}

func (l Language) terms(s *solver.Spelling) *catalog.Terms { return l.catalog().Terms(s) }

func (l Language) problemName(s *solver.Spelling) string { return l.word(s.Problem.Name + ".name") }

// title names a problem and its judge: "Fire (BOJ 4179)".
func (l Language) title(s *solver.Spelling) string {
	return l.problemName(s) + " (" + judgeAndNumber(s) + ")"
}

// heading is an answer's first line, after the verdict.
func (l Language) heading(m *solver.Maze) string {
	heading := " · " + l.title(m.Spelling()) + " · " + l.say(catalog.Size{Rows: catalog.Count(m.Rows()), Cols: catalog.Count(m.Cols())})
	if m.K() != 0 {
		heading += " · K = " + strconv.Itoa(m.K())
	}
	return heading
}

func (l Language) verdictLine(m *solver.Maze, verdict string) Part {
	return Part{Spans: []Span{{verdict, Bold}, {l.heading(m), Plain}}}
}

func place(c solver.Cell) string { return "(" + strconv.Itoa(c.Row) + ", " + strconv.Itoa(c.Col) + ")" }

// numbered puts a maze's number before its first line.
func numbered(number int, p Part) Part {
	p.Spans = append([]Span{{strconv.Itoa(number) + ". ", Plain}}, p.Spans...)
	return p
}

func judgeAndNumber(s *solver.Spelling) string { return s.Judge + " " + s.Number }
