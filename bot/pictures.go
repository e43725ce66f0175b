package bot

import (
	"errors"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/draw"
	"mazebot/internal/frames"
	"mazebot/solver"
)

func isPictureView(view string) bool { return view == "picture" || view == "animate" }

func drawable(m *solver.Maze) bool { return max(m.Rows(), m.Cols()) <= draw.MaxSide }

// Draw returns the PNG of a maze, or its GIF, with a note if that leaves out frames.
// A grid that is too large to draw gives an error in this language.
func (l Language) Draw(m *solver.Maze, animated bool) (File, []Part, error) {
	if !drawable(m) {
		return File{}, nil, errors.New(l.say(catalog.NoPicture{MaxSide: draw.MaxSide}))
	}
	return l.draw(m.Solve(), animated)
}

func (l Language) draw(r *solver.Result, animated bool) (File, []Part, error) {
	if !animated {
		data, err := draw.PNG(r, l.labels(r))
		return File{Name: "maze.png", ContentType: "image/png", Data: data, Alt: l.alt("still", r)}, nil, err
	}
	movie, err := draw.GIF(r, l.labels(r))
	file := File{Name: "maze.gif", ContentType: "image/gif", Data: movie.Data, Alt: l.alt("moving", r)}
	return file, l.leftOut(catalog.SearchFrames, movie.Shown, movie.Total), err
}

func (l Language) labels(r *solver.Result) draw.Labels {
	s := r.Maze.Spelling()
	t := l.terms(s)
	labels := draw.Labels{
		Title: r.Verdict + l.heading(r.Maze), Roles: map[solver.Role]string{solver.Start: t.Text("start"), solver.Exit: t.Text("exit")},
		Route: l.word("legend.route"), Cut: l.word("legend.cut"), Stand: l.word("legend.stand"), Broken: l.word("legend.broken"),
		Visited: l.word("legend.visited"), Frontier: l.word("legend.frontier"), Tracing: l.word("legend.tracing"),
		Runner: t.Text("legend_runner"), Round: func(round int) string { return roundCaption(t, round) },
	}
	for _, symbol := range s.Legend() {
		if key := roleKeys[symbol.Role]; key != "" {
			labels.Roles[symbol.Role] = t.Text(key)
		}
	}
	if r.Spreads() || t.CountsCost {
		labels.Shade = t.Text("legend_shade")
	}
	for _, caption := range l.legCaptions(r) {
		labels.Legs = append(labels.Legs, unstyled(caption))
	}
	return labels
}

// alt describes a picture with what the reply says of its maze.
func (l Language) alt(picture string, r *solver.Result) string {
	return l.say(catalog.Alt{Picture: picture, Title: r.Verdict + l.heading(r.Maze), Why: unstyled(l.why(r))})
}

func unstyled(line Part) string {
	var text strings.Builder
	for _, span := range line.Spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

// addPicture attaches a PNG, or a GIF for that view, or says why there is none.
func (w *writer) addPicture(r *solver.Result, view string) error {
	if !drawable(r.Maze) {
		w.tell(catalog.NoPicture{MaxSide: draw.MaxSide})
		return nil
	}
	file, notes, err := w.draw(r, view == "animate")
	if err == nil {
		w.addFile(file, notes...)
	}
	return err
}

// addTables attaches tables of times as a picture.
func (w *writer) addTables(r *solver.Result, tables []frames.Table) error {
	labels := w.labels(r)
	data, err := draw.Tables(r, tables, w.tableCaptions(r, tables, &labels), labels)
	if err == nil {
		w.addFile(File{Name: "times.png", ContentType: "image/png", Data: data, Alt: w.alt("times", r)})
	}
	return err
}

func (l Language) tableCaptions(r *solver.Result, tables []frames.Table, labels *draw.Labels) (captions []string) {
	for _, table := range tables {
		switch {
		case table.Hazard:
			captions = append(captions, labels.Shade)
		case table.State != nil:
			captions = append(captions, unstyled(stateCaption(l.terms(r.Maze.Spelling()), table.State)))
		default:
			captions = append(captions, labels.Runner)
		}
	}
	return captions
}
