// Package judge decides whether a user's program would have been accepted.
//
// [Run] builds the program with a [Runner] and runs the tests, stage by stage, up
// to the first failure. That gives the verdict. It then checks whether the fault is
// in the program's set-up, whether the failure repeats, and how small an input
// shows it. All that it observed is in the [Judgement].
//
// [Diagnose] and [CaveatsOf] draw conclusions from a Judgement, and run nothing of
// the user's. The package returns facts and never sentences, and it starts no
// process itself.
package judge

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"time"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// A Submission is a program to judge, and how to judge it.
type Submission struct {
	Spelling *solver.Spelling
	Code     []byte

	// Language is empty for a command, which the Runner knows how to start without
	// any code. A command has no allowance, so Limits.Time must then be set.
	Language Language

	// FileName is what the report calls the code: by default, "main" with the
	// language's extension. The Runner never sees it.
	FileName string

	// Cases are the inputs, in the order of their stages: by default, [hunt.Tests].
	// They begin with the problem's traps, as [hunt.Cases] does too.
	Cases []hunt.Case

	// Limits replace the problem's own, where they are not 0.
	Limits Limits

	// Workers is how many runs may be under way at once: by default, one for each processor.
	Workers int

	// ShrinkBudget is about how long a failing submission may take after its build.
	// With 0, the failure is neither run again nor made smaller, and the sanitizers are not tried.
	ShrinkBudget time.Duration

	// OnProgress, if not nil, is called when a step begins, and with finished set
	// to 1 when a case has passed.
	OnProgress func(step Step, finished int)

	// OnVerdict, if not nil, is called once, as soon as the verdict is known. Its
	// Judgement is a copy, which does not yet have the failing input or the Setup.
	OnVerdict func(*Judgement)
}

// A Step is a part of the judging: one of these constants, or a [hunt.Stage].
type Step string

// The steps that are not a stage of the cases.
const (
	Building  Step = "building"
	Shrinking Step = "shrinking"
)

// The errors for a submission that cannot be judged.
var (
	ErrUnknownLanguage = errors.New("the code is in no language that can be judged")
	ErrCannotCall      = errors.New("a function in this language cannot be called")
)

const (
	maxWorkers = 8

	// commandMemory only protects the machine. A command's language is not known,
	// and so neither is its memory limit.
	commandMemory = 2048 * MB
)

// A session is the state of one call of [Run].
type session struct {
	runner     Runner
	submission Submission // with its defaults filled in
	limits     Limits
	program    Program // nil if the build failed
	judgement  *Judgement

	// passed holds the attempts that passed in the two stages that narrow a diagnosis: the traps and the open grids.
	passed map[hunt.Stage][]*attempt
}

// Run judges a submission. An error means that there is no verdict. If the context
// ends once the verdict is known, Run returns what it has found so far.
func Run(ctx context.Context, runner Runner, submission Submission) (*Judgement, error) {
	s, err := newSession(runner, submission)
	if err != nil {
		return nil, err
	}
	if !s.isCommand() {
		s.reportProgress(Building, 0)
	}
	stopPreparing, awaitPreparing := s.prepareLargeCases(ctx)
	defer awaitPreparing()
	program, err := s.build(ctx, submission.Spelling)
	stopPreparing()
	if err != nil {
		return s.judgeFailedBuild(ctx, err)
	}
	defer program.Close()
	s.program = program
	if submission.Spelling.Argument == solver.NoArgument {
		s.judgement.Class = program.MainClass()
	}

	deadline := time.Now().Add(submission.ShrinkBudget)
	failure, err := s.runCases(ctx)
	if err != nil {
		return nil, err
	}
	if failure == nil {
		s.reportVerdict(AC)
		return s.judgement, nil
	}
	s.judgement.Test = s.failedCase().Name
	s.judgement.Failed = failure.sample()
	s.judgement.Asleep = failure.run.Ending == Asleep
	s.reportVerdict(failure.verdict)
	s.explain(ctx, failure, deadline)
	return s.judgement, nil
}

