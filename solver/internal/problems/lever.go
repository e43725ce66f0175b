package problems

import (
	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var lever = grid.Define(grid.Problem{
	Name: "lever", MinSide: 5, MaxSide: 100, Failure: "-1",
	Family: grid.Fetching, Lesson: 3,
}, grid.Rules{Solve: search.Fetch})

var programmers159993 = declare(grid.Spelling{Problem: lever, Judge: "Programmers", Number: "159993", Argument: grid.StringRows, Limits: assumed}, grid.Details{Title: "미로 탈출", EnglishTitle: "Maze Escape"},
	grid.Any("X", grid.Wall), grid.Any("O", grid.Floor), grid.One('S', grid.Start), grid.One('L', grid.Lever), grid.One('E', grid.Exit))

const (
	visitedNotReset = "visited_not_reset"
	exitIsWall      = "exit_is_wall"
	exitEndsRun     = "exit_ends_run"
	startIsWall     = "start_is_wall"
	failedLegAdded  = "failed_leg_added"

	anyExitEndsRun    = "any_exit_ends_run" // even when the lever is nearer
	firstLegUnchecked = "first_leg_unchecked"
	lastLegUnchecked  = "last_leg_unchecked"
)

var leverKit = kit.Kit{
	Spellings: []*grid.Spelling{programmers159993},
	Nicknames: []string{"레버", "레버 미로", "levers"},
	Reference: referenceLever,
	Mistakes: []kit.Mistake{
		{Name: visitedNotReset, AnyOrder: true}, {Name: exitIsWall},
		{Name: exitEndsRun, Variants: []string{anyExitEndsRun}}, {Name: startIsWall},
		{Name: failedLegAdded, Variants: []string{firstLegUnchecked, lastLegUnchecked}},
	},
	Example: "S...L .#### ...#E ##.#. ##...",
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
	Random: func(s *kit.Sketch) {
		s.LayMaze()
		start := s.Put('S')
		for _, c := range []kit.Point{s.Put('L'), s.Put('E')} {
			if s.Chance(400) {
				s.Connect(c, start)
			}
		}
	},
	Twist: func(r *grid.Result) bool {
		if r.Outcome != grid.Escaped {
			return r.Held == ""
		}
		return r.Steps() > r.RunnerTime(r.Exit)
	},
	Room: func(s *kit.Sketch) {
		s.Set(kit.At(0, 0), 'S')
		s.Set(s.Last(), 'L')
		s.Set(kit.At(0, 1), 'E')
	},
	Shapes: []kit.Shape{{Name: "snake", Draw: func(s *kit.Sketch) {
		s.Set(s.Snake(), 'L')
		s.Set(kit.At(1, 1), 'E')
		s.Set(kit.At(1, 2), 'S')
	}}},
}

// referenceLever searches from the start to the lever, and from there to the exit.
func referenceLever(p *kit.Program) string {
	if p.Makes(anyExitEndsRun) {
		return p.Verdict(kit.TimeTo(p.Exit(), walk(p, p.Walk)))
	}
	pull, exit := p.Input.Find('L')[0], p.Exit()
	there, visited := kit.Never, p.NewTable()
	for s, time := range walk(p, kit.OnFoot(func(c kit.Point, _ int) bool { return p.Open(c) && (c != exit || !p.Makes(exitIsWall)) })) {
		if s.Point == exit && p.Makes(exitEndsRun) {
			return p.Verdict(time)
		}
		if visited.Set(s.Point, time); s.Point == pull {
			there = time
			break
		}
	}
	return p.Verdict(addLegs(p, there, kit.TimeTo(exit, p.Explore([]kit.Point{pull}, leaveLever(p, visited)))))
}

func addLegs(p *kit.Program, there, back int) int {
	failed := there == kit.Never && !p.Makes(firstLegUnchecked) || back == kit.Never && !p.Makes(lastLegUnchecked)
	if failed && !p.Makes(failedLegAdded) {
		return kit.Never
	}
	return there + back
}

func leaveLever(p *kit.Program, visited kit.Table) kit.Move {
	return kit.OnFoot(func(c kit.Point, _ int) bool {
		return p.Open(c) && (visited.At(c) == kit.Never || !p.Makes(visitedNotReset)) && (p.At(c) != 'S' || !p.Makes(startIsWall))
	})
}
