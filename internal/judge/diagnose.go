package judge

import (
	"strings"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// A Diagnosis says what may have caused a failure. Any of its fields may be empty.
type Diagnosis struct {
	// OutputFault is what is wrong with the output, unless it is simply another answer.
	OutputFault *solver.Fault

	// Mistakes are the known mistakes, alone or in pairs, that would fail as the program did.
	Mistakes [][]hunt.Mistake

	// Cause is the way in which the program exceeded a limit.
	Cause Cause
}

// Diagnose draws conclusions from a failure. It runs models of the known mistakes on
// the failing input, which may take a second of CPU time at full size.
func Diagnose(j *Judgement) Diagnosis {
	if j.Failure == nil || j.Flaky || j.Setup != (Setup{}) {
		return Diagnosis{} // the failure says nothing about the algorithm
	}
	return Diagnosis{OutputFault: outputFault(j), Mistakes: matchingMistakes(j), Cause: causeOf(j)}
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
	c := j.Failure
	outputs := strings.Fields(c.Stdout)
	fault := solver.Check(c.Stdout, c.Mazes...)
	switch {
	case c.Failure != "":
		outputs = []string{c.Failure}
	case fault == nil || fault.Kind == solver.Misspelt:
		return nil
	case j.Spelling.Problem.Routed:
		outputs = []string{strings.Join(outputs, " ")}
	}
	if len(outputs) != len(c.Mazes) {
		return nil
	}
	matches, _ := hunt.Diagnose(c.Mazes, outputs, c.Passed...)
	return matches
}
