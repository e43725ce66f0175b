package adapters

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"mazebot/bot"
	"mazebot/internal/record"
)

// This file finds the input of a button press. Nothing is searched for: the
// pressed reply either carries its maze, or its button names the message that
// has it. That message is called the origin.

// newPressRequest returns the request for a press, or for a box that a press opened.
func (r *Relay) newPressRequest(chat Chat, i *Interaction, arrived time.Time) *request {
	// The user wrote nothing, unless it was into a box.
	var entered Message
	if i.Via != bot.ViaButton {
		entered = i.Message
	}
	entered.Ref = Ref{Channel: cmp.Or(i.Pressed.Channel, i.Channel), Thread: i.Pressed.Thread}

	input := r.interactionInput(chat, i, &entered)
	input.Replies = i.Pressed.ID != ""
	input.RepliesToBot = i.Pressed.Own

	req := r.newRequest(chat, &entered, i.User, bot.Read(input), arrived)
	req.source = &pressSource{entered: req.ownSource(), pressed: i.Pressed, inBox: i.Via == bot.ViaBox}
	req.leadsToOthers = true
	return req
}

// A pressSource is the [bot.Source] of a press. Its parent is the pressed reply.
type pressSource struct {
	entered *messageSource // what was entered in the box, if the button opened one
	pressed *Message       // only a Ref, unless it is Own
	inBox   bool           // the button opened a box, so the press may have been long ago
}

// Download implements [bot.Source].
func (s *pressSource) Download(ctx context.Context, attachment int) (bot.Text, bot.Notice) {
	return s.entered.Download(ctx, attachment)
}

// Parent implements [bot.Source]. It returns the pressed reply.
func (s *pressSource) Parent(ctx context.Context) (bot.Message, error) {
	pressed, err := s.pressedReply(ctx)
	if err != nil {
		return bot.Message{}, err
	}
	reply := s.entered.request.otherSource(pressed)
	return bot.Message{Input: reply.botMessage().Input, Source: &pressedReplySource{reply: reply}}, nil
}

// pressedReply returns the reply as it was pressed, unless it is a record that may
// have changed while its box was open. That is read again, where the bot can.
func (s *pressSource) pressedReply(ctx context.Context) (*Message, error) {
	req := s.entered.request
	if !s.pressed.Own {
		return req.read(ctx, s.pressed.Ref)
	}
	if !s.inBox || req.detached || !record.IsRecordButton(s.pressed.Button.Command) {
		return s.pressed, nil
	}
	req.reservation.ReleaseCPU()
	latest, err := req.relay.amendments.sharedRead(ctx, req.chat, s.pressed.Ref)
	switch {
	case errors.Is(err, ErrGone):
		return nil, bot.ErrGone
	case err != nil || !latest.Own:
		return s.pressed, nil
	default:
		return &latest, nil
	}
}

// Thread implements [bot.Source]. A press never looks through its thread.
func (*pressSource) Thread(context.Context) ([]bot.Message, error) { return nil, nil }

// A pressedReplySource is the [bot.Source] of the reply whose button was
// pressed. Its parent is the origin.
type pressedReplySource struct {
	reply *messageSource
}

// Download implements [bot.Source]. It returns the input that the reply carries as a file.
func (s *pressedReplySource) Download(ctx context.Context, attachment int) (bot.Text, bot.Notice) {
	return s.reply.Download(ctx, attachment)
}

// Parent implements [bot.Source]. It returns the origin only if that still
// matches the button's digest, so the bot does no work on a changed maze.
func (s *pressedReplySource) Parent(ctx context.Context) (bot.Message, error) {
	origin, err := s.reply.parentSource(ctx)
	if err != nil {
		return bot.Message{}, err
	}
	if err := verifyOrigin(ctx, origin, parseDigest(s.reply.message.Button.Digest)); err != nil {
		return bot.Message{}, err
	}
	return origin.botMessage(), nil
}

// Thread implements [bot.Source]. A press never looks through its thread.
func (*pressedReplySource) Thread(context.Context) ([]bot.Message, error) { return nil, nil }

// verifyOrigin returns [bot.ErrChanged] if a message's text or files differ from a digest.
func verifyOrigin(ctx context.Context, origin *messageSource, want digest) error {
	if !strings.HasPrefix(textDigest(origin.message), want.text) {
		return bot.ErrChanged
	}
	if want.files == "" {
		return nil
	}
	origin.prefetch(ctx)
	// If a download failed there is no digest to compare, and the bot reports that failure.
	files := origin.filesDigest()
	if files != "" && files != want.files {
		return bot.ErrChanged
	}
	return nil
}
