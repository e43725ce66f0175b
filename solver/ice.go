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

// judgeIce is Dijkstra's search over the cells where a slide stops. After a slide
// it tries only the two turns: going back ends where sliding the other way in
// the first place would, and costs no less.
func judgeIce(m *Maze) (time int, escaped bool) {
	rink := newRink(m)
	settled := make([]uint64, len(m.grid)/64+1)
	isSettled := func(at int) bool { return settled[at/64]>>(at%64)&1 != 0 }

	// An entry is twice a cell, plus the axis along which to leave it.
	var queue radixQueue
	leave := func(at, axis int, cost uint64) {
		settled[at/64] |= 1 << (at % 64)
		for d := 2 * axis; d < 2*axis+2; d++ {
			if stop, price := rink.slide(at, d); stop != lost && !isSettled(stop) {
				queue.push(cost+uint64(price), 2*stop+1-axis)
			}
		}
	}
	start, exit := m.find(iceStart), m.find(iceExit)
	leave(start, 0, 0)
	leave(start, 1, 0)
	for queue.size > 0 {
		cost, entry := queue.pop()
		if at := entry / 2; at == exit {
			return int(cost), true
		} else if !isSettled(at) {
			leave(at, entry%2, cost)
		}
	}
	return 0, false
}

// solveIce tries every slide, ordered by cost and then by the number of slides,
// and runs to its end so that every stop has its cost. The tie-break keeps a
// route from crossing a cell twice along one axis, so it can be drawn.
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
