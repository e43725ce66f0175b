package grid

import "slices"

// Numbered returns a maze as the case with this number, counted from 1, in its
// input. Some judges want that number in the output.
func Numbered(m *Maze, number int) *Maze {
	numbered := *m
	numbered.casesBefore = number - 1
	return &numbered
}

// CaseNumber returns a maze's number among the cases of its input, counted from 1.
func CaseNumber(m *Maze) int { return m.casesBefore + 1 }

// Join returns several cases as one value, so that a trap can hold them all. That
// value is the last case, except that [Spelling.Input], [Maze.Output] and [Check]
// take it for all of them.
func Join(cases ...*Maze) *Maze {
	var joined *Maze
	for i, m := range cases {
		previous := joined
		joined = Numbered(m, i+1)
		joined.previous = previous
	}
	return joined
}

// Cases returns the cases of an input, with those that [Join] has joined set apart.
// If there are several, they are numbered in order.
func Cases(mazes ...*Maze) []*Maze {
	if len(mazes) == 1 && mazes[0].previous == nil {
		return mazes
	}
	var cases []*Maze
	for _, m := range slices.Backward(mazes) {
		for ; m != nil; m = m.previous {
			cases = append(cases, &Maze{board: m.board})
		}
	}
	slices.Reverse(cases)
	for i, m := range cases {
		m.casesBefore = i
	}
	return cases
}
