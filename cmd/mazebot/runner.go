package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"mazebot/cmd/mazebot/internal/runner"
)

func (t *terminal) runnerCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "runner",
		Short: "Judge the code that the bot is sent, in a sandbox",
		Args:  cobra.NoArgs,
		Long: `Judge the code that the bot is sent, in a sandbox. It takes jobs from the socket that
MAZEBOT_JUDGE_SOCKET names. It needs Linux, a user that is not root, and no token.
Read docs/runner.md first: this runs strangers' code.`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			socket := t.getenv("MAZEBOT_JUDGE_SOCKET")
			if socket == "" {
				return t.fail(errors.New("MAZEBOT_JUDGE_SOCKET is not set: give the runner and the bot the same path"))
			}
			var level slog.Level
			if err := level.UnmarshalText([]byte(cmp.Or(t.getenv("MAZEBOT_LOG_LEVEL"), "info"))); err != nil {
				return t.fail(fmt.Errorf("%s is not valid: %w", "MAZEBOT_LOG_LEVEL", err))
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			log := slog.New(slog.NewJSONHandler(t.stderr, &slog.HandlerOptions{Level: level}))
			log.Info("testing the sandbox", "version", currentBuild())
			if err := runner.Run(ctx, socket, log); err != nil && ctx.Err() == nil {
				log.Error("the runner cannot run", "error", err.Error())
				return failed
			}
			return nil
		},
	}
}
