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

// kits lists the problems. It only grows at its end, and so does [Spellings].
var kits = []*kit.Kit{
	&fireKit,
	&ghostKit,
	&iceKit,
	&plainKit,
	&labyrinthKit,
	&waterKit,
	&monstersKit,
	&breakKit,
	&digKit,
	&leverKit,
	&keysKit,
	&robotKit,
}

// spellings lists the spellings of every kit, in order.
var spellings = func() (all []*grid.Spelling) {
	for _, k := range kits {
		all = append(all, k.Spellings...)
	}
	return all
}()

// KitOf returns the kit of a spelling's problem.
func KitOf(s *grid.Spelling) *kit.Kit {
	i := slices.IndexFunc(kits, func(k *kit.Kit) bool { return k.Spellings[0].Problem == s.Problem })
	return kits[i]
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

// Course returns the problems in an order to learn them.
func Course() (course []*grid.Problem) {
	for _, k := range kits {
		course = append(course, k.Spellings[0].Problem)
	}
	slices.SortStableFunc(course, func(a, b *grid.Problem) int { return cmp.Compare(a.Lesson, b.Lesson) })
	return course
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
