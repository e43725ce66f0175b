package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"mazebot/adapters"
	"mazebot/adapters/discord"
	"mazebot/adapters/slack"
)

func (t *terminal) setupCommand() *cobra.Command {
	return &cobra.Command{
		Use: "setup discord|slack", Short: "Print the steps to create the app", ValidArgs: []string{"discord", "slack"},
		RunE: func(_ *cobra.Command, args []string) error {
			steps := map[string]string{"discord": discord.Setup, "slack": slack.Setup}[strings.ToLower(strings.Join(args, " "))]
			if steps == "" {
				return errors.New("setup takes discord or slack")
			}
			t.println(strings.TrimSpace(steps))
			return nil
		},
	}
}

func (t *terminal) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use: "doctor", Short: "Check the settings, tokens, intent and scopes, and say how to mend them", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (status error) {
			c, err := t.loadConfig()
			if err != nil {
				return err
			}
			report := func(subject string, findings ...adapters.Finding) {
				for _, f := range findings {
					mark := "ok    "
					if !f.OK {
						mark, status = "MEND  ", failed
					}
					t.println(mark + subject + ": " + f.Text)
				}
			}
			report("settings", adapters.Finding{OK: true, Text: "all valid"})
			if c.DiscordToken != "" {
				report("discord", discord.Doctor(cmd.Context(), discordConfig(c))...)
			}
			if c.SlackBotToken != "" {
				report("slack", slack.Doctor(cmd.Context(), slackConfig(c))...)
			}
			return status
		},
	}
}
