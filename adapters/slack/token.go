package slack

import (
	"context"
	"errors"
	"fmt"

	"github.com/slack-go/slack"

	"mazebot/adapters/internal/web"
)

// authTest asks Slack who the bot is, and records the bot token's scopes.
func (c *Client) authTest(ctx context.Context) (*slack.AuthTestResponse, error) {
	self, err := c.api.AuthTestContext(ctx)
	if err != nil {
		return nil, web.RemoveURL(c.handleAPIError(err))
	}
	c.grantedScopes.Store(new(parseScopes(self.Header.Get("X-OAuth-Scopes"))))
	return self, nil
}

// signIn sets c.self, trying until Slack can be reached. It returns false if the
// bot token is dead, or the context ends first.
func (c *Client) signIn(ctx context.Context) bool {
	var pacer web.Pacer
	for c.self == nil {
		if err := pacer.Wait(ctx); err != nil {
			return false
		}
		self, err := c.authTest(ctx)
		switch {
		case ctx.Err() != nil, isDeadToken(err):
			return false
		case err != nil:
			c.log.Warn("reconnecting", "error", err)
		default:
			c.self = self
		}
	}
	if missing := c.grantedScopes.Load().missing(); len(missing) > 0 {
		c.log.Warn(addScopesAdvice(missing...))
	}
	return true
}

// watchToken tries the bot token about once a minute. An uninstalled app keeps
// its socket and gets no more messages, so no other call would fail, and an app
// that has not subscribed to app_uninstalled is not told.
func (c *Client) watchToken(ctx context.Context) {
	for {
		if err := web.Sleep(ctx, 6*c.config.Timeout); err != nil {
			return
		}
		_, _ = c.authTest(ctx) // a dead token stops the client, and any other failure is ignored
	}
}

// isDeadToken reports whether an error says that a token will never work.
func isDeadToken(err error) bool {
	return hasCode(err, "invalid_auth", "not_authed", "account_inactive", "token_revoked", "token_expired", "not_allowed_token_type")
}

var (
	errUninstalled   = errors.New("the app was uninstalled, or its token revoked: install it again, under Install App, and copy its Bot User OAuth Token into SLACK_BOT_TOKEN")
	errSocketModeOff = errors.New("the app's Socket Mode was turned off: turn it on, under Socket Mode, and restart")
)

func botTokenError(err error) error {
	return fmt.Errorf("the token in SLACK_BOT_TOKEN was refused (%w): see that the app is installed, and copy the Bot User OAuth Token from OAuth & Permissions", err)
}

// errAppToken is wrapped by the error for an app token that will never work.
var errAppToken = errors.New("the token in SLACK_APP_TOKEN opens no socket")

func appTokenError(err error) error {
	return fmt.Errorf("%w (%w): make an app-level token with the connections:write scope, under Basic Information", errAppToken, err)
}
