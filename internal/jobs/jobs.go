// Package jobs carries source code from the bot to the runners that judge it, and
// their judgements back. It knows nothing of chat, and runs no code itself.
//
// The bot's end is a [Server]. It listens on a Unix socket and holds the queue. A
// runner's end is a [Worker]. It dials the socket, says which languages it has, and
// takes one job at a time.
//
// A runner handles strangers' code, so the Server distrusts it. It limits the size
// of every message and the time of every job, and checks a judgement before it
// passes it on.
package jobs

import (
	"errors"
	"time"

	"mazebot/internal/judge"
	"mazebot/solver"
)

// The limits on jobs.
const (
	MaxSourceBytes = 64 << 10
	MaxWaiting     = 50
	JobTime        = 90 * time.Second // from when a runner takes the job
)

// A Job is source code to judge. It is all that a runner learns of a request.
type Job struct {
	Problem  *solver.Spelling
	Language judge.Language
	Source   []byte
}

// An Update is news of a job. It has either a Judgement or an Err.
type Update struct {
	// Judgement has been checked, but its texts are still a user's: Class, Compiler,
	// and the Detail, Stdout and Stderr of its Failure.
	//
	// It has no Failure if the update is not final, or if the runner was lost
	// between the verdict and the failing input.
	Judgement *judge.Judgement

	// Err says why there is no verdict. It withdraws the verdict of an earlier update.
	Err error

	// Final is set in the job's last update.
	Final bool
}

// The errors with which [Server.Submit] refuses a job. A job that is waiting ends
// with one of the first two if its runners leave and do not come back.
var (
	ErrNoRunner   = errors.New("no runner is connected")
	ErrNoLanguage = errors.New("no runner has the language")
	ErrQueueFull  = errors.New("the queue is full")
	ErrUserLimit  = errors.New("the user already has a job waiting")
	ErrTooLarge   = errors.New("the source is too large")
	ErrClosed     = errors.New("the bot is stopping") // also ends the jobs under way
)

// The errors with which a job ends after a runner has taken it.
var (
	ErrRunnerDied   = errors.New("the runner went away")
	ErrRunnerFailed = errors.New("the runner could not build or run the code")
	ErrDeadline     = errors.New("the job ran out of time")
	ErrMemory       = errors.New("the runner has too little memory for the problem")
	ErrBadResult    = errors.New("the runner's result is not valid")
)

// check returns an error for a job that no runner could judge.
func (job Job) check() error {
	switch {
	case !job.Language.Known():
		return judge.ErrUnknownLanguage
	case job.Problem.Argument != solver.NoArgument && !job.Language.CanCall():
		return judge.ErrCannotCall
	case len(job.Source) > MaxSourceBytes:
		return ErrTooLarge
	default:
		return nil
	}
}
