package slack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/slack-go/slack"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
	"mazebot/bot"
)

// A responder answers one interaction.
type responder struct {
	*Client
	to          adapters.Ref // only the channel, for a slash command
	responseURL string
	sent        adapters.Sent
	unposted    error // why the bot could not post
}

// respond posts as the bot, which alone can have files. What is private, or could
// not be posted, goes through the response URL.
func (r *responder) respond(ctx context.Context, post *adapters.Post) (err error) {
	kind := slack.ResponseTypeEphemeral
	if !post.Private() {
		if r.unposted == nil {
			if r.sent, err = r.publish(ctx, r.to, post.Key, r.sent, post); err == nil || r.sent.ID != "" || errors.Is(err, adapters.ErrFilesRefused) {
				return err
			}
			r.unposted = err
		}
		if len(post.Files) > 0 {
			return fmt.Errorf("%w: %w", adapters.ErrFilesRefused, r.unposted)
		}
		// After any other failure, the post may be forbidden, or may have got through.
		if isOutside(r.unposted) {
			kind = slack.ResponseTypeInChannel
			if post.Input == "" {
				post.Buttons = nil // they could not read their message
			}
		}
	}
	if u, err := url.Parse(r.responseURL); err != nil || r.hosts().Check(u) != nil {
		return web.ErrForeignHost
	}
	text := markup.Render(post.Parts...)
	message := &slack.WebhookMessage{Text: text, Blocks: &slack.Blocks{BlockSet: blocks(post, text, "")}, ResponseType: kind}
	if kind == slack.ResponseTypeInChannel || r.to.Thread != r.to.ID {
		message.ThreadTimestamp = r.to.Thread
	}
	return call(ctx, web.OnlyOnce, func() error { return slack.PostWebhookCustomHTTPContext(ctx, r.responseURL, r.http, message) })
}

type slashCommand struct {
	Text        string
	Channel     string `json:"channel_id"`
	User        string `json:"user_id"`
	TriggerID   string `json:"trigger_id"`
	ResponseURL string `json:"response_url"`
}

func (c *Client) onSlash(in *slashCommand) {
	if !c.relay.FirstSight(c, in.TriggerID) {
		return
	}
	i := &adapters.Interaction{User: in.User, Channel: in.Channel, Message: adapters.Message{Text: unescape(in.Text)}}
	if words, ok := adapters.NeedsBox(&i.Message); ok {
		language := c.relay.Language("", i.Message.Text)
		box := pasteBox(language, strings.Join([]string{in.Channel, in.ResponseURL, string(language), words}, "\n"))
		c.relay.Urgently(c, func(ctx context.Context) error {
			return call(ctx, web.Repeatable, func() error { // a trigger works only once
				_, err := c.api.OpenViewContext(ctx, in.TriggerID, box)
				return err
			})
		})
		return
	}
	i.Respond = (&responder{Client: c, to: adapters.Ref{Channel: in.Channel}, responseURL: in.ResponseURL}).respond
	c.relay.Interact(c, i)
}

const (
	boxField    = "maze" // names the paste box's input, and the block that holds it
	boxCapacity = 3000
)

// pasteBox returns the modal. Its submission names no channel, so the modal
// carries that, the response URL, the language and the command, one to a line.
func pasteBox(l bot.Language, metadata string) slack.ModalViewRequest {
	field := slack.NewPlainTextInputBlockElement(nil, boxField).WithMultiline(true)
	return slack.ModalViewRequest{
		Type: slack.VTModal, CallbackID: "v1:box", PrivateMetadata: metadata,
		Title: plain(l.Label("box_title")), Submit: plain(l.Label("box_submit")),
		Blocks: slack.Blocks{BlockSet: []slack.Block{slack.NewInputBlock(boxField, plain(l.Label("box_field")), nil, field)}},
	}
}

// An interaction is the part of Slack's that we read.
type interaction struct {
	Type          slack.InteractionType
	TriggerID     string `json:"trigger_id"`
	ResponseURL   string `json:"response_url"`
	User, Channel struct{ ID string }
	Message       message
	Actions       []element
	Container     struct {
		MessageTS string `json:"message_ts"`
		ThreadTS  string `json:"thread_ts"`
	}
	View struct {
		Metadata string `json:"private_metadata"`
		State    struct {
			Values map[string]map[string]struct{ Value string }
		}
	}
}

// onInteraction returns the error to show in a paste box, which then stays open
// with the user's text in it.
func (c *Client) onInteraction(in *interaction) *slack.ViewSubmissionResponse {
	i := &adapters.Interaction{User: in.User.ID}
	r := &responder{Client: c, responseURL: in.ResponseURL}
	switch {
	case in.Type == slack.InteractionTypeMessageAction:
		i.Words, i.Message = "solve", c.convert(&in.Message, in.Channel.ID)
		r.to = i.Message.Ref
	case in.Type == slack.InteractionTypeBlockActions && len(in.Actions) > 0:
		button, ok := adapters.ParseButton(in.Actions[0].ActionID)
		if !ok {
			return nil
		}
		id := cmp.Or(in.Message.TS, in.Container.MessageTS)
		r.to = adapters.Ref{Channel: in.Channel.ID, ID: id, Thread: cmp.Or(in.Message.ThreadTS, in.Container.ThreadTS, id)}
		i = button.Press(&adapters.Message{Ref: r.to, Text: carried(button, in.Actions[0].Value)}, i.User, "")
	case in.Type == slack.InteractionTypeViewSubmission && strings.Count(in.View.Metadata, "\n") == 3:
		fields := strings.Split(in.View.Metadata, "\n")
		r.to.Channel, r.responseURL, i.Locale, i.Words = fields[0], fields[1], fields[2], fields[3]
		i.Message.Text = in.View.State.Values[boxField][boxField].Value
		i.BoxFull = adapters.FillsBox(i.Message.Text, boxCapacity)
		if text, refused := c.relay.Refusal(i); refused {
			return slack.NewErrorsViewSubmissionResponse(map[string]string{boxField: text})
		}
	default:
		return nil
	}
	if c.relay.FirstSight(c, in.TriggerID) {
		i.Channel, i.Respond = r.to.Channel, r.respond
		c.relay.Interact(c, i)
	}
	return nil
}
