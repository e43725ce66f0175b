package search

import (
	"slices"
	"strings"

	"mazebot/internal/grid"
)

// A rule returns the runner's state after entering a cell, if that is allowed.
type rule func(symbol byte, state int) (next int, ok bool)

// A place is a cell in one state.
type place struct{ at, state int }

// layered is the breadth-first search over (cell, state), from the start in
// state 0. The times of a state that it never reaches are nil.
func layered(b *grid.Board, states int, enter rule) []grid.Times {
	times := make([]grid.Times, states)
	var front, next []place
	reach := func(p place, time int32) {
		if times[p.state] == nil {
			times[p.state] = make(grid.Times, len(b.Cells))
		}
		if times[p.state][p.at] == 0 {
			times[p.state][p.at], next = time, append(next, p)
		}
	}
	reach(place{b.Start(), 0}, 1)
	for time := int32(2); len(next) > 0; time++ {
		front, next = next, front[:0]
		for _, p := range front {
			for _, offset := range b.Offsets() {
				if !b.Inside(p.at + offset) {
					continue
				}
				if state, ok := enter(b.Cells[p.at+offset], p.state); ok {
					reach(place{p.at + offset, state}, time)
				}
			}
		}
	}
	return times
}

// before returns the place from which a shortest route comes to p, and its step.
func before(b *grid.Board, times []grid.Times, enter rule, p place) (place, grid.Direction) {
	for i, offset := range b.Offsets() {
		from := p.at + offset
		for state := 0; state < len(times) && b.Inside(from); state++ {
			if times[state].At(from) != times[p.state].At(p.at)-1 {
				continue
			}
			if next, ok := enter(b.Cells[p.at], state); ok && next == p.state {
				return place{from, state}, grid.Directions[i^1]
			}
		}
	}
	panic("search: a place was reached from nowhere")
}

// An errand is a search whose state is the set of things picked up, a bit for each.
type errand struct {
	*grid.Board
	things string
	gives  [256]int // what a symbol adds to the state
	needs  [256]int // what it takes to enter it
	levers int      // what it takes to leave
	times  []grid.Times
}

func newErrand(b *grid.Board) *errand {
	e := &errand{Board: b}
	for _, s := range b.Spelling.Legend() {
		bit := 1 << len(e.things)
		switch s.Role {
		case grid.Key:
			e.needs[s.Char-'a'+'A'] = bit
		case grid.Lever:
			e.levers |= bit
		default:
			continue
		}
		e.things, e.gives[s.Char] = e.things+string(rune(s.Char)), bit
	}
	return e
}

func (e *errand) enter(symbol byte, state int) (next int, ok bool) {
	return state | e.gives[symbol], symbol != e.Spelling.Wall && e.needs[symbol]&^state == 0
}

func (e *errand) held(state int) string {
	return strings.Map(func(thing rune) rune {
		if state&e.gives[thing] == 0 {
			return -1
		}
		return thing
	}, e.things)
}

// Fetch finds a shortest route to an exit that visits every lever first, and
// enters a door only with its key.
func Fetch(b *grid.Board) *grid.Proof {
	e := newErrand(b)
	e.times = layered(b, 1<<len(e.things), e.enter)

	p := &grid.Proof{}
	p.Runner = make(grid.Times, len(b.Cells))
	var layers []grid.Layer
	for state, times := range e.times {
		if times != nil {
			layers, p.Held = append(layers, grid.NewLayer(b, times, 0, e.held(state))), e.held(state)
		}
		for at, time := range times {
			if time != 0 && (p.Runner[at] == 0 || time < p.Runner[at]) {
				p.Runner[at] = time
			}
		}
	}
	p.Round, p.States = p.Runner, func() ([]grid.Layer, int) { return layers, 0 }

	end, ok := e.nearestExit()
	if !ok {
		p.Outcome, p.Locked = grid.NoWay, e.locked(p.Runner)
		return p
	}
	p.Way, p.Legs = e.trace(end)
	p.Time, p.Exit, p.Held = len(p.Way), b.Cell(end.at), ""
	return p
}

func (e *errand) nearestExit() (end place, ok bool) {
	for at := range e.Exits() {
		for state, times := range e.times {
			if time := times.At(at); time != grid.Never && e.levers&^state == 0 && (!ok || time < e.times[end.state].At(end.at)) {
				end, ok = place{at, state}, true
			}
		}
	}
	return end, ok
}

// trace returns the route to a place, and its parts between changes of state.
func (e *errand) trace(end place) (way []grid.Direction, legs []grid.Leg) {
	way = make([]grid.Direction, e.times[end.state].At(end.at))
	for step := len(way) - 1; step >= 0; step-- {
		from, d := before(e.Board, e.times, e.enter, end)
		if legs == nil || from.state != end.state {
			legs = append(legs, grid.Leg{To: e.Cell(end.at), Symbol: e.Cells[end.at]})
		}
		leg := &legs[len(legs)-1]
		leg.From, leg.Steps = e.Cell(from.at), leg.Steps+1
		way[step], end = d, from
	}
	slices.Reverse(legs)
	return way, legs
}

// locked returns the doors that the runner stands beside and never enters.
func (e *errand) locked(reached grid.Times) (doors string) {
	var met [256]bool
	for at, time := range reached {
		for _, offset := range e.Offsets() {
			if time != 0 && e.Inside(at+offset) && reached[at+offset] == 0 {
				met[e.Cells[at+offset]] = true
			}
		}
	}
	for _, s := range e.Spelling.Legend() {
		if s.Role == grid.Door && met[s.Char] {
			doors += string(rune(s.Char))
		}
	}
	return doors
}
