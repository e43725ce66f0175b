package problems

import (
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var night = grid.Define(grid.Problem{
	Name:    "night",
	MinSide: 1,
	MaxSide: 1000,
	Failure: "-1",
	Family:  grid.Breaking,
	Goal:    grid.ToCorner,
	Counts:  grid.CountsCells,
}, countCells(grid.Rules{
	Solve: solveNight,
	Judge: func(b *grid.Board) (int, bool) {
		return search.BreakDistance(b, search.BreakRules{Allowed: b.K, ByDayOnly: true})
	},
}))

var boj16933 = declare(
	grid.Spelling{Problem: night, Judge: "BOJ", Number: "16933", MaxK: 10, Limits: limits(2, 512)},
	grid.Details{
		Title:        "벽 부수고 이동하기 3",
		EnglishTitle: "Break a Wall and Move 3",
		Nicknames:    []string{"낮과 밤", "day and night"},
		Format:       &grid.Format{Header: [][]grid.Field{{grid.Rows, grid.Cols, grid.K}}, Cells: grid.Packed},
	},
	grid.Any("0", grid.Floor),
	grid.Any("1", grid.Wall),
)

// solveNight finds the route, and points out where it waits for the day.
func solveNight(b *grid.Board) *grid.Solution {
	s := search.Break(b, search.BreakRules{Allowed: b.K, ByDayOnly: true})
	if s.Result.Outcome == grid.NoWay {
		return s
	}
	var waits []int // at most K of them
	for c, d := range grid.Follow(b.Cell(b.Start()), s.Trace.Route) {
		if d == grid.Wait {
			waits = append(waits, b.Index(c))
		}
	}
	waitsOn := func(symbol byte) func(int) bool {
		return func(at int) bool { return b.Cells[at] == symbol && slices.Contains(waits, at) }
	}
	s.Trace.Highlights = []grid.Highlight{
		{Key: "legend_wait", Mark: 'w', Colour: grid.Black, Has: waitsOn(b.Spelling.Floor)},
		{Key: "legend_wait_in_wall", Mark: 'W', Has: waitsOn(b.Spelling.Wall)},
	}
	s.Trace.Reason = &grid.Fact{Key: "by_day", Cells: s.Result.Broken, Numbers: map[string]int{
		"cells":  len(s.Trace.Route) - len(waits) + 1,
		"waits":  len(waits),
		"broken": len(s.Result.Broken),
		"k":      b.K,
	}}
	return s
}

const (
	noWaiting        = "no_waiting"
	nightBreakQueued = "night_break_queued"
	waitBreaksWall   = "wait_breaks_wall"
	firstMoveAtNight = "first_move_at_night"
	nightIgnored     = "night_ignored"
)

var nightKit = kit.Kit{
	Spellings: []*grid.Spelling{boj16933},
	Reference: referenceNight,
	Mistakes: []kit.Mistake{
		{Name: noWaiting, OrderDependent: true},
		{Name: nightBreakQueued, OrderDependent: true},
		{Name: waitBreaksWall},
		{Name: firstMoveAtNight},
		{Name: singleCellMissed},
		{Name: nightIgnored},
		{Name: oneVisitedTable, OrderDependent: true},
	},
	Examples: []string{"..#### ###### ##...# #####."},
	ExampleK: 4,
	Traps: []kit.Trap{
		{Name: "single_cell", Rows: "."},
		{Name: "break_by_day", Rows: ".# #."},
		{Name: "wait_for_the_day", Rows: "..# ### ##.", K: 2},
		{Name: "wait_inside_a_wall", Rows: ".## ### #..", K: 2},
		{Name: "floor_beats_waiting", Rows: "..# ... #.."},
		{Name: "save_the_break", Rows: ".#... .#.#. ...#. ##### ####."},
		{Name: "too_thick", Rows: ".## ### ##."},
		{Name: "wide", Rows: "..#.... #..##.."},
		{Name: "tall", Rows: ".. #. #. ## #."},
	},
	Random: randomBreak,
	Instructive: func(r *grid.Result) bool {
		if r.Outcome != grid.Escaped {
			return r.Needed == r.Allowed+1
		}
		return slices.Contains(grid.TraceOf(r).Route, grid.Wait)
	},
	OpenGrid:   openCorners,
	WorstCases: breakShapes,
}

func referenceNight(p *kit.Program) string {
	if p.Makes(nightBreakQueued) {
		return cellCountOutput(p, searchOutOfOrder(p))
	}
	if !p.Makes(noWaiting) {
		p.Steps = append(slices.Clip(p.Steps), kit.Point{})
	}
	exit := p.Exit()
	for s, moves := range p.BFS([]kit.Point{p.Start()}, moveOrWait(p)) {
		missed := exit == p.Start() && p.Makes(singleCellMissed)
		if s.Cell == exit && !missed {
			return cellCountOutput(p, moves)
		}
	}
	return p.Verdict(kit.Never)
}

// moveOrWait returns the move that keeps the number of walls broken in the state's
// Value. A step of no length is a wait. Visits are kept apart by walls and by time of day.
func moveOrWait(p *kit.Program) kit.Move {
	return func(s kit.State, step kit.Point, time int) (kit.State, bool) {
		isDay := (time%2 == 1) != p.Makes(firstMoveAtNight) || p.Makes(nightIgnored)
		s.Cell = s.Cell.Plus(step)
		isWait := step == kit.Point{}
		if !p.Open(s.Cell) && (!isWait || p.Makes(waitBreaksWall)) {
			if !isDay && !isWait {
				return s, false
			}
			s.Value++
		}
		s.Layer = 2 * s.Value
		if p.Makes(oneVisitedTable) {
			s.Layer = 0
		}
		if !p.Makes(noWaiting) {
			s.Layer += time % 2
		}
		return s, s.Value <= p.Input.K
	}
}

// searchOutOfOrder returns the moves that a program finds if it queues a break at
// night at once, with 2 added. A slower arrival can then take a cell first.
func searchOutOfOrder(p *kit.Program) int {
	type item struct {
		cell          kit.Point
		broken, moves int
	}
	visited := make([]kit.Table, p.Input.K+1)
	for i := range visited {
		visited[i] = p.NewTable()
	}
	visited[0].Set(p.Start(), 0)
	for queue := []item{{cell: p.Start()}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if from.cell == p.Exit() {
			return from.moves
		}
		for _, step := range p.Steps {
			to := item{cell: from.cell.Plus(step), broken: from.broken, moves: from.moves + 1}
			if !p.Bounds.Has(to.cell) {
				continue
			}
			if !p.Open(to.cell) {
				to.broken++
				to.moves += from.moves % 2
			}
			if to.broken <= p.Input.K && visited[to.broken].At(to.cell) == kit.Never {
				visited[to.broken].Set(to.cell, to.moves)
				queue = append(queue, to)
			}
		}
	}
	return kit.Never
}
