package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/spf13/cobra"

	"mazebot/adapters"
	"mazebot/adapters/discord"
	"mazebot/adapters/slack"
	"mazebot/bot"
	"mazebot/config"
	"mazebot/internal/jobs"
)

const (
	// drainTime leaves a margin within the 25 seconds of grace that deploy/ allows.
	drainTime = 24 * time.Second
	// memoryTarget is a soft limit. With the binary itself, it keeps a burst under
	// 100 MB, and leaves the worst requests room under 200 MB.
	memoryTarget = 78 << 20
)

// A platform is a chat that the bot can connect to.
type platform interface {
	Name() string
	Run(context.Context) error
	Close()
}

func discordConfig(c *config.Config) discord.Config {
	return discord.Config{
		Token:      c.DiscordToken,
		APIURL:     &c.DiscordAPIURL,
		ShardID:    c.DiscordShardID,
		ShardCount: c.DiscordShardCount,
		Judging:    c.JudgeSocket != "",
	}
}

func slackConfig(c *config.Config) slack.Config {
	return slack.Config{
		BotToken: c.SlackBotToken,
		AppToken: c.SlackAppToken,
		APIURL:   &c.SlackAPIURL,
		Judging:  c.JudgeSocket != "",
	}
}

func (t *terminal) serveCommand() *cobra.Command {
	return t.withEnvFile(&cobra.Command{
		Use:   "serve",
		Short: "Run the bot on Discord, Slack or both",
		Args:  cobra.NoArgs,
		Long: `Run the bot on Discord, Slack or both. Set DISCORD_TOKEN, or SLACK_BOT_TOKEN and
SLACK_APP_TOKEN; "mazebot setup" shows how to get them.`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			c, err := t.loadConfig()
			if err != nil {
				return err
			}
			if t.getenv("GOMEMLIMIT") == "" {
				debug.SetMemoryLimit(memoryTarget)
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			log := slog.New(slog.NewJSONHandler(t.stderr, &slog.HandlerOptions{Level: c.LogLevel}))
			for _, misspelling := range config.Misspelt(t.environ) {
				log.Warn(misspelling.Error())
			}
			if err := serve(ctx, c, log); err != nil {
				log.Error("the bot cannot run", "error", err)
				return failed
			}
			return nil
		},
	})
}

// serve runs the bot until the context ends, or no platform is left.
func serve(ctx context.Context, c *config.Config, log *slog.Logger) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.HTTPAddr)
	if err != nil {
		return fmt.Errorf("MAZEBOT_HTTP_ADDR: %w", err)
	}
	metrics := prometheus.NewRegistry()
	metrics.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	var judges *jobs.Server // nil unless code from chat is judged
	if c.JudgeSocket != "" {
		judges, err = jobs.Listen(ctx, c.JudgeSocket, log, metrics)
		if err != nil {
			return errors.Join(fmt.Errorf("MAZEBOT_JUDGE_SOCKET: %w", err), listener.Close())
		}
		defer judges.Close()
	}
	options := adapters.Options{
		Judges:        judges,
		Unasked:       c.SpeaksUnasked,
		MaxInputBytes: c.MaxInputBytes,
		Log:           log,
		Metrics:       metrics,
	}
	if c.Language != "auto" {
		options.Language = bot.Language(c.Language)
	}
	relay := adapters.NewRelay(options)

	var platforms []platform
	if c.DiscordToken != "" {
		platforms = append(platforms, discord.New(discordConfig(c), relay, log))
	}
	if c.SlackBotToken != "" {
		platforms = append(platforms, slack.New(slackConfig(c), relay, log))
	}
	for _, p := range platforms {
		relay.SetState(p.Name(), adapters.Connecting)
		defer p.Close()
	}

	server := &http.Server{
		Handler:           monitoringHandler(relay, judges, metrics),
		ReadHeaderTimeout: 5 * time.Second,
		IdleTimeout:       time.Minute,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	go func() { _ = server.Serve(listener) }() // it ends only by Close
	defer server.Close()
	log.Info("listening", "address", listener.Addr().String(), "version", currentBuild())

	var running sync.WaitGroup
	for _, p := range platforms {
		running.Go(func() {
			err := p.Run(ctx)
			relay.SetState(p.Name(), adapters.Stopped)
			if err != nil {
				log.Error("platform stopped", "platform", p.Name(), "error", err)
			}
		})
	}
	running.Wait()

	askedToStop := ctx.Err() != nil
	log.Info("stopping")
	if judges != nil {
		judges.Close() // a job could outlast the drain, and its user must be told in time
	}
	drain, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTime)
	defer cancel()
	relay.Close(drain)
	if !askedToStop {
		return errors.New("no platform is left")
	}
	return nil
}
