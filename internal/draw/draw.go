// Package draw makes the pictures of a result: a PNG of its route, a PNG of its
// tables of times, and a GIF of its search.
//
// A canvas holds the pixels. A figure lays out a title, a legend and the maze's
// grids on a canvas, and a scene draws a result into those grids. What is drawn
// follows from the roles in the spelling's legend and from the result, so a new
// problem needs nothing here.
package draw

import "mazebot/solver"

// MaxSide is the most rows or columns of a grid that can be drawn.
const MaxSide = 1000

// gridArea is the number of pixels that the cells of a still picture aim to fill.
const gridArea = 1_100_000

// Labels are the words in a picture. All but Title, Legs, Round and Tracing are for its legend.
type Labels struct {
	Title  string
	Roles  map[solver.Role]string
	Route  string
	Cut    string // the cell where the hazard cuts the runner off
	Stand  string // a cell that a runner with no way out can reach
	Broken string // a wall that the route breaks
	Runner string // what the runner's numbers mean
	Shade  string // what the cells' shades mean

	// Legs has a caption for each leg of the route, if each is to have its own panel.
	Legs []string

	// The rest is for a GIF.
	Visited  string
	Frontier string
	Round    func(int) string // the caption of a frame of the search
	Tracing  string           // the caption of the frames that trace the route
}

// PNG draws the whole route, over the hazard's whole spread.
func PNG(r *solver.Result, labels Labels) ([]byte, error) {
	captions := []string{""}
	snapshots := []snapshot{{round: finished, lastStep: r.Steps()}}
	if labels.Legs != nil {
		captions = labels.Legs
		snapshots = legSnapshots(r)
	}
	f := newFigure(r.Maze, captions, gridArea*min(len(captions), 3), maxCellSize)
	s := newScene(r, labels, f)
	f.createCanvas(labels.Title, r.Spreads(), s.legend(false))
	for i, now := range snapshots {
		f.selectPanel(i)
		s.draw(now)
	}
	return f.canvas.encodePNG()
}

// legSnapshots returns a snapshot for each leg of the route.
func legSnapshots(r *solver.Result) []snapshot {
	var snapshots []snapshot
	steps := 0
	for _, leg := range r.Legs {
		snapshots = append(snapshots, snapshot{round: finished, firstStep: steps, lastStep: steps + leg.Steps})
		steps += leg.Steps
	}
	return snapshots
}
