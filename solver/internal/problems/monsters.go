package problems

import (
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var monsters = grid.Define(grid.Problem{
	Name:    "monsters",
	MinSide: 1,
	MaxSide: 1000,
	Success: "YES",
	Failure: "NO",
	Routed:  true,
	Family:  grid.Racing,
	Goal:    grid.ToBorder,
}, grid.Rules{
	Solve: func(b *grid.Board) *grid.Solution { return search.Race(b, b.Spelling.Wall) },
	Judge: search.RaceTime,
	Route: search.Route,
})

// cses1194 has its judge in its ID, since a bare 1194 is Baekjoon's problem.
var cses1194 = declare(
	grid.Spelling{
		Problem: monsters,
		Judge:   "CSES",
		Number:  "1194",
		ID:      "cses1194",
		Limits:  limits(1, 512),
	},
	grid.Details{
		Title:     "Monsters",
		Nicknames: []string{"괴물", "몬스터", "monster"},
	},
	hashesAndDots,
	grid.One('A', grid.Start),
	grid.Any("M", grid.Hazard),
)

const stepOutAdded = "step_out_added"

var monstersSymbols = raceSymbols{runner: 'A', hazard: 'M', exit: '.'}

var monstersKit = kit.Kit{
	Spellings: []*grid.Spelling{cses1194},
	Reference: referenceMonsters,
	Mistakes: append([]kit.Mistake{
		{Name: borderStart},
		{Name: "unreached_unsafe", SameAs: unreachedBurns},
		{Name: "monster_tie_allowed", SameAs: fireTieAllowed},
		{Name: "first_monster_only", SameAs: firstFireOnly},
		{Name: "last_monster_only", SameAs: lastFireOnly},
		{Name: stepOutAdded},
	}, routeMistakes...),
	Examples: []string{"##.#### #M.A..# #.###.# #..##.. #######"},
	Traps: []kit.Trap{
		{Name: "no_monster", Rows: "#### #A## #... ####"},
		{Name: "already_out", Rows: "#A# #M# ###"},
		{Name: "monster_tie", Rows: "#### #A.. ###. ###M"},
		{Name: "first_monster_decides", Rows: "###M #A.. #### M###"},
		{Name: "last_monster_decides", Rows: "M### #### #A.. ###M"},
		{Name: "walled_monster", Rows: "##### #A... ##### ###M# #####"},
		{Name: "monster_detour", Rows: "M#### .A.## ##.## ##... #####"},
		{Name: "wide", Rows: "###### #MA... ######"},
		{Name: "tall", Rows: "### #M# #A# #.# #.# #.#"},
		{Name: "no_way", Rows: "#### #A.# #.## ###M"},
	},
	Random:      monstersSymbols.randomRaceToBorder,
	Instructive: kit.RoleMatters(grid.Hazard),
	OpenGrid:    monstersSymbols.openGrid,
	WorstCases:  monstersSymbols.worstCases(),
}

func referenceMonsters(p *kit.Program) string {
	for s, time := range raceBFS(p, noShelter) {
		if !atBorder(p, s.Cell, time) {
			continue
		}
		route := p.Route(s.Cell)
		if p.Makes(stepOutAdded) {
			leavesGrid := func(step kit.Point) bool { return !p.Bounds.Has(s.Cell.Plus(step)) }
			out := p.Steps[slices.IndexFunc(p.Steps, leavesGrid)]
			route = append(route, grid.Letters[slices.Index(kit.Steps[:], out)])
		}
		return routeOutput(p, route)
	}
	return p.Verdict(kit.Never)
}
