package slack

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"github.com/slack-go/slack"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
)

// Doctor checks both tokens, the scopes, and that the tokens are of one app.
func Doctor(ctx context.Context, config Config) []adapters.Finding {
	c := New(config, nil, slog.New(slog.DiscardHandler))
	defer c.Close()
	botErr := web.Retry(ctx, web.Repeatable, func() (err error) {
		c.self, err = c.authTest(ctx)
		return err
	})
	findings := []adapters.Finding{tokenFinding("SLACK_BOT_TOKEN", botErr)}
	granted := *c.grantedScopes.Load()
	if len(granted.missing()) > 0 {
		findings = append(findings, adapters.Finding{Text: addScopesAdvice(granted.missing()...)})
	} else if len(granted) > 0 {
		findings = append(findings, adapters.Finding{OK: true, Text: "the bot has every scope that it needs"})
	}

	if config.Judging {
		// A bot token cannot read its app's shortcuts, so this can only be a reminder.
		reminder := `if a message's menu has no Judge code, paste what "mazebot setup slack --manifest" prints under App Manifest`
		findings = append(findings, adapters.Finding{OK: true, Text: reminder})
	}

	s, appErr := c.dial(ctx)
	findings = append(findings, tokenFinding("SLACK_APP_TOKEN", appErr))
	if appErr != nil {
		return findings
	}
	// Slack shares events among all of an app's sockets, so this one must not linger.
	s.close()
	if botErr == nil {
		findings = append(findings, c.sameAppFinding(ctx, s.appID))
	}
	return findings
}

func tokenFinding(variable string, err error) adapters.Finding {
	switch {
	case err == nil:
		return adapters.Finding{OK: true, Text: variable + " works"}
	case errors.Is(err, errAppToken), errors.Is(err, errSocketModeOff):
		return adapters.Finding{Text: err.Error()}
	case isDeadToken(err):
		return adapters.Finding{Text: botTokenError(err).Error()}
	default:
		return adapters.Finding{Text: fmt.Sprintf("could not check %s (%v): check the network and SLACK_API_URL", variable, err)}
	}
}

// sameAppFinding compares the bot's app with the socket's. With tokens from two apps,
// the bot would receive one app's events and answer as the other.
func (c *Client) sameAppFinding(ctx context.Context, socketAppID string) adapters.Finding {
	var bot *slack.Bot
	err := c.call(ctx, web.Repeatable, func() (err error) {
		bot, err = c.api.GetBotInfoContext(ctx, slack.GetBotInfoParameters{Bot: c.self.BotID})
		return err
	})
	switch {
	case hasCode(err, "missing_scope"):
		return adapters.Finding{OK: true, Text: "optional, for people's languages and names, and to check that both tokens belong to one app: " + addScopesAdvice(usersScope)}
	case err != nil:
		return adapters.Finding{Text: fmt.Sprintf("could not check that both tokens belong to one app (%v): try again", err)}
	case bot.AppID != socketAppID:
		return adapters.Finding{Text: fmt.Sprintf("SLACK_BOT_TOKEN belongs to app %s, and SLACK_APP_TOKEN to app %s: take both from one app", bot.AppID, socketAppID)}
	default:
		return adapters.Finding{OK: true, Text: "both tokens belong to app " + socketAppID}
	}
}

// FindChannel returns [adapters.ErrOutside] if there is no such channel that the
// bot is in. It reads the history, since conversations.info needs scopes of its own.
func FindChannel(ctx context.Context, config Config, id string) error {
	c := New(config, nil, slog.New(slog.DiscardHandler))
	defer c.Close()
	return c.call(ctx, web.Repeatable, func() error {
		_, err := c.api.GetConversationHistoryContext(ctx, &slack.GetConversationHistoryParameters{ChannelID: id, Limit: 1})
		return err
	})
}
