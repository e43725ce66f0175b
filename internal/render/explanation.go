package render

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/internal/frames"
	"mazebot/internal/grid"
	"mazebot/solver"
)

// A View is a way to show how a maze is solved.
type View string

// The views.
const (
	OverlayView   View = ""        // the route, drawn on the grid in text
	StepsView     View = "steps"   // the search, as frames of text
	TimesView     View = "times"   // tables of arrival times
	PictureView   View = "picture" // a PNG
	AnimationView View = "animate" // a GIF
)

func (v View) isPicture() bool { return v == PictureView || v == AnimationView }

// overlayFile is the name of the file for an overlay that does not fit a message.
const overlayFile = "overlay.txt"

// An explanation is all the text about one grid, in sections that a reply with
// little room can show or leave out.
type explanation struct {
	maze     *solver.Maze // nil if the grid is not a valid maze
	headline Part         // the verdict, or the error in the grid
	reason   []Part
	remarks  []Part // the reader's warnings, and what the view leaves out
	body     []Part // the overlay, or another view in text

	bodyFile string         // the name of the file for a body that does not fit
	tables   []frames.Table // the tables in the body, for TimesView
}

// explain solves a grid and words the result. The result is nil if the grid is
// not a valid maze. It is returned apart from the explanation because it is
// large, and a reply to many mazes keeps only their explanations.
func explain(lang catalog.Language, found solver.Found, view View) (explanation, *solver.Result) {
	if found.Err != nil {
		return explanation{headline: errorLine(lang, found.Err)}, nil
	}
	result := grid.SolveForDisplay(found.Maze)
	e := explanation{
		maze:     found.Maze,
		headline: Headline(lang, result.Verdict, found.Maze),
		reason:   []Part{reason(lang, result)},
		remarks:  Remarks(lang, found),
	}
	if printsRoute(result) {
		e.reason = append(e.reason, printedRoute(lang, result))
	}

	if writeView := textViews[view]; writeView != nil {
		text, ok := writeView(lang, result)
		if ok {
			e.body = text.parts
			e.bodyFile = string(view) + ".txt"
			e.tables = text.tables
			e.remarks = append(e.remarks, text.omissions...)
			return e, result
		}
		e.remarks = append(e.remarks, Line(lang, catalog.Text("view.too_big")))
	}
	e.body = Overlay(lang, result)
	e.bodyFile = overlayFile
	return e, result
}

// summary returns every section but the body.
func (e *explanation) summary() []Part {
	return slices.Concat([]Part{e.headline}, e.reason, e.remarks)
}

// parts returns every section.
func (e *explanation) parts() []Part { return append(e.summary(), e.body...) }

// Explain returns all the text about one grid, with no limit on its length. The
// number is the grid's place among several, or 0 if it is the only one.
func Explain(lang catalog.Language, found solver.Found, view View, number int) []Part {
	e, _ := explain(lang, found, view)
	if number > 0 {
		e.headline = numbered(number, e.headline)
	}
	return e.parts()
}
