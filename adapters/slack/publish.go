package slack

import (
	"context"
	"errors"
	"fmt"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
	"mazebot/bot"
)

// Put implements [adapters.Chat].
func (c *Client) Put(ctx context.Context, to *adapters.Message, previous adapters.Sent, post *adapters.Post) (adapters.Sent, error) {
	if !post.Private() || previous.ID != "" || isDirectChannel(to.Channel) {
		return c.publish(ctx, to.Ref, to.ID, previous, post)
	}
	post, err := c.sendFilesDirectly(ctx, to.Author, post)
	if err != nil {
		return adapters.Sent{}, err
	}
	return adapters.Sent{}, c.postEphemeral(ctx, to.Ref, to.Author, c.newMessageBody(ctx, post, ""))
}

// Delete implements [adapters.Chat].
func (c *Client) Delete(ctx context.Context, reply adapters.Sent) error {
	c.deleteUploads(ctx, reply)
	return c.deleteMessage(ctx, reply.Ref)
}

func (c *Client) deleteMessage(ctx context.Context, ref adapters.Ref) error {
	return c.call(ctx, web.Repeatable, func() error {
		_, _, err := c.api.DeleteMessageContext(ctx, ref.Channel, ref.ID)
		return err
	})
}

// publish posts a reply, or edits the previous one, and then uploads its files.
// The reply goes in to's thread, or in its channel if it has none. The files get
// their IDs first, so that the reply's marker can list them beside the key.
func (c *Client) publish(ctx context.Context, to adapters.Ref, key string, previous adapters.Sent, post *adapters.Post) (adapters.Sent, error) {
	fileIDs, uploadURLs, err := c.reserveUploads(ctx, post.Files)
	if err != nil {
		return previous, filesRefused(err)
	}
	sent := adapters.Sent{Ref: previous.Ref, Files: fileIDs}
	body := c.newMessageBody(ctx, post, replyMarker(key, fileIDs))
	if previous.ID == "" {
		sent.Ref, err = c.postMessage(ctx, to, key, body)
	} else {
		err = c.updateMessage(ctx, previous.Ref, body)
	}
	if err == nil || errors.Is(err, adapters.ErrGone) {
		c.deleteUploads(ctx, previous)
	}
	if err != nil {
		return adapters.Sent{}, err
	}
	if err := c.upload(ctx, sent, post.Files, uploadURLs); err != nil {
		return sent, filesRefused(err)
	}
	return sent, nil
}

// filesRefused marks an error so that the relay sends the post again without its files.
func filesRefused(cause error) error {
	return fmt.Errorf("%w: %w", adapters.ErrFilesRefused, cause)
}

// postMessage adds a message, after those that are waiting for the same channel.
//
// Slack has no idempotency key. So after a failure that may have got through, the
// thread is searched for the message's marker before it is sent again. A message
// outside a thread cannot be searched for, and is not sent again.
func (c *Client) postMessage(ctx context.Context, to adapters.Ref, key string, body *messageBody) (adapters.Ref, error) {
	posted := adapters.Ref{Thread: to.Thread}
	mayHaveArrived := false
	attempt := func() (err error) {
		if mayHaveArrived {
			found, err := c.findReply(ctx, to, key)
			if found.ID != "" || err != nil {
				posted = found.Ref
				return err
			}
		}
		// If to.Channel is a user's ID, Slack returns the channel of their direct messages.
		posted.Channel, posted.ID, err = c.api.PostMessageContext(ctx, to.Channel, body.options(to.Thread)...)
		if _, rateLimited := errors.AsType[*web.RateLimitError](err); !rateLimited {
			mayHaveArrived = true
		}
		return err
	}
	repeat := web.OnlyOnce
	if to.Thread != "" {
		repeat = web.Repeatable
	}
	err := c.channelQueues.Do(ctx, to.Channel, func() error { return c.call(ctx, repeat, attempt) })
	return posted, err
}

func (c *Client) updateMessage(ctx context.Context, ref adapters.Ref, body *messageBody) error {
	return c.call(ctx, web.Repeatable, func() error {
		_, _, _, err := c.api.UpdateMessageContext(ctx, ref.Channel, ref.ID, body.options("")...)
		return err
	})
}

// postEphemeral shows a message to one user only, near another message.
func (c *Client) postEphemeral(ctx context.Context, near adapters.Ref, userID string, body *messageBody) error {
	return c.call(ctx, web.OnlyOnce, func() error {
		_, err := c.api.PostEphemeralContext(ctx, near.Channel, userID, body.options(ephemeralThread(near))...)
		return err
	})
}

// ephemeralThread returns the thread for a private message near another, or ""
// for the channel. A thread's first message may have no replies yet, and then
// Slack shows no sign of a private one under it.
func ephemeralThread(near adapters.Ref) string {
	if near.Thread == near.ID {
		return ""
	}
	return near.Thread
}

// sendFilesDirectly sends a private post that has files as a direct message,
// because Slack cannot show a file to only one member of a channel. It returns
// what to show in the channel: a note that says so, or the post itself if it has no files.
func (c *Client) sendFilesDirectly(ctx context.Context, userID string, post *adapters.Post) (*adapters.Post, error) {
	if len(post.Files) == 0 {
		return post, nil
	}
	direct := *post
	direct.Buttons = nil // they would look for their maze in the wrong channel
	sent, err := c.publish(ctx, adapters.Ref{Channel: userID}, post.Key, adapters.Sent{}, &direct)
	if err != nil {
		if sent.ID != "" {
			_ = c.Delete(ctx, sent) // the message names files that did not arrive
		}
		return nil, filesRefused(err)
	}
	note := bot.Part{Spans: []bot.Span{{Text: post.Language().Label("sent_directly")}}}
	return &adapters.Post{Reply: bot.Reply{Parts: []bot.Part{note}}}, nil
}
