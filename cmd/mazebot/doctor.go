package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"mazebot/adapters"
	"mazebot/adapters/discord"
	"mazebot/adapters/slack"
	"mazebot/config"
	"mazebot/internal/jobs"
)

func (t *terminal) doctorCommand() *cobra.Command {
	return t.withEnvFile(&cobra.Command{
		Use:   "doctor",
		Short: "Check the settings, tokens, intent and scopes, and say how to mend them",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return t.runDoctor(cmd.Context()) },
	})
}

func (t *terminal) runDoctor(ctx context.Context) error {
	healthy := true
	report := func(subject string, findings ...adapters.Finding) {
		for _, finding := range findings {
			t.printFinding(subject, finding)
			healthy = healthy && finding.OK
		}
	}
	for _, misspelling := range config.Misspelt(t.environ) {
		report("settings", adapters.Finding{Text: misspelling.Error()})
	}
	c, err := t.loadConfig()
	if err != nil {
		return err
	}
	if healthy {
		report("settings", adapters.Finding{OK: true, Text: "all valid"})
	}
	if c.DiscordToken != "" {
		report("discord", discord.Doctor(ctx, discordConfig(c))...)
	}
	if c.SlackBotToken != "" {
		report("slack", slack.Doctor(ctx, slackConfig(c))...)
	}
	for _, id := range c.Channels {
		if id != "all" && id != "none" && id != "" {
			report("channels", checkChannel(ctx, c, id))
		}
	}
	if c.JudgeSocket != "" {
		report("judge", checkRunners(ctx, c.JudgeSocket))
	}
	if !healthy {
		return failed
	}
	return nil
}

func (t *terminal) printFinding(subject string, finding adapters.Finding) {
	mark := "ok"
	if !finding.OK {
		mark = "MEND"
	}
	t.println(fmt.Sprintf("%-4s  %s: %s", t.translate(mark), t.translate(subject), t.translate(finding.Text)))
}

// checkChannel asks a channel's platform whether the bot can see it.
func checkChannel(ctx context.Context, c *config.Config, id string) adapters.Finding {
	isDiscord := strings.Trim(id, "0123456789") == "" // Slack's IDs begin with a letter
	var err error
	switch {
	case isDiscord && c.DiscordToken != "":
		err = discord.FindChannel(ctx, discordConfig(c), id)
	case !isDiscord && c.SlackBotToken != "":
		err = slack.FindChannel(ctx, slackConfig(c), id)
	default:
		return adapters.Finding{Text: "channel " + id + " is of a platform that has no token: remove it from MAZEBOT_CHANNELS"}
	}
	switch {
	case errors.Is(err, adapters.ErrOutside):
		return adapters.Finding{Text: "there is no channel " + id + " that the bot can see: check its ID in MAZEBOT_CHANNELS, and add the bot there"}
	case err != nil:
		return adapters.Finding{Text: fmt.Sprintf("could not check channel %s (%v): try again", id, err)}
	default:
		return adapters.Finding{OK: true, Text: "channel " + id + " can be read"}
	}
}

// checkRunners asks the running bot about its runners and its queue.
func checkRunners(ctx context.Context, socket string) adapters.Finding {
	if info, err := os.Stat(filepath.Dir(socket)); err != nil || !info.IsDir() {
		return adapters.Finding{Text: "the folder of MAZEBOT_JUDGE_SOCKET does not exist: create it, for the bot's user"}
	}
	status, err := jobs.FetchStatus(ctx, socket)
	switch {
	case err != nil: // as before the first start, so it is no fault
		return adapters.Finding{OK: true, Text: "no bot answers on MAZEBOT_JUDGE_SOCKET: run doctor again once it has started, to see its runners"}
	case status.Runners == 0:
		return adapters.Finding{Text: `no runner is connected: start "mazebot runner", or read its log`}
	}
	var languages []string
	for _, language := range status.Languages {
		languages = append(languages, string(language))
	}
	text := fmt.Sprintf("runners: %d, with %s; jobs running: %d, waiting: %d",
		status.Runners, strings.Join(languages, ", "), status.Running, status.Waiting)
	return adapters.Finding{OK: true, Text: text}
}
