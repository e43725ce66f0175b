package slack

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"github.com/slack-go/slack"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
)

// scopes are all that the bot uses. A history scope delivers the messages of
// one kind of conversation, mentions included, so app_mentions:read is not needed.
const scopes = "chat:write, commands, files:read, files:write, channels:history, groups:history, im:history, mpim:history"

// Setup is the steps to create the app, with its manifest.
const Setup = `1. Open https://api.slack.com/apps, choose Create New App, then From a manifest, and paste the YAML below.
2. Under Basic Information, generate an app-level token with the connections:write scope. Copy it into SLACK_APP_TOKEN.
3. Under Install App, install it to your workspace. Copy the Bot User OAuth Token into SLACK_BOT_TOKEN.
4. Run "mazebot doctor" to check the tokens and the scopes.
5. Run "mazebot serve". In a channel, type "/invite @mazebot" and paste a maze.

display_information:
  name: mazebot
  description: Answers the fire, ghost and ice mazes, and draws the route
features:
  bot_user:
    display_name: mazebot
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  slash_commands:
    - command: /maze
      description: Solve a maze
      usage_hint: help
      should_escape: false
  shortcuts:
    - name: Solve maze
      type: message
      callback_id: solve_maze
      description: Solve the maze in this message
oauth_config:
  scopes:
    bot: [` + scopes + `]
settings:
  socket_mode_enabled: true
  interactivity:
    is_enabled: true
  event_subscriptions:
    bot_events: [message.channels, message.groups, message.im, message.mpim]
`

// missingScopes returns those that the token lacks, if Slack listed what it has.
func missingScopes(self *slack.AuthTestResponse) (missing []string) {
	granted := strings.Fields(strings.ReplaceAll(self.Header.Get("X-OAuth-Scopes"), ",", " "))
	for scope := range strings.SplitSeq(scopes, ", ") {
		if len(granted) > 0 && !slices.Contains(granted, scope) {
			missing = append(missing, scope)
		}
	}
	return missing
}

func scopeMend(missing []string) string {
	return "add " + strings.Join(missing, ", ") + " to the bot's scopes, under OAuth & Permissions, and reinstall the app"
}

// Doctor checks both tokens and the scopes.
func Doctor(ctx context.Context, config Config) (findings []adapters.Finding) {
	c := New(config, nil, slog.New(slog.DiscardHandler))
	defer c.Close()
	check := func(variable string, explain func(error) error, do func() error) bool {
		err := call(ctx, web.Repeatable, do)
		finding := adapters.Finding{OK: err == nil, Text: variable + " works"}
		if isRefusal(err) {
			finding.Text = explain(slack.SlackErrorResponse{Err: codeOf(err)}).Error()
		} else if err != nil {
			finding.Text = fmt.Sprintf("could not check %s (%v): check the network and SLACK_API_URL", variable, err)
		}
		findings = append(findings, finding)
		return finding.OK
	}

	var self *slack.AuthTestResponse
	if check("SLACK_BOT_TOKEN", botTokenError, func() (err error) { self, err = c.api.AuthTestContext(ctx); return err }) {
		if missing := missingScopes(self); missing != nil {
			findings = append(findings, adapters.Finding{Text: scopeMend(missing)})
		} else if self.Header.Get("X-OAuth-Scopes") != "" {
			findings = append(findings, adapters.Finding{OK: true, Text: "the bot has every scope that it needs"})
		}
	}
	check("SLACK_APP_TOKEN", appTokenError, func() error { _, _, err := c.api.StartSocketModeContext(ctx); return err })
	return findings
}
