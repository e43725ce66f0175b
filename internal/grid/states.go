package grid

import (
	"slices"
	"strings"
)

// StatePanels returns a panel for each state that a result's search reaches by its last
// round, and how many more states were left out to save memory. Each panel has the
// visits in its state alone, and the part of the route that is walked in that state.
// It returns no panel if the search has no states.
func StatePanels(r *Result) (panels []Panel, omitted int) {
	if r.trace.States == nil {
		return nil, 0
	}
	layers, omitted := r.trace.States()
	lastRound := r.Rounds()
	for _, layer := range layers {
		if !layer.ReachedBy(lastRound) {
			continue
		}
		inState := *r
		inState.trace.States = nil
		inState.trace.Runner = layer.times
		inState.trace.Round = layer.times
		inState.trace.waits = layer.waits
		panels = append(panels, Panel{State: &layer, Result: &inState})
	}
	divideRoute(r, panels)
	return panels, omitted
}

// ReachedBy reports whether the runner can be in this state by the end of a round.
func (l Layer) ReachedBy(round int) bool {
	return slices.ContainsFunc(l.times, func(time int32) bool { return time != 0 && int(time)-1 <= round })
}

// divideRoute gives each state's panel the moves of the route that are made in that state.
// A state only ever gains walls, jumps or items, so those moves follow one another.
func divideRoute(r *Result, panels []Panel) {
	current := 0
	moves := 0
	for c, d := range r.Route() {
		moves++
		panels[current].LastStep = moves
		state := panels[current].State.after(d, r.Maze.At(c.Step(d)), r.Maze.Spelling())
		next := slices.IndexFunc(panels, func(p Panel) bool {
			return p.State.Broken == state.Broken && p.State.Held == state.Held
		})
		if next < 0 { // that state was left out
			return
		}
		if next != current {
			current = next
			panels[current].FirstStep = moves
			panels[current].LastStep = moves
		}
	}
}

// after returns the state that follows this one, after a move onto a symbol. The result has no times.
func (l Layer) after(d Direction, symbol byte, s *Spelling) Layer {
	next := Layer{Broken: l.Broken, Held: l.Held}
	role := s.Role(symbol)
	switch {
	case d == Wait:
	case IsJump(d), role == Wall:
		next.Broken++
	case role == Key, role == Lever:
		// A layer lists what is held in the order of the legend.
		next.Held = strings.Map(func(item rune) rune {
			if item == rune(symbol) || strings.ContainsRune(l.Held, item) {
				return item
			}
			return -1
		}, s.Symbols)
	}
	return next
}

// ReachesFloor reports whether the runner can reach any floor besides the cell where it starts.
func ReachesFloor(r *Result) bool {
	b := &r.Maze.board
	start := b.Start()
	for at, time := range r.trace.Runner {
		role := b.Spelling.Role(b.Cells[at])
		if time != 0 && at != start && (role == Floor || role == Cost) {
			return true
		}
	}
	return false
}