func newSession(runner Runner, submission Submission) (*session, error) {
	spelling, language := submission.Spelling, submission.Language
	usual := Limits{Memory: commandMemory}
	if language != "" {
		if !language.Known() {
			return nil, ErrUnknownLanguage
		}
		if spelling.Argument != solver.NoArgument && !language.CanCall() {
			return nil, ErrCannotCall
		}
		usual = language.Limits(spelling.Limits)
		submission.FileName = cmp.Or(submission.FileName, language.defaultFileName())
	}
	if submission.Cases == nil {
		submission.Cases = hunt.Tests(spelling)
	}
	submission.Workers = min(cmp.Or(submission.Workers, runtime.GOMAXPROCS(0)), maxWorkers)
	limits := Limits{
		Time:   cmp.Or(submission.Limits.Time, usual.Time),
		Memory: cmp.Or(submission.Limits.Memory, usual.Memory),
	}
	judgement := &Judgement{
		Spelling: spelling,
		File:     submission.FileName,
		Language: string(language),
		Faster:   language.rules().faster,
		Limit:    Figures(limits),
		Chosen:   Figures(submission.Limits),
		Tests:    len(submission.Cases),
	}
	return &session{
		runner:     runner,
		submission: submission,
		limits:     limits,
		judgement:  judgement,
		passed:     map[hunt.Stage][]*attempt{},
	}, nil
}

func (s *session) isCommand() bool { return s.submission.Language == "" }

// source returns the submitted code, to be built for one spelling of the problem.
func (s *session) source(spelling *solver.Spelling) Source {
	return Source{Code: s.submission.Code, Language: s.submission.Language, Argument: spelling.Argument}
}

func (s *session) build(ctx context.Context, spelling *solver.Spelling) (Program, error) {
	return s.runner.Build(ctx, s.source(spelling))
}

// judgeFailedBuild gives the verdict CE if the source is at fault, and otherwise returns the error.
func (s *session) judgeFailedBuild(ctx context.Context, err error) (*Judgement, error) {
	compileError, isCompileError := errors.AsType[*CompileError](err)
	switch {
	case isCompileError:
		s.judgement.Compiler = compileError.Message
	case errors.Is(err, ErrNoFunction):
		s.judgement.Setup.NoFunction = true
	default:
		return nil, err
	}
	s.reportVerdict(CE)
	s.judgement.Setup.Sibling = s.findSibling(ctx, 0)
	return s.judgement, nil
}

// explain records what can be learnt about the first failure by running the program again.
func (s *session) explain(ctx context.Context, failure *attempt, deadline time.Time) {
	traps := s.passed[hunt.StageTraps]
	if s.failedCase().Stage == hunt.StageTraps {
		traps = s.checkSetup(ctx, failure)
		s.judgement.evidence.FailedTraps = failedTraps(traps)
	}
	passed := passedMazes(traps)
	if failure.overLimit() {
		passed = append(passed, passedMazes(s.passed[hunt.StageOpen])...)
	}
	if budget := s.submission.ShrinkBudget; budget > 0 {
		// However long the tests took, a part of the budget is kept for shrinking.
		shrinkCtx, cancelShrink := context.WithTimeout(ctx, max(time.Until(deadline), budget/6))
		defer cancelShrink()
		failure = s.minimize(shrinkCtx, failure)

		sanitizeCtx, cancelSanitize := context.WithTimeout(ctx, budget/2)
		defer cancelSanitize()
		s.judgement.evidence.Sanitizer = s.sanitize(sanitizeCtx, failure)
	}
	s.judgement.Failure = failure.counterexample(passed, s.limits)
	s.judgement.Failed = failure.sample()
	s.judgement.Asleep = failure.run.Ending == Asleep
}

// failedCase returns the first case that the program did not pass.
func (s *session) failedCase() hunt.Case { return s.submission.Cases[s.judgement.Passed] }

func (s *session) reportVerdict(verdict Verdict) {
	s.judgement.Verdict = verdict
	if s.submission.OnVerdict != nil {
		snapshot := *s.judgement
		snapshot.Groups = slices.Clone(snapshot.Groups)
		s.submission.OnVerdict(&snapshot)
	}
}

func (s *session) reportProgress(step Step, finished int) {
	if s.submission.OnProgress != nil {
		s.submission.OnProgress(step, finished)
	}
}
