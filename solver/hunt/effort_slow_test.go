//go:build slow

package hunt

// How many random mazes the tests try for each spelling under the slow tag.
const (
	seedsPerSize  = 20
	referenceRuns = 400
	randomRuns    = 1000
)
