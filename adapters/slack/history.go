package slack

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/slack-go/slack"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
)

// A threadRange names the messages of a thread from oldest to latest, both
// included. An empty end leaves that side open.
type threadRange struct {
	channel, thread string
	oldest, latest  string
}

// A threadPage is one response of conversations.replies.
type threadPage struct {
	slack.SlackResponse
	Messages []message
}

// fetchPage calls conversations.replies without the library, whose message type drops app_id.
func (c *Client) fetchPage(ctx context.Context, r threadRange, cursor string) (threadPage, error) {
	form := url.Values{
		"channel":   {r.channel},
		"ts":        {r.thread},
		"oldest":    {r.oldest},
		"latest":    {r.latest},
		"cursor":    {cursor},
		"inclusive": {"true"},
		"limit":     {"200"},
	}
	maps.DeleteFunc(form, func(_ string, values []string) bool { return values[0] == "" })
	address := c.config.APIURL.JoinPath("conversations.replies").String()
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, address, strings.NewReader(form.Encode()))
	if err != nil {
		return threadPage{}, err
	}
	req.Header.Set("Authorization", "Bearer "+c.config.BotToken)
	req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	resp, err := c.http.Do(req)
	if err != nil {
		return threadPage{}, err
	}
	defer resp.Body.Close()

	var page threadPage
	err = json.NewDecoder(resp.Body).Decode(&page)
	if isUndecodable(err) || (!page.Ok && page.Error == "") {
		return threadPage{}, fmt.Errorf("%w: HTTP %d, and no page of a thread", web.ErrTransient, resp.StatusCode)
	}
	return page, page.Err()
}

// walkThread visits a thread's first message and those in a range, oldest first,
// until visit returns false.
func (c *Client) walkThread(ctx context.Context, r threadRange, visit func(*message) bool) error {
	cursor := ""
	for {
		var page threadPage
		err := c.call(ctx, web.Repeatable, func() (err error) {
			page, err = c.fetchPage(ctx, r, cursor)
			return err
		})
		if err != nil {
			return err
		}
		for _, m := range page.Messages {
			more := visit(&m)
			if !more {
				return nil
			}
		}
		cursor = page.ResponseMetadata.Cursor
		if cursor == "" {
			return nil
		}
	}
}

// searchThread returns the first message that matches, or [adapters.ErrGone].
func (c *Client) searchThread(ctx context.Context, r threadRange, matches func(*message) bool) (*message, error) {
	var found *message
	err := c.walkThread(ctx, r, func(m *message) bool {
		if matches(m) {
			found = m
		}
		return found == nil
	})
	if err == nil && found == nil {
		return nil, adapters.ErrGone
	}
	return found, err
}

// fetchMessage returns one message. Slack finds a reply by its own ID, so its thread need not be known.
func (c *Client) fetchMessage(ctx context.Context, ref adapters.Ref) (*message, error) {
	only := threadRange{channel: ref.Channel, thread: ref.ID, oldest: ref.ID, latest: ref.ID}
	m, err := c.searchThread(ctx, only, func(m *message) bool { return m.TS == ref.ID && !m.isTombstone() })
	if err != nil {
		return nil, err
	}
	c.fillFileStubs(ctx, m)
	return m, nil
}

// canRead reports whether the bot can fetch a message, and do so promptly. It
// cannot in a channel that it is not a member of, or in other people's direct messages.
func (c *Client) canRead(ctx context.Context, ref adapters.Ref) bool {
	ctx, cancel := context.WithTimeout(ctx, c.config.Timeout/5)
	defer cancel()
	_, err := c.fetchMessage(ctx, ref)
	return err == nil
}

// Read implements [adapters.Chat].
func (c *Client) Read(ctx context.Context, ref adapters.Ref) (adapters.Message, error) {
	m, err := c.fetchMessage(ctx, ref)
	if err != nil {
		return adapters.Message{}, err
	}
	return c.convert(m, ref.Channel), nil
}

// Thread implements [adapters.Historian]. It leaves out what other bots wrote,
// unless that began the thread, and the messages that share our own uploads.
func (c *Client) Thread(ctx context.Context, before *adapters.Message) ([]adapters.Message, error) {
	const maxReplies = 50
	var starter, replies []*message
	earlier := threadRange{channel: before.Channel, thread: before.Thread, latest: before.ID}
	err := c.walkThread(ctx, earlier, func(m *message) bool {
		switch {
		case m.TS == before.ID, m.isTombstone():
			// These are left out.
		case m.TS == before.Thread: // Slack may repeat it at the top of every page
			starter = []*message{m}
		case c.isOwn(m) && len(m.Files) == 0, c.isByPerson(ctx, m):
			replies = append(replies, m)
			if len(replies) > maxReplies {
				replies = replies[1:]
			}
		}
		return true
	})
	if err != nil {
		return nil, err
	}
	var thread []adapters.Message
	for _, m := range slices.Backward(append(starter, replies...)) {
		c.fillFileStubs(ctx, m)
		thread = append(thread, c.convert(m, before.Channel))
	}
	return thread, nil
}

// Find implements [adapters.Chat].
func (c *Client) Find(ctx context.Context, source adapters.Ref) (adapters.Sent, error) {
	return c.findReply(ctx, source, source.ID)
}

// findReply returns the bot's reply whose marker has this key, or the zero Sent.
// It searches a thread from the given message on.
func (c *Client) findReply(ctx context.Context, from adapters.Ref, key string) (adapters.Sent, error) {
	later := threadRange{channel: from.Channel, thread: from.Thread, oldest: from.ID}
	m, err := c.searchThread(ctx, later, func(m *message) bool {
		_, hasKey := parseMarker(m.marker(), key)
		return hasKey && c.isOwn(m)
	})
	if errors.Is(err, adapters.ErrGone) {
		return adapters.Sent{}, nil
	}
	if err != nil {
		return adapters.Sent{}, err
	}
	fileIDs, _ := parseMarker(m.marker(), key)
	return adapters.Sent{Ref: adapters.Ref{Channel: from.Channel, Thread: from.Thread, ID: m.TS}, Files: fileIDs}, nil
}
