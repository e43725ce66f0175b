package search

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"mazebot/internal/grid"
)

// A flood is the breadth-first search of a runner on foot, or a hazard. It gives
// each open cell to the first front that claims it.
//
// The grid is cut into tiles of 8×8 cells, a bit for each, so that one word
// operation moves all of a front that lies in a tile. A row of a tile is a byte,
// the top one lowest, and the leftmost cell of a row is its lowest bit.
type flood struct {
	board  *grid.Board
	tiles  []tile // with an empty column to the right
	stride int
}

type tile struct {
	free    uint64 // not yet claimed
	goal    uint64
	claimed uint64 // in the step under way
}

// A front is the cells that were claimed in the last step.
type front struct {
	patches, spare []patch
	time           int        // the steps taken
	prints         footprints // nil if no route is wanted
}

type patch struct {
	tile  int
	cells uint64
}

const (
	leftColumn  = 0x0101010101010101
	rightColumn = leftColumn << 7
)

// newFlood returns a flood in which every cell is open unless it holds the blocker.
func newFlood(b *grid.Board, blocker byte) *flood {
	f := &flood{board: b, stride: (b.Cols+7)/8 + 1}
	f.tiles = make([]tile, (b.Rows+7)/8*f.stride)
	for row := range b.Rows {
		cells, shift := b.Row(row), row%8*8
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
	_ = s[7]
	word := uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
	// Cells are ASCII, so adding 127 sets a byte's top bit unless the byte is zero.
	tops := ((word ^ uint64(blocker)*leftColumn) + 127*leftColumn) & rightColumn
	return tops * 0x0002040810204081 >> 56 // gathers them into one byte
}

// locate returns the place of a cell, given by its index in the maze.
func (f *flood) locate(at int) patch {
	row, col := uint32(at)/uint32(f.board.Stride()), uint32(at)%uint32(f.board.Stride()) // faster in 32 bits
	return patch{int(row/8)*f.stride + int(col/8), 1 << (row%8*8 + col%8)}
}

func (f *flood) addGoal(at int) {
	p := f.locate(at)
	f.tiles[p.tile].goal |= p.cells
}

// frontAt claims a cell for a new front.
func (f *flood) frontAt(at int) *front {
	p := f.locate(at)
	f.tiles[p.tile].free &^= p.cells
	return &front{patches: []patch{p}}
}

// frontOf claims the cells that hold a symbol, for a new front. There may be one
// or a million, so it skips to the next and then takes its tile's whole row.
func (f *flood) frontOf(symbol byte) *front {
	fr, cells := &front{}, f.board.Cells
	for at := 0; ; {
		skip := strings.IndexByte(cells[at:], symbol)
		if skip < 0 {
			break
		}
		p := f.locate(at + skip)
		t := &f.tiles[p.tile]
		if t.claimed == 0 {
			fr.patches = append(fr.patches, p)
		}
		for at += skip; ; p.cells <<= 1 {
			if cells[at] == symbol {
				t.claimed |= p.cells
			}
			if at++; p.cells&rightColumn != 0 || at == len(cells) || cells[at] == grid.Edge {
				break
			}
		}
	}
	for i, p := range fr.patches {
		t := &f.tiles[p.tile]
		fr.patches[i].cells, t.free, t.claimed = t.claimed, t.free&^t.claimed, 0
	}
	return fr
}

// cellsOf yields the cells of a front, by their index in the maze.
func (f *flood) cellsOf(fr *front) iter.Seq[int] {
	return func(yield func(int) bool) {
		stride := f.board.Stride()
		for _, p := range fr.patches {
			corner := 8 * (int(uint32(p.tile)/uint32(f.stride))*(stride-f.stride) + p.tile)
			for cells := p.cells; cells != 0; cells &= cells - 1 {
				if bit := bits.TrailingZeros64(cells); !yield(corner + bit>>3*stride + bit&7) {
					return
				}
			}
		}
	}
}

func (fr *front) alive() bool { return len(fr.patches) > 0 }

// neighbours returns the cells of a tile that touch the given ones.
func neighbours(cells uint64) uint64 {
	return cells<<8 | cells>>8 | cells&^rightColumn<<1 | cells&^leftColumn>>1
}

// advance moves a front one step and reports whether it claimed a goal.
func (f *flood) advance(fr *front) bool {
	tiles, stride := f.tiles, f.stride
	room := min(5*len(fr.patches), len(tiles))
	next, size := slices.Grow(fr.spare[:0], room)[:room], 0
	claim := func(at int, cells uint64) {
		if uint(at) >= uint(len(tiles)) {
			return
		}
		t := &tiles[at]
		if cells &= t.free; cells == 0 {
			return
		}
		if t.claimed == 0 {
			next[size].tile = at
			size++
		}
		t.free ^= cells
		t.claimed |= cells
	}
	for _, p := range fr.patches {
		claim(p.tile, neighbours(p.cells))
		claim(p.tile-stride, p.cells<<56)
		claim(p.tile+stride, p.cells>>56)
		claim(p.tile-1, p.cells&leftColumn<<7)
		claim(p.tile+1, p.cells&rightColumn>>7)
	}
	next = next[:size]
	fr.time++
	var goals uint64
	for i := range next {
		t := &tiles[next[i].tile]
		goals |= t.claimed & t.goal
		next[i].cells, t.claimed = t.claimed, 0
		fr.prints.add(next[i], fr.time)
	}
	fr.patches, fr.spare = next, fr.patches
	return goals != 0
}
