package slack

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/slack-go/slack"

	"mazebot/adapters"
)

// An origin is where an interaction happened, and how to answer it there. It is
// JSON because a modal carries it in its metadata.
type origin struct {
	Message     adapters.Ref `json:"at"` // the message that was acted on; for a slash command, only the channel
	ResponseURL string       `json:"url"`
	Marker      string       `json:"label,omitempty"`   // the pressed reply's; see replyMarker
	Private     bool         `json:"private,omitempty"` // the pressed reply is ephemeral
}

// A responder answers one interaction.
type responder struct {
	client *Client
	origin origin
	userID string

	sent    adapters.Sent // the response, if the bot posted it itself
	postErr error         // why the bot could not post it
	urlUses atomic.Int32  // how often the response URL has been used
}

// respond implements [adapters.Interaction.Respond]. It prefers the response URL,
// which is outside the channel's rate limit and works where the bot is not a
// member. That takes no files, so the bot posts a response that has any.
func (r *responder) respond(ctx context.Context, post *adapters.Post) error {
	switch {
	case post.Private() || r.origin.Private:
		return r.respondPrivately(ctx, post)
	case len(post.Files) > 0 || r.sent.ID != "":
		return r.respondAsBot(ctx, post)
	case r.postErr != nil && !errors.Is(r.postErr, adapters.ErrOutside):
		// Posting may be forbidden here, or the first attempt may have arrived after all.
		return r.respondPrivately(ctx, post)
	}
	body := r.client.newMessageBody(ctx, post, replyMarker(post.Key, nil))
	public := slack.WebhookMessage{ResponseType: slack.ResponseTypeInChannel, ThreadTimestamp: r.origin.Message.Thread}
	err := r.sendToResponseURL(ctx, body, public)
	if isResponseURLUnusable(err) {
		return r.respondAsBot(ctx, post)
	}
	return err
}

// respondAsBot posts the response as an ordinary message. If a post with files
// fails altogether, it asks the relay for one without, which can use the response URL.
func (r *responder) respondAsBot(ctx context.Context, post *adapters.Post) error {
	var err error
	r.sent, err = r.client.publish(ctx, r.origin.Message, post.Key, r.sent, post)
	if err == nil || r.sent.ID != "" || len(post.Files) == 0 || errors.Is(err, adapters.ErrFilesRefused) {
		return err
	}
	r.postErr = err
	return filesRefused(err)
}

func (r *responder) respondPrivately(ctx context.Context, post *adapters.Post) error {
	post, err := r.client.sendFilesDirectly(ctx, r.userID, post)
	if err != nil {
		return err
	}
	body := r.client.newMessageBody(ctx, post, "")
	ephemeral := slack.WebhookMessage{ResponseType: slack.ResponseTypeEphemeral}

	// A response URL can put only a public message in a thread. It is still the way
	// to answer, in the channel, if the bot cannot post there.
	if ephemeralThread(r.origin.Message) != "" {
		if err := r.client.postEphemeral(ctx, r.origin.Message, r.userID, body); err == nil {
			return nil
		}
		return r.sendToResponseURL(ctx, body, ephemeral)
	}
	err = r.sendToResponseURL(ctx, body, ephemeral)
	if isResponseURLUnusable(err) {
		return r.client.postEphemeral(ctx, r.origin.Message, r.userID, body)
	}
	return err
}

// updatePressedMessage implements [adapters.Interaction.Update]. If that message
// was sent through a response URL, or the bot is not a member of its channel,
// only the press's own response URL can change it.
func (r *responder) updatePressedMessage(ctx context.Context, post *adapters.Post) error {
	body := r.client.newMessageBody(ctx, post, r.origin.Marker)
	err := r.client.updateMessage(ctx, r.origin.Message, body)
	if hasCode(err, "cant_update_message", "edit_window_closed") || errors.Is(err, adapters.ErrOutside) {
		return r.sendToResponseURL(ctx, body, slack.WebhookMessage{ReplaceOriginal: true})
	}
	return err
}
