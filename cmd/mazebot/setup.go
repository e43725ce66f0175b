package main

import (
	"errors"
	"net/url"
	"strings"

	"github.com/spf13/cobra"

	"mazebot/adapters/discord"
	"mazebot/adapters/slack"
)

func (t *terminal) setupCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "setup discord|slack",
		Short:     "Print the steps to create the app",
		ValidArgs: []string{"discord", "slack"},
		RunE: func(_ *cobra.Command, args []string) error {
			switch strings.ToLower(strings.Join(args, " ")) {
			case "discord":
				t.println(t.translate(strings.TrimSpace(discord.Setup)))
			case "slack": // the link is a YAML comment, so it does no harm if pasted with the manifest
				t.println(t.translate(slack.Setup + "\n# This link does step 1 for you: " + manifestLink()))
			default:
				return errors.New("setup takes discord or slack")
			}
			return nil
		},
	}
}

// manifestLink returns the address that creates a Slack app from our manifest.
func manifestLink() string {
	_, manifest, _ := strings.Cut(slack.Setup, "\n\n")
	return "https://api.slack.com/apps?new_app=1&manifest_yaml=" + strings.ReplaceAll(url.QueryEscape(manifest), "+", "%20")
}
