package solver_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"mazebot/solver"
)

// The rules, played out literally. Nothing here relies on the argument by which
// the solvers compare distances.

type cell = solver.Cell

var moves = []solver.Direction{solver.Up, solver.Down, solver.Left, solver.Right}

func inside(m *solver.Maze, c cell) bool {
	return 1 <= c.Row && c.Row <= m.Rows() && 1 <= c.Col && c.Col <= m.Cols()
}

func cellsOf(m *solver.Maze, symbol byte) map[cell]bool {
	found := map[cell]bool{}
	for row := 1; row <= m.Rows(); row++ {
		for i, s := range []byte(m.Row(row)) {
			if s == symbol {
				found[cell{Row: row, Col: i + 1}] = true
			}
		}
	}
	return found
}

// grow returns where the hazard is one moment later.
func grow(m *solver.Maze, hazard map[cell]bool) map[cell]bool {
	next := maps.Clone(hazard)
	for c := range hazard {
		for _, d := range moves {
			if n := c.Step(d); inside(m, n) && (m.At(n) != '#' || m.Spelling().Hazard == 'G') {
				next[n] = true
			}
		}
	}
	return next
}

// simulateRace follows every place where the runner can be, minute by minute.
func simulateRace(m *solver.Maze) (time int, escaped bool) {
	s := m.Spelling()
	runners, hazard := cellsOf(m, s.Start), cellsOf(m, s.Hazard)
	for time = 1; time <= m.Rows()*m.Cols(); time++ {
		hazard = grow(m, hazard)
		next := map[cell]bool{}
		for c := range runners {
			for _, d := range moves {
				switch n := c.Step(d); {
				case !inside(m, n) && s.Exit == 0:
					return time, true
				case !inside(m, n) || m.At(n) == '#' || hazard[n]:
				case m.At(n) == s.Exit:
					return time, true
				default:
					next[n] = true
				}
			}
		}
		runners = next
	}
	return 0, false
}

// distances is the textbook search, cell by cell in reading order.
func distances(m *solver.Maze, source byte) []int {
	times := slices.Repeat([]int{solver.Never}, m.Rows()*m.Cols())
	timeOf := func(c cell) *int { return &times[(c.Row-1)*m.Cols()+c.Col-1] }
	queue := slices.Collect(maps.Keys(cellsOf(m, source)))
	for _, c := range queue {
		*timeOf(c) = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, d := range moves {
			if n := queue[0].Step(d); inside(m, n) && *timeOf(n) == solver.Never && (m.At(n) != '#' || source == 'G') {
				*timeOf(n) = *timeOf(queue[0]) + 1
				queue = append(queue, n)
			}
		}
	}
	return times
}

// slide plays one move on ice.
func slide(m *solver.Maze, from cell, d solver.Direction) (stop cell, cost int, ok bool) {
	for stop = from; m.At(stop) != 'E'; {
		next := stop.Step(d)
		if !inside(m, next) || m.At(next) == 'H' {
			return from, 0, false
		}
		if m.At(next) == 'R' {
			break
		}
		digit, _ := strconv.Atoi(string(m.At(next)))
		stop, cost = next, cost+digit
	}
	return stop, cost, stop != from
}

// simulateIce finds the cheapest cost of each stop within one slide, two, and so on.
func simulateIce(m *solver.Maze) (costs map[cell]int, time, slides int, escaped bool) {
	costs = map[cell]int{m.Start(): 0}
	for round := 1; ; round++ {
		next := maps.Clone(costs)
		for from, before := range costs {
			for _, d := range moves {
				stop, cost, ok := slide(m, from, d)
				if known, seen := next[stop]; ok && (!seen || before+cost < known) {
					next[stop] = before + cost
					if m.At(stop) == 'E' {
						time, slides, escaped = before+cost, round, true
					}
				}
			}
		}
		if maps.Equal(next, costs) {
			return costs, time, slides, escaped
		}
		costs = next
	}
}

func markAt(overlay string, c cell) byte { return strings.Split(overlay, "\n")[c.Row-1][c.Col-1] }
