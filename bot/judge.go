package bot

import "mazebot/internal/judge"

// The facts that are learnt by running a user's program.
type (
	// A Verdict is what a judge says of a program.
	Verdict = judge.Verdict
	// A Judgement is all that was learnt by running a user's program.
	Judgement = judge.Judgement
	// Figures are an amount of time and of memory.
	Figures = judge.Figures
	// A Group sums up the tests of one stage.
	Group = judge.Group
	// A Sample is what a program took on a grid of one size.
	Sample = judge.Sample
	// Setup holds the signs of a fault that is not in the algorithm.
	Setup = judge.Setup
	// A Counterexample is an input on which a user's program failed.
	Counterexample = judge.Counterexample
)

// The verdicts.
const (
	AC  = judge.AC  // accepted
	WA  = judge.WA  // wrong answer
	TLE = judge.TLE // time limit exceeded
	MLE = judge.MLE // memory limit exceeded
	RE  = judge.RE  // runtime error
	CE  = judge.CE  // compile error
	OLE = judge.OLE // output limit exceeded
)
