package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"mazebot/bot"
	"mazebot/cmd/mazebot/internal/stress"
	"mazebot/solver/hunt"
)

const (
	defaultRuns    = 200
	maxRuns        = 1_000_000
	defaultTimeout = 2 * time.Second
)

// A stressing is one run of "mazebot stress".
type stressing struct {
	*terminal
	test stress.Test
	kind string
	seed uint64
	runs int
	file string
}

func (t *terminal) stressCommand() *cobra.Command {
	s := &stressing{terminal: t}
	cmd := &cobra.Command{
		Use:   "stress KIND [flags] -- COMMAND [ARG...]",
		Short: "Find a small input that breaks your program",
		Long: `Feed a command the traps, then random grids, then the largest sizes, on standard
input. Stop at the first wrong answer, crash, empty output or time-out, and shrink it.`,
		Example:               "  mazebot stress fire -- java Main\n  mazebot stress ice --timeout 5s -- python3 main.py",
		DisableFlagsInUseLine: true,
	}
	seedFlag(cmd, &s.seed)
	cmd.Flags().IntVar(&s.runs, "runs", defaultRuns, "try `N` random grids")
	cmd.Flags().DurationVar(&s.test.Timeout, "timeout", defaultTimeout, "the time allowed for one input, with its unit: 500ms, 5s")
	cmd.Flags().StringVar(&s.file, "out", "", "save the failing input in `FILE`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case cmd.ArgsLenAtDash() != 1 || len(args) < 2:
			return errors.New("stress takes a KIND, then -- and your command, as in: mazebot stress fire -- java Main")
		case s.runs < 0 || s.runs > maxRuns:
			return fmt.Errorf("--runs takes a number from 0 to %d", maxRuns)
		case s.test.Timeout <= 0:
			return errors.New("--timeout must be more than 0")
		}
		s.kind, s.test.Command = args[0], args[1:]
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		return s.run(ctx)
	}
	return cmd
}

func (s *stressing) run(ctx context.Context) error {
	spelling, err := kind(s.kind)
	if err != nil {
		return err
	}
	cases := hunt.Cases(spelling, s.seed, s.runs)
	bar := progressbar.NewOptions(len(cases), progressbar.OptionSetWriter(s.stderr), progressbar.OptionSetVisibility(isTerminal(s.stderr)),
		progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(false), progressbar.OptionClearOnFinish(), progressbar.OptionThrottle(50*time.Millisecond))
	s.test.OnCase = func(c hunt.Case) {
		bar.Describe(string(c.Stage))
		_ = bar.Add(1)
	}
	s.test.OnShrink = func() { bar.Describe("shrinking") }
	result, err := s.test.Run(ctx, cases)
	_ = bar.Finish()

	language := s.language(s.kind)
	switch {
	case result.Failure != nil:
		return s.report(language, &result)
	case ctx.Err() != nil:
		return s.fail(fmt.Errorf("interrupted; the seed was %d", s.seed))
	case err != nil:
		return err
	}
	s.show(language.Passed(len(cases), s.seed, result.Slowest))
	return nil
}

func (s *stressing) report(language bot.Language, result *stress.Result) error {
	f := result.Failure
	s.show(language.Report(&bot.Counterexample{
		Mazes: f.Mazes, Passed: result.Passed, Failure: f.Kind, Detail: f.Detail, Stdout: f.Stdout, Stderr: f.Stderr,
		Case: result.Case + 1, Seed: s.seed, Repeat: s.commandLine(),
	})...)
	if s.file != "" {
		if err := os.WriteFile(s.file, []byte(f.Mazes[0].Spelling().Input(f.Mazes...)), 0o666); err != nil {
			return err
		}
	}
	return failed
}

// commandLine returns the shell command that repeats this run.
func (s *stressing) commandLine() string {
	line := fmt.Sprintf("mazebot stress %s --seed %d", s.kind, s.seed)
	if s.runs != defaultRuns {
		line += fmt.Sprintf(" --runs %d", s.runs)
	}
	if s.test.Timeout != defaultTimeout {
		line += " --timeout " + s.test.Timeout.String()
	}
	words := []string{line, "--"}
	for _, word := range s.test.Command {
		if word == "" || strings.ContainsAny(word, " \t\n'\"\\$`&|;<>()[]{}*?!#~") {
			word = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}
