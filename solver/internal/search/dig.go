package search

import "mazebot/internal/grid"

// Dig finds a route to the exit that enters the fewest walls, and of those a shortest.
func Dig(b *grid.Board) *grid.Proof {
	offsets := b.Offsets()
	p := cheapest(b, func(from, d int) (stop int, cost int32) {
		switch stop = from + offsets[d]; {
		case !b.Inside(stop):
			return lost, 0
		case b.Cells[stop] == b.Spelling.Wall:
			return stop, 1
		default:
			return stop, 0
		}
	})
	p.Slides, p.Round, p.Broken = nil, p.Runner, wallsOn(b, p.Way)
	return p
}

// FewestWalls returns the time of [Dig]. It takes all that lies behind no wall,
// then all behind one, and so on.
func FewestWalls(b *grid.Board) (walls int) {
	seen, exit, offsets := make([]bool, len(b.Cells)), b.Exit(), b.Offsets()
	open, behind := []int32{int32(b.Start())}, []int32(nil)
	for seen[b.Start()] = true; !seen[exit]; {
		if len(open) == 0 {
			open, behind, walls = behind, open, walls+1
		}
		from := int(open[len(open)-1])
		open = open[:len(open)-1]
		for _, offset := range &offsets {
			switch at := from + offset; {
			case !b.Inside(at) || seen[at]:
			case b.Cells[at] == b.Spelling.Wall:
				seen[at], behind = true, append(behind, int32(at))
			default:
				seen[at], open = true, append(open, int32(at))
			}
		}
	}
	return walls
}
