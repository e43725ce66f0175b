package search

import "mazebot/internal/grid"

// A Surface tells what each symbol, and the edge of the grid, does to a slide:
// one of the constants below, or else the cost of sliding onto it.
type Surface [256]int8

// What can end a slide.
const (
	Brakes   = -1 - iota // it stops on the cell before
	Catches              // it stops on this cell
	Swallows             // it is lost
)

// A rink works out where slides end and what they cost.
//
// Sliding cell by cell from every stop is quadratic on long grids, and a table
// of every cell's four slides costs more to fill than most searches do. So a
// rink remembers only the slides from every markGap-th row and column, when
// first needed, and any other slide walks no further than the next such mark.
type rink struct {
	board   *grid.Board
	surface *Surface
	offsets [4]int
	known   [4][]slideEnd // by direction, then by mark; made on first use
	passed  []passedMark  // scratch space for slide
}

const markGap = 64

// lost is the stop of a slide that falls in a hole or leaves the grid.
const lost = -1

type slideEnd struct {
	stop, cost int32
	set        bool
}

type passedMark struct {
	end  *slideEnd
	cost int32 // of the slide up to the mark
}

func newRink(b *grid.Board, surface *Surface) *rink {
	return &rink{board: b, surface: surface, offsets: b.Offsets()}
}

// slide returns the stop and the cost of a slide in grid.Directions[d].
func (r *rink) slide(from, d int) (stop int, cost int32) {
	stop, cost, ended := r.walk(from, d, markGap)
	if ended {
		return stop, cost
	}

	// A long slide: go on to the next mark, and from there mark by mark.
	c := r.board.Cell(stop)
	along := [2]int{c.Row - 1, c.Col - 1}[d/2] % markGap
	steps := [2]int{along, markGap - along}[d%2]
	r.passed = r.passed[:0]
	for {
		var more int32
		stop, more, ended = r.walk(stop, d, steps)
		if cost += more; ended {
			break
		}
		end := r.mark(stop, d)
		if end.set {
			stop, cost = int(end.stop), cost+end.cost
			break
		}
		r.passed = append(r.passed, passedMark{end, cost})
		steps = markGap
	}
	for _, p := range r.passed {
		*p.end = slideEnd{stop: int32(stop), cost: cost - p.cost, set: true}
	}
	return stop, cost
}

// walk slides for at most so many steps, and reports whether the slide ended.
func (r *rink) walk(at, d, steps int) (stop int, cost int32, ended bool) {
	cells, surface, offset := r.board.Cells, r.surface, r.offsets[d]
	for range steps {
		next, symbol := at+offset, byte(grid.Edge)
		if uint(next) < uint(len(cells)) {
			symbol = cells[next]
		}
		s := surface[symbol]
		if s < 0 {
			switch s {
			case Brakes:
				return at, cost, true
			case Catches:
				return next, cost, true
			default:
				return lost, cost, true
			}
		}
		at, cost = next, cost+int32(s)
	}
	return at, cost, false
}

// mark returns what is known of the slide from a cell on a marked row or column.
func (r *rink) mark(at, d int) *slideEnd {
	c := r.board.Cell(at)
	along, length, across, width := c.Row-1, r.board.Rows, c.Col-1, r.board.Cols
	if grid.Directions[d] == grid.Left || grid.Directions[d] == grid.Right {
		along, length, across, width = across, width, along, length
	}
	if r.known[d] == nil {
		r.known[d] = make([]slideEnd, (length/markGap+1)*width)
	}
	return &r.known[d][along/markGap*width+across]
}
