package main

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"mazebot/bot"
	"mazebot/cmd/mazebot/internal/program"
	"mazebot/solver/hunt"
)

const (
	defaultRuns    = 200
	maxRuns        = 1_000_000
	defaultTimeout = 2 * time.Second // for a command
)

// A stressRun is one run of "mazebot stress".
type stressRun struct {
	submitter submitter

	seed    uint64        // --seed
	runs    int           // --runs
	timeout time.Duration // --timeout; 0 unless it was given
	command []string      // what follows "--"; nil for a source file
}

func (t *terminal) stressCommand() *cobra.Command {
	s := &stressRun{submitter: submitter{terminal: t}}
	cmd := &cobra.Command{
		Use:   "stress [KIND] SOURCE [flags] | stress KIND [flags] -- COMMAND [ARG...]",
		Short: "Find a small input that breaks your program",
		Long: `Feed a program the traps, then fresh random grids, then the largest sizes. Stop at
the first wrong answer, crash, empty output or time-out, and shrink it. A source
file is built and limited as by "mazebot judge". This is no sandbox.`,
		Example:               "  mazebot stress fire Main.java\n  mazebot stress ice --timeout 5s -- ruby main.rb",
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			return s.submitter.reportObstacle(s.run(cmd, args))
		},
	}
	s.submitter.addFlags(cmd)
	seedFlag(cmd, &s.seed)
	cmd.Flags().IntVar(&s.runs, "runs", defaultRuns, "try `N` random grids")
	cmd.Flags().DurationVar(&s.timeout, "timeout", 0, "the time allowed for one input, with its unit: 500ms, 5s (default: the judge's, or 2s for a command)")
	return cmd
}

func (s *stressRun) run(cmd *cobra.Command, args []string) error {
	switch {
	case s.runs < 0 || s.runs > maxRuns:
		return fmt.Errorf("--runs takes a number from 0 to %d", maxRuns)
	case cmd.Flags().Changed("timeout") && s.timeout <= 0:
		return errors.New("--timeout must be more than 0")
	}
	if err := s.loadProgram(args, cmd.ArgsLenAtDash()); err != nil {
		return err
	}
	terminal, submission := s.submitter.terminal, &s.submitter.submission
	submission.Cases = hunt.Cases(submission.Spelling, s.seed, s.runs)
	submission.Limits.Time = min(s.timeout, maxTimeLimit)
	if s.command != nil {
		submission.Limits.Time = cmp.Or(submission.Limits.Time, defaultTimeout)
	}
	judgement, err := s.submitter.submit(cmd.Context())
	switch {
	case errors.Is(err, errInterrupted):
		return terminal.fail(fmt.Errorf("%w; the seed was %d", err, s.seed))
	case err != nil && s.command != nil && isSourceFile(s.command[0]):
		terminal.complain(err)
		return &obstacleError{kind: bot.SourceAsCommand, name: s.command[0]}
	case err != nil:
		return err
	}
	repeat := s.commandLine(args[:len(args)-len(s.command)])
	terminal.showFor(judgement.Spelling, s.submitter.language.Stressed(judgement, s.seed, repeat)...)
	return s.submitter.finish(judgement)
}

// loadProgram reads the arguments in either form. dash is how many stand before "--", or -1 if there is none.
func (s *stressRun) loadProgram(args []string, dash int) error {
	switch {
	case dash < 0 && namesSourceFile(args):
		s.submitter.language = s.submitter.terminal.language(args...)
		return s.submitter.loadSource(args[:len(args)-1], args[len(args)-1])
	case dash < 1 || dash == len(args):
		return errors.New("stress takes a KIND and your source file, as in: mazebot stress fire Main.java; or a KIND, then -- and your command, as in: mazebot stress fire -- java Main")
	case s.submitter.tool != "":
		return errors.New("--with is for a source file: after --, name the interpreter in the command")
	}
	spelling, err := kind(strings.Join(args[:dash], " "))
	if err != nil {
		return err
	}
	s.command = args[dash:]
	if err := checkOutFile(s.submitter.outFile, s.command...); err != nil {
		return err
	}
	s.submitter.language = s.submitter.terminal.language(args[:dash]...)
	s.submitter.runner = program.Command(s.command)
	s.submitter.submission.Spelling = spelling
	return nil
}

// namesSourceFile reports whether the arguments are [KIND] SOURCE. Several words before
// the file must name a problem: "fire python3 a.py" is a command that lacks its "--".
func namesSourceFile(args []string) bool {
	if len(args) == 0 || !isSourceFile(args[len(args)-1]) {
		return false
	}
	kindWords := args[:len(args)-1]
	return len(kindWords) < 2 || bot.Kind(strings.Join(kindWords, " ")) != nil
}

func isSourceFile(path string) bool { return program.LanguageOf(path, "") != "" }

// commandLine returns the shell command that repeats this run.
func (s *stressRun) commandLine(args []string) string {
	words := slices.Concat([]string{"mazebot", "stress"}, args, []string{"--seed", strconv.FormatUint(s.seed, 10)})
	if s.runs != defaultRuns {
		words = append(words, "--runs", strconv.Itoa(s.runs))
	}
	if s.timeout != 0 {
		words = append(words, "--timeout", s.timeout.String())
	}
	if s.submitter.tool != "" {
		words = append(words, "--with", s.submitter.tool)
	}
	if s.command != nil {
		words = slices.Concat(words, []string{"--"}, s.command)
	}
	for i, word := range words {
		words[i] = shellQuote(word)
	}
	return strings.Join(words, " ")
}

// shellQuote quotes a word for this system's shell, if it needs that.
func shellQuote(word string) string {
	windows := runtime.GOOS == "windows"
	switch {
	case windows && (word == "" || strings.ContainsAny(word, ` "&|<>^()`)):
		return `"` + strings.ReplaceAll(word, `"`, `\"`) + `"`
	case !windows && (word == "" || strings.ContainsAny(word, " \t\n'\"\\$`&|;<>()[]{}*?!#~")):
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	default:
		return word
	}
}
