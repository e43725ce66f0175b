package slack

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/slack-go/slack"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
)

// call makes a Web API call, with retries, and gives its error a meaning.
func call(ctx context.Context, repeat web.Repeat, do func() error) error {
	return web.Retry(ctx, repeat, func() error {
		err := do()
		response, _ := errors.AsType[slack.SlackErrorResponse](err)
		switch response.Err {
		case "message_not_found", "thread_not_found", "cannot_reply_to_message":
			return adapters.ErrGone
		case "internal_error", "fatal_error", "service_unavailable", "request_timeout":
			return fmt.Errorf("%w: %w", web.ErrTransient, err)
		case "missing_scope":
			return fmt.Errorf("%w: %s", err, scopeMend([]string{response.Needed}))
		default:
			return err
		}
	})
}

// search returns the first message that matches, in a thread from a message on.
func (c *Client) search(ctx context.Context, from adapters.Ref, matches func(*message) bool) (*message, error) {
	const pages = 5
	params := slack.GetConversationRepliesParameters{ChannelID: from.Channel, Timestamp: from.Thread, Oldest: from.ID, Inclusive: true, Limit: 200}
	for range pages {
		var page []slack.Message
		var cursor string
		err := call(ctx, web.Repeatable, func() (err error) {
			page, _, cursor, err = c.api.GetConversationRepliesContext(ctx, &params)
			return err
		})
		if err != nil {
			return nil, err
		}
		for i := range page {
			var m message // through JSON, so that one conversion serves every source
			if data, err := json.Marshal(&page[i]); err == nil && json.Unmarshal(data, &m) == nil && matches(&m) {
				return &m, nil
			}
		}
		if params.Cursor = cursor; cursor == "" {
			break
		}
	}
	return nil, adapters.ErrGone
}

// Read implements [adapters.Chat].
func (c *Client) Read(ctx context.Context, ref adapters.Ref) (adapters.Message, error) {
	m, err := c.search(ctx, ref, func(m *message) bool { return m.TS == ref.ID && m.Subtype != "tombstone" })
	if isOutside(err) {
		err = adapters.ErrGone
	}
	if err != nil {
		return adapters.Message{}, err
	}
	return c.convert(m, ref.Channel), nil
}

// isOutside reports whether a call failed because the bot is not in the conversation.
func isOutside(err error) bool {
	return slices.Contains([]string{"not_in_channel", "channel_not_found"}, codeOf(err))
}

// Find implements [adapters.Chat].
func (c *Client) Find(ctx context.Context, source adapters.Ref) (adapters.Sent, error) {
	return c.find(ctx, source, source.ID)
}

// find returns the reply whose label has this key.
func (c *Client) find(ctx context.Context, from adapters.Ref, key string) (adapters.Sent, error) {
	var files []string
	m, err := c.search(ctx, from, func(m *message) (ok bool) {
		if c.isOwn(m) && len(m.Blocks) > 0 {
			files, ok = parseLabel(m.Blocks[0].BlockID, key)
		}
		return ok
	})
	switch {
	case errors.Is(err, adapters.ErrGone):
		return adapters.Sent{}, nil
	case err != nil:
		return adapters.Sent{}, err
	default:
		return adapters.Sent{Ref: adapters.Ref{Channel: from.Channel, Thread: from.Thread, ID: m.TS}, Files: files}, nil
	}
}

// Put implements [adapters.Chat].
func (c *Client) Put(ctx context.Context, to *adapters.Message, previous adapters.Sent, post *adapters.Post) (adapters.Sent, error) {
	if !post.Private() || previous.ID != "" || strings.HasPrefix(to.Channel, "D") {
		return c.publish(ctx, to.Ref, to.ID, previous, post)
	}
	// A private message in a thread that has no replies yet would not be seen.
	options := content(post, "")
	if to.Thread != to.ID {
		options = append(options, slack.MsgOptionTS(to.Thread))
	}
	return adapters.Sent{}, call(ctx, web.OnlyOnce, func() error {
		_, err := c.api.PostEphemeralContext(ctx, to.Channel, to.Author, options...)
		return err
	})
}

// Delete implements [adapters.Chat].
func (c *Client) Delete(ctx context.Context, reply adapters.Sent) error {
	c.deleteFiles(ctx, reply.Files)
	return call(ctx, web.Repeatable, func() error {
		_, _, err := c.api.DeleteMessageContext(ctx, reply.Channel, reply.ID)
		return err
	})
}

func (c *Client) hosts() web.Hosts {
	return web.Hosts{API: c.config.APIURL, Domains: []string{"slack.com", ".slack.com"}}
}

// Download implements [adapters.Chat].
func (c *Client) Download(ctx context.Context, f adapters.File, limit int) (string, error) {
	if f.URL == "" { // in a shared channel, an event has only a stub
		err := call(ctx, web.Repeatable, func() error {
			info, _, _, err := c.api.GetFileInfoContext(ctx, f.ID, 0, 0)
			if err == nil {
				f.URL, f.ContentType = info.URLPrivate, info.Mimetype
			}
			return err
		})
		if codeOf(err) == "missing_scope" {
			return "", adapters.ErrSignIn
		} else if err != nil {
			return "", err
		}
		if !f.Textual() {
			return "", adapters.ErrNotText
		}
	}
	data, err := web.Download{URL: f.URL, Authorization: "Bearer " + c.config.BotToken, Limit: limit, Check: func(u *url.URL) error {
		if u.Query().Has("redir") {
			return adapters.ErrSignIn
		}
		return c.hosts().Check(u)
	}}.Get(ctx, c.http)
	if head := strings.ToLower(strings.TrimSpace(data[:min(len(data), 64)])); f.ContentType != "text/html" &&
		(strings.HasPrefix(head, "<!doctype html") || strings.HasPrefix(head, "<html")) {
		return "", adapters.ErrSignIn
	}
	return data, err
}
