package solver

import "math"

var ghost = Problem{
	Name: "ghost", MinSide: 1, MaxSide: 1000, Success: "Yes", Failure: "No",
	judge: judgeGhost, solve: solveGhost,
}

var softeer7726 = Spelling{
	Problem: &ghost, Judge: "Softeer", Number: "7726",
	Symbols: "#.NDG", Start: 'N', Exit: 'D', Wall: wall, Hazard: 'G',
	terrain: ".#", signature: "N",
}

// solveGhost races the ghosts, which only the edge of the grid stops, to the exit.
func solveGhost(m *Maze) *Result { return race(m, m.all(m.spelling.Exit), edge) }

// judgeGhost searches only for the runner: the ghosts' time to the exit is the
// least of their Manhattan distances.
func judgeGhost(m *Maze) (time int, escaped bool) {
	exit := m.find(m.spelling.Exit)
	door, deadline := m.cell(exit), math.MaxInt
	for at := range m.all(m.spelling.Hazard) {
		deadline = min(deadline, manhattan(m.cell(at), door))
	}
	if manhattan(m.Start(), door) >= deadline {
		return 0, false
	}

	f := newFlood(m, wall)
	f.addGoal(exit)
	time, reached := f.run(f.frontOf(m.spelling.Start), deadline)
	return time, reached && time < deadline
}

func manhattan(a, b Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}
