package slack

import (
	"context"
	"errors"
	"net/url"

	"github.com/slack-go/slack"

	"mazebot/adapters/internal/web"
)

// maxResponseURLUses is how many messages Slack takes through one response URL.
const maxResponseURLUses = 5

var errResponseURLUsedUp = errors.New("the response URL has been used five times")

// sendToResponseURL sends a body with the options that are set in message. Every
// attempt counts as a use, unless Slack rate limited it.
func (r *responder) sendToResponseURL(ctx context.Context, body *messageBody, message slack.WebhookMessage) error {
	address, err := url.Parse(r.origin.ResponseURL)
	if err != nil || r.client.hosts().Check(address) != nil {
		return web.ErrForeignHost
	}
	message.Text = body.fallbackText
	message.Blocks = &slack.Blocks{BlockSet: body.blocks}
	message.UnfurlLinks = new(false)
	repeat := web.OnlyOnce
	if message.ReplaceOriginal {
		repeat = web.Repeatable
	}
	return r.client.call(ctx, repeat, func() error {
		uses := r.urlUses.Add(1)
		if uses > maxResponseURLUses {
			return errResponseURLUsedUp
		}
		err := slack.PostWebhookCustomHTTPContext(ctx, r.origin.ResponseURL, r.client.http, &message)
		if _, rateLimited := errors.AsType[*web.RateLimitError](err); rateLimited {
			r.urlUses.Add(-1)
		}
		return err
	})
}

// isResponseURLUnusable reports whether an error means that nothing was sent
// through a response URL. One expires after half an hour, and a modal may stay open for longer.
func isResponseURLUnusable(err error) bool {
	_, rejected := errors.AsType[slack.StatusCodeError](err)
	return rejected || errors.Is(err, web.ErrForeignHost) || errors.Is(err, errResponseURLUsedUp)
}
