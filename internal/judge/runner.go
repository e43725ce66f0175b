package judge

import (
	"context"
	"errors"
	"time"

	"mazebot/solver"
)

// A Runner builds source code into a program that it can run. Where and how the
// program runs, on this machine or confined, is the Runner's business.
type Runner interface {
	// Build returns a [*CompileError] or [ErrNoFunction] if the source is at fault.
	// Any other error is the runner's own, and never becomes a verdict.
	Build(ctx context.Context, source Source) (Program, error)
}

// A Program is a built source. Its Run may be called from several goroutines at once.
type Program interface {
	// Run gives the program an input, and stops it if it goes well past a limit.
	// It returns an error only if the program cannot be started or the context ends.
	Run(ctx context.Context, input string, limits Limits) (*Execution, error)

	// MainClass returns the class that holds main in Java, and "" in other languages.
	MainClass() string

	// Close removes everything that the build and the runs have left behind.
	Close() error
}

// A Source is the code to build.
type Source struct {
	Code     []byte // UTF-8
	Language Language

	// Argument is the form of the grid that the code's solution function takes.
	// It is [solver.NoArgument] for a whole program, which reads standard input.
	Argument solver.Argument

	// Sanitize asks for a build under the compiler's address and undefined-behaviour
	// sanitizers, whose runs are never judged. A runner that cannot make one returns
	// [errors.ErrUnsupported], and the report does without.
	Sanitize bool
}

// A CompileError holds the compiler's message about a source that does not build.
type CompileError struct{ Message string }

func (e *CompileError) Error() string { return e.Message }

// ErrNoFunction is the error for a source that should define a solution function, and does not.
var ErrNoFunction = errors.New("no function is named solution")

// MB is a megabyte, as judges count it.
const MB = 1 << 20

// Limits are what one run may take.
type Limits struct {
	Time   time.Duration // of CPU
	Memory int64         // resident bytes
}

// An Ending says how a run ended.
type Ending int

// The endings.
const (
	Exited     Ending = iota // with status 0, within its limits
	Crashed                  // with another status, or by a signal
	OverTime                 // it used more CPU time than the limit
	Asleep                   // it waited, without computing, for longer than the limit
	OverMemory               // it used more memory than the limit, or filled its heap
	OverOutput               // it printed far more than any answer needs
)

// An Execution is what a program did with one input.
type Execution struct {
	Ending  Ending
	Status  string // as the system words it: "exit status 1"
	Stopped bool   // it was stopped at a limit, so Time and Memory are only lower bounds
	Time    time.Duration
	Memory  int64 // peak resident bytes; 0 if it could not be measured

	Output string // its answer: standard output, or what its function returned
	Log    string // the start and the end of whatever else it printed
	Unread bool   // it never read its standard input
}
