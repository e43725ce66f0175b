package problems

import (
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var monkey = grid.Define(grid.Problem{
	Name:    "monkey",
	MinSide: 1,
	MaxSide: 200,
	Failure: "-1",
	Family:  grid.Walking,
	Goal:    grid.ToCorner,
}, grid.Rules{
	Solve: solveMonkey,
	Judge: func(b *grid.Board) (int, bool) { return search.JumpDistance(b, b.K) },
})

var boj1600 = declare(
	grid.Spelling{Problem: monkey, Judge: "BOJ", Number: "1600", MaxK: 30, MaxCells: 250 * 250, Limits: limits(2, 256)},
	grid.Details{
		Title:        "말이 되고픈 원숭이",
		EnglishTitle: "The Monkey Who Would Be a Horse",
		Nicknames:    []string{"원숭이", "말숭이"},
		Format: &grid.Format{
			Header:      [][]grid.Field{{grid.K}, {grid.Cols, grid.Rows}},
			Cells:       grid.Spaced,
			AllowsZeroK: true,
		},
	},
	grid.Any("0", grid.Floor),
	grid.Any("1", grid.Wall),
)

// solveMonkey searches with the number of jumps made as its state, and lists the route's jumps.
func solveMonkey(b *grid.Board) *grid.Solution {
	s := search.Shortest(b, search.Moves{
		Directions: slices.Concat(grid.Directions[:], grid.Jumps[:]),
		States:     b.K + 1,
		Next: func(d grid.Direction, symbol byte, jumps int) (int, bool) {
			if grid.IsJump(d) {
				jumps++
			}
			return jumps, symbol != b.Spelling.Wall && jumps <= b.K
		},
	})
	numbers := map[string]int{"k": b.K, "moves": s.Result.Time}
	if s.Result.Outcome == grid.NoWay {
		s.Trace.Reason = &grid.Fact{Key: "unreachable", Numbers: numbers}
		return s
	}

	var jumps []grid.Fact
	for c, d := range grid.Follow(b.Cell(b.Start()), s.Trace.Route) {
		if grid.IsJump(d) {
			jumps = append(jumps, grid.Fact{Key: "jump", Cells: []grid.Cell{c, c.Step(d)}})
		}
	}
	numbers["jumps"] = len(jumps)
	s.Trace.Reason = &grid.Fact{Key: "moves", Numbers: numbers}
	s.Trace.Reason.ListItems(len(jumps), func(i int) grid.Fact { return jumps[i] })
	s.Trace.Numbers = grid.NumberRoute(b, s.Trace.Route)
	return s
}

const (
	oneTableForJumps = "one_table_for_jumps"
	jumpsFirst       = "jumps_first"
	allJumpsRequired = "all_jumps_required"
	jumpsBlocked     = "jumps_blocked"
)

var monkeyKit = kit.Kit{
	Spellings: []*grid.Spelling{boj1600},
	Reference: referenceMonkey,
	Mistakes: []kit.Mistake{
		{Name: oneTableForJumps, OrderDependent: true},
		{Name: jumpsFirst},
		{Name: singleCellMissed},
		{Name: allJumpsRequired},
		{Name: jumpsBlocked},
	},
	MaxCells: 100 * 100 * 10,
	Examples: []string{"...#.. .#.#.. ...### ##.#.."},
	ExampleK: 1,
	Traps: []kit.Trap{
		{Name: "single_cell", Rows: "."},
		{Name: "no_jump_allowed", Rows: "... .#. ..."},
		{Name: "no_room_to_jump", Rows: ".. ..", K: 1},
		{Name: "jump_over_walls", Rows: ".## ### #..", K: 1},
		{Name: "save_the_jump", Rows: "..... ..... ..... ...## ...#.", K: 1},
		{Name: "step_then_jump", Rows: "..## ###. ###. ###.", K: 1},
		{Name: "one_jump_short", Rows: ".#### ##.## ##### ###.# ###..", K: 1},
		{Name: "wide", Rows: "...#... ##.#.#.", K: 1},
		{Name: "tall", Rows: ".. #. #. ## .# .# ..", K: 1},
	},
	Random: func(b *kit.Builder) {
		b.K = min(b.Pick(0, 1, 1, 2, 2, 3, 5, 30), 1+(b.Rows+b.Cols)/4)
		b.DenseWalls()
		if b.Chance(500) { // a barrier near the exit, for which a jump must be saved
			b.Square(b.Last(), 1, '#')
		}
		openCorners(b)
	},
	Instructive: func(r *grid.Result) bool {
		if r.Outcome == grid.NoWay {
			_, oneMoreJumpHelps := search.JumpDistance(grid.BoardOf(r.Maze), r.Maze.K()+1)
			return oneMoreJumpHelps
		}
		_, walks := search.Distance(grid.BoardOf(r.Maze))
		return !walks && r.Time >= 4
	},
	OpenGrid: openCorners,
	WorstCases: []kit.Shape{
		{Name: "snake", Draw: thickSnake},
		{Name: "every_state", Draw: func(b *kit.Builder) { // the exit is out of reach, so all K tables fill up
			b.K = 30
			b.Square(b.Last(), 2, '#')
			openCorners(b)
		}},
		{Name: "last_jump", Draw: func(b *kit.Builder) {
			b.K = 30
			b.Square(b.Last(), 1, '#')
			openCorners(b)
		}},
	},
}

func referenceMonkey(p *kit.Program) string {
	p.Steps = slices.Concat(p.Steps, kit.Jumps())
	exit := p.Exit()
	for s, moves := range p.BFS([]kit.Point{p.Start()}, stepOrJump(p)) {
		switch {
		case s.Cell != exit:
		case moves == 0 && p.Makes(singleCellMissed):
		case s.Value != p.Input.K && p.Makes(allJumpsRequired):
		default:
			return p.Verdict(moves)
		}
	}
	return p.Verdict(kit.Never)
}

// stepOrJump returns the move that keeps the number of jumps made in the state's Value.
func stepOrJump(p *kit.Program) kit.Move {
	return func(from kit.State, step kit.Point, time int) (kit.State, bool) {
		to := kit.State{Cell: from.Cell.Plus(step), Value: from.Value}
		if step.Row != 0 && step.Col != 0 {
			to.Value++
			hasStepped := from.Value < time-1
			passedOver := from.Cell.Plus(kit.At(step.Row/2, step.Col/2))
			if hasStepped && p.Makes(jumpsFirst) || p.Makes(jumpsBlocked) && !p.Open(passedOver) {
				return from, false
			}
		}
		if !p.Makes(oneTableForJumps) {
			to.Layer = to.Value
		}
		return to, to.Value <= p.Input.K && p.Open(to.Cell)
	}
}
