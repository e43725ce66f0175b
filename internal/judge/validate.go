package judge

import (
	"errors"
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// failureKinds gives, for each verdict that has a failing input, the values that Counterexample.Failure may have.
var failureKinds = map[Verdict][]string{
	WA:  {"", hunt.NoOutput},
	TLE: {hunt.Timeout},
	MLE: {hunt.Timeout},
	RE:  {hunt.Crash},
	OLE: {""},
}

const maxGrowthSamples = 32

// validate returns an error unless a decoded judgement agrees with itself, with the
// problem's tests and with the solver. It cannot catch a runner that lies
// consistently, for instance by accepting every program.
func validate(j *Judgement) error {
	cases := hunt.Tests(j.Spelling)
	if err := validateCounts(j, cases); err != nil {
		return err
	}
	if _, failedATest := failureKinds[j.Verdict]; failedATest {
		if j.Passed == j.Tests || j.Test != cases[j.Passed].Name {
			return errors.New("it does not name the test that failed")
		}
		return validateFailure(j)
	}
	if j.Failure != nil || j.Test != "" || j.Growth != nil || j.Failed != (Sample{}) {
		return errors.New("it has a failure, but no verdict that needs one")
	}
	switch j.Verdict {
	case AC:
		peak := j.Peak()
		if j.Passed != j.Tests || peak.Time > j.Limit.Time || peak.Memory > j.Limit.Memory {
			return errors.New("it accepts a program that did not pass every test within the limits")
		}
	case CE:
		if len(j.Groups) > 0 {
			return errors.New("it ran a program that did not compile")
		}
	default:
		return errors.New("its verdict is unknown")
	}
	return nil
}

// validateCounts checks that the groups are the stages of the cases, in order, up to the first failure.
func validateCounts(j *Judgement, cases []hunt.Case) error {
	if j.Tests != len(cases) {
		return errors.New("it has another number of tests than the problem")
	}
	begun, passed := 0, 0
	for _, group := range j.Groups {
		stageTests := len(leadingCases(cases[begun:], group.Stage))
		isNextStage := passed == begun && stageTests > 0 && group.Tests == stageTests
		if !isNextStage || group.Passed < 0 || group.Passed > group.Tests || isNegative(group.Peak) {
			return errors.New("a group of tests in it is not valid")
		}
		begun += group.Tests
		passed += group.Passed
	}
	if passed != j.Passed {
		return errors.New("its groups of tests do not add up")
	}
	return nil
}

func validateFailure(j *Judgement) error {
	isInvalid := func(s Sample) bool { return !hasJudgeSize(j.Spelling, s) || isNegative(s.Figures) }
	if len(j.Growth) > maxGrowthSamples || isInvalid(j.Failed) || slices.ContainsFunc(j.Growth, isInvalid) {
		return errors.New("a measurement in it is out of range")
	}
	c := j.Failure
	if c == nil {
		return nil
	}
	if len(c.Mazes) == 0 || len(j.Groups) == 0 {
		return errors.New("it has no failing input")
	}
	if !slices.Contains(failureKinds[j.Verdict], c.Failure) {
		return errors.New("its failure does not fit its verdict")
	}
	if !j.evidence.isValidFor(j.Spelling) {
		return errors.New("its evidence is out of range")
	}
	if j.Verdict == WA && solver.Check(c.Stdout, c.Mazes...) == nil {
		return errors.New("the output that it calls wrong is right")
	}
	return nil
}

func isNegative(f Figures) bool { return f.Time < 0 || f.Memory < 0 }

// hasJudgeSize reports whether a judge could give a grid of a sample's size. A sample's rows count every layer's.
func hasJudgeSize(spelling *solver.Spelling, s Sample) bool {
	rows := s.Rows
	if format := grid.FormatOf(spelling); format.Has(grid.Layers) && rows <= spelling.MaxSide*format.MaxLayers {
		rows = min(rows, spelling.MaxSide)
	}
	return spelling.Allows(rows, s.Cols)
}
