package search

// runAlone advances the only frontier that still moves in a flood, and reports
// whether it reaches a goal. It gives up at a time limit, which it may overshoot.
func (f *flood) runAlone(fr *frontier, limit int) bool {
	for fr.alive() && fr.time < limit {
		if len(fr.patches) == 1 {
			f.advanceWithinTile(fr)
			if fr.patches[0].cells == 0 { // a dead end
				return false
			}
		}
		reached := f.advance(fr)
		if reached {
			return true
		}
	}
	return false
}

// advanceWithinTile is the fast path for a frontier of one patch, as in a corridor.
// It advances the frontier for as long as the next step stays in the patch's tile
// and reaches no goal.
func (f *flood) advanceWithinTile(fr *frontier) {
	p := fr.patches[0]
	t := &f.tiles[p.tile]
	// From these cells, a step reaches a goal or a free cell of another tile.
	stops := neighbours(t.goal) |
		f.freeIn(p.tile-f.stride)>>56 | f.freeIn(p.tile+f.stride)<<56 |
		f.freeIn(p.tile-1)&rightColumn>>7 | f.freeIn(p.tile+1)&leftColumn<<7

	// Local copies stay in registers.
	free := t.free
	time := fr.time
	history := fr.history
	for p.cells != 0 && p.cells&stops == 0 {
		p.cells = neighbours(p.cells) & free
		free ^= p.cells
		time++
		history.add(p, time)
	}
	fr.patches[0] = p
	fr.time = time
	t.free = free
}

// freeIn returns the free cells of a tile, which are none if it is off the grid.
func (f *flood) freeIn(at int) uint64 {
	if uint(at) >= uint(len(f.tiles)) {
		return 0
	}
	return f.tiles[at].free
}
