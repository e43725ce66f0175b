package discord

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
	"mazebot/bot"
)

func messagesPath(channel string) string {
	return "/channels/" + channel + "/messages"
}

func messagePath(ref adapters.Ref) string {
	return messagesPath(ref.Channel) + "/" + ref.ID
}

// Put implements [adapters.Chat].
func (c *Client) Put(ctx context.Context, to *adapters.Message, previous adapters.Sent, post *adapters.Post) (adapters.Sent, error) {
	body, files := newMessageBody(post)
	if previous.ID != "" {
		edit := request{method: http.MethodPatch, path: messagePath(previous.Ref), repeat: web.Repeatable}
		_, err := sendJSON(ctx, c.rest, edit, body, files...)
		return previous, markFilesRefused(err, files)
	}

	// With a nonce, Discord answers a repeated request with the first message.
	body.Nonce = post.Key
	body.EnforceNonce = true
	id, err := c.createMessage(ctx, to.Channel, to.ID, body, files)
	code := errorCode(err)
	if code == codeReplyNeedsHistory || (code == codeMissingPermission && len(files) == 0) {
		// A reply needs Read Message History, but a plain message does not.
		id, err = c.createMessage(ctx, to.Channel, "", body, files)
	}
	sent := adapters.Sent{Ref: adapters.Ref{Channel: to.Channel, ID: id}}
	return sent, markFilesRefused(err, files)
}

// createMessage posts a message, as a reply unless replyTo is empty, and returns its ID.
func (c *Client) createMessage(ctx context.Context, channel, replyTo string, body *messageBody, files []bot.File) (string, error) {
	create := request{method: http.MethodPost, path: messagesPath(channel), repeat: web.Repeatable}
	body.Reference = nil
	if replyTo != "" {
		create.isReply = true
		body.Reference = &messageReference{MessageID: replyTo}
	}
	response, err := sendJSON(ctx, c.rest, create, body, files...)
	if err != nil {
		return "", err
	}
	return decodeMessageID(response)
}

// Delete implements [adapters.Chat].
func (c *Client) Delete(ctx context.Context, reply adapters.Sent) error {
	_, err := c.rest.do(ctx, request{method: http.MethodDelete, path: messagePath(reply.Ref), repeat: web.Repeatable})
	return err
}

// Read implements [adapters.Chat].
func (c *Client) Read(ctx context.Context, ref adapters.Ref) (adapters.Message, error) {
	m, err := getJSON[message](ctx, c.rest, messagePath(ref))
	code := errorCode(err)
	if code == codeMissingAccess || code == codeMissingPermission {
		err = adapters.ErrGone
	}
	return c.convert(&m, ""), err
}

// Find implements [adapters.Chat]. It searches the 300 messages after the source.
func (c *Client) Find(ctx context.Context, source adapters.Ref) (adapters.Sent, error) {
	const (
		maxPages = 3
		pageSize = 100
	)
	after := source.ID
	for range maxPages {
		path := fmt.Sprintf("%s?after=%s&limit=%d", messagesPath(source.Channel), after, pageSize)
		page, err := getJSON[[]message](ctx, c.rest, path)
		if err != nil {
			return adapters.Sent{}, err
		}
		for _, m := range page {
			if m.isBy(c.botUserID()) && m.WebhookID == "" && m.repliesTo() == source.ID {
				return adapters.Sent{Ref: adapters.Ref{Channel: source.Channel, ID: m.ID}}, nil
			}
			if compareIDs(m.ID, after) > 0 {
				after = m.ID
			}
		}
		if len(page) < pageSize {
			break
		}
	}
	return adapters.Sent{}, nil
}

// compareIDs orders two of Discord's IDs, which are decimal numbers that grow with time.
func compareIDs(a, b string) int {
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}

// Thread implements [adapters.Historian].
func (c *Client) Thread(ctx context.Context, before *adapters.Message) (thread []adapters.Message, err error) {
	const pageSize = 50
	query := fmt.Sprint("?limit=", pageSize)
	if before.ID != "" {
		query += "&before=" + before.ID
	}
	page, err := getJSON[[]message](ctx, c.rest, messagesPath(before.Channel)+query)
	if len(page) == pageSize {
		// The page may not reach back to the thread's first message.
		var first []message
		first, err = getJSON[[]message](ctx, c.rest, messagesPath(before.Channel)+"?limit=1&after=0")
		page = append(page, first...)
		page = slices.CompactFunc(page, func(a, b message) bool { return a.ID == b.ID })
	}
	for _, m := range page {
		if m.Type == discordgo.MessageTypeThreadStarterMessage {
			// This is only a pointer to the message in the parent channel at which the thread began.
			if m.Referenced == nil {
				continue
			}
			m = *m.Referenced
		}
		if m.isByPerson() || m.isBy(c.botUserID()) {
			thread = append(thread, c.convert(&m, ""))
		}
	}
	return thread, err
}

// Download implements [adapters.Chat].
func (c *Client) Download(ctx context.Context, f adapters.File, limit int) (string, error) {
	hosts := web.Hosts{API: c.config.APIURL, Domains: []string{"cdn.discordapp.com", "media.discordapp.net"}}
	download := web.Download{URL: f.URL, Check: hosts.Check, Limit: limit}
	return download.Get(ctx, c.rest.session.Client)
}
