// Package runner is the process that judges code from chat. It takes jobs from the
// bot's socket, and builds and runs each one in the sandbox.
package runner

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"time"

	"mazebot/cmd/mazebot/internal/program"
	"mazebot/cmd/mazebot/internal/sandbox"
	"mazebot/internal/jobs"
	"mazebot/internal/judge"
)

const (
	// shrinkBudget is about how long a failing job takes, with the search for a smaller input.
	shrinkBudget = 15 * time.Second

	// ownMemory is what the runner needs beside a program: itself, a test, and the program's streams.
	ownMemory = 128 * judge.MB
)

// Run tests the sandbox and the languages, and then takes jobs until the context
// ends. It returns an error if it cannot start, or if a job leaves something behind.
func Run(ctx context.Context, socket string, log *slog.Logger) error {
	executable, err := os.Executable()
	if err != nil {
		return err
	}
	box, err := sandbox.New(ctx, executable)
	if err != nil {
		return err
	}
	defer box.Close()
	for _, warning := range sandbox.Warnings() {
		log.Warn(warning)
	}
	r := &runner{programs: faultFilter{program.Runner{Sandbox: box}}, checkClean: box.CheckClean}
	if limit, ok := sandbox.MemoryLimit(); ok {
		r.memoryLimit = limit
	}
	languages := workingLanguages(ctx, r.programs, log)
	if len(languages) == 0 {
		return errors.New("no language works: install a compiler or an interpreter under /usr")
	}
	worker := &jobs.Worker{Socket: socket, Languages: languages, Log: log, Judge: r.judge}
	return worker.Run(ctx)
}

type runner struct {
	programs    judge.Runner
	checkClean  func() error
	memoryLimit int64 // of the runner and its programs together; 0 if there is none
}

// judge judges one job.
func (r *runner) judge(ctx context.Context, job jobs.Job, onVerdict func(*judge.Judgement)) (*judge.Judgement, error) {
	// A language's allowance can pass 2 GB, and few programs use it. So it is left out
	// here, and a program that does run out of memory gets no verdict from faultFilter.
	needed := int64(job.Problem.Limits.MemoryMB)*judge.MB + ownMemory
	if r.memoryLimit != 0 && r.memoryLimit < needed {
		return nil, fmt.Errorf("%w: it needs %d MB, and has %d MB", jobs.ErrMemory, needed/judge.MB, r.memoryLimit/judge.MB)
	}
	result, err := judge.Run(ctx, r.programs, judge.Submission{
		Spelling: job.Problem,
		Language: job.Language,
		Code:     job.Source,
		// Two runs at once would share one processor, and could be killed for each other's memory.
		Workers:      1,
		ShrinkBudget: shrinkBudget,
		OnVerdict: func(j *judge.Judgement) {
			if j.Verdict != judge.AC { // for AC, the result follows at once
				onVerdict(j)
			}
		},
	})
	if leftover := r.checkClean(); leftover != nil {
		return nil, fmt.Errorf("%w: %w", jobs.ErrUnfit, leftover)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok { // a Java file's name is part of the source
		return nil, fmt.Errorf("%s: %w", pathErr.Op, pathErr.Err)
	}
	return result, err
}
