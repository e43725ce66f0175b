package grid

// A Layer is the runner's arrival times in one state of a search, such as with
// one wall broken or with two keys held.
type Layer struct {
	Broken int    // walls broken so far
	Held   string // the symbols picked up so far

	board *Board
	times Times
	waits func(at int) bool // nil if the runner never waits; see [WithWaits]
}

// NewLayer returns the layer of a state.
func NewLayer(b *Board, times Times, broken int, held string) Layer {
	return Layer{Broken: broken, Held: held, board: b, times: times}
}

// WithWaits returns a layer whose runner, on reaching some cells, stays there for the next round.
func WithWaits(l Layer, waits func(at int) bool) Layer {
	l.waits = waits
	return l
}

// Time returns the earliest time at which the runner is on c in this state, or Never.
func (l Layer) Time(c Cell) int { return l.times.At(l.board.Index(c)) }

// MaxLayerCells is the most cells that a result's layers may hold between them.
const MaxLayerCells = 4 << 20

// Layers returns the arrival times in each state that the runner reaches, and
// how many more states were left out to save memory. A problem without states
// has one layer, which agrees with [Result.RunnerTime].
func (r *Result) Layers() (layers []Layer, omitted int) {
	if r.trace.States == nil {
		return []Layer{{board: &r.Maze.board, times: r.trace.Runner}}, 0
	}
	return r.trace.States()
}

// stateLayers returns the layers of a problem that has states, and otherwise nil.
func (r *Result) stateLayers() []Layer {
	if r.trace.States == nil {
		return nil
	}
	layers, _ := r.trace.States()
	return layers
}
