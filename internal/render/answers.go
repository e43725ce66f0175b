package render

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/solver"
)

// AddAnswers adds the answers to any number of grids, and the given notes. Several
// grids are numbered. They get every verdict, as many overlays as fit, and at most
// one picture; if anything is left out, a file holds it all. Only the first valid
// maze is shown in the given view.
func (m *Message) AddAnswers(grids []solver.Found, view View, notes []Part) error {
	if len(grids) == 1 {
		return m.AddAnswer(grids[0], view, notes)
	}

	firstValid := slices.IndexFunc(grids, func(f solver.Found) bool { return f.Maze != nil })
	explanations := explainNumbered(m.lang, grids, firstValid, view)
	var allParts []Part
	for _, e := range explanations {
		allParts = append(allParts, e.parts()...)
	}
	if firstValid >= 0 && view != OverlayView {
		notes = append(slices.Clip(notes), Line(m.lang, catalog.FirstOnly{Number: firstValid + 1}))
	}

	pictured := firstDrawable(explanations, phoneColumns+1)
	if firstValid >= 0 && view.isPicture() {
		pictured = grids[firstValid].Maze
	}
	needed := m.Size(allParts...) + m.Size(notes...)
	if pictured != nil {
		needed += NotesRoom / 2
	}
	if needed <= m.Room() {
		m.Add(allParts...)
	} else {
		shown := m.addWhatFits(explanations, m.Room()-m.Size(notes...)-NotesRoom)
		m.Attach(textFile(overlayFile, allParts...), FileNote(m.lang, catalog.InFile{Name: overlayFile}))
		if pictured == nil {
			pictured = firstDrawable(explanations[shown:], 0)
		}
	}
	m.Add(notes...)
	if pictured == nil {
		return nil
	}
	return m.attachPicture(pictured.Solve(), view)
}

// explainNumbered explains each grid under its number. The one at the index viewed
// is shown in the view, and the others as overlays.
func explainNumbered(lang catalog.Language, grids []solver.Found, viewed int, view View) []explanation {
	explanations := make([]explanation, len(grids))
	for i, found := range grids {
		gridView := OverlayView
		if i == viewed {
			gridView = view
		}
		explanations[i], _ = explain(lang, found, gridView)
		explanations[i].headline = numbered(i+1, explanations[i].headline)
	}
	return explanations
}

// firstDrawable returns the first maze that has at least so many columns and is
// small enough to draw, or nil.
func firstDrawable(explanations []explanation, minColumns int) *solver.Maze {
	for _, e := range explanations {
		if e.maze != nil && e.maze.Cols() >= minColumns && canDraw(e.maze) {
			return e.maze
		}
	}
	return nil
}

// addWhatFits adds every headline and remark, and the first explanations in full.
// It returns how many it added in full. If even the headlines do not fit, it adds
// the verdicts alone.
func (m *Message) addWhatFits(explanations []explanation, room int) (shown int) {
	left := room
	for _, e := range explanations {
		left -= m.Size(e.headline) + m.Size(e.remarks...)
	}
	if left < 0 {
		m.addVerdictsOnly(explanations, room)
		return 0
	}
	for _, e := range explanations {
		left -= m.Size(e.reason...) + m.Size(e.body...)
		if left >= 0 {
			m.Add(e.parts()...)
			shown++
		} else {
			m.Add(e.headline)
			m.Add(e.remarks...)
		}
	}
	return shown
}

// addVerdictsOnly adds as many verdicts as fit, all on one line. A verdict that
// has a warning gets a mark, which a footnote explains.
func (m *Message) addVerdictsOnly(explanations []explanation, room int) {
	var footnote []Part
	if slices.ContainsFunc(explanations, func(e explanation) bool { return len(e.remarks) > 0 }) {
		footnote = []Part{Line(m.lang, catalog.Text("answer.marked"))}
		room -= m.Size(footnote...)
	}
	var line Part
	for i, e := range explanations {
		// A headline begins with the number, and then the verdict or the word for an error.
		spans := slices.Clone(e.headline.Spans[:2])
		if len(e.remarks) > 0 {
			spans = append(spans, Span{" (!)", Plain})
		}
		if i > 0 {
			spans[0].Text = " · " + spans[0].Text
		}
		room -= m.Size(Part{Spans: spans})
		if room < 0 {
			break
		}
		line.Spans = append(line.Spans, spans...)
	}
	m.Add(line)
	m.Add(footnote...)
}
