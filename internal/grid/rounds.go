package grid

// A Visit tells how far a search has got with a cell.
type Visit int

// The kinds of visit.
const (
	Unseen Visit = iota
	Visited
	Frontier // reached in this very round, perhaps again in another state, or waited on
)

// Rounds returns the round in which the search reaches the exit, or else the last
// in which it reaches anything. A round is a step, a slide, or one more wall.
func (r *Result) Rounds() (last int) {
	if r.Outcome == Escaped && r.Legs != nil {
		return r.Steps()
	}
	if r.Outcome == Escaped && HasRoute(r.Maze.Spelling()) {
		return r.Moves(r.Exit)
	}
	for at := range r.trace.Round {
		last = max(last, r.safeRound(at))
	}
	for _, layer := range r.stateLayers() {
		for at := range layer.times {
			last = max(last, layer.times.At(at))
		}
	}
	return last
}

// Visit returns how far the search has got with c by the end of a round, counted from 0.
func (r *Result) Visit(c Cell, round int) Visit {
	at := r.Maze.board.Index(c)
	first := r.safeRound(at)
	if first == Never || first > round {
		return Unseen
	}
	if isOnFrontier(at, first, round, r.trace.waits) {
		return Frontier
	}
	for _, layer := range r.stateLayers() {
		if isOnFrontier(at, layer.times.At(at), round, layer.waits) {
			return Frontier
		}
	}
	return Visited
}

// isOnFrontier reports whether a runner who reaches a cell in one round is there in another.
func isOnFrontier(at, reached, round int, waits func(at int) bool) bool {
	return reached == round || reached == round-1 && waits != nil && waits(at)
}

// Moves returns the number of steps or slides in the best way to stand on c
// unharmed, or Never. Where only broken walls count, it is the number of those.
func (r *Result) Moves(c Cell) int { return r.safeRound(r.Maze.board.Index(c)) }

// safeRound returns the round in which the search first reaches a cell, or Never
// if it does not get there before the hazard.
func (r *Result) safeRound(at int) int {
	round := r.trace.Round.At(at)
	if hazard := r.trace.Hazard.At(at); hazard != Never && hazard <= round {
		return Never
	}
	return round
}
