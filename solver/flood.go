package solver

import "slices"

// A flood is the verdict-only search of fire and ghost. It keeps one byte for
// each cell and no times, and gives a cell to the first front that claims it.
type flood struct {
	cells  []byte // the grid between two rows of padding; a claimed cell becomes a wall
	stride int
}

// A front is the cells that were claimed in the last step.
type front struct{ cells, spare []int32 }

// goal replaces the symbol of an exit that is still unclaimed.
const goal = '!'

// worth tells a search what a symbol is: bit 0 says it can be claimed, and bit
// 1 that it is a goal.
var worth = [256]uint8{floor: 1, goal: 3}

func newFlood(m *Maze) flood {
	f := flood{cells: make([]byte, len(m.grid)+2*m.stride()), stride: m.stride()}
	copy(f.cells[f.stride:], m.grid)
	return f
}

// set changes a cell, given by its index in the maze.
func (f flood) set(at int, symbol byte) { f.cells[at+f.stride] = symbol }

// seed adds a cell, given by its index in the maze, to a front.
func (f flood) seed(to *front, at int) { to.cells = append(to.cells, int32(at+f.stride)) }

// advance moves a front one step and reports whether it claimed a goal.
//
// It does not branch on what a cell holds, which in rubble is unpredictable:
// every neighbour is written to the next front, which only grows if it was free.
func (f flood) advance(fr *front) bool {
	next := slices.Grow(fr.spare[:0], 4*len(fr.cells))[:4*len(fr.cells)]
	cells, stride := f.cells, int32(f.stride)
	var size int
	var seen uint8
	claim := func(at int32) {
		w := worth[cells[at]]
		cells[at] = wall
		next[size] = at
		size += int(w & 1)
		seen |= w
	}
	for _, at := range fr.cells {
		claim(at - stride)
		claim(at - 1)
		claim(at + 1)
		claim(at + stride)
	}
	fr.cells, fr.spare = next[:size], fr.cells
	return seen > 1
}
