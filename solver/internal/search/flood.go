package search

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"mazebot/internal/grid"
)

// A flood is a bit-parallel breadth-first search, for a runner on foot or for a
// hazard. Several frontiers can share one flood, and each open cell goes to the
// first that reaches it.
//
// The grid is cut into tiles of 8×8 cells, with a bit for each cell, so that one
// word operation moves all of a frontier that lies in a tile. A row of a tile is a
// byte, the top row lowest, and the leftmost cell of a row is its lowest bit.
type flood struct {
	board  *grid.Board
	tiles  []tile // row by row, with a column of empty tiles to the right
	stride int    // tiles in a row
}

// A tile holds three sets of cells of one 8×8 square.
type tile struct {
	free    uint64 // open, and not yet reached
	goal    uint64
	reached uint64 // in the step that is being computed; otherwise empty
}

// A frontier is the cells that a search reached in its last step.
type frontier struct {
	patches []patch
	spare   []patch   // a buffer for the next step's patches
	time    int       // the steps taken
	history routeBits // nil if no route is wanted
}

// A patch is some cells of one tile.
type patch struct {
	tile  int
	cells uint64
}

// The outer columns of a tile.
const (
	leftColumn  = 0x0101010101010101
	rightColumn = leftColumn << 7
)

// newFlood returns a flood in which every cell is open unless it holds the blocker.
func newFlood(b *grid.Board, blocker byte) *flood {
	f := &flood{board: b, stride: (b.Cols+7)/8 + 1}
	f.tiles = make([]tile, (b.Rows+7)/8*f.stride)
	for row := range b.Rows {
		cells := b.Row(row)
		shift := row % 8 * 8
		tiles := f.tiles[row/8*f.stride:][:f.stride]
		for i := range len(cells) / 8 {
			tiles[i].free |= openBits(cells[i*8:], blocker) << shift
		}
		for col := len(cells) &^ 7; col < len(cells); col++ {
			if cells[col] != blocker {
				tiles[col/8].free |= 1 << (shift + col%8)
			}
		}
	}
	return f
}

// openBits returns a bit for each of the first eight cells that is not the blocker.
func openBits(s string, blocker byte) uint64 {
	_ = s[7] // one bounds check, so that the compiler makes one load of the eight bytes
	word := uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
	// Cells are ASCII, so adding 127 sets a byte's top bit unless the byte is zero.
	topBits := ((word ^ uint64(blocker)*leftColumn) + 127*leftColumn) & rightColumn
	return topBits * 0x0002040810204081 >> 56 // gathers the eight top bits into one byte
}

// patchAt returns the patch of the one cell at an index of the board.
func (f *flood) patchAt(at int) patch {
	stride := uint32(f.board.Stride()) // division is faster in 32 bits
	row, col := uint32(at)/stride, uint32(at)%stride
	return patch{tile: int(row/8)*f.stride + int(col/8), cells: 1 << (row%8*8 + col%8)}
}

func (f *flood) addGoal(at int) {
	p := f.patchAt(at)
	f.tiles[p.tile].goal |= p.cells
}

// block keeps every frontier out of a cell.
func (f *flood) block(at int) {
	p := f.patchAt(at)
	f.tiles[p.tile].free &^= p.cells
}

// frontierAt starts a frontier at one cell.
func (f *flood) frontierAt(at int) *frontier {
	f.block(at)
	return &frontier{patches: []patch{f.patchAt(at)}}
}

// frontierOf starts a frontier at every cell that holds a symbol. There may be one
// such cell or a million, so it skips to the next with IndexByte, and then scans
// the rest of that row of the tile.
func (f *flood) frontierOf(symbol byte) *frontier {
	fr := &frontier{}
	cells := f.board.Cells
	for at := 0; ; {
		skip := strings.IndexByte(cells[at:], symbol)
		if skip < 0 {
			break
		}
		at += skip
		p := f.patchAt(at)
		t := &f.tiles[p.tile]
		if t.reached == 0 {
			fr.patches = append(fr.patches, p)
		}
		for bit := p.cells; ; bit <<= 1 {
			if cells[at] == symbol {
				t.reached |= bit
			}
			at++
			if bit&rightColumn != 0 || at == len(cells) || cells[at] == grid.Edge {
				break
			}
		}
	}
	for i, p := range fr.patches {
		t := &f.tiles[p.tile]
		fr.patches[i].cells = t.reached
		t.free &^= t.reached
		t.reached = 0
	}
	return fr
}

// cellsOf yields the cells of a frontier, by their index in the board.
func (f *flood) cellsOf(fr *frontier) iter.Seq[int] {
	return func(yield func(int) bool) {
		stride := f.board.Stride()
		for _, p := range fr.patches {
			tileRow := int(uint32(p.tile) / uint32(f.stride))
			topLeft := 8 * (tileRow*(stride-f.stride) + p.tile)
			for cells := p.cells; cells != 0; cells &= cells - 1 {
				bit := bits.TrailingZeros64(cells)
				if !yield(topLeft + bit>>3*stride + bit&7) {
					return
				}
			}
		}
	}
}

// alive reports whether the frontier has any cell left to advance from.
func (fr *frontier) alive() bool { return len(fr.patches) > 0 }

// neighbours returns the cells of a tile that touch the given ones.
func neighbours(cells uint64) uint64 {
	return cells<<8 | cells>>8 | cells&^rightColumn<<1 | cells&^leftColumn>>1
}

// advance moves a frontier one step, and reports whether it reached a goal.
func (f *flood) advance(fr *frontier) bool {
	tiles, stride := f.tiles, f.stride
	maxPatches := min(5*len(fr.patches), len(tiles))
	next := slices.Grow(fr.spare[:0], maxPatches)[:maxPatches]
	size := 0
	enter := func(at int, cells uint64) {
		if uint(at) >= uint(len(tiles)) {
			return
		}
		t := &tiles[at]
		cells &= t.free
		if cells == 0 {
			return
		}
		if t.reached == 0 {
			next[size].tile = at
			size++
		}
		t.free ^= cells
		t.reached |= cells
	}
	for _, p := range fr.patches {
		enter(p.tile, neighbours(p.cells))
		enter(p.tile-stride, p.cells<<56)
		enter(p.tile+stride, p.cells>>56)
		enter(p.tile-1, p.cells&leftColumn<<7)
		enter(p.tile+1, p.cells&rightColumn>>7)
	}
	next = next[:size]
	fr.time++
	var goals uint64
	for i := range next {
		t := &tiles[next[i].tile]
		goals |= t.reached & t.goal
		next[i].cells = t.reached
		t.reached = 0
		fr.history.add(next[i], fr.time)
	}
	fr.patches, fr.spare = next, fr.patches
	return goals != 0
}

// timesFrom returns each cell's distance from the nearest cell that holds a symbol.
func (f *flood) timesFrom(source byte) grid.Times { return f.arrivalTimes(f.frontierOf(source)) }

// arrivalTimes advances a frontier to its end, and returns when it reached each cell.
func (f *flood) arrivalTimes(fr *frontier) grid.Times {
	times := make(grid.Times, len(f.board.Cells))
	for time := int32(1); fr.alive(); time++ {
		for at := range f.cellsOf(fr) {
			times[at] = time
		}
		f.advance(fr)
	}
	return times
}
