package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"mazebot/internal/catalog"
	"mazebot/internal/judge"
	"mazebot/internal/render"
	"mazebot/solver/hunt"
)

// The most that the flags may allow.
const (
	maxTimeLimit = 24 * time.Hour
	maxMegabytes = 1 << 20
)

// A judgeRun is one run of "mazebot judge".
type judgeRun struct {
	submitter submitter

	timeLimit time.Duration // --time-limit
	megabytes int64         // --memory-limit
	json      bool          // --json
}

func (t *terminal) judgeCommand() *cobra.Command {
	j := &judgeRun{submitter: submitter{terminal: t}}
	cmd := &cobra.Command{
		Use:     "judge [KIND] PATH...",
		Aliases: []string{"채점"},
		Short:   "Tell whether your program would have been accepted",
		Long: `Build a source file and run it on the problem's tests, under its time and memory
limits. If it fails, find the smallest input that breaks it. Without a KIND, the
problem's number or title must be in the file's path. Given several files or a
folder, judge each file, and print a table of their verdicts.

This is no sandbox: the program runs as you. Judge only code that you trust.`,
		Example: "  mazebot judge 4179.py\n  mazebot judge ice Main.java --out bug.txt\n  mazebot judge 2206.py --with pypy3\n  mazebot judge week2/",
		RunE:    j.run,
	}
	j.submitter.addFlags(cmd)
	cmd.Flags().BoolVar(&j.json, "json", false, "print one JSON object for each file")
	cmd.Flags().DurationVar(&j.timeLimit, "time-limit", 0, "the CPU time for one test, with its unit: 500ms, 5s (default: the problem's, with the language's allowance)")
	cmd.Flags().Int64Var(&j.megabytes, "memory-limit", 0, "the memory for one test, in `MB` (default: likewise)")
	return cmd
}

func (j *judgeRun) run(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return errors.New("judge takes your source file, as in: mazebot judge 4179.py")
	case cmd.Flags().Changed("time-limit") && (j.timeLimit <= 0 || j.timeLimit > maxTimeLimit):
		return errors.New("--time-limit must be more than 0, and at most 24h")
	case cmd.Flags().Changed("memory-limit") && (j.megabytes <= 0 || j.megabytes > maxMegabytes):
		return fmt.Errorf("--memory-limit takes megabytes, from 1 to %d", maxMegabytes)
	}
	j.submitter.language = j.submitter.terminal.language(args...)
	kindWords, paths := splitKindAndPaths(args)
	if len(paths) > 1 || isFolder(paths[0]) {
		return j.judgeFiles(cmd.Context(), kindWords, paths)
	}
	return j.submitter.reportObstacle(j.judgeOneFile(cmd.Context(), kindWords, paths[0]))
}

// setTests gives a submission the problem's fixed tests, and the limits from the flags.
func (j *judgeRun) setTests(submission *judge.Submission) {
	submission.Limits = judge.Limits{Time: j.timeLimit, Memory: j.megabytes * judge.MB}
	submission.Cases = hunt.Tests(submission.Spelling)
}

// judgeOneFile prints the whole report on one file.
func (j *judgeRun) judgeOneFile(ctx context.Context, kindWords []string, path string) error {
	s := &j.submitter
	if err := s.loadSource(kindWords, path); err != nil {
		return err
	}
	j.setTests(&s.submission)
	language := catalog.Language(s.language)
	if !j.json {
		s.showVerdict = func(early *judge.Judgement) { s.terminal.show(render.JudgeVerdict(language, early)...) }
	}
	judgement, err := s.submit(ctx)
	switch {
	case errors.Is(err, errInterrupted):
		return s.terminal.fail(err)
	case err != nil:
		return err
	case j.json:
		j.printJSON("", judgement)
	default:
		if explanation := render.JudgeExplanation(language, judgement); len(explanation) > 0 {
			s.terminal.showFor(judgement.Spelling, explanation...)
		}
	}
	return s.finish(judgement)
}

// A judgementJSON is what "judge --json" prints.
type judgementJSON struct {
	File          string        `json:"file,omitempty"` // only when given several files or a folder
	Kind          string        `json:"kind"`
	Language      string        `json:"language"`
	Verdict       judge.Verdict `json:"verdict"`
	Tests         int           `json:"tests"`
	Passed        int           `json:"passed"`
	CPUMS         int64         `json:"cpu_ms"`
	MemoryKB      int64         `json:"memory_kb"`
	TimeLimitMS   int64         `json:"time_limit_ms"`
	MemoryLimitKB int64         `json:"memory_limit_kb"`
	Input         *string       `json:"input"`
	Hints         []string      `json:"hints"`
	Notes         []string      `json:"notes"`
}

func (j *judgeRun) printJSON(file string, judgement *judge.Judgement) {
	terminal, language := j.submitter.terminal, j.submitter.language
	peak := judgement.Peak()
	_ = json.NewEncoder(terminal.out).Encode(judgementJSON{ // an error in writing is reported with the flush
		File:          file,
		Kind:          judgement.Spelling.Problem.Name,
		Language:      judgement.Language,
		Verdict:       judgement.Verdict,
		Tests:         judgement.Tests,
		Passed:        judgement.Passed,
		CPUMS:         peak.Time.Milliseconds(),
		MemoryKB:      peak.Memory >> 10,
		TimeLimitMS:   judgement.Limit.Time.Milliseconds(),
		MemoryLimitKB: judgement.Limit.Memory >> 10,
		Input:         failingInput(judgement),
		Hints:         append([]string{}, language.Hints(judgement)...), // an empty list, never null
		Notes:         append([]string{}, language.Notes(judgement)...),
	})
	if judgement.Verdict == judge.CE { // the object has no field for the compiler's message
		terminal.warn(plain.Render(language.Judged(judgement)...))
	}
}
