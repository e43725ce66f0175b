//go:build !slow

package hunt

// How many random mazes the tests try for each spelling in the plain run.
const (
	seedsPerSize  = 3
	referenceRuns = 80
	randomRuns    = 300
)
