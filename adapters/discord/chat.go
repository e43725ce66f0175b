package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
	"mazebot/bot"
)

// A body is a message to send. discordgo's has no nonce.
type body struct {
	Content     string                       `json:"content"`
	Mentions    mentions                     `json:"allowed_mentions"`
	Components  []discordgo.MessageComponent `json:"components"`
	Attachments []upload                     `json:"attachments"` // on an edit, those not listed go
	Flags       discordgo.MessageFlags       `json:"flags,omitempty"`

	Reference    *reference `json:"message_reference,omitempty"`
	Nonce        string     `json:"nonce,omitempty"`
	EnforceNonce bool       `json:"enforce_nonce,omitempty"`
}

// mentions allows no ping. It has to be sent again with every edit.
type mentions struct {
	Parse       [0]string `json:"parse"`
	RepliedUser bool      `json:"replied_user"`
}

type reference struct {
	MessageID string `json:"message_id"`
}

type upload struct {
	ID       string `json:"id"`
	Filename string `json:"filename"`
}

func newBody(post *adapters.Post) (*body, []bot.File) {
	b := &body{Content: markup.Render(post.Parts...), Components: []discordgo.MessageComponent{}, Attachments: []upload{}}
	files := post.Files
	if post.Input != "" {
		files = append(slices.Clip(files), bot.File{Name: inputFile, ContentType: "text/plain; charset=utf-8", Data: []byte(post.Input)})
	}
	for i, f := range files {
		b.Attachments = append(b.Attachments, upload{strconv.Itoa(i), f.Name})
	}
	var row discordgo.ActionsRow
	for _, button := range post.Buttons {
		row.Components = append(row.Components, discordgo.Button{Label: button.Label, Style: discordgo.SecondaryButton, CustomID: post.ButtonID(button)})
	}
	if row.Components != nil {
		b.Components = append(b.Components, row)
	}
	return b, files
}

// blameFiles lets the relay try a failed call again without its files.
func blameFiles(err error, files []bot.File) error {
	if err != nil && len(files) > 0 && !errors.Is(err, adapters.ErrGone) {
		return fmt.Errorf("%w: %w", adapters.ErrFilesRefused, err)
	}
	return err
}

func messagesPath(channel string) string { return "/channels/" + channel + "/messages" }
func messagePath(m adapters.Ref) string  { return messagesPath(m.Channel) + "/" + m.ID }

// Put implements [adapters.Chat].
func (c *Client) Put(ctx context.Context, to *adapters.Message, previous adapters.Sent, post *adapters.Post) (adapters.Sent, error) {
	b, files := newBody(post)
	if previous.ID != "" {
		_, err := submit(ctx, c.rest, call{method: http.MethodPatch, path: messagePath(previous.Ref), repeat: web.Repeatable}, b, files...)
		return previous, blameFiles(err, files)
	}

	// The nonce makes Discord return the first message when a call is repeated.
	b.Reference, b.Nonce, b.EnforceNonce = &reference{to.ID}, post.Key, true
	create := call{method: http.MethodPost, path: messagesPath(to.Channel), repeat: web.Repeatable}
	response, err := submit(ctx, c.rest, create, b, files...)
	if code := codeOf(err); code == codeReplyNeedsHistory || code == codeMissingPermission && len(files) == 0 {
		b.Reference = nil
		response, err = submit(ctx, c.rest, create, b, files...)
	}
	sent, err := decode[struct{ ID string }](response, err)
	return adapters.Sent{Ref: adapters.Ref{Channel: to.Channel, ID: sent.ID}}, blameFiles(err, files)
}

// Delete implements [adapters.Chat].
func (c *Client) Delete(ctx context.Context, reply adapters.Sent) error {
	_, err := c.rest.do(ctx, call{method: http.MethodDelete, path: messagePath(reply.Ref), repeat: web.Repeatable})
	return err
}

// Read implements [adapters.Chat].
func (c *Client) Read(ctx context.Context, ref adapters.Ref) (adapters.Message, error) {
	m, err := fetch[message](ctx, c.rest, messagePath(ref))
	if code := codeOf(err); code == codeMissingAccess || code == codeMissingPermission {
		err = adapters.ErrGone
	}
	return c.convert(&m, ""), err
}

// Find implements [adapters.Chat]. It searches the 300 messages that follow.
func (c *Client) Find(ctx context.Context, source adapters.Ref) (adapters.Sent, error) {
	const pages, pageSize = 3, 100
	self, after := c.self.Load().user, source.ID
	for range pages {
		page, err := fetch[[]message](ctx, c.rest, fmt.Sprintf("%s?after=%s&limit=%d", messagesPath(source.Channel), after, pageSize))
		if err != nil {
			return adapters.Sent{}, err
		}
		for _, m := range page {
			if m.Author != nil && m.Author.ID == self && m.WebhookID == "" && m.repliesTo() == source.ID {
				return adapters.Sent{Ref: adapters.Ref{Channel: source.Channel, ID: m.ID}}, nil
			}
			if cmp.Or(cmp.Compare(len(m.ID), len(after)), cmp.Compare(m.ID, after)) > 0 {
				after = m.ID
			}
		}
		if len(page) < pageSize {
			break
		}
	}
	return adapters.Sent{}, nil
}

// Download implements [adapters.Chat].
func (c *Client) Download(ctx context.Context, f adapters.File, limit int) (string, error) {
	hosts := web.Hosts{API: c.config.APIURL, Domains: []string{"cdn.discordapp.com", "media.discordapp.net"}}
	return web.Download{URL: f.URL, Check: hosts.Check, Limit: limit}.Get(ctx, c.rest.session.Client)
}
