// Package draw makes the pictures of a result: a PNG of its route, a PNG of its
// tables of times, and a GIF of its search.
//
// A canvas holds the pixels. A figure lays out a title, a legend and the maze's
// grids on a canvas, and a scene draws a result into those grids. What is drawn
// follows from the roles in the spelling's legend and from the result's trace, so a new
// problem needs nothing here.
package draw

import (
	"mazebot/internal/grid"
	"mazebot/solver"
)

// MaxSide is the most rows or columns of a grid that can be drawn.
const MaxSide = 1000

// CanDraw reports whether a maze is small enough for a picture. Each layer takes a
// panel, so a box must be smaller than a flat grid.
func CanDraw(m *solver.Maze) bool {
	const maxLayers = 100
	b := grid.BoardOf(m)
	side := max(b.LayerRows(), b.Cols)
	if side > MaxSide || b.Depth > maxLayers {
		return false
	}
	return b.Depth*side <= 10*MaxSide && b.Rows*b.Cols <= MaxSide*MaxSide
}

// gridArea is the number of pixels that the cells of a still picture aim to fill.
const gridArea = 1_100_000

// Labels are the words in a picture. Those that are not captions are for its legend.
type Labels struct {
	Title    string
	Subtitle string
	Roles    map[solver.Role]string
	Route    string
	Cut      string // the cell where the hazard cuts the runner off
	Stand    string // a cell that a runner with no way out can reach
	Broken   string // a wall that the route breaks
	Runner   string // what the runner's numbers mean
	Shade    string // what the cells' shades mean

	// Say words a panel's caption, or a highlight's entry in the legend.
	Say func(grid.Fact) string

	// The rest is for a GIF.
	Visited  string
	Frontier string
	State    func(*solver.Layer) string // the caption of the panel of one state
	Round    func(int) string           // the caption of a frame of the search
	Tracing  string                     // the caption of the frames that trace the route
}

// PNG draws the answer: the whole route over the hazard's whole spread, or what a
// problem with no route counts.
func PNG(r *solver.Result, labels Labels) ([]byte, error) {
	panels := grid.AnswerPanels(r)
	f := newFigure(panels[0].Result.Maze, labels.captions(panels), gridArea*min(len(panels), 3), maxCellSize)
	s := newScene(r, labels, f)
	f.createCanvas(labels, s.spreads(), s.legend(false))
	for i, panel := range panels {
		f.selectPanel(i)
		s.draw(panel.Result, snapshot{round: finished, firstStep: panel.FirstStep, lastStep: panel.LastStep})
	}
	return f.canvas.encodePNG()
}

// captions returns the caption of each panel, which is empty if it has none.
func (l Labels) captions(panels []grid.Panel) []string {
	captions := make([]string, len(panels))
	for i, panel := range panels {
		switch {
		case panel.State != nil:
			captions[i] = l.State(panel.State)
		case panel.Caption != nil:
			captions[i] = l.Say(*panel.Caption)
		}
	}
	return captions
}
