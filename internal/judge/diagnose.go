package judge

import (
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// A Diagnosis says what may have caused a failure. Any of its fields may be empty.
// A false hint is worse than none, so each must agree with all that was observed.
type Diagnosis struct {
	// OutputFault is what is wrong with the output, unless it is simply another answer.
	OutputFault *solver.Fault

	// ExtraOutput is set if the program gives the right answer, with other output before or around it.
	ExtraOutput ExtraOutput

	// Sanitizer is what the compiler's sanitizers found on the failing input.
	Sanitizer *SanitizerFinding

	// Mistakes are the known mistakes, alone or in pairs, that would give the program's
	// outputs on every trap and on the failing input.
	Mistakes [][]hunt.Mistake

	// Cause is the way in which the program exceeded a limit.
	Cause Cause
}

// Diagnose draws conclusions from a failure. It runs models of the known mistakes on
// the failing input, which may take a second of CPU time at full size.
func Diagnose(j *Judgement) Diagnosis {
	if j.Failure == nil || j.Setup != (Setup{}) {
		return Diagnosis{} // the failure says nothing about the algorithm
	}
	d := Diagnosis{Sanitizer: j.evidence.Sanitizer}
	if j.Flaky {
		return d // its outputs say nothing, but a bad access is a likely reason
	}
	d.ExtraOutput = findExtraOutput(j)
	if d.ExtraOutput != "" {
		return d
	}
	d.OutputFault = outputFault(j)
	d.Cause = causeOf(j)
	// Every known mistake that wastes time or memory grows faster than the number of cells.
	if d.Cause != CauseTimeLinear && d.Cause != CauseMemoryLinear {
		d.Mistakes = matchingMistakes(j)
	}
	if d.Cause == CauseTimeTiny && len(d.Mistakes) > 0 {
		d.Cause = "" // it only guesses at an endless loop, and the mistake says what takes the time
	}
	return d
}

func outputFault(j *Judgement) *solver.Fault {
	if j.Verdict != WA || j.Failure.Failure == hunt.NoOutput {
		return nil
	}
	fault := solver.Check(j.Failure.Stdout, j.Failure.Mazes...)
	if fault == nil || fault.Kind == solver.WrongAnswer {
		return nil
	}
	return fault
}

func matchingMistakes(j *Judgement) [][]hunt.Mistake {
	if j.Asleep || j.Verdict == OLE {
		return nil
	}
	mazes := slices.Clone(j.Failure.Mazes)
	outputs := outputForEachMaze(j.Failure)
	if len(outputs) != len(mazes) && len(j.evidence.FailedTraps) > 0 {
		// What is left of a trap's cases can be taken as one, like the trap itself.
		joined := *j.Failure
		joined.Mazes = []*solver.Maze{grid.Join(grid.Cases(mazes...)...)}
		mazes = joined.Mazes
		outputs = outputForEachMaze(&joined)
	}
	if len(outputs) != len(mazes) {
		return nil
	}
	for _, trap := range trapObservations(j) {
		mazes = append(mazes, trap.maze)
		outputs = append(outputs, trap.output)
	}
	matches, _ := hunt.Diagnose(mazes, outputs, j.Failure.Passed...)
	return agreeingWithCrash(j, matches)
}

// outputForEachMaze splits the output on a failing input, as far as that is possible.
// It returns nil if the answers are right, or only misspelt.
func outputForEachMaze(c *Counterexample) []string {
	if c.Failure != "" {
		return []string{c.Failure}
	}
	fault := solver.Check(c.Stdout, c.Mazes...)
	switch {
	case fault == nil || fault.Kind == solver.Misspelt:
		return nil
	default:
		return grid.SplitOutput(c.Stdout, c.Mazes)
	}
}
