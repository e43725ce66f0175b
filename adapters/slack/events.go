package slack

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/slack-go/slack"

	"mazebot/adapters"
)

// onEnvelope handles a frame that has a payload. It runs on the socket's read
// loop, so it must not block. It returns the error to show in a modal, if any,
// which is sent with the acknowledgement.
func (c *Client) onEnvelope(f *frame) *slack.ViewSubmissionResponse {
	var refusal *slack.ViewSubmissionResponse
	err := adapters.Guard(func() error {
		switch f.Type {
		case "events_api":
			redelivered := f.RetryAttempt > 0
			return handle(f, func(payload *struct{ Event event }) { c.onEvent(&payload.Event, redelivered) })
		case "slash_commands":
			return handle(f, c.onSlashCommand)
		case "interactive":
			return handle(f, func(in *interaction) { refusal = c.onInteraction(in) })
		default:
			return nil
		}
	})
	if err != nil {
		c.log.Warn("skipping an event", "error", err)
	}
	return refusal
}

// handle decodes a frame's payload and passes it to a handler.
func handle[Payload any](f *frame, handler func(*Payload)) error {
	var payload Payload
	if err := json.Unmarshal(f.Payload, &payload); isUndecodable(err) {
		return errors.New("its payload is not JSON")
	}
	handler(&payload)
	return nil
}

// isUndecodable reports whether decoding JSON failed altogether. A field of an
// unexpected type does not count: it is skipped, and the others are still decoded.
func isUndecodable(err error) bool {
	_, onlyWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	return err != nil && !onlyWrongType
}

// An event has the fields that we read from any of the Events API's events.
type event struct {
	message     // a new message's fields are at the top level of the JSON
	Type        string
	Channel     string
	ChannelType string   `json:"channel_type"`
	EventTS     string   `json:"event_ts"`
	DeletedTS   string   `json:"deleted_ts"`
	Edited      *message `json:"message"`          // the message after an edit
	Previous    *message `json:"previous_message"` // the message before an edit or a deletion

	FileID string                 `json:"file_id"` // in file_change
	Tab    string                 // in app_home_opened
	Tokens struct{ Bot []string } // in tokens_revoked: the bot users whose tokens they were
}

func (e *event) time() time.Time {
	seconds, _ := strconv.ParseFloat(e.EventTS, 64)
	return time.UnixMicro(int64(seconds * 1e6))
}

func (c *Client) onEvent(in *event, redelivered bool) {
	switch in.Type {
	case "message", "app_mention":
		c.onMessage(in, redelivered)
	case "file_change":
		c.relay.Urgently(c, func(ctx context.Context) error { return c.onFileChange(ctx, in) })
	case "app_home_opened":
		if in.Tab == "home" {
			c.relay.Urgently(c, func(ctx context.Context) error { return c.publishHome(ctx, in.User) })
		}
	case "app_uninstalled":
		c.stop(errUninstalled)
	case "tokens_revoked":
		if slices.Contains(in.Tokens.Bot, c.self.UserID) {
			c.stop(errUninstalled)
		}
	}
}

// change returns what a message event says has happened, and the message as it now is.
func (e *event) change() (adapters.EventKind, *message) {
	switch {
	case e.Subtype == "message_deleted":
		deleted := &message{TS: e.DeletedTS}
		if e.Previous != nil {
			deleted.ThreadTS = e.Previous.ThreadTS
		}
		return adapters.Deleted, deleted
	case e.Subtype != "message_changed" || e.Edited == nil:
		return adapters.Posted, &e.message
	case e.Edited.isTombstone():
		return adapters.Deleted, &message{TS: e.Edited.TS, ThreadTS: e.Edited.ThreadTS}
	default:
		return adapters.Updated, e.Edited
	}
}

func (c *Client) onMessage(in *event, redelivered bool) {
	kind, current := in.change()

	// Whether a person wrote it is judged from the previous version if this one
	// cannot tell: it was deleted, or it may have lost its mention of the bot.
	authored := current
	if in.Previous != nil && (kind == adapters.Deleted || c.isMentionedIn(in.Previous)) {
		authored = in.Previous
	}
	if current.TS == "" || !c.mayBeByPerson(authored) {
		return
	}

	needsLookUp := authored.BotID != "" || current.hasFileStubs()
	if !needsLookUp {
		c.relay.Handle(c, c.convertEvent(in, kind, current, redelivered))
		return
	}
	c.relay.Urgently(c, func(ctx context.Context) error {
		if c.isByPerson(ctx, authored) {
			c.fillFileStubs(ctx, current)
			c.relay.Handle(c, c.convertEvent(in, kind, current, redelivered))
		}
		return nil
	})
}

// convertEvent turns a message event into the relay's form.
func (c *Client) convertEvent(in *event, kind adapters.EventKind, current *message, redelivered bool) *adapters.Event {
	convert := func(m *message) adapters.Message {
		out := c.convert(m, in.Channel)
		out.Addressed = out.Addressed || in.ChannelType == "im"
		return out
	}
	out := &adapters.Event{Kind: kind, Message: convert(current), Redelivered: redelivered, Scattered: true}
	if kind == adapters.Updated {
		out.EditedAt = in.time()
	}
	if in.Previous != nil {
		out.Before = new(convert(in.Previous))
	}
	return out
}

// onFileChange treats the edit of a snippet as an edit of each message that shares
// it. The file keeps its ID, and those messages get no event of their own.
func (c *Client) onFileChange(ctx context.Context, in *event) error {
	info, err := c.fileInfo(ctx, in.FileID)
	switch {
	case isFileGone(err):
		return nil
	case err != nil:
		return err
	case info.Mode != "snippet" || info.User == c.self.UserID:
		return nil
	}
	var failures []error
	for _, ref := range sharingMessages(info) {
		m, err := c.fetchMessage(ctx, ref)
		switch {
		case errors.Is(err, adapters.ErrGone), errors.Is(err, adapters.ErrOutside):
			// The bot has no reply there to update.
		case err != nil:
			failures = append(failures, err)
		case c.isByPerson(ctx, m):
			edited := c.convert(m, ref.Channel)
			edited.Addressed = edited.Addressed || isDirectChannel(ref.Channel)
			for i := range edited.Files {
				edited.Files[i].Version = in.EventTS
			}
			c.relay.Handle(c, &adapters.Event{Kind: adapters.Updated, Message: edited, EditedAt: in.time(), Scattered: true})
		}
	}
	return errors.Join(failures...)
}
