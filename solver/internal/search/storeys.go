package search

import (
	"slices"

	"mazebot/internal/grid"
)

// A storey is the flood of the runners who have broken so many walls. A cell is
// free in it until someone has entered who had broken no more than that.
type storey struct {
	flood
	front
	risen []patch // who have just entered a wall, and go on in the next storey
}

// BreakDistance returns the length of [Break]'s route, a tile at a time.
func BreakDistance(b *grid.Board, allowed int) (steps int, reached bool) {
	floor, anywhere := newFlood(b, b.Spelling.Wall), newFlood(b, grid.Edge)
	floor.addGoal(b.Exit())
	anywhere.addGoal(b.Exit())
	walls := make([]uint64, len(floor.tiles))
	for i := range walls {
		walls[i] = anywhere.tiles[i].free &^ floor.tiles[i].free
	}
	storeys := slices.Repeat([]storey{{flood: *anywhere}}, allowed+1)
	for i := 1; i < allowed; i++ {
		storeys[i].tiles = slices.Clone(anywhere.tiles)
	}
	storeys[allowed].flood = *floor
	storeys[0].front = *storeys[0].frontAt(b.Start())

	for alive := b.Start() != b.Exit(); alive; {
		steps, alive = steps+1, false
		for i := range storeys {
			s := &storeys[i]
			if s.risen = s.risen[:0]; s.alive() && s.climb(walls, storeys[i+1:]) {
				return steps, true
			}
			if i > 0 {
				s.patches = append(s.patches, storeys[i-1].risen...)
			}
			alive = alive || s.alive()
		}
	}
	return steps, b.Start() == b.Exit()
}

// climb moves a storey's runners one step, and reports whether they reached the goal.
func (s *storey) climb(walls []uint64, above []storey) bool {
	reached := s.advance(&s.front)
	kept := s.patches[:0]
	for _, p := range s.patches {
		// What is already taken in one storey is taken in all above it.
		for i, cells := 0, p.cells; i < len(above) && cells != 0; i++ {
			t := &above[i].tiles[p.tile]
			cells, t.free = cells&t.free, t.free&^cells
		}
		if cells := p.cells &^ walls[p.tile]; cells != 0 {
			kept = append(kept, patch{p.tile, cells})
		}
		if cells := p.cells & walls[p.tile]; cells != 0 {
			s.risen = append(s.risen, patch{p.tile, cells})
		}
	}
	s.patches = kept
	return reached
}
