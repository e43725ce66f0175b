package grid

// A Layer is the runner's arrival times in one state.
type Layer struct {
	Broken int    // walls broken so far
	Held   string // the symbols picked up so far

	board *Board
	times Times
}

// NewLayer returns the layer of a state.
func NewLayer(b *Board, times Times, broken int, held string) Layer {
	return Layer{Broken: broken, Held: held, board: b, times: times}
}

// Time returns the earliest time at which the runner is on c in this state, or Never.
func (l Layer) Time(c Cell) int { return l.times.At(l.board.Index(c)) }

// MaxLayerCells bounds the layers of a result, all together.
const MaxLayerCells = 4 << 20

// Layers returns the arrival times in each state that the runner reaches, and
// how many more states were left out to save memory. A problem without states
// has one layer, which agrees with [Result.RunnerTime].
func (r *Result) Layers() (layers []Layer, omitted int) {
	if r.trail.States == nil {
		return []Layer{{board: &r.Maze.board, times: r.trail.Runner}}, 0
	}
	return r.trail.States()
}

// A Visit is what a search has made of a cell.
type Visit int

// The kinds of visit.
const (
	Unseen Visit = iota
	Visited
	Frontier // reached in this very round, perhaps again in another state
)

// Rounds returns the round in which the search reaches the exit, or else the last
// in which it reaches anything. A round is a step, a slide, or one more wall.
func (r *Result) Rounds() (last int) {
	if r.Outcome == Escaped && r.Legs != nil {
		return r.Steps()
	}
	if r.Outcome == Escaped {
		return r.Moves(r.Exit)
	}
	for at := range r.trail.Round {
		last = max(last, r.unharmed(at))
	}
	for _, l := range r.states() {
		for at := range l.times {
			last = max(last, l.times.At(at))
		}
	}
	return last
}

// Visit returns what the search has made of c by the end of a round, counted from 0.
func (r *Result) Visit(c Cell, round int) Visit {
	at := r.Maze.board.Index(c)
	switch first := r.unharmed(at); {
	case first == Never || first > round:
		return Unseen
	case first == round:
		return Frontier
	}
	for _, l := range r.states() {
		if l.times.At(at) == round {
			return Frontier
		}
	}
	return Visited
}

func (r *Result) states() (layers []Layer) {
	if r.trail.States != nil {
		layers, _ = r.trail.States()
	}
	return layers
}
