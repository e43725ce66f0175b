package grid

// Overlay returns the grid, as rows joined by newlines, with the route drawn on
// it: an arrow where the runner leaves a cell, and the spelling's [Marks]. A cell
// that holds a letter keeps it, unless it is Cut. A grid of 0 and 1 is drawn with
// # and dots, among which a route stands out.
func (r *Result) Overlay() string {
	b := &r.Maze.board
	o := newOverlay(b)
	o.drawRoute(r.Maze.Start(), r.trace.Route)
	switch r.Outcome {
	case Escaped:
		if exit := b.Index(r.Exit); o.marks.Exit != 0 && exit != b.Start() {
			o.cells[exit] = o.marks.Exit
		}
	case TooLate:
		o.cells[b.Index(r.Cut)] = o.marks.Cut
	case NoWay:
		for at, time := range r.trace.Runner {
			if time != 0 && o.isFloor(at) {
				o.cells[at] = o.marks.Stand
			}
		}
	}
	return o.finish()
}

// LegOverlay is [Result.Overlay] with only Legs[i] of the route.
func (r *Result) LegOverlay(i int) string {
	route := r.trace.Route
	for _, earlier := range r.Legs[:i] {
		route = route[earlier.Steps:]
	}
	o := newOverlay(&r.Maze.board)
	o.drawRoute(r.Legs[i].From, route[:r.Legs[i].Steps])
	return o.finish()
}

// An overlay is a copy of a board's cells that is being drawn on.
type overlay struct {
	board *Board
	marks Marks
	cells []byte
}

func newOverlay(b *Board) overlay {
	return overlay{board: b, marks: b.Spelling.Marks(), cells: []byte(b.Cells)}
}

// isFloor reports whether a cell is floor, with or without a cost, so that a mark may replace it.
func (o overlay) isFloor(at int) bool {
	role := o.board.Spelling.Role(o.board.Cells[at])
	return role == Floor || role == Cost
}

func (o overlay) drawRoute(from Cell, route []Direction) {
	b := o.board
	for c, d := range Follow(from, route) {
		at := b.Index(c)
		switch {
		case b.Cells[at] == b.Spelling.Wall:
			o.cells[at] = o.marks.Broken
		case !o.isFloor(at): // keeps its letter
		case o.cells[at] != b.Cells[at]:
			o.cells[at] = o.marks.Crossing
		default:
			o.cells[at] = byte(d)
		}
	}
}

// finish returns the overlay as text. In a grid of 0 and 1, it first redraws the
// walls and the floor, and marks the two corners.
func (o overlay) finish() string {
	b := o.board
	if b.Spelling.Corner == 0 {
		return string(o.cells)
	}
	var drawnAs [256]byte
	for char := range drawnAs {
		drawnAs[char] = byte(char)
	}
	drawnAs[b.Spelling.Wall] = '#'
	drawnAs[b.Spelling.Floor] = '.'
	for at, char := range o.cells {
		o.cells[at] = drawnAs[char]
	}
	o.cells[b.Exit()] = o.marks.Exit
	o.cells[b.Start()] = o.marks.Start
	return string(o.cells)
}
