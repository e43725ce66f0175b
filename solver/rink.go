package solver

// A rink works out where slides end and what they cost.
//
// Sliding cell by cell from every stop is quadratic on long grids, and a table
// of every cell's four slides costs more to fill than most searches do. So a
// rink remembers only the slides from every markGap-th row and column, when
// first needed, and any other slide walks no further than the next such mark.
type rink struct {
	maze    *Maze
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

// slip gives the cost of entering a cell, or -1 if the cell ends a slide.
var slip = func() (slip [256]int8) {
	for symbol := range slip {
		slip[symbol] = -1
	}
	for digit := range int8(10) {
		slip['0'+digit] = digit
	}
	slip[iceStart] = 0
	return slip
}()

func newRink(m *Maze) *rink { return &rink{maze: m, offsets: m.offsets()} }

// slide returns the stop and the cost of a slide in directions[d].
func (r *rink) slide(from, d int) (stop int, cost int32) {
	stop, cost, ended := r.walk(from, d, markGap)
	if ended {
		return stop, cost
	}

	// A long slide: go on to the next mark, and from there mark by mark.
	c := r.maze.cell(stop)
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
	grid, offset := r.maze.grid, r.offsets[d]
	for range steps {
		next := at + offset
		if uint(next) >= uint(len(grid)) {
			return lost, cost, true
		}
		s := slip[grid[next]]
		if s < 0 {
			switch grid[next] {
			case rock:
				return at, cost, true
			case iceExit:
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
	c := r.maze.cell(at)
	along, length, across, width := c.Row-1, r.maze.rows, c.Col-1, r.maze.cols
	if directions[d] == Left || directions[d] == Right {
		along, length, across, width = across, width, along, length
	}
	if r.known[d] == nil {
		r.known[d] = make([]slideEnd, (length/markGap+1)*width)
	}
	return &r.known[d][along/markGap*width+across]
}
