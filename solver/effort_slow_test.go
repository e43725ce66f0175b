//go:build slow

package solver_test

// How many random mazes the tests try under the slow tag.
const (
	propertyChecks = "1500" // in each property test
	fastPathSeeds  = 300    // for each spelling, in comparing Output with Solve
)
