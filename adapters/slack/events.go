package slack

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"
	"time"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"

	"mazebot/adapters"
)

// onUnparsed handles a frame that the library could not decode. It still has to
// be acknowledged, and our narrower types may well read it.
func (c *Client) onUnparsed(ctx context.Context, socket *socketmode.Client, frame json.RawMessage) {
	var req socketmode.Request
	_ = json.Unmarshal(frame, &req) // whatever was read is enough
	c.onRequest(ctx, socket, &req)
}

func (c *Client) onRequest(ctx context.Context, socket *socketmode.Client, req *socketmode.Request) {
	var refusal *slack.ViewSubmissionResponse
	err := adapters.Guard(func() (err error) {
		switch req.Type {
		case socketmode.RequestTypeEventsAPI:
			return handle(req, func(e *struct{ Event event }) { c.onEvent(&e.Event, req.RetryAttempt > 0) })
		case socketmode.RequestTypeSlashCommands:
			return handle(req, c.onSlash)
		case socketmode.RequestTypeInteractive:
			return handle(req, func(i *interaction) { refusal = c.onInteraction(i) })
		default:
			return nil
		}
	})
	if err != nil {
		c.log.Warn("skipping an event", "error", err)
	}
	if req.EnvelopeID == "" {
		return
	}
	ack := socketmode.Response{EnvelopeID: req.EnvelopeID}
	if refusal != nil {
		ack.Payload = refusal
	}
	// The library's queue of acknowledgements does not drain while it reconnects.
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	_ = socket.SendCtx(ctx, ack) // Slack sends the event again, and the relay knows it
}

func handle[Payload any](req *socketmode.Request, handler func(*Payload)) error {
	var payload Payload
	// A field of an unexpected type is skipped, and the others are still read.
	if err := json.Unmarshal(req.Payload, &payload); err != nil {
		if _, ok := errors.AsType[*json.UnmarshalTypeError](err); !ok {
			return errors.New("its payload is not JSON")
		}
	}
	handler(&payload)
	return nil
}

// An event is a message, or news of one.
type event struct {
	message
	Type        string
	Channel     string
	ChannelType string   `json:"channel_type"`
	EventTS     string   `json:"event_ts"`
	DeletedTS   string   `json:"deleted_ts"`
	Message     *message // after an edit
	Previous    *message `json:"previous_message"`
}

func (c *Client) onEvent(in *event, redelivered bool) {
	if in.Type != "message" && in.Type != "app_mention" {
		return
	}
	e, current := adapters.Event{Redelivered: redelivered, Scattered: true}, &in.message
	switch {
	case in.Subtype == "message_deleted":
		e.Kind, current = adapters.Deleted, &message{TS: in.DeletedTS}
		if in.Previous != nil {
			current.ThreadTS = in.Previous.ThreadTS
		}
	case in.Subtype == "message_changed" && in.Message != nil:
		e.Kind, current = adapters.Updated, in.Message
		if current.Subtype == "tombstone" { // what is left of a deleted message that has replies
			e.Kind = adapters.Deleted
		}
		seconds, _ := strconv.ParseFloat(in.EventTS, 64)
		e.EditedAt = time.UnixMicro(int64(seconds * 1e6))
	}
	if current.TS == "" || e.Kind != adapters.Deleted && !c.byPerson(current) || in.Previous != nil && !c.byPerson(in.Previous) {
		return
	}

	convert := func(m *message) adapters.Message {
		out := c.convert(m, in.Channel)
		out.Addressed = out.Addressed || in.ChannelType == "im"
		return out
	}
	if e.Message = convert(current); e.Kind == adapters.Deleted {
		e.Message = adapters.Message{Ref: e.Message.Ref}
	}
	if in.Previous != nil {
		e.Before = new(convert(in.Previous))
	}
	c.relay.Handle(c, &e)
}
