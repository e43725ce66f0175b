package search

import (
	"slices"
	"strings"

	"mazebot/internal/grid"
)

// Fetch finds a shortest route to an exit that visits every lever first, and
// enters a door only with its key.
func Fetch(b *grid.Board) *grid.Solution {
	search := newKeySearch(b)
	earliest := earliestOf(search.times)
	layers := search.layers()
	s := &grid.Solution{Trace: grid.Trace{
		Runner: earliest,
		Round:  earliest,
		States: func() ([]grid.Layer, int) { return layers, 0 },
	}}

	end, found := search.nearestExit()
	if !found {
		s.Result.Outcome = grid.NoWay
		s.Result.Held = layers[len(layers)-1].Held
		s.Result.Locked = lockedDoors(b, earliest)
		return s
	}
	s.Trace.Route, s.Result.Legs = search.traceBack(end)
	s.Result.Time = len(s.Trace.Route)
	s.Result.Exit = b.Cell(end.at)
	return s
}

// A keySearch is a finished search whose state is the set of items picked up, with
// a bit for each. An item is a key or a lever.
type keySearch struct {
	board  *grid.Board
	items  string       // the items' symbols, in the order of their bits
	gives  [256]int     // the item that each symbol adds to the state
	needs  [256]int     // the item that it takes to enter each symbol
	levers int          // the items that it takes to finish
	times  []grid.Times // by state
}

func newKeySearch(b *grid.Board) *keySearch {
	s := &keySearch{board: b}
	for _, symbol := range b.Spelling.Legend() {
		bit := 1 << len(s.items)
		switch symbol.Role {
		case grid.Key:
			door := symbol.Char - 'a' + 'A'
			s.needs[door] = bit
		case grid.Lever:
			s.levers |= bit
		default:
			continue
		}
		s.items += string(rune(symbol.Char))
		s.gives[symbol.Char] = bit
	}
	s.times = timesByState(b, 1<<len(s.items), s.enter, nil)
	return s
}

func (s *keySearch) enter(symbol byte, state int) (next int, ok bool) {
	missing := s.needs[symbol] &^ state
	return state | s.gives[symbol], symbol != s.board.Spelling.Wall && missing == 0
}

// layers returns the states that were reached. The last holds every item within reach.
func (s *keySearch) layers() (layers []grid.Layer) {
	for state, times := range s.times {
		if times != nil {
			layers = append(layers, grid.NewLayer(s.board, times, 0, s.itemsIn(state)))
		}
	}
	return layers
}

// itemsIn returns the symbols of the items in a state.
func (s *keySearch) itemsIn(state int) string {
	return strings.Map(func(item rune) rune {
		if state&s.gives[item] == 0 {
			return -1
		}
		return item
	}, s.items)
}

// nearestExit returns the exit that is reached first with every lever pulled.
func (s *keySearch) nearestExit() (end node, found bool) {
	for at := range s.board.Exits() {
		for state, times := range s.times {
			time := times.At(at)
			if time == grid.Never || s.levers&^state != 0 {
				continue
			}
			if !found || time < s.times[end.state].At(end.at) {
				end = node{at, state}
				found = true
			}
		}
	}
	return end, found
}

// traceBack returns the route to a node, and its legs, which end where the state changes.
func (s *keySearch) traceBack(to node) (route []grid.Direction, legs []grid.Leg) {
	b := s.board
	route = make([]grid.Direction, s.times[to.state].At(to.at))
	for step := len(route) - 1; step >= 0; step-- {
		from, d := predecessor(b, s.times, s.enter, to)
		if legs == nil || from.state != to.state {
			legs = append(legs, grid.Leg{To: b.Cell(to.at), Symbol: b.Cells[to.at]})
		}
		leg := &legs[len(legs)-1]
		leg.From = b.Cell(from.at)
		leg.Steps++
		route[step] = d
		to = from
	}
	slices.Reverse(legs)
	return route, legs
}

// lockedDoors returns the symbols of the doors that the runner stands beside and never enters.
func lockedDoors(b *grid.Board, reached grid.Times) (doors string) {
	var blocks [256]bool
	for at, time := range reached {
		if time == 0 {
			continue
		}
		for _, offset := range b.Offsets() {
			if b.Inside(at+offset) && reached[at+offset] == 0 {
				blocks[b.Cells[at+offset]] = true
			}
		}
	}
	for _, symbol := range b.Spelling.Legend() {
		if symbol.Role == grid.Door && blocks[symbol.Char] {
			doors += string(rune(symbol.Char))
		}
	}
	return doors
}
