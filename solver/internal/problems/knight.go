package problems

import (
	"slices"
	"strconv"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var knight = grid.Define(grid.Problem{
	Name:    "knight",
	MinSide: 4,
	MaxSide: 300,
	Failure: "-1", // only on a board that is smaller than the judge's
	Family:  grid.Walking,
}, grid.Rules{Solve: solveKnight, Judge: knightDistance})

var boj7562 = declare(
	grid.Spelling{
		Problem:  knight,
		Judge:    "BOJ",
		Number:   "7562",
		Counted:  true,
		MaxCount: 100,
		MaxCells: 1000 * 1000,
		Solvable: true,
		Limits:   limits(1, 256),
	},
	grid.Details{
		Title:        "나이트의 이동",
		EnglishTitle: "Knight Moves",
		Nicknames:    []string{"나이트"},
		Format:       &grid.Format{Header: [][]grid.Field{{grid.Side}}, Cells: grid.TwoEnds},
	},
	grid.Any(".", grid.Floor),
	grid.One('S', grid.Start),
	grid.AtMostOne('E', grid.Exit),
)

// solveKnight finds the fewest jumps, and lists the cells that they land on.
func solveKnight(b *grid.Board) *grid.Solution {
	s := search.Shortest(b, search.Moves{Directions: grid.Jumps[:]})
	s.Trace.Numbers = grid.NumberRoute(b, s.Trace.Route)
	s.Trace.Reason = &grid.Fact{Key: "unreachable"}
	if s.Result.Outcome == grid.Escaped {
		route := grid.Piece{From: b.Cell(b.Start()), Route: s.Trace.Route}
		s.Trace.Reason = &grid.Fact{Key: "jumps", Numbers: map[string]int{"moves": s.Result.Time}}
		s.Trace.Reason.ListItems(s.Result.Time+1, func(i int) grid.Fact {
			return grid.Fact{Key: "square", Cells: []grid.Cell{route.After(i)}}
		})
	}
	return s
}

// knightDistance returns the fewest jumps without a search. From a side of 5 up, the
// edges lengthen only one route: from a corner to the cell diagonally beside it.
func knightDistance(b *grid.Board) (moves int, reached bool) {
	if b.Cols < 5 {
		s := search.Shortest(b, search.Moves{Directions: grid.Jumps[:]})
		return s.Result.Time, s.Result.Outcome == grid.Escaped
	}
	from, to := b.Cell(b.Start()), b.Cell(b.Exit())
	isCorner := func(c grid.Cell) bool { return (c.Row == 1 || c.Row == b.Rows) && (c.Col == 1 || c.Col == b.Cols) }
	rows, cols := max(from.Row-to.Row, to.Row-from.Row), max(from.Col-to.Col, to.Col-from.Col)
	long, short := max(rows, cols), min(rows, cols)
	switch {
	case long == 1 && short == 0:
		return 3, true
	case long == 2 && short == 2, long == 1 && short == 1 && (isCorner(from) || isCorner(to)):
		return 4, true
	}
	// A jump covers at most 2 along one axis and 3 in all, and changes the square's colour.
	moves = max((long+1)/2, (long+short+2)/3)
	return moves + (moves+long+short)%2, true
}

const (
	jumpMistyped    = "jump_mistyped"     // the first of grid.Jumps; its variants are the other seven
	queueNotEmptied = "queue_not_emptied" // the queue's items hold their distance
	sameSquareWrong = "same_square_wrong" // it gives 2
	boardTooLarge   = "board_too_large"

	sameSquareSilent = "same_square_silent"
	// With these two, the distances are in a table that each case fills with -1, or with 0.
	queueOverMinusOnes = "queue_over_minus_ones"
	queueOverZeros     = "queue_over_zeros"
)

// mistypedJump returns the name of the model that lacks one of grid.Jumps.
func mistypedJump(i int) string {
	if i == 0 {
		return jumpMistyped
	}
	return jumpMistyped + "_" + strconv.Itoa(i)
}

func otherMistypedJumps() (names []string) {
	for i := 1; i < len(grid.Jumps); i++ {
		names = append(names, mistypedJump(i))
	}
	return names
}

var knightKit = kit.Kit{
	Spellings: []*grid.Spelling{boj7562},
	Reference: referenceKnight,
	Mistakes: []kit.Mistake{
		{Name: jumpMistyped, Variants: otherMistypedJumps()},
		{Name: queueNotEmptied, Variants: []string{queueOverMinusOnes, queueOverZeros}, JumpDependent: true},
		{Name: visitedNotCleared, JumpDependent: true},
		{Name: sameSquareWrong, Variants: []string{sameSquareSilent}},
		{Name: boardTooLarge},
	},
	Except:   []string{kit.DeepRecursion}, // a depth-first search finds no shortest route
	Examples: []string{"S..... ...... ...... ...... ...... .....E"},
	Traps: []kit.Trap{
		{Name: "start_is_goal", Rows: ".... .S.. .... ...."},
		{Name: "corner_detour", Rows: "S.... .E... ..... ..... ....."},
		{Name: "far_corner_detour", Rows: "..... ..... ..... ...E. ....S"},
		{Name: "smallest_board", Rows: "S..E .... .... ...."},
		{Name: "jumps_up", Rows: "E... .... .S.. .... / ..E. .... .S.. .... / E... ..S. .... .... / ..E. S... .... ...."},
		{Name: "jumps_down", Rows: "S... .... .E.. .... / ..S. .... .E.. .... / S... ..E. .... .... / ..S. E... .... ...."},
		{Name: "near_then_far", Rows: "..... ...E. .S... ..... ..... / S.... ..... ..... ..... ....E"},
	},
	Random: func(b *kit.Builder) {
		start := b.AnyCell()
		if b.Chance(200) {
			start = kit.At(b.Pick(0, b.Rows-1), b.Pick(0, b.Cols-1))
		}
		b.Set(b.AnyCell(), 'E')
		b.Set(start, 'S')
	},
	Degenerate: func(r *grid.Result) bool { return r.Time == 0 },
	// A route is instructive if it takes more jumps than its length suggests.
	Instructive: func(r *grid.Result) bool { return r.Time >= 4 && 2*r.Time > grid.Manhattan(r.Maze.Start(), r.Exit) },
	OpenGrid: func(b *kit.Builder) {
		b.Set(kit.At(0, 0), 'S')
		b.Set(b.Last(), 'E')
	},
	WorstCases: []kit.Shape{{Name: "edge", Draw: func(b *kit.Builder) {
		b.Set(b.Last(), 'S')
		b.Set(kit.At(0, b.Cols-1), 'E')
	}}},
}

func referenceKnight(p *kit.Program) string {
	start := p.Start()
	goal := append(p.Input.Find('E'), start)[0]
	switch {
	case start == goal && p.Makes(sameSquareWrong):
		return p.Verdict(2)
	case start == goal && p.Makes(sameSquareSilent):
		return kit.NoOutput
	case p.Makes(boardTooLarge):
		p.Bounds = kit.Grid{Rows: p.Input.Rows + 1, Cols: p.Input.Cols + 1}
	}
	p.Steps = slices.Clone(p.Jumps)
	for i, mistyped := range kit.Jumps() {
		if p.Makes(mistypedJump(i)) {
			p.Steps = slices.DeleteFunc(p.Steps, func(jump kit.Point) bool { return jump == mistyped })
		}
	}
	switch {
	case p.Makes(queueNotEmptied), p.Makes(visitedNotCleared):
		return p.Verdict(knightWithLeftovers(p, start, goal))
	case p.Makes(queueOverMinusOnes):
		return strconv.Itoa(knightWithOldQueue(p, start, goal, -1))
	case p.Makes(queueOverZeros):
		return strconv.Itoa(knightWithOldQueue(p, start, goal, 0))
	}
	anywhere := kit.StepIf(func(kit.Point, int) bool { return true })
	return p.Verdict(kit.TimeTo(goal, p.BFS([]kit.Point{start}, anywhere)))
}

// knightWithLeftovers is the search of a program that keeps its queue or its visited
// table from the case before. The queue's items hold their distance.
func knightWithLeftovers(p *kit.Program, start, goal kit.Point) int {
	memory := p.Memory
	if !p.Makes(queueNotEmptied) {
		memory.Queue = nil
	}
	if !p.Makes(visitedNotCleared) {
		clear(memory.Cells)
	}
	memory.Cells[start] = 0
	memory.Queue = append(slices.Clip(memory.Queue), kit.State{Cell: start})
	for len(memory.Queue) > 0 {
		from := memory.Queue[0]
		memory.Queue = memory.Queue[1:]
		if from.Cell == goal {
			return from.Value
		}
		for _, step := range p.Steps {
			to := from.Cell.Plus(step)
			if _, visited := memory.Cells[to]; p.Bounds.Has(to) && !visited {
				memory.Cells[to] = 0
				memory.Queue = append(memory.Queue, kit.State{Cell: to, Value: from.Value + 1})
			}
		}
	}
	return kit.Never
}

// knightWithOldQueue is the search of a program that keeps its queue from the case
// before, but fills its table of distances anew. A cell that was left in the queue
// has that filling for its distance.
func knightWithOldQueue(p *kit.Program, start, goal kit.Point, filling int) int {
	distances := map[kit.Point]int{start: 0}
	distanceOf := func(c kit.Point) int {
		if distance, visited := distances[c]; visited {
			return distance
		}
		return filling
	}
	memory := p.Memory
	memory.Queue = append(memory.Queue, kit.State{Cell: start})
	for len(memory.Queue) > 0 {
		from := memory.Queue[0].Cell
		memory.Queue = memory.Queue[1:]
		if from == goal {
			break
		}
		for _, step := range p.Steps {
			to := from.Plus(step)
			if _, visited := distances[to]; p.Bounds.Has(to) && !visited {
				distances[to] = distanceOf(from) + 1
				memory.Queue = append(memory.Queue, kit.State{Cell: to})
			}
		}
	}
	return distanceOf(goal)
}
