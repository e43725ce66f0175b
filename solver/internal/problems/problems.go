// Package problems declares the problems, each in a file of its own: its rules,
// its spellings, and its kit of mistakes, traps and worst cases. A file named
// for a family, such as racing.go, holds what the kits of that family share.
package problems

import (
	"cmp"
	"slices"
	"time"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
)

// An entry is a problem with its place in the course.
type entry struct {
	kit   *kit.Kit
	unit  string
	place int // orders the problems of a unit; the gaps leave room for more
}

// registry lists the problems. It only grows at its end, and so does [Spellings].
var registry = []entry{
	{&fireKit, sourcesUnit, 20},
	{&ghostKit, sourcesUnit, 50},
	{&iceKit, costsUnit, 30},
	{&plainKit, routesUnit, 10},
	{&labyrinthKit, routesUnit, 30},
	{&waterKit, sourcesUnit, 30},
	{&monstersKit, sourcesUnit, 40},
	{&breakKit, statesUnit, 10},
	{&digKit, costsUnit, 10},
	{&leverKit, routesUnit, 40},
	{&keysKit, statesUnit, 40},
	{&robotKit, movesUnit, 10},
	{&tomatoKit, sourcesUnit, 10},
	{&housesKit, regionsUnit, 30},
	{&caveKit, costsUnit, 20},
	{&cabbageKit, regionsUnit, 20},
	{&paintingsKit, regionsUnit, 10},
	{&colorsKit, regionsUnit, 40},
	{&labKit, sourcesUnit, 60},
	{&knightKit, routesUnit, 20},
	{&monkeyKit, statesUnit, 20},
	{&nightKit, statesUnit, 30},
	{&marblesKit, movesUnit, 20},
}

// spellings lists the spellings of every kit, in order.
var spellings = func() (all []*grid.Spelling) {
	for _, e := range registry {
		all = append(all, e.kit.Spellings...)
	}
	return all
}()

// KitOf returns the kit of a spelling's problem.
func KitOf(s *grid.Spelling) *kit.Kit {
	i := slices.IndexFunc(registry, func(e entry) bool { return e.kit.Spellings[0].Problem == s.Problem })
	return registry[i].kit
}

// Spellings returns every spelling, each problem's usual one before its others.
func Spellings() []*grid.Spelling { return slices.Clone(spellings) }

// Lookup returns the spelling with this ID or alias, or the usual one of the
// problem with this name, or nil.
func Lookup(name string) *grid.Spelling {
	for _, s := range spellings {
		if name != "" && (name == s.Problem.Name || name == s.ID || name == s.Alias) {
			return s
		}
	}
	return nil
}

// pages gives the address of a judge's problems, up to the number.
var pages = map[string]string{
	"BOJ":         "https://www.acmicpc.net/problem/",
	"CSES":        "https://cses.fi/problemset/task/",
	"Programmers": "https://school.programmers.co.kr/learn/courses/30/lessons/",
	"Softeer":     "https://softeer.ai/practice/",
}

// declare is [grid.Declare] with the address of the problem's page filled in.
func declare(s grid.Spelling, details grid.Details, legend ...[]grid.Symbol) *grid.Spelling {
	s.URL = cmp.Or(s.URL, pages[s.Judge]+s.Number)
	return grid.Declare(s, details, legend...)
}

func limits(seconds time.Duration, megabytes int) grid.Limits {
	return grid.Limits{Time: seconds * time.Second, MemoryMB: megabytes}
}

// assumedLimits stands in for the limits of a judge that does not publish them.
var assumedLimits = grid.Limits{Time: 2 * time.Second, MemoryMB: 1024, Assumed: true}

// hashesAndDots is the legend of walls and floor that most judges use.
var hashesAndDots = slices.Concat(grid.Any("#", grid.Wall), grid.Any(".", grid.Floor))
