package search

import (
	"math"

	"mazebot/internal/grid"
)

// Spread finds when each cell is reached by something that spreads from every start
// at once, one step a round, and that walls stop. In a box it also spreads to the
// same cell of the layers above and below. The result's Time is the last round.
func Spread(b *grid.Board) *grid.Solution {
	times := make(grid.Times, len(b.Cells))
	box := newFloodBox(b)
	rounds := box.run(func(layer, round int) {
		inLayer := times[layer*b.LayerStride():]
		for at := range box.floods[layer].cellsOf(box.frontiers[layer]) {
			inLayer.Set(at, round)
		}
	})
	return &grid.Solution{Result: grid.Result{Time: rounds}, Trace: grid.Trace{Runner: times, Round: times}}
}

// SpreadTime returns only the last round of [Spread], and whether it reaches every cell that is no wall.
func SpreadTime(b *grid.Board) (rounds int, reachesAll bool) {
	box := newFloodBox(b)
	if b.Depth == 1 {
		box.floods[0].runAlone(box.frontiers[0], math.MaxInt)
		rounds = max(box.frontiers[0].time-1, 0) // its last step reached nothing
	} else {
		rounds = box.run(func(int, int) {})
	}
	for _, f := range box.floods {
		for _, t := range f.tiles {
			if t.free != 0 {
				return rounds, false
			}
		}
	}
	return rounds, true
}

// A floodBox is a flood for each layer of a board, each with one frontier.
type floodBox struct {
	floods    []*flood
	frontiers []*frontier
}

func newFloodBox(b *grid.Board) floodBox {
	var box floodBox
	for i := range b.Depth {
		layer := b.Layer(i)
		f := newFlood(&layer, b.Spelling.Wall)
		box.floods = append(box.floods, f)
		box.frontiers = append(box.frontiers, f.frontierOf(b.Spelling.Start))
	}
	return box
}

// run advances the frontiers to their end, and returns the last round in which any
// has cells. It calls visit for each layer whose frontier has cells in a round.
func (box floodBox) run(visit func(layer, round int)) (lastRound int) {
	// Only the layers in which something moves are advanced, since a winding
	// corridor through many layers takes very many rounds.
	var active, previous []int
	for layer, fr := range box.frontiers {
		if fr.alive() {
			active = append(active, layer)
		}
	}
	for round := 0; len(active) > 0; round++ {
		lastRound = round
		previous, active = active, previous[:0]
		for _, layer := range previous {
			visit(layer, round)
			box.floods[layer].advance(box.frontiers[layer])
			if box.frontiers[layer].alive() {
				active = append(active, layer)
			}
		}
		for _, layer := range previous {
			patches := box.frontiers[layer].spare // where advance leaves the old frontier
			for _, other := range [2]int{layer - 1, layer + 1} {
				if other < 0 || other == len(box.floods) {
					continue
				}
				wasAlive := box.frontiers[other].alive()
				box.floods[other].enter(box.frontiers[other], patches)
				if !wasAlive && box.frontiers[other].alive() {
					active = append(active, other)
				}
			}
		}
	}
	return lastRound
}

// enter adds to a frontier those of some cells that are free.
func (f *flood) enter(fr *frontier, patches []patch) {
	for _, p := range patches {
		t := &f.tiles[p.tile]
		if cells := p.cells & t.free; cells != 0 {
			t.free ^= cells
			fr.patches = append(fr.patches, patch{p.tile, cells})
		}
	}
}
