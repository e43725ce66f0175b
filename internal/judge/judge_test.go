package judge

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

func TestARightProgramPassesEveryTest(t *testing.T) {
	runner := &fakeRunner{reads: plain}
	submission := submissionFor(plain)
	finished := 0
	submission.OnProgress = func(_ Step, n int) { finished += n }
	j := mustJudge(t, runner, submission)
	tests := len(hunt.Tests(plain))
	if j.Verdict != AC || j.Tests != tests || j.Passed != tests || len(j.Groups) != 4 || j.Failure != nil || j.File != "main.cpp" {
		t.Errorf("%+v", j)
	}
	if finished != tests || runner.runs.Load() != int64(tests) {
		t.Errorf("%d tests took %d runs, and %d were reported", tests, runner.runs.Load(), finished)
	}
}

func TestEachEndingHasItsVerdictAndItsSmallestInput(t *testing.T) {
	for name, test := range map[string]struct {
		fail    func(*Execution)
		verdict Verdict
		failure string
	}{
		"wrong":      {func(run *Execution) { run.Output = "0" }, WA, ""},
		"silent":     {func(run *Execution) { run.Output = "" }, WA, hunt.NoOutput},
		"crash":      {crash, RE, hunt.Crash},
		"slow":       {func(run *Execution) { run.Time = time.Hour }, TLE, hunt.Timeout},
		"asleep":     {func(run *Execution) { run.Ending, run.Stopped = Asleep, true }, TLE, hunt.Timeout},
		"large":      {func(run *Execution) { run.Memory = 4096 * MB }, MLE, hunt.Timeout},
		"long-print": {func(run *Execution) { run.Ending = OverOutput }, OLE, ""},
	} {
		t.Run(name, func(t *testing.T) {
			j := judgePlain(t, func(m *solver.Maze, run *Execution) {
				if m.Rows() >= 7 {
					test.fail(run)
				}
			})
			if j.Verdict != test.verdict || j.Failure.Failure != test.failure || j.Asleep != (name == "asleep") {
				t.Errorf("%+v with %+v", j, j.Failure)
			}
			if j.Failed.Rows != 7 || j.Failed.Cols != 2 || j.Flaky || j.Setup != (Setup{}) {
				t.Errorf("%+v", j)
			}
		})
	}
}

func TestTheFirstFailureDoesNotDependOnTheWorkers(t *testing.T) {
	failsIfTall := func(m *solver.Maze, run *Execution) {
		if m.Rows() > m.Cols()+4 {
			run.Output = "0"
		}
	}
	var first *Judgement
	for _, workers := range []int{1, 2, 8} {
		submission := submissionFor(plain)
		submission.Workers = workers
		j := mustJudge(t, &fakeRunner{reads: plain, behave: failsIfTall}, submission)
		if first == nil {
			first = j
		}
		if j.Verdict != WA || j.Test != first.Test || failingInput(j) != failingInput(first) {
			t.Errorf("%d workers fail %s, and one fails %s", workers, j.Test, first.Test)
		}
	}
}

func failingInput(j *Judgement) string { return j.Spelling.Input(j.Failure.Mazes...) }

func TestASmallTestMayUseTheWholeLimits(t *testing.T) {
	submission := submissionFor(plain)
	submission.Workers = 8
	submission.Limits = Limits{Time: 10 * time.Second, Memory: 1024 * MB}
	heavy := func(_ *solver.Maze, run *Execution) {
		run.Time = 9 * time.Second
		run.Memory = 1000 * MB
	}
	if j := mustJudge(t, &fakeRunner{reads: plain, behave: heavy}, submission); j.Verdict != AC {
		t.Errorf("%+v", j)
	}
}

func TestTheVerdictComesBeforeShrinking(t *testing.T) {
	var early []*Judgement
	submission := submissionFor(plain)
	submission.OnVerdict = func(j *Judgement) { early = append(early, j) }
	submission.OnProgress = func(step Step, _ int) {
		if step == Shrinking && len(early) == 0 {
			t.Error("shrinking began before the verdict was given")
		}
	}
	j := mustJudge(t, &fakeRunner{reads: plain, behave: countsMoves}, submission)
	if len(early) != 1 || early[0].Verdict != WA || early[0].Test != j.Test || early[0].Failure != nil {
		t.Errorf("%+v", early)
	}
}

