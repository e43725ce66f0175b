package slack

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/slack-go/slack"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
)

// call makes a Web API call with the bot token, with retries.
func (c *Client) call(ctx context.Context, repeat web.Repeat, do func() error) error {
	return web.Retry(ctx, repeat, func() error { return c.handleAPIError(do()) })
}

// handleAPIError translates the error of a call made with the bot token into one
// that the relay or [web.Retry] understands. If the token is dead, it also stops the client.
func (c *Client) handleAPIError(err error) error {
	response, _ := errors.AsType[slack.SlackErrorResponse](err)
	switch response.Err {
	case "message_not_found", "thread_not_found", "cannot_reply_to_message":
		return adapters.ErrGone
	case "not_in_channel", "channel_not_found":
		return fmt.Errorf("%w: %w", adapters.ErrOutside, err)
	case "internal_error", "fatal_error", "service_unavailable", "request_timeout":
		return fmt.Errorf("%w: %w", web.ErrTransient, err)
	case "missing_scope":
		return fmt.Errorf("%w: %s", err, addScopesAdvice(response.Needed))
	}
	if isDeadToken(err) {
		c.stop(botTokenError(err))
	}
	return err
}

// hasCode reports whether Slack answered a call with one of these error codes.
func hasCode(err error, codes ...string) bool {
	response, _ := errors.AsType[slack.SlackErrorResponse](err)
	return slices.Contains(codes, response.Err)
}

// hosts returns the hosts to which a download or a response URL may lead.
func (c *Client) hosts() web.Hosts {
	return web.Hosts{API: c.config.APIURL, Domains: []string{"slack.com", ".slack.com"}}
}
