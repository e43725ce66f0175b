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
	var manifestOnly bool
	cmd := &cobra.Command{
		Use:       "setup discord|slack",
		Short:     "Print the steps to create the app",
		ValidArgs: []string{"discord", "slack"},
		RunE: func(_ *cobra.Command, args []string) error {
			platform := strings.ToLower(strings.Join(args, " "))
			switch {
			case platform == "slack" && manifestOnly:
				t.println(strings.TrimSpace(slackManifest()))
			case platform == "slack": // the link is a YAML comment, so it does no harm if pasted with the manifest
				t.println(t.translate(slack.Setup + "\n# This link does step 1 for you: " + manifestLink()))
			case platform != "discord":
				return errors.New("setup takes discord or slack")
			case manifestOnly:
				return errors.New("--manifest is only for slack")
			default:
				t.println(t.translate(strings.TrimSpace(discord.Setup)))
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&manifestOnly, "manifest", false, "print only the Slack app's manifest, as YAML")
	return cmd
}

// slackManifest returns the YAML that follows the steps in [slack.Setup].
func slackManifest() string {
	_, manifest, _ := strings.Cut(slack.Setup, "\n\n")
	return manifest
}

// manifestLink returns the address that creates a Slack app from our manifest.
func manifestLink() string {
	return "https://api.slack.com/apps?new_app=1&manifest_yaml=" + strings.ReplaceAll(url.QueryEscape(slackManifest()), "+", "%20")
}
