package judge

import (
	"cmp"
	"strings"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// evidence is what [Run] observed beyond a Judgement's public fields. It is empty in
// a Judgement that was filled in by hand. Its own fields are exported only for JSON.
type evidence struct {
	FailedTraps []failedTrap
	Sanitizer   *SanitizerFinding
}

// A failedTrap is what a program printed for a trap that it failed.
type failedTrap struct {
	Index  int    // in hunt.Traps
	Output string // or hunt.Crash or hunt.NoOutput
}

const maxTrapOutput = 4 << 10 // bytes

// failedTraps picks the failures from the attempts on the traps, which are in the traps' order.
func failedTraps(attempts []*attempt) []failedTrap {
	var failed []failedTrap
	for i, a := range attempts {
		if a.verdict != AC {
			output := cmp.Or(a.failureWord(), keepEnds(a.run.Output, maxTrapOutput))
			failed = append(failed, failedTrap{Index: i, Output: strings.ToValidUTF8(output, "\uFFFD")})
		}
	}
	return failed
}

// isValidFor reports whether decoded evidence is within the bounds that [Run] keeps to.
func (e evidence) isValidFor(spelling *solver.Spelling) bool {
	traps := len(hunt.Traps(spelling))
	previous := -1
	for _, trap := range e.FailedTraps {
		if trap.Index <= previous || trap.Index >= traps {
			return false
		}
		previous = trap.Index
	}
	finding := e.Sanitizer
	return finding == nil || finding.Line > 0 && max(len(finding.Code), len(finding.Message)) <= 2*maxFindingText
}

// An observation is what a program printed for one maze.
type observation struct {
	maze   *solver.Maze
	output string // or one of package hunt's words for a missing output
}

// trapObservations returns the traps that the program failed, with its outputs.
func trapObservations(j *Judgement) []observation {
	var observations []observation
	traps := hunt.Traps(j.Spelling)
	for _, failed := range j.evidence.FailedTraps {
		observations = append(observations, observation{maze: traps[failed.Index].Maze, output: failed.Output})
	}
	return observations
}
