package frames

import (
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver"
)

const (
	// maxStateCells is the most cells in all the panels of a search's states. It
	// allows two states at the largest size that a judge gives.
	maxStateCells = 2_000_000
	// roomyStateCells is the most cells up to which states off the route get a panel too.
	// With more, the cells of a picture would be too small to read.
	roomyStateCells = 40_000
)

// States are the states of a search, such as the walls broken or the keys held, as a view shows them.
type States struct {
	// Panels has a panel for each state that is shown. It is nil if the search has no
	// states, or if one grid has to show them all.
	Panels []grid.Panel
	// Reached is the number of states that the search reaches, or 0 if it has none.
	Reached int
}

// Merged reports whether there are too many states to show apart.
func (s States) Merged() bool { return s.Panels == nil && s.Reached > 1 }

// StatesOf chooses the states of a result's search to show apart. They are all those
// that explain its answer, and then as many of the others as there is room for.
func StatesOf(r *solver.Result) States {
	all, omitted := grid.StatePanels(r)
	if all == nil {
		return States{}
	}
	states := States{Reached: len(all) + omitted}
	needed := neededStates(r, all)
	cells := r.Maze.Rows() * r.Maze.Cols()
	limit := min(maxStates, maxStateCells/cells)
	hasWholeRoute := slices.ContainsFunc(all, func(p grid.Panel) bool { return p.LastStep == r.Steps() })
	if !hasWholeRoute || len(needed) > limit {
		return states
	}

	// It takes two panels to show that there are states at all.
	room := min(max(roomyStateCells/cells, 2), limit) - len(needed)
	for i, panel := range all {
		switch {
		case slices.Contains(needed, i):
			states.Panels = append(states.Panels, panel)
		case room > 0:
			states.Panels = append(states.Panels, panel)
			room--
		}
	}
	return states
}

// neededStates returns the indexes of the states that explain an answer: the first, and
// those on the route. With no route, the last state shows how far the runner gets.
func neededStates(r *solver.Result, all []grid.Panel) []int {
	var needed []int
	for i, panel := range all {
		isFurthest := r.Outcome == solver.NoWay && i == len(all)-1
		if i == 0 || panel.LastStep > 0 || isFurthest {
			needed = append(needed, i)
		}
	}
	return needed
}
