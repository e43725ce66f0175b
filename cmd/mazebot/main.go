// Mazebot answers maze problems in Discord, in Slack and in a terminal, and judges
// programs for them. Run "mazebot help" for its commands.
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"mazebot/bot"
	"mazebot/cmd/mazebot/internal/sandbox"
)

func main() {
	sandbox.RunHelper()
	t := &terminal{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, environ: os.Environ()}
	os.Exit(t.run(context.Background(), os.Args[1:]))
}

// A status is an error that sets the exit status, after its cause was printed.
// Any other error is printed, and means bad input or usage.
type status int

const (
	failed   status = 1 // a check failed, or the bot could not run
	badInput status = 2
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// run runs a command line and returns its exit status.
func (t *terminal) run(ctx context.Context, args []string) int {
	t.out = bufio.NewWriterSize(t.stdout, 64<<10)
	root := t.rootCommand()
	root.SetArgs(args)
	t.lang = findLanguageFlag(args)
	err := root.ExecuteContext(ctx)
	if writeErr := t.out.Flush(); writeErr != nil {
		err = t.fail(writeErr)
	}
	if s, ok := errors.AsType[status](err); ok {
		return int(s)
	}
	if err != nil {
		t.complain(err)
		return int(badInput)
	}
	return 0
}

func (t *terminal) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "mazebot",
		Short: "Answer maze problems as their judges would, and judge your programs for them",
		Example: `  mazebot solve maze.txt
  mazebot judge 4179.py
  mazebot serve`,
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: func(*cobra.Command, []string) error { return t.checkLanguage() },
	}
	root.PersistentFlags().StringVar(&t.lang, "lang", "", "reply in `en|ko` (default: MAZEBOT_LANG, or as the input and the locale suggest)")
	root.AddCommand(
		t.solveCommand(),
		t.checkCommand(),
		t.trapsCommand(),
		t.genCommand(),
		t.judgeCommand(),
		t.stressCommand(),
		t.testsCommand(),
		t.rulesCommand(),
		t.hintCommand(),
		t.problemsCommand(),
		t.serveCommand(),
		t.runnerCommand(),
		t.setupCommand(),
		t.doctorCommand(),
		t.healthCommand(),
		t.versionCommand(),
	)
	for _, word := range bot.Commands() { // so that the words in a Korean reply work here too
		if cmd, _, err := root.Find([]string{word.Value}); err == nil {
			cmd.Aliases = []string{word.Korean}
		}
	}
	root.InitDefaultHelpFlag() // without this, "--help --lang ko" takes ko for a command
	t.translateHelp(root)
	refuseUnknownHelpTopics(root)
	root.SetOut(t.out)
	root.SetErr(t.stderr)
	root.SetFlagErrorFunc(t.reportFlagError)
	return root
}
