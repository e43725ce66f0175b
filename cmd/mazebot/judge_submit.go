package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"mazebot/bot"
	"mazebot/cmd/mazebot/internal/program"
	"mazebot/internal/command"
	"mazebot/internal/judge"
	"mazebot/solver"
)

// shrinkBudget leaves room to report any failure within half a minute.
var shrinkBudget = 25 * time.Second

var errInterrupted = errors.New("interrupted")

// A submitter does what "judge" and "stress" have in common: it takes the user's
// program from the arguments, has it judged, and saves the failing input.
type submitter struct {
	terminal *terminal
	language bot.Language // of the report

	tool    string // --with
	outFile string // --out

	runner     judge.Runner
	submission judge.Submission

	verdictOnly    bool   // a failure is not shrunk
	progressPrefix string // which of several files this is

	// showVerdict, if not nil, prints the verdict as soon as it is known.
	showVerdict func(*judge.Judgement)
}

func (s *submitter) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.tool, "with", "", "the compiler or interpreter, as a `PROGRAM` such as pypy3 or g++-14")
	cmd.Flags().StringVar(&s.outFile, "out", "", "save the failing input in `FILE`")
}

// loadSource reads a source file, and finds its problem from the words of a KIND, if there are any.
func (s *submitter) loadSource(kindWords []string, path string) error {
	language := program.LanguageOf(path, s.tool)
	if language == "" {
		return &obstacleError{kind: bot.UnknownLanguage, name: path, remedy: listExtensions(judge.Language.Known)}
	}
	if _, err := os.Stat(path); err != nil {
		return err
	}
	if err := checkOutFile(s.outFile, path); err != nil {
		return err
	}
	spelling, err := findProblem(kindWords, path)
	if err != nil {
		return err
	}
	if spelling.Argument != solver.NoArgument && !language.CanCall() {
		return &obstacleError{kind: bot.UncallableFile, name: path, remedy: listExtensions(judge.Language.CanCall)}
	}
	code, err := program.ReadSource(path)
	if err != nil {
		return err
	}
	s.runner = program.Runner{Tool: s.tool, FileName: filepath.Base(path)}
	s.submission.Spelling = spelling
	s.submission.Code = code
	s.submission.Language = language
	s.submission.FileName = filepath.Base(path)
	return nil
}

// findProblem returns the problem that the words of a KIND name or, with none, the source's path.
func findProblem(kindWords []string, path string) (*solver.Spelling, error) {
	if len(kindWords) > 0 {
		return kind(strings.Join(kindWords, " "))
	}
	absolute, err := filepath.Abs(path) // the working directory may name the problem
	if err != nil {
		return nil, err
	}
	spelling, other := command.ProblemInPath(absolute)
	if other != "" {
		return nil, &obstacleError{kind: unsupportedProblem, name: other}
	}
	if spelling == nil {
		return nil, &obstacleError{kind: bot.UnnamedProblem, name: path}
	}
	return spelling, nil
}

// unsupportedProblem is the obstacle of a path that names a problem that is not ours.
const unsupportedProblem bot.ObstacleKind = "unsupported_problem"

// listExtensions returns the file extensions of some of the languages, separated by spaces.
func listExtensions(include func(judge.Language) bool) string {
	var extensions []string
	for _, language := range judge.Languages() {
		if include(language) {
			extensions = append(extensions, language.Extensions()...)
		}
	}
	return strings.Join(slices.Compact(extensions), " ")
}

// An obstacleError is a reason why a program cannot be judged, which the catalog can word.
type obstacleError struct {
	kind   bot.ObstacleKind
	name   string // of the file, the problem or the tool
	remedy string
}

func (e *obstacleError) Error() string { return string(e.kind) + ": " + e.name }

// reportObstacle prints an obstacle, and returns the exit status for it. It returns any other error as it is.
func (s *submitter) reportObstacle(err error) error {
	e, ok := errors.AsType[*obstacleError](err)
	if !ok {
		return err
	}
	obstacle := bot.Obstacle{Kind: e.kind, Name: e.name, Remedy: e.remedy}
	s.terminal.warn("mazebot: " + plain.Render(s.language.CannotJudge(obstacle)))
	return badInput
}

// untilInterrupted returns a context that ends when the user stops mazebot or closes its terminal.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}

// submit judges the program behind a progress bar, until it is done or the user interrupts it.
func (s *submitter) submit(ctx context.Context) (*judge.Judgement, error) {
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	if !s.verdictOnly {
		s.submission.ShrinkBudget = shrinkBudget
	}
	eraseProgress := s.showProgress()
	if s.showVerdict != nil {
		s.submission.OnVerdict = func(j *judge.Judgement) {
			eraseProgress()
			s.showVerdict(j)
			_ = s.terminal.out.Flush() // an error in writing is reported with the last flush
		}
	}
	judgement, err := judge.Run(ctx, s.runner, s.submission)
	eraseProgress()
	if missing, ok := errors.AsType[*program.MissingError](err); ok {
		return nil, &obstacleError{kind: bot.MissingTool, name: missing.Tool, remedy: missing.Install}
	}
	if err != nil && ctx.Err() != nil {
		return nil, errInterrupted
	}
	return judgement, err
}

// showProgress draws a progress bar if standard error is a terminal. A bar that
// cannot be drawn is no reason to stop, so its errors are ignored. Once erased, the
// bar is drawn again by the next step.
func (s *submitter) showProgress() (erase func()) {
	if !isTerminal(s.terminal.stderr) {
		return func() {}
	}
	bar := progressbar.NewOptions(len(s.submission.Cases),
		progressbar.OptionSetWriter(s.terminal.stderr),
		progressbar.OptionShowCount(),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(false),
		progressbar.OptionSetWidth(30),
	)
	s.submission.OnProgress = func(step judge.Step, finished int) {
		if finished == 0 {
			bar.Describe(s.progressPrefix + s.language.Label("step_"+string(step)))
		}
		_ = bar.Add(finished)
	}
	return func() { _ = bar.Clear() }
}

// failingInput returns the input to report, in the judge's exact format, or nil.
func failingInput(j *judge.Judgement) *string {
	if j.Failure == nil {
		return nil
	}
	return new(j.Spelling.Input(j.Failure.Mazes...))
}

// finish saves the failing input if --out asks for it, and returns the exit status.
func (s *submitter) finish(j *judge.Judgement) error {
	if input := failingInput(j); input != nil && s.outFile != "" {
		if err := os.WriteFile(s.outFile, []byte(*input), 0o666); err != nil {
			return err
		}
	}
	if j.Verdict != judge.AC {
		return failed
	}
	return nil
}
