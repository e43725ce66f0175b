package kit

import "slices"

// A search is the queue and the visited tables of one of a program's searches.
type search struct {
	program *Program
	move    Move
	yield   func(State, int) bool
	stopped bool // yield has returned false

	times []Table // by layer
	queue []State // the items from head on are still waiting
	head  int
	taken int // the number of items taken from the queue

	// copies is how often each state would be in the queue of a program that marks
	// a state only when it leaves the queue. It is nil for any other program.
	copies map[State]float64
}

func (p *Program) newSearch(move Move, yield func(State, int) bool) *search {
	s := &search{program: p, move: move, yield: yield}
	if p.Makes(LateMarking) {
		s.copies = map[State]float64{}
	}
	if p.Spelling.Problem.Routed {
		p.lastStep = p.NewTable()
	}
	return s
}

// visitedKey returns the part of a state by which the visited tables tell it from others.
func (s State) visitedKey() State { return State{Cell: s.Cell, Layer: s.Layer} }

// table returns the visited table of a layer.
func (s *search) table(layer int) Table {
	for len(s.times) <= layer {
		s.times = append(s.times, s.program.NewTable())
	}
	return s.times[layer]
}

func (s *search) timeOf(state State) int { return s.table(state.Layer).At(state.Cell) }

// try makes a move, if it passes the program's bounds check.
func (s *search) try(from State, step Point, time int) (State, bool) {
	if !s.program.Bounds.Has(from.Cell.Plus(step)) {
		return from, false
	}
	return s.move(from, step, time)
}

// recordStep notes how a state was reached, if the program prints a route.
func (s *search) recordStep(to State, step Point) {
	if s.program.Spelling.Problem.Routed {
		s.program.lastStep.Set(to.Cell, slices.Index(Steps[:], step))
	}
}

// push marks a state as visited, queues it and yields it.
func (s *search) push(to State, time int) {
	s.table(to.Layer).Set(to.Cell, time)
	s.queue = append(s.queue, to)
	s.stopped = !s.yield(to, time)
}

func (s *search) pop() State {
	if 2*s.head > len(s.queue) {
		s.queue = append(s.queue[:0], s.queue[s.head:]...)
		s.head = 0
	}
	s.head++
	s.taken++
	return s.queue[s.head-1]
}

// expand takes an item from the queue, and pushes its unvisited neighbours.
func (s *search) expand() {
	from := s.pop()
	copies := s.countExtraWork(from)
	time := max(s.timeOf(from), 0) + 1
	if s.program.Bugs.TimePerItem {
		time = s.taken
	}
	for _, step := range s.program.Steps {
		to, ok := s.try(from, step, time)
		if !ok {
			continue
		}
		if s.timeOf(to) == Never {
			s.recordStep(to, step)
			s.push(to, time)
			if s.stopped {
				return
			}
			if s.program.Bugs.TimePerPush {
				time++
			}
		}
		if s.copies != nil && s.timeOf(to) == time {
			s.copies[to.visitedKey()] += copies
		}
	}
}

// countExtraWork adds what taking an item costs a faulty program, and returns how
// many copies of the item its queue would hold.
func (s *search) countExtraWork(item State) (copies float64) {
	p := s.program
	if s.copies != nil {
		copies = max(s.copies[item.visitedKey()], 1)
		delete(s.copies, item.visitedKey())
		p.AddWork(copies - 1)
	}
	if p.Makes(SlowQueue) {
		p.AddWork(float64(len(s.queue)-s.head) / 4) // memory is moved in blocks
	}
	if s.taken > SafeRecursionDepth && p.Makes(DeepRecursion) {
		p.RiskCrash()
	}
	return copies
}
