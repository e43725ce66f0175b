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

	private bool          // the response is private, and so are its revisions
	sent    adapters.Sent // the response, if the bot posted it itself
	postErr error         // why the bot could not post it
	urlUses atomic.Int32  // how often the response URL has been used
}

// respond implements [adapters.Interaction.Respond]. It prefers the response URL,
// which is outside the channel's rate limit and works where the bot is not a
// member. That takes no files, so the bot posts a response that has any.
func (r *responder) respond(ctx context.Context, post *adapters.Post) error {
	r.private = r.private || r.origin.Private || post.Private()
	switch {
	case r.private:
		return r.respondPrivately(ctx, post)
	case post.Interim:
		return r.respondEditably(ctx, post)
	case len(post.Files) > 0 || r.sent.ID != "":
		return r.respondAsBot(ctx, post)
	case isRecord(post) && r.postErr == nil:
		return r.respondWithRecord(ctx, post)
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

// respondEditably sends a response that will be revised. The bot has to post it
// itself: a response URL can replace only a message whose button was pressed. Where
// the bot cannot post, only the user is shown it, and the channel gets the last revision.
func (r *responder) respondEditably(ctx context.Context, post *adapters.Post) error {
	err := r.respondAsBot(ctx, post)
	if err == nil || r.sent.ID != "" || errors.Is(err, adapters.ErrFilesRefused) {
		return err
	}
	return r.respondPrivately(ctx, post)
}

// revise implements [adapters.Interaction.Revise]. A response that the bot did not
// post itself cannot be edited, so then only the last revision is sent, as a new message.
func (r *responder) revise(ctx context.Context, post *adapters.Post) error {
	switch {
	case r.sent.ID != "":
		return r.respondAsBot(ctx, post)
	case post.Interim:
		return nil
	default:
		return r.respond(ctx, post)
	}
}

// respondAsBot posts the response as an ordinary message, or edits that. If a post with
// files fails altogether, it asks the relay for one without, which can use the response URL.
func (r *responder) respondAsBot(ctx context.Context, post *adapters.Post) error {
	sent, err := r.client.publish(ctx, r.origin.Message, post.Key, r.sent, post)
	if sent.ID != "" { // after a failed edit, the earlier message is still the response
		r.sent = sent
	}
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
