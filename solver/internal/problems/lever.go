package problems

import (
	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var lever = grid.Define(grid.Problem{
	Name:    "lever",
	MinSide: 5,
	MaxSide: 100,
	Failure: "-1",
	Family:  grid.Fetching,
}, grid.Rules{
	Solve: search.Fetch,
})

var programmers159993 = declare(
	grid.Spelling{
		Problem:  lever,
		Judge:    "Programmers",
		Number:   "159993",
		Argument: grid.StringRows,
		Limits:   assumedLimits,
	},
	grid.Details{
		Title:        "미로 탈출",
		EnglishTitle: "Maze Escape",
		Nicknames:    []string{"레버", "레버 미로", "levers"},
	},
	grid.Any("X", grid.Wall),
	grid.Any("O", grid.Floor),
	grid.One('S', grid.Start),
	grid.One('L', grid.Lever),
	grid.One('E', grid.Exit),
)

const (
	visitedNotReset = "visited_not_reset"
	exitIsWall      = "exit_is_wall"
	exitEndsRun     = "exit_ends_run"
	startIsWall     = "start_is_wall"
	failedLegAdded  = "failed_leg_added"

	visitedUntilTaken = "visited_until_taken" // the first search goes on until the lever leaves the queue
	anyExitEndsRun    = "any_exit_ends_run"   // even when the lever is nearer
	firstLegUnchecked = "first_leg_unchecked"
	lastLegUnchecked  = "last_leg_unchecked"
)

var leverKit = kit.Kit{
	Spellings: []*grid.Spelling{programmers159993},
	Reference: referenceLever,
	Mistakes: []kit.Mistake{
		{Name: visitedNotReset, Variants: []string{visitedUntilTaken}, OrderDependent: true},
		{Name: exitIsWall},
		{Name: exitEndsRun, Variants: []string{anyExitEndsRun}},
		{Name: startIsWall},
		{Name: failedLegAdded, Variants: []string{firstLegUnchecked, lastLegUnchecked}},
	},
	Examples: []string{"S...L .#### ...#E ##.#. ##..."},
	Traps: []kit.Trap{
		{Name: "lever_on_the_way", Rows: "S.L.E ##### ##### ##### #####"},
		{Name: "dead_end_lever", Rows: "S...L ##.## ##.## ##.## ##E##"},
		{Name: "exit_before_lever", Rows: "S.E.L ##### ##### ##### #####"},
		{Name: "back_over_start", Rows: "L.S.. ####. ####E ##### #####"},
		{Name: "lever_walled_in", Rows: "S...E ##### ##### ##### ####L"},
		{Name: "no_way", Rows: "S#### ##### ##### ##### L...E"},
		{Name: "exit_walled_in", Rows: "S...L ##### ##### ##### ####E"},
		{Name: "open_floor", Rows: "S.... ..... ....L ..... E...."},
		{Name: "wide", Rows: "S.L...E ####### ####### ####### #######"},
		{Name: "tall", Rows: "S#### .#### L#### .#### .#### .#### E####"},
	},
	Random: func(b *kit.Builder) {
		b.DenseWalls()
		start := b.Put('S')
		for _, c := range []kit.Point{b.Put('L'), b.Put('E')} {
			if b.Chance(400) {
				b.Connect(c, start)
			}
		}
	},
	Instructive: func(r *grid.Result) bool {
		if r.Outcome != grid.Escaped {
			return r.Held == ""
		}
		return r.Steps() > r.RunnerTime(r.Exit)
	},
	OpenGrid: func(b *kit.Builder) {
		b.Set(kit.At(0, 0), 'S')
		b.Set(b.Last(), 'L')
		b.Set(kit.At(0, 1), 'E')
	},
	WorstCases: []kit.Shape{{Name: "snake", Draw: func(b *kit.Builder) {
		b.Set(b.Snake(), 'L')
		b.Set(kit.At(1, 1), 'E')
		b.Set(kit.At(1, 2), 'S')
	}}},
}

// referenceLever searches from the start to the lever, and from there to the exit.
func referenceLever(p *kit.Program) string {
	if p.Makes(anyExitEndsRun) {
		return p.Verdict(kit.TimeTo(p.Exit(), searchFromStart(p, p.Walk)))
	}
	leverCell, exit := p.Input.Find('L')[0], p.Exit()
	towardsLever := kit.StepIf(func(c kit.Point, _ int) bool {
		return p.Open(c) && (c != exit || !p.Makes(exitIsWall))
	})
	if p.Makes(visitedUntilTaken) {
		towardsLever = untilTaken(leverCell, towardsLever)
	}
	firstLeg := kit.Never
	visited := p.NewTable()
	for s, time := range searchFromStart(p, towardsLever) {
		if s.Cell == exit && p.Makes(exitEndsRun) {
			return p.Verdict(time)
		}
		visited.Set(s.Cell, time)
		if s.Cell == leverCell {
			firstLeg = time
			if !p.Makes(visitedUntilTaken) {
				break
			}
		}
	}
	lastLeg := kit.TimeTo(exit, p.BFS([]kit.Point{leverCell}, leaveLever(p, visited)))
	return p.Verdict(addLegs(p, firstLeg, lastLeg))
}

// untilTaken returns a move that allows no more steps once a cell has been taken from the queue.
func untilTaken(cell kit.Point, move kit.Move) kit.Move {
	taken := false
	return func(from kit.State, step kit.Point, time int) (kit.State, bool) {
		taken = taken || from.Cell == cell
		if taken {
			return from, false
		}
		return move(from, step, time)
	}
}

// addLegs returns the total that a program makes of the two legs, either of which may be Never.
func addLegs(p *kit.Program, firstLeg, lastLeg int) int {
	firstFailed := firstLeg == kit.Never && !p.Makes(firstLegUnchecked)
	lastFailed := lastLeg == kit.Never && !p.Makes(lastLegUnchecked)
	if (firstFailed || lastFailed) && !p.Makes(failedLegAdded) {
		return kit.Never
	}
	return firstLeg + lastLeg
}

// leaveLever returns the move of the second leg, given the cells that the first one visited.
func leaveLever(p *kit.Program, visited kit.Table) kit.Move {
	keepsVisited := p.Makes(visitedNotReset) || p.Makes(visitedUntilTaken)
	return kit.StepIf(func(c kit.Point, _ int) bool {
		switch {
		case !p.Open(c):
			return false
		case keepsVisited && visited.At(c) != kit.Never:
			return false
		default:
			return p.At(c) != 'S' || !p.Makes(startIsWall)
		}
	})
}
