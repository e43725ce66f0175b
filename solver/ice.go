package solver

import "slices"

const (
	rock     = 'R'
	hole     = 'H'
	iceStart = 'T'
	iceExit  = 'E'
)

var ice = Problem{
	Name: "ice", MinSide: 2, MaxSide: 500, Failure: "-1",
	judge: judgeIce, solve: solveIce,
}

var boj20926 = Spelling{
	Problem: &ice, Judge: "BOJ", Number: "20926", ColsFirst: true,
	Symbols: "0123456789RHTE", Start: iceStart, Exit: iceExit, Wall: rock, Hazard: hole,
	terrain: "0123456789", signature: "TE",
}

// judgeIce is Dijkstra's search over the cells where a slide stops.
func judgeIce(m *Maze) (time int, escaped bool) {
	rink := newRink(m)
	best := make([]int32, len(m.grid)) // cost plus one
	start := m.find(iceStart)
	best[start] = 1
	var queue radixQueue
	queue.push(1, start)
	for queue.size > 0 {
		key, at := queue.pop()
		cost := int32(key)
		if cost != best[at] {
			continue
		}
		if m.grid[at] == iceExit {
			return int(cost) - 1, true
		}
		for d := range directions {
			stop, price := rink.slide(at, d)
			if stop != lost && (best[stop] == 0 || cost+price < best[stop]) {
				best[stop] = cost + price
				queue.push(uint64(cost+price), stop)
			}
		}
	}
	return 0, false
}

// solveIce is the same search, ordered by cost and then by the number of
// slides, and run to its end so that every stop has its cost. The tie-break
// keeps a route from crossing a cell twice along one axis, so it can be drawn.
func solveIce(m *Maze) *Result {
	rink := newRink(m)
	r := &Result{runner: make([]int32, len(m.grid)), moves: make([]int32, len(m.grid))}
	rank := func(cost, slides int32) uint64 { return uint64(cost)<<32 | uint64(slides) }
	previous := make([]int32, len(m.grid))

	start, exit := m.find(iceStart), m.find(iceExit)
	r.runner[start], r.moves[start] = 1, 1
	var queue radixQueue
	queue.push(rank(1, 1), start)
	for queue.size > 0 {
		key, at := queue.pop()
		if key != rank(r.runner[at], r.moves[at]) || at == exit {
			continue
		}
		for d := range directions {
			stop, price := rink.slide(at, d)
			cost, slides := r.runner[at]+price, r.moves[at]+1
			if stop != lost && (r.runner[stop] == 0 || rank(cost, slides) < rank(r.runner[stop], r.moves[stop])) {
				r.runner[stop], r.moves[stop], previous[stop] = cost, slides, int32(at)
				queue.push(rank(cost, slides), stop)
			}
		}
	}
	if r.runner[exit] == 0 {
		r.Outcome = NoWay
		return r
	}

	r.Time, r.Exit = int(r.runner[exit])-1, m.cell(exit)
	r.Slides = make([]Slide, r.moves[exit]-1)
	at := exit
	for i := range slices.Backward(r.Slides) {
		from := int(previous[at])
		r.Slides[i] = slideBetween(m.cell(from), m.cell(at), int(r.runner[at]-r.runner[from]))
		at = from
	}
	for _, s := range r.Slides {
		for range s.Cells {
			r.route = append(r.route, s.Direction)
		}
	}
	return r
}

func slideBetween(from, to Cell, cost int) Slide {
	s := Slide{Direction: Right, Cells: manhattan(from, to), Cost: cost}
	switch {
	case to.Row < from.Row:
		s.Direction = Up
	case to.Row > from.Row:
		s.Direction = Down
	case to.Col < from.Col:
		s.Direction = Left
	}
	return s
}
