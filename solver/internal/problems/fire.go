package problems

import (
	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var fire = grid.Define(grid.Problem{
	Name:    "fire",
	MinSide: 1,
	MaxSide: 1000,
	Failure: "IMPOSSIBLE",
	Family:  grid.Racing,
	Goal:    grid.OffGrid,
	Unasked: true,
}, grid.Rules{
	Solve: solveFire,
	Judge: judgeFire,
})

var (
	boj4179 = declare(
		grid.Spelling{
			Problem: fire,
			Judge:   "BOJ",
			Number:  "4179",
			Alias:   "fire3",
			Limits:  limits(1, 256),
		},
		grid.Details{
			Title:        "불!",
			EnglishTitle: "Fire!",
			Nicknames:    []string{"불", "불 탈출", "지훈이", "fire escape"},
		},
		hashesAndDots,
		grid.One('J', grid.Start),
		grid.Any("F", grid.Hazard),
	)
	uva11624 = declare(
		grid.Spelling{
			Problem:  fire,
			Judge:    "UVa",
			Number:   "11624",
			URL:      "https://onlinejudge.org/external/116/11624.pdf",
			Counted:  true,
			MaxCount: 100,
			Limits:   limits(1, 256),
		},
		grid.Details{Title: "Fire!"},
		boj4179.Legend(),
	)
	boj5427 = declare(
		grid.Spelling{
			Problem:   fire,
			Judge:     "BOJ",
			Number:    "5427",
			Alias:     "fire2",
			Counted:   true,
			MaxCount:  100,
			ColsFirst: true,
			Limits:    limits(1, 256),
		},
		grid.Details{Title: "불", EnglishTitle: "Fire"},
		hashesAndDots,
		grid.One('@', grid.Start),
		grid.Any("*", grid.Hazard),
	)
)

// solveFire races the fire to the border, from where one more step leads out.
func solveFire(b *grid.Board) *grid.Solution {
	s := search.Race(b, b.Spelling.Wall)
	if s.Result.Outcome != grid.Escaped {
		return s
	}
	exit := b.Index(s.Result.Exit)
	for i, offset := range b.Offsets() {
		if !b.Inside(exit + offset) {
			s.Trace.Route = append(s.Trace.Route, grid.Directions[i])
			break
		}
	}
	s.Result.Time++
	return s
}

func judgeFire(b *grid.Board) (time int, escaped bool) {
	time, escaped = search.RaceTime(b)
	return time + 1, escaped
}

const (
	lastStepFree = "last_step_free"
	lastExitWins = "last_exit_wins"
)

var fireSymbols = raceSymbols{runner: 'J', hazard: 'F', exit: '.'}

var fireKit = kit.Kit{
	Spellings: []*grid.Spelling{boj4179, uva11624, boj5427},
	Reference: referenceFire,
	Mistakes: []kit.Mistake{
		{Name: unreachedBurns},
		{Name: firstFireOnly},
		{Name: lastFireOnly},
		{Name: fireTieAllowed},
		{Name: borderStart},
		{Name: lastStepFree},
		{Name: oneItemPerMinute, OrderDependent: true},
		{Name: lastExitWins},
		{Name: fireThroughWalls},
		{Name: unmarkedFires},
		{Name: sharedCounter, OrderDependent: true},
	},
	Examples: []string{"###### #F...# #.#J.# #.#... ######"},
	Traps: []kit.Trap{
		{Name: "no_fire", Rows: "### #J. ###"},
		{Name: "start_on_border", Rows: "#J# #F# ###"},
		{Name: "tie", Rows: "#### #J.. ###. ###F"},
		{Name: "two_fires", Rows: "F#### ..J## ##.## ##... ####. #FFF."},
		{Name: "walled_fire", Rows: "##### #J... #.### ###F# #####"},
		{Name: "two_exits", Rows: "##### .J... #F### ##### #####"},
		{Name: "open_room", Rows: "###### #F...# #.J..# #....# #....# ##.###"},
		{Name: "wide", Rows: "###### #FJ... ######"},
		{Name: "tall", Rows: "### #F# #J# #.# #.# #.#"},
		{Name: "walled_in", Rows: "#### #J.# #.## ###F"},
	},
	Random:      fireSymbols.randomRaceToBorder,
	Instructive: kit.RoleMatters(grid.Hazard),
	OpenGrid:    fireSymbols.openGrid,
	WorstCases:  fireSymbols.worstCases(),
}

func referenceFire(p *kit.Program) string {
	out := kit.Never
	for s, time := range raceBFS(p, noShelter) {
		if atBorder(p, s.Cell, time) {
			out = time
			if !p.Makes(lastExitWins) {
				break
			}
		}
	}
	if out != kit.Never && !p.Makes(lastStepFree) {
		out++
	}
	return p.Verdict(out)
}
