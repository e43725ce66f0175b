package grid

import "strings"

// Marks are what an overlay draws besides the directions. None is one of the
// spelling's symbols in either case, and one that it has no use for is 0.
type Marks struct {
	Crossing byte // a cell that the route leaves twice
	Cut      byte // where the hazard meets the runner
	Stand    byte // with no way out, where the runner can stand
	Broken   byte // a wall on the route
	Start    byte // for a start with no symbol of its own
	Exit     byte // for the end of a route that has none
	Frontier byte // in a search, if the start's symbol would pass for the exit
}

// Marks returns the marks of the spelling's overlays.
func (s *Spelling) Marks() Marks {
	either := func(usual, other byte) byte {
		if strings.Contains(strings.ToUpper(s.Symbols), strings.ToUpper(string(rune(usual)))) {
			return other
		}
		return usual
	}
	marks := Marks{Stand: either('o', '.')}
	if s.Start != 0 && s.Exit == s.Start {
		marks.Frontier = either('S', '@')
	}
	switch s.Problem.Family {
	case Racing:
		marks.Cut = either('X', '!')
	case Breaking:
		marks.Broken = '*'
	case Sliding, Fetching:
		marks.Crossing = '+'
	case Walking:
	}
	switch s.Problem.Goal {
	case ToCorner:
		marks.Start, marks.Exit = 'S', 'E'
	case ToBorder:
		marks.Exit = 'E'
	case ToExit, OffGrid:
	}
	return marks
}

// Overlay returns the grid, as rows joined by newlines, with the route drawn on
// it: an arrow where the runner leaves a cell, and the spelling's [Marks]. Whatever
// has a letter keeps it, unless it is Cut. A grid of 0 and 1 is drawn with # and
// dots, among which a route stands out.
func (r *Result) Overlay() string {
	o := newOverlay(&r.Maze.board)
	o.draw(r.Maze.Start(), r.trail.Way)
	switch r.Outcome {
	case Escaped:
		if exit := o.Index(r.Exit); o.marks.Exit != 0 && exit != o.Start() {
			o.cells[exit] = o.marks.Exit
		}
	case TooLate:
		o.cells[o.Index(r.Cut)] = o.marks.Cut
	case NoWay:
		for at, time := range r.trail.Runner {
			if time != 0 && o.bare(at) {
				o.cells[at] = o.marks.Stand
			}
		}
	}
	return o.finish()
}

// LegOverlay is [Result.Overlay] with only Legs[i] of the route.
func (r *Result) LegOverlay(i int) string {
	way := r.trail.Way
	for _, before := range r.Legs[:i] {
		way = way[before.Steps:]
	}
	o := newOverlay(&r.Maze.board)
	o.draw(r.Legs[i].From, way[:r.Legs[i].Steps])
	return o.finish()
}

type overlay struct {
	*Board
	marks Marks
	cells []byte
}

func newOverlay(b *Board) overlay { return overlay{b, b.Spelling.Marks(), []byte(b.Cells)} }

// bare reports whether a mark would hide nothing in a cell but the ground.
func (o overlay) bare(at int) bool {
	role := o.Spelling.Role(o.Cells[at])
	return role == Floor || role == Cost
}

func (o overlay) draw(from Cell, way []Direction) {
	for c, d := range Follow(from, way) {
		switch at := o.Index(c); {
		case o.Cells[at] == o.Spelling.Wall:
			o.cells[at] = o.marks.Broken
		case !o.bare(at):
		case o.cells[at] != o.Cells[at]:
			o.cells[at] = o.marks.Crossing
		default:
			o.cells[at] = byte(d)
		}
	}
}

func (o overlay) finish() string {
	if o.Spelling.Corner == 0 {
		return string(o.cells)
	}
	var drawn [256]byte
	for char := range drawn {
		drawn[char] = byte(char)
	}
	drawn[o.Spelling.Wall], drawn[o.Spelling.Floor] = '#', '.'
	for at, char := range o.cells {
		o.cells[at] = drawn[char]
	}
	o.cells[o.Exit()] = o.marks.Exit
	o.cells[o.Start()] = o.marks.Start
	return string(o.cells)
}
