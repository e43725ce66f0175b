//go:build !slow

package solver_test

// How many random mazes the tests try in the plain run.
const (
	propertyChecks = "200" // in each property test
	fastPathSeeds  = 60    // for each spelling, in comparing Output with Solve
)
