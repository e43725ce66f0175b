package bot

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/internal/frames"
	"mazebot/solver"
)

// textViews give an answer a body in place of its overlay, and remark on what
// they leave out. For too large a grid they give none.
var textViews = map[string]func(Language, *answer, *solver.Result){
	"steps": Language.steps,
	"times": Language.times,
}

// viewBytes leaves room in a file for a view's captions.
const viewBytes = maxFileBytes - 16<<10

func (l Language) steps(a *answer, r *solver.Result) {
	room := viewBytes / (len(r.Maze.String()) + 1)
	if room < 2 {
		return
	}
	t, last := l.terms(r.Maze.Spelling()), frames.LastRound(r)
	rounds := frames.Sample(last, room)
	a.body = []Part{styled(t.Text("steps"))}
	var frame []byte
	for _, round := range rounds {
		frame = frames.AppendStep(append(frame[:0], roundCaption(t, round)+"\n"...), r, round)
		a.body = append(a.body, Part{Code: string(frame)})
	}
	a.remarks = append(a.remarks, l.leftOut(catalog.TextFrames, len(rounds), last+1)...)
}

func roundCaption(t *catalog.Terms, round int) string {
	return t.Say(catalog.Frame{Terms: t, Round: catalog.Count(round)})
}

func (l Language) times(a *answer, r *solver.Result) {
	tables, omitted := frames.Tables(r)
	rowSize := 0
	for _, table := range tables {
		rowSize += table.RowSize()
	}
	rows := min(viewBytes/rowSize, r.Maze.Rows())
	if rows == 0 {
		return
	}
	t := l.terms(r.Maze.Spelling())
	a.body = []Part{styled(t.Text("runner_times"))}
	for _, table := range tables {
		switch {
		case table.Hazard:
			a.body = append(a.body, styled(t.Text("hazard_times")))
		case table.State != nil:
			a.body = append(a.body, stateCaption(t, table.State))
		}
		a.body = append(a.body, Part{Code: table.Text(rows)})
	}
	a.tables = tables
	a.remarks = slices.Concat(a.remarks, l.leftOut(catalog.States, len(tables), len(tables)+omitted), l.leftOut(catalog.TableRows, rows, r.Maze.Rows()))
}

func stateCaption(t *catalog.Terms, state *solver.Layer) Part {
	return styled(t.Say(catalog.State{Walls: catalog.Count(state.Broken), Held: spaced(state.Held)}))
}

// leftOut returns a note if a view shows only some of something.
func (l Language) leftOut(of catalog.Excerpted, shown, total int) []Part {
	if shown == total {
		return nil
	}
	return []Part{l.line(catalog.Excerpt{Of: of, Shown: shown, Total: total})}
}
