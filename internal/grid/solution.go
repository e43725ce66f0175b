package grid

// A Solution is what a search returns. [Maze.Solve] makes a [Result] of it.
type Solution struct {
	Result Result // without its Maze and its Verdict
	Trace  Trace
}

// A Trace is the part of a result that is read through its methods: the route,
// and when the search reaches each cell.
type Trace struct {
	Route []Direction // one entry for each step; it ends at Result.Cut if the runner is too late

	Runner Times // each cell's distance from the start, in the problem's measure
	Hazard Times // when the hazard reaches each cell; nil if there is none that moves
	Round  Times // the round in which the search reaches each cell, ignoring the hazard

	// States implements [Result.Layers]. It is nil if the search has only one state.
	States func() (layers []Layer, omitted int)
}

// Times holds each cell's time plus one, so that zeroed memory means Never. Nil
// means Never everywhere.
type Times []int32

// At returns the time of the cell at an index.
func (t Times) At(at int) int {
	if t == nil {
		return Never
	}
	return int(t[at]) - 1
}
