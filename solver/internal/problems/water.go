package problems

import (
	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var water = grid.Define(grid.Problem{
	Name:    "water",
	MinSide: 1,
	MaxSide: 50,
	Failure: "KAKTUS",
	Family:  grid.Racing,
}, grid.Rules{
	Solve: search.RaceToShelter,
})

var boj3055 = declare(
	grid.Spelling{
		Problem: water,
		Judge:   "BOJ",
		Number:  "3055",
		Limits:  limits(1, 128),
	},
	grid.Details{
		Title:        "탈출",
		EnglishTitle: "Escape",
		Nicknames:    []string{"물", "고슴도치", "홍수", "flood", "hedgehog"},
	},
	grid.Any("X", grid.Wall),
	grid.Any(".", grid.Floor),
	grid.One('S', grid.Start),
	grid.One('D', grid.Exit),
	grid.Any("*", grid.Hazard),
)

const waterFloodsExit = "water_floods_exit"

var waterSymbols = raceSymbols{runner: 'S', hazard: '*', exit: 'D'}

var waterKit = kit.Kit{
	Spellings: []*grid.Spelling{boj3055},
	Reference: func(p *kit.Program) string {
		shelter := p.Spelling.Exit
		if p.Makes(waterFloodsExit) {
			shelter = noShelter
		}
		return p.Verdict(kit.TimeTo(p.Exit(), raceBFS(p, shelter)))
	},
	Mistakes: []kit.Mistake{
		{Name: "unreached_floods", SameAs: unreachedBurns},
		{Name: "first_water_only", SameAs: firstFireOnly},
		{Name: "last_water_only", SameAs: lastFireOnly},
		{Name: "water_tie_allowed", SameAs: fireTieAllowed},
		{Name: waterFloodsExit},
		{Name: "water_through_rocks", SameAs: fireThroughWalls},
	},
	Examples: []string{"S....D .#.#.. .#.#.. ...#.. ...#.*"},
	Traps: []kit.Trap{
		{Name: "no_water", Rows: "S.. ##. ##D"},
		{Name: "water_tie", Rows: "S.D #*# ###"},
		{Name: "water_beside_exit", Rows: "S..D ###* #### ####"},
		{Name: "first_water_decides", Rows: "##*## S...D ##### ##### ####*"},
		{Name: "last_water_decides", Rows: "*#### ##### ##### S...D ##*##"},
		{Name: "walled_water", Rows: "S...D ##### ###*# ##### #####"},
		{Name: "water_detour", Rows: "S...D .#*#. .###. .###. ....."},
		{Name: "wide", Rows: "S...D ....."},
		{Name: "tall", Rows: "*# S# .# .# D#"},
		{Name: "no_way", Rows: "S.# .#. #*D"},
	},
	Random: func(b *kit.Builder) {
		b.SparseWalls()
		exit, distance := b.PlaceEnds('S', 'D')
		b.PlaceHazards('*', distance, b.Distances(exit, '#'))
	},
	Instructive: func(r *grid.Result) bool { return isCloseRace(r) || kit.RoleMatters(grid.Hazard)(r) },
	OpenGrid:    waterSymbols.openGrid,
	WorstCases:  waterSymbols.worstCases(),
}
