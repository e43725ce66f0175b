package adapters

import (
	"context"
	"errors"

	"mazebot/bot"
)

// A messageSource fetches, for one request, what one message points to: its
// files, its parent and its thread. It implements [bot.Source].
type messageSource struct {
	request *request
	message *Message

	bytesLeft *int               // how much more may be downloaded
	fetched   map[int]fileResult // downloads that the bot has not asked for yet, by index in message.Files
	checksums []string           // one for each file that was downloaded
}

// ownSource returns the source for the request's own message.
func (req *request) ownSource() *messageSource {
	return &messageSource{request: req, message: req.message, bytesLeft: new(req.relay.options.MaxInputBytes)}
}

// otherSource returns the source for an earlier message that the request leads to.
func (req *request) otherSource(m *Message) *messageSource {
	return &messageSource{request: req, message: m, bytesLeft: &req.otherBytesLeft}
}

// read fetches a message from the chat. It fails with [bot.ErrGone] if the bot cannot get at it.
func (req *request) read(ctx context.Context, ref Ref) (*Message, error) {
	if req.detached {
		return nil, bot.ErrGone
	}
	req.reservation.ReleaseCPU()
	m, err := req.chat.Read(ctx, ref)
	if errors.Is(err, ErrGone) || errors.Is(err, ErrOutside) {
		return nil, bot.ErrGone
	}
	return &m, err
}

// Parent implements [bot.Source].
func (s *messageSource) Parent(ctx context.Context) (bot.Message, error) {
	parent, err := s.parentSource(ctx)
	if err != nil {
		return bot.Message{}, err
	}
	return parent.botMessage(), nil
}

// parentSource returns the source for the message's parent, which it reads
// unless the platform sent it along.
func (s *messageSource) parentSource(ctx context.Context) (*messageSource, error) {
	ref := parentOf(s.request.chat, s.message)
	if quoted := s.message.Quoted; quoted != nil && quoted.ID == ref.ID {
		return s.request.otherSource(quoted), nil
	}
	parent, err := s.request.read(ctx, ref)
	if err != nil {
		return nil, err
	}
	return s.request.otherSource(parent), nil
}

// Thread implements [bot.Source].
func (s *messageSource) Thread(ctx context.Context) ([]bot.Message, error) {
	historian, ok := s.request.chat.(Historian)
	if !ok || s.request.detached {
		return nil, nil
	}
	s.request.reservation.ReleaseCPU()
	messages, err := historian.Thread(ctx, s.message)
	var thread []bot.Message
	for i := range messages {
		thread = append(thread, s.request.otherSource(&messages[i]).botMessage())
	}
	return thread, err
}

// botMessage returns an earlier message in the form that the bot takes.
func (s *messageSource) botMessage() bot.Message {
	req := s.request
	input := req.relay.botInput(req.chat, s.message)
	// A button's ID has room only for a message's ID, so a button can lead back
	// only to a message in the same channel and thread as its own.
	elsewhere := s.message.Channel != req.message.Channel || s.message.Thread != req.message.Thread
	input.Detached = req.detached || elsewhere
	return bot.Message{Input: input, Source: s}
}
