package search

import "mazebot/internal/grid"

// A Surface tells what each symbol, and the edge of the grid, does to a slide. An
// entry is one of the constants below, or else the cost of sliding onto the symbol.
type Surface [256]int8

// The ways in which a symbol can end a slide.
const (
	StopBefore = -1 - iota // the slide ends on the cell before
	StopOn                 // the slide ends on this cell
	Lose                   // the runner is lost
)

// A slideTable works out where slides end and what they cost.
//
// Sliding cell by cell from every stop is quadratic on long grids, and a table of
// every cell's four slides costs more to fill than most searches do. So only every
// checkpointGap-th row and column is a checkpoint, whose slides are cached when
// first needed. Any other slide is followed no further than the next checkpoint.
type slideTable struct {
	board   *grid.Board
	surface *Surface
	offsets [4]int
	cache   [4][]cachedSlide    // by direction, then by checkpoint; allocated on first use
	pending []pendingCheckpoint // a buffer for the slide method
}

const checkpointGap = 64

// A cachedSlide is the end of the slide from a checkpoint.
type cachedSlide struct {
	stop, cost int32
	known      bool
}

// A pendingCheckpoint is one that the current slide has passed, to be cached once the slide ends.
type pendingCheckpoint struct {
	entry      *cachedSlide
	costBefore int32 // of the slide up to the checkpoint
}

func newSlideTable(b *grid.Board, surface *Surface) *slideTable {
	return &slideTable{board: b, surface: surface, offsets: b.Offsets()}
}

// slide returns the stop, or noStop, and the cost of a slide in grid.Directions[d].
func (t *slideTable) slide(from, d int) (stop int, cost int32) {
	stop, cost, ended := t.follow(from, d, checkpointGap)
	if ended {
		return stop, cost
	}

	// This is a long slide. Follow it to the next checkpoint, and from there one checkpoint at a time.
	steps := t.stepsToCheckpoint(stop, d)
	t.pending = t.pending[:0]
	for {
		var more int32
		stop, more, ended = t.follow(stop, d, steps)
		cost += more
		if ended {
			break
		}
		entry := t.cacheEntry(stop, d)
		if entry.known {
			stop = int(entry.stop)
			cost += entry.cost
			break
		}
		t.pending = append(t.pending, pendingCheckpoint{entry, cost})
		steps = checkpointGap
	}
	for _, p := range t.pending {
		*p.entry = cachedSlide{stop: int32(stop), cost: cost - p.costBefore, known: true}
	}
	return stop, cost
}

// stepsToCheckpoint returns how far a checkpoint is from a cell in grid.Directions[d].
func (t *slideTable) stepsToCheckpoint(at, d int) int {
	c := t.board.Cell(at)
	switch grid.Directions[d] {
	case grid.Up:
		return (c.Row - 1) % checkpointGap
	case grid.Down:
		return checkpointGap - (c.Row-1)%checkpointGap
	case grid.Left:
		return (c.Col - 1) % checkpointGap
	default:
		return checkpointGap - (c.Col-1)%checkpointGap
	}
}

// follow slides cell by cell for at most so many steps, and reports whether the slide ended.
func (t *slideTable) follow(at, d, steps int) (stop int, cost int32, ended bool) {
	cells := t.board.Cells
	surface := t.surface
	offset := t.offsets[d]
	for range steps {
		next := at + offset
		symbol := byte(grid.Edge)
		if uint(next) < uint(len(cells)) {
			symbol = cells[next]
		}
		effect := surface[symbol]
		if effect < 0 {
			switch effect {
			case StopBefore:
				return at, cost, true
			case StopOn:
				return next, cost, true
			default:
				return noStop, cost, true
			}
		}
		at = next
		cost += int32(effect)
	}
	return at, cost, false
}

// cacheEntry returns the cache's entry for the slide from a cell on a checkpoint.
func (t *slideTable) cacheEntry(at, d int) *cachedSlide {
	c := t.board.Cell(at)
	along, across := c.Row-1, c.Col-1
	length, width := t.board.Rows, t.board.Cols
	if grid.Directions[d] == grid.Left || grid.Directions[d] == grid.Right {
		along, across = across, along
		length, width = width, length
	}
	if t.cache[d] == nil {
		t.cache[d] = make([]cachedSlide, (length/checkpointGap+1)*width)
	}
	return &t.cache[d][along/checkpointGap*width+across]
}
