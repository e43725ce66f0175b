package problems

import (
	"cmp"
	"slices"

	"mazebot/internal/grid"
)

// The units of the course. Each is the key of its heading in the catalog's table "unit".
const (
	routesUnit  = "routes"
	regionsUnit = "regions"
	sourcesUnit = "sources"
	statesUnit  = "states"
	movesUnit   = "moves"
	costsUnit   = "costs"
)

var unitOrder = []string{routesUnit, regionsUnit, sourcesUnit, statesUnit, movesUnit, costsUnit}

// course lists the problems in an order to learn them.
var course = arrangeCourse()

// arrangeCourse sorts the problems by unit and by their place in it, and tells each
// its Lesson and its Unit.
func arrangeCourse() []*grid.Problem {
	sorted := slices.SortedStableFunc(slices.Values(registry), func(a, b entry) int {
		unitA, unitB := slices.Index(unitOrder, a.unit), slices.Index(unitOrder, b.unit)
		return cmp.Or(cmp.Compare(unitA, unitB), cmp.Compare(a.place, b.place))
	})
	var problems []*grid.Problem
	for i, e := range sorted {
		for _, s := range e.kit.Spellings {
			s.Problem.Lesson = i + 1
			grid.DetailsOf(s).Unit = e.unit
		}
		problems = append(problems, e.kit.Spellings[0].Problem)
	}
	return problems
}

// Course returns the problems in an order to learn them.
func Course() []*grid.Problem { return slices.Clone(course) }
