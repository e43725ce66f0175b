package runner

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"slices"
	"strings"
	"testing"

	"mazebot/cmd/mazebot/internal/program"
	"mazebot/internal/jobs"
	"mazebot/internal/judge"
	"mazebot/solver"
)

// A fixedRunner is a [judge.Runner] whose builds and runs always end in the same way.
type fixedRunner struct {
	buildErr error
	run      judge.Execution
}

func (f *fixedRunner) Build(context.Context, judge.Source) (judge.Program, error) {
	return f, f.buildErr
}
func (*fixedRunner) MainClass() string { return "" }
func (*fixedRunner) Close() error      { return nil }
func (f *fixedRunner) Run(context.Context, string, judge.Limits) (*judge.Execution, error) {
	return new(f.run), nil
}

func judgeWith(t *testing.T, programs *fixedRunner, memoryLimit int64) (*judge.Judgement, error) {
	t.Helper()
	r := &runner{programs: faultFilter{programs}, checkClean: func() error { return nil }, memoryLimit: memoryLimit}
	return r.judge(t.Context(), jobs.Job{Problem: solver.Lookup("2178"), Language: judge.Java}, func(*judge.Judgement) {})
}

func TestAShortageIsNoVerdict(t *testing.T) {
	compilerSays := func(message string) fixedRunner { return fixedRunner{buildErr: &judge.CompileError{Message: message}} }
	tests := []struct {
		programs fixedRunner
		want     error // nil for a verdict
	}{
		{compilerSays("error: ';' expected"), nil},
		{compilerSays("ld: final link failed: No space left on device"), errNoSpace},
		{compilerSays("g++: fatal error: Killed signal terminated program cc1plus"), jobs.ErrMemory},
		{fixedRunner{buildErr: program.ErrCompilerKilled}, jobs.ErrMemory},
		{fixedRunner{run: judge.Execution{Ending: judge.OverMemory, Status: "signal: killed", Stopped: true}}, nil},
		{fixedRunner{run: judge.Execution{Ending: judge.Crashed, Status: "signal: killed"}}, jobs.ErrMemory},
		{fixedRunner{run: judge.Execution{Ending: judge.OverMemory, Log: "OutOfMemoryError: unable to create native thread"}}, errNoTasks},
		{fixedRunner{run: judge.Execution{Output: "[warning][os,thread] pthread_create failed (EAGAIN)\n15\n"}}, errNoTasks},
	}
	for _, test := range tests {
		if _, err := judgeWith(t, &test.programs, 0); !errors.Is(err, test.want) {
			t.Errorf("%+v: got %v, want %v", test.programs, err, test.want)
		}
	}
}

func TestAJobNeedsRoomForItsMemoryLimit(t *testing.T) {
	needed := int64(solver.Lookup("2178").Limits.MemoryMB)*judge.MB + ownMemory
	for limit, want := range map[int64]error{needed: nil, needed - 1: jobs.ErrMemory} {
		if _, err := judgeWith(t, &fixedRunner{}, limit); !errors.Is(err, want) {
			t.Errorf("with %d bytes: got %v, want %v", limit, err, want)
		}
	}
}

func TestTheContainerInDeployHasRoomForEveryJob(t *testing.T) {
	r := &runner{
		programs:    &fixedRunner{buildErr: errNoSpace}, // ends each job as soon as it is admitted
		checkClean:  func() error { return nil },
		memoryLimit: 2048 * judge.MB,
	}
	for _, problem := range solver.Spellings() {
		for _, language := range judge.Languages() {
			if _, err := r.judge(t.Context(), jobs.Job{Problem: problem, Language: language}, nil); errors.Is(err, jobs.ErrMemory) {
				t.Errorf("%s in %s: %v", problem.ID, language, err)
			}
		}
	}
}

func TestAnErrorDoesNotNameTheUsersClass(t *testing.T) {
	_, err := judgeWith(t, &fixedRunner{buildErr: &fs.PathError{Op: "open", Path: "Private.java", Err: fs.ErrInvalid}}, 0)
	if err == nil || strings.Contains(err.Error(), "Private") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyALanguageWhoseSamplePassesIsOffered(t *testing.T) {
	for output, want := range map[string][]judge.Language{"42\n": judge.Languages(), "41\n": nil} {
		got := workingLanguages(t.Context(), &fixedRunner{run: judge.Execution{Output: output}}, slog.New(slog.DiscardHandler))
		if !slices.Equal(got, want) {
			t.Errorf("with the output %q, the languages are %v", output, got)
		}
	}
	for _, language := range judge.Languages() {
		if samples()[language] == "" {
			t.Errorf("%s has no sample", language)
		}
	}
}
