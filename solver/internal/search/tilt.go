package search

import (
	"slices"
	"strings"

	"mazebot/internal/grid"
)

// A TiltSearch is what [Tilt] finds.
type TiltSearch struct {
	// Tilts is a shortest sequence that drops the runner and not the other piece, or
	// nil if there is none. It may be longer than the limit.
	Tilts []TiltMove
	// RunnerDrops is set if some sequence drops the runner, alone or not.
	RunnerDrops bool
	// RunnerTilts and OtherTilts are the fewest tilts, within the limit, after which each piece is on each cell.
	RunnerTilts, OtherTilts grid.Times
}

// A TiltMove is one tilt, with how the runner and then the other piece roll in it.
type TiltMove struct {
	Direction grid.Direction
	Pieces    []grid.Piece
}

// A tiltNode is where the runner and the other piece are, and how they got there.
type tiltNode struct {
	cells     [2]int
	tilts     int
	direction int // of the last tilt, as an index into grid.Directions
	previous  int // the index of the node before it
}

// Tilt searches a board that has a wall all around it. A tilt rolls the runner and
// the other piece until each meets a wall or the other, or drops into the exit.
func Tilt(b *grid.Board, limit int) TiltSearch {
	found := TiltSearch{RunnerTilts: make(grid.Times, len(b.Cells)), OtherTilts: make(grid.Times, len(b.Cells))}
	hole := b.Exit()
	other := strings.IndexByte(b.Cells, grid.FirstSymbol(b.Spelling, grid.OtherPiece))
	nodes := []tiltNode{{cells: [2]int{b.Start(), other}}}
	seen := map[[2]int]bool{nodes[0].cells: true}
	for i := 0; i < len(nodes); i++ {
		from := nodes[i]
		if found.Tilts != nil && from.tilts > len(found.Tilts) {
			break
		}
		for piece, times := range []grid.Times{found.RunnerTilts, found.OtherTilts} {
			if at := from.cells[piece]; times[at] == 0 && from.tilts <= limit {
				times.Set(at, from.tilts)
			}
		}
		if from.cells[0] == hole {
			if found.Tilts == nil {
				found.Tilts = tiltsTo(b, nodes, i)
			}
			continue
		}
		for d, offset := range b.Offsets() {
			to := rollBoth(b, from.cells, offset, hole)
			found.RunnerDrops = found.RunnerDrops || to[0] == hole
			if to[1] != hole && !seen[to] {
				seen[to] = true
				nodes = append(nodes, tiltNode{cells: to, tilts: from.tilts + 1, direction: d, previous: i})
			}
		}
	}
	return found
}

// rollBoth returns where two pieces end after a tilt. The one in front rolls first.
func rollBoth(b *grid.Board, cells [2]int, offset, hole int) [2]int {
	order := [2]int{0, 1}
	if cells[1]*offset > cells[0]*offset {
		order = [2]int{1, 0}
	}
	for _, piece := range order {
		for cells[piece] != hole {
			next := cells[piece] + offset
			if b.Cells[next] == b.Spelling.Wall || next == cells[1-piece] && next != hole {
				break
			}
			cells[piece] = next
		}
	}
	return cells
}

// tiltsTo returns the tilts that lead to a node.
func tiltsTo(b *grid.Board, nodes []tiltNode, i int) (tilts []TiltMove) {
	first := nodes[0].cells
	for ; i > 0; i = nodes[i].previous {
		move := TiltMove{Direction: grid.Directions[nodes[i].direction]}
		for piece, at := range nodes[nodes[i].previous].cells {
			from, to := b.Cell(at), b.Cell(nodes[i].cells[piece])
			route := slices.Repeat([]grid.Direction{move.Direction}, grid.Manhattan(from, to))
			move.Pieces = append(move.Pieces, grid.Piece{Symbol: b.Cells[first[piece]], From: from, Route: route})
		}
		tilts = append(tilts, move)
	}
	slices.Reverse(tilts)
	return tilts
}
