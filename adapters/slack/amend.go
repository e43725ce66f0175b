package slack

import (
	"context"
	"errors"

	"mazebot/adapters"
	"mazebot/internal/record"
)

// Amend implements [adapters.Amender]. It reads the reply first, to keep the marker
// by which that is found again.
func (c *Client) Amend(ctx context.Context, reply adapters.Ref, post *adapters.Post) error {
	current, err := c.fetchMessage(ctx, reply)
	if err != nil {
		return err
	}
	return c.updateMessage(ctx, reply, c.newMessageBody(ctx, post, current.marker()))
}

// isRecord reports whether a post is one that will be amended, such as a quiz.
func isRecord(post *adapters.Post) bool {
	return len(post.Buttons) > 0 && record.IsRecordButton(post.Buttons[0].Command)
}

// respondWithRecord posts a response as the bot if it can. What was sent through a
// response URL can be amended after a press, but not after a typed command.
func (r *responder) respondWithRecord(ctx context.Context, post *adapters.Post) error {
	err := r.respondAsBot(ctx, post)
	if !errors.Is(err, adapters.ErrOutside) {
		return err
	}
	r.postErr = err
	return r.respond(ctx, post)
}