func TestAnInterruptionAfterTheVerdictKeepsIt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	submission := submissionFor(plain)
	submission.OnVerdict = func(*Judgement) { cancel() }
	j, err := Run(ctx, &fakeRunner{reads: plain, behave: countsMoves}, submission)
	if err != nil || j.Verdict != WA || j.Failure == nil || j.Flaky {
		t.Errorf("%+v, %v", j, err)
	}
}

func TestARunnersErrorIsNoVerdict(t *testing.T) {
	broken := errors.New("the disk is full")
	failsIfLarge := func(m *solver.Maze) error {
		if m.Rows() == plain.MaxSide {
			return broken
		}
		return nil
	}
	for _, runner := range []*fakeRunner{{buildErr: broken}, {reads: plain, runErr: failsIfLarge}} {
		submission := submissionFor(plain)
		submission.OnVerdict = func(j *Judgement) { t.Errorf("the verdict %s was given", j.Verdict) }
		if j, err := Run(t.Context(), runner, submission); j != nil || !errors.Is(err, broken) {
			t.Errorf("%+v, %v", j, err)
		}
	}
}

func TestABuildThatFails(t *testing.T) {
	j := mustJudge(t, &fakeRunner{buildErr: &CompileError{Message: "oops"}}, submissionFor(plain))
	if j.Verdict != CE || j.Compiler != "oops" || j.Setup != (Setup{}) {
		t.Errorf("%+v", j)
	}
	j = mustJudge(t, &fakeRunner{buildErr: ErrNoFunction}, submissionFor(solver.Lookup("1844")))
	if j.Verdict != CE || j.Setup != (Setup{NoFunction: true}) {
		t.Errorf("%+v", j)
	}
}

func TestSubmissionsThatCannotBeJudged(t *testing.T) {
	for language, want := range map[Language]error{"COBOL": ErrUnknownLanguage, Go: ErrCannotCall} {
		_, err := Run(t.Context(), &fakeRunner{}, Submission{Spelling: solver.Lookup("1844"), Language: language})
		if !errors.Is(err, want) {
			t.Errorf("%s: %v", language, err)
		}
	}
}

func TestASetupFaultGetsNoDiagnosis(t *testing.T) {
	fire, counted := solver.Lookup("4179"), solver.Lookup("5427")
	ignoresInput := func(_ *solver.Maze, run *Execution) {
		run.Output = "0"
		run.Unread = true
	}
	for name, test := range map[string]struct {
		runner *fakeRunner
		want   Setup
	}{
		"one crash":      {&fakeRunner{reads: fire, behave: func(_ *solver.Maze, run *Execution) { crash(run) }}, Setup{Same: true}},
		"unread input":   {&fakeRunner{reads: fire, behave: ignoresInput}, Setup{Same: true, Unread: true}},
		"another format": {&fakeRunner{reads: counted}, Setup{Same: true, Sibling: counted}},
	} {
		submission := submissionFor(fire)
		submission.Cases = smallCases(fire)
		j := mustJudge(t, test.runner, submission)
		if j.Setup != test.want || Diagnose(j).Mistakes != nil {
			t.Errorf("%s: %+v", name, j.Setup)
		}
	}
}

func TestAFailureThatDoesNotRepeatIsFlaky(t *testing.T) {
	var failed atomic.Bool
	submission := submissionFor(plain)
	submission.Workers = 1
	failsOnce := func(m *solver.Maze, run *Execution) {
		if m.Rows() >= 7 && !failed.Swap(true) {
			run.Output = "0"
		}
	}
	if j := mustJudge(t, &fakeRunner{reads: plain, behave: failsOnce}, submission); j.Verdict != WA || !j.Flaky {
		t.Errorf("%+v", j)
	}
}

func TestLanguageLimits(t *testing.T) {
	problem := solver.Limits{Time: 2 * time.Second, MemoryMB: 128}
	want := map[Language]Limits{
		C:          {2 * time.Second, 128 * MB},
		CPP:        {2 * time.Second, 128 * MB},
		Java:       {5 * time.Second, 272 * MB},
		Kotlin:     {5 * time.Second, 272 * MB},
		Python:     {8 * time.Second, 288 * MB},
		PyPy:       {8 * time.Second, 384 * MB},
		JavaScript: {8 * time.Second, 256 * MB},
		Go:         {4 * time.Second, 640 * MB},
		Rust:       {2 * time.Second, 144 * MB},
	}
	for _, language := range Languages() {
		if got := language.Limits(problem); got != want[language] {
			t.Errorf("%s: %v, want %v", language, got, want[language])
		}
	}
}
