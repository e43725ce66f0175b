package search

import (
	"math"

	"mazebot/internal/grid"
)

// JumpDistance returns the fewest moves to the exit for a runner who steps, and who
// may make so many of a knight's jumps, up to 126.
//
// Reaching a cell later is useful only with more jumps left. So instead of a table for
// each number of jumps, it keeps the most that any runner has had left in each cell.
func JumpDistance(b *grid.Board, allowed int) (moves int, reached bool) {
	// A margin of walls, two cells wide, saves checking the bounds.
	stride := b.Cols + 2
	index := func(c grid.Cell) int { return (c.Row+1)*stride + c.Col + 1 }
	mostLeft := make([]int8, (b.Rows+4)*stride+4)
	for at := range mostLeft {
		mostLeft[at] = math.MaxInt8
	}
	for at := range len(b.Cells) {
		if b.Inside(at) && b.Cells[at] != b.Spelling.Wall {
			mostLeft[index(b.Cell(at))] = -1
		}
	}
	var jumps [len(grid.Jumps)]int32
	for i, d := range grid.Jumps {
		jumps[i] = int32(index(grid.Cell{}.Step(d)) - index(grid.Cell{}))
	}
	steps := [4]int32{-int32(stride), int32(stride), -1, 1}

	type runner struct {
		at   int32
		left int8
	}
	start, exit := index(b.Cell(b.Start())), index(b.Cell(b.Exit()))
	mostLeft[start] = int8(allowed)
	next := []runner{{int32(start), int8(allowed)}}
	var current []runner
	for ; mostLeft[exit] < 0 && len(next) > 0; moves++ {
		current, next = next, current[:0]
		for _, r := range current {
			for _, offset := range &steps {
				if at := r.at + offset; mostLeft[at] < r.left {
					mostLeft[at] = r.left
					next = append(next, runner{at, r.left})
				}
			}
		}
		for _, r := range current {
			left := r.left - 1 // with no jump left this is -1, which improves no cell
			for _, offset := range &jumps {
				if at := r.at + offset; mostLeft[at] < left {
					mostLeft[at] = left
					next = append(next, runner{at, left})
				}
			}
		}
	}
	return moves, mostLeft[exit] >= 0
}
