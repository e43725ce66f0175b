package search

import (
	"slices"

	"mazebot/internal/grid"
)

// A wallLayer is the flood of the runners who have broken a certain number of
// walls. A cell is free in it until a runner has entered who had broken no more.
type wallLayer struct {
	flood    *flood
	frontier frontier
	breaking []patch // the runners who are entering a wall, and so move to the next layer as soon as the rules allow
}

// BreakDistance returns only the length of [Break]'s route. It runs one flood for
// each number of walls broken.
func BreakDistance(b *grid.Board, rules BreakRules) (steps int, reached bool) {
	if b.Start() == b.Exit() {
		return 0, true
	}
	// The tiles of a thin grid are mostly empty, and every layer would have its own copy.
	if min(b.Rows, b.Cols) < 8 {
		search := newWallBreakBFS(b, rules)
		strength := search.runTo(b.Exit())
		return search.times.At(b.Exit()), strength > 0
	}
	layers, walls := newWallLayers(b, rules.Allowed)
	for alive := true; alive; {
		steps++
		alive = false
		for i := range layers {
			layer := &layers[i]
			if layer.frontier.alive() {
				reached = layer.advance(walls, layers[i+1:])
				if reached {
					return steps, true
				}
			}
			if i > 0 && !rules.waitsAt(steps) {
				layer.frontier.patches = append(layer.frontier.patches, layers[i-1].breaking...)
				layers[i-1].breaking = layers[i-1].breaking[:0]
			}
			alive = alive || layer.frontier.alive() || len(layer.breaking) > 0
		}
	}
	return steps, false
}

// newWallLayers returns a layer for each number of walls from 0 to allowed, with
// the runner at the start of the first, and the walls of each tile.
func newWallLayers(b *grid.Board, allowed int) (layers []wallLayer, walls []uint64) {
	floorOnly := newFlood(b, b.Spelling.Wall)
	floorOnly.addGoal(b.Exit())
	anyCell := newFlood(b, grid.Edge)
	anyCell.addGoal(b.Exit())
	walls = make([]uint64, len(floorOnly.tiles))
	for i := range walls {
		walls[i] = anyCell.tiles[i].free &^ floorOnly.tiles[i].free
	}

	layers = make([]wallLayer, allowed+1)
	layers[0].flood = anyCell
	for i := 1; i < allowed; i++ {
		layers[i].flood = &flood{board: b, tiles: slices.Clone(anyCell.tiles), stride: anyCell.stride}
	}
	layers[allowed].flood = floorOnly
	layers[0].frontier = *layers[0].flood.frontierAt(b.Start())
	return layers, walls
}

// advance moves a layer's runners one step, and reports whether they reached the
// goal. higher is the layers with more walls broken.
func (l *wallLayer) advance(walls []uint64, higher []wallLayer) bool {
	reached := l.flood.advance(&l.frontier)
	staying := l.frontier.patches[:0]
	for _, p := range l.frontier.patches {
		// Close these cells in the higher layers. A cell that is closed in one is closed in all above it.
		cells := p.cells
		for i := 0; i < len(higher) && cells != 0; i++ {
			t := &higher[i].flood.tiles[p.tile]
			cells &= t.free
			t.free &^= cells
		}
		if onFloor := p.cells &^ walls[p.tile]; onFloor != 0 {
			staying = append(staying, patch{p.tile, onFloor})
		}
		if inWall := p.cells & walls[p.tile]; inWall != 0 {
			l.breaking = append(l.breaking, patch{p.tile, inWall})
		}
	}
	l.frontier.patches = staying
	return reached
}
