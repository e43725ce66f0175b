package kit

import "iter"

// A State is an item in a program's queue.
type State struct {
	Cell  Point
	Layer int // which of the program's visited tables it is marked in
	Value int // whatever else the program keeps with it, such as keys held or a cost
}

// A Move returns the state that a step leads to at a time, and reports whether the
// step is allowed. It is called only if the next cell is within the program's bounds.
type Move func(from State, step Point, time int) (State, bool)

// StepIf returns the move to the next cell, which is allowed if canEnter says so.
func StepIf(canEnter func(c Point, time int) bool) Move {
	return func(from State, step Point, time int) (State, bool) {
		to := from.Cell.Plus(step)
		return State{Cell: to}, canEnter(to, time)
	}
}

// Walk is the move onto anything but a wall.
func (p *Program) Walk(from State, step Point, _ int) (State, bool) {
	to := from.Cell.Plus(step)
	return State{Cell: to}, p.Open(to)
}

// SearchBugs are mistakes within the breadth-first search itself.
type SearchBugs struct {
	TimePerItem     bool // the time grows by one for each item taken from the queue
	TimePerPush     bool // the time grows by one for each neighbour of a cell
	UnmarkedSources bool // the sources are not marked, so one can overwrite another's time
}

// BFS is the textbook breadth-first search. It yields each state, with its time,
// as the state enters the queue.
func (p *Program) BFS(sources []Point, move Move) iter.Seq2[State, int] {
	return func(yield func(State, int) bool) {
		s := p.newSearch(move, yield)
		for _, c := range sources {
			s.push(State{Cell: c}, 0)
			if s.stopped {
				return
			}
			if p.Bugs.UnmarkedSources {
				s.table(0).Set(c, Never)
			}
		}
		for !s.stopped && s.head < len(s.queue) {
			s.expand()
		}
	}
}

// DFS is [Program.BFS] as a recursive depth-first search from the first source.
// A state's time is the depth at which it is found.
func (p *Program) DFS(sources []Point, move Move) iter.Seq2[State, int] {
	return func(yield func(State, int) bool) {
		s := p.newSearch(move, yield) // its queue serves as the stack
		s.push(State{Cell: sources[0]}, 0)
		for !s.stopped && len(s.queue) > 0 {
			depth := len(s.queue)
			from := s.queue[depth-1]
			for _, step := range p.Steps {
				to, ok := s.try(from, step, depth)
				if ok && s.timeOf(to) == Never {
					s.recordStep(to, step)
					s.push(to, depth)
					break
				}
			}
			if len(s.queue) == depth { // a dead end
				s.queue = s.queue[:depth-1]
			}
		}
	}
}

// Times returns when [Program.BFS] first reaches each cell.
func (p *Program) Times(sources []Point, move Move) Table {
	times := p.NewTable()
	for s, time := range p.BFS(sources, move) {
		if times.At(s.Cell) == Never {
			times.Set(s.Cell, time)
		}
	}
	return times
}

// TimeTo returns the time at which a search first reaches a cell, or Never.
func TimeTo(c Point, search iter.Seq2[State, int]) int {
	for s, time := range search {
		if s.Cell == c {
			return time
		}
	}
	return Never
}

// Cheapest returns the least cost of reaching the exit, or Never, for a move that
// returns its cost in [State.Value]. It queues a cell again whenever the cell gets
// cheaper, unless firstVisitWins is set.
func (p *Program) Cheapest(move Move, firstVisitWins bool) int {
	start, exit := p.Start(), p.Exit()
	TimeTo(exit, p.BFS([]Point{start}, move)) // counts the extra work of a faulty queue

	s := p.newSearch(move, nil)
	costs := p.NewTable()
	costs.Set(start, 0)
	for queue := []Point{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, step := range p.Steps {
			to, ok := s.try(State{Cell: from}, step, 0)
			if !ok {
				continue
			}
			cost := costs.At(from) + to.Value
			if known := costs.At(to.Cell); known != Never && (known <= cost || firstVisitWins) {
				continue
			}
			costs.Set(to.Cell, cost)
			if to.Cell != exit {
				queue = append(queue, to.Cell)
			}
		}
	}
	return costs.At(exit)
}
