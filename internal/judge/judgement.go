package judge

import (
	"time"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// Package bot has an alias for each type in this file, so their exported fields and
// methods are public API. New facts are reached through functions, such as [Diagnose].

// A Verdict is what a judge says of a program.
type Verdict string

// The verdicts.
const (
	AC  Verdict = "AC"  // accepted
	WA  Verdict = "WA"  // wrong answer
	TLE Verdict = "TLE" // time limit exceeded
	MLE Verdict = "MLE" // memory limit exceeded
	RE  Verdict = "RE"  // runtime error
	CE  Verdict = "CE"  // compile error
	OLE Verdict = "OLE" // output limit exceeded
)

// A Judgement is all that was learnt by running a user's program.
type Judgement struct {
	Spelling *solver.Spelling
	File     string // empty for a command
	Language string
	Faster   string  // an interpreter that may run the file faster
	Class    string  // the class that holds main, in Java
	Limit    Figures // what one test may take
	Chosen   Figures // the limits that the user set, if any

	Verdict       Verdict
	Tests, Passed int
	Groups        []Group // as far as they were run
	Compiler      string  // the compiler's message, for CE

	Test    string          // the name of the test that failed
	Failure *Counterexample // the smallest failing input found
	Failed  Sample          // what the program took on that input
	Growth  []Sample        // what it took on the same shape at smaller sizes
	Asleep  bool            // it ran out of time by waiting
	Flaky   bool            // it passed the same input on another run
	Setup   Setup

	evidence evidence
}

// Peak returns the most that any test took.
func (j *Judgement) Peak() (peak Figures) {
	for _, g := range j.Groups {
		peak = peak.Max(g.Peak)
	}
	return peak
}

// Figures are an amount of time and of memory.
type Figures struct {
	Time   time.Duration
	Memory int64 // bytes; 0 if it could not be measured
}

// Max returns the greater of each figure.
func (f Figures) Max(g Figures) Figures {
	return Figures{Time: max(f.Time, g.Time), Memory: max(f.Memory, g.Memory)}
}

// A Group sums up the tests of one stage.
type Group struct {
	Stage         hunt.Stage
	Tests, Passed int
	Peak          Figures
}

// A Sample is what a program took on a grid of one size.
type Sample struct {
	Rows, Cols int
	Figures
	Stopped bool // it was stopped at a limit, and would have taken more
}

func (s Sample) cells() int { return s.Rows * s.Cols }

// Setup holds the signs of a fault that is not in the algorithm.
type Setup struct {
	Same       bool             // every trap gets the same output, or the same crash
	Unread     bool             // the program never reads its standard input
	NoFunction bool             // the file lacks the function to call
	Sibling    *solver.Spelling // the program solves this spelling of the problem instead
}

// A Counterexample is an input on which a user's program failed.
type Counterexample struct {
	Mazes  []*solver.Maze
	Passed []*solver.Maze // small inputs that the program passes, such as traps, which narrow the hint

	// Failure is hunt.Crash, hunt.Timeout or hunt.NoOutput, or empty for a wrong answer.
	// It is hunt.Timeout for running out of memory too: the Verdict tells the two apart.
	Failure        string
	Detail         string // how it crashed, or the time that it was allowed
	Stdout, Stderr string

	Case   int // counted from 1
	Seed   uint64
	Repeat string // the command line that repeats the run
}
