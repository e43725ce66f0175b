package bot

import (
	"cmp"
	"context"
	"errors"

	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/internal/respond"
	"mazebot/solver"
)

// A history fetches the messages before an input, each at most once.
type history struct {
	in     *Input
	source Source

	parentFetched bool
	parentMessage Message
	parentErr     error

	threadFetched  bool
	threadMessages []Message
	threadErr      error
}

// parent returns the message that the input replies to. It reports false if there is none, or it cannot be fetched.
func (h *history) parent(ctx context.Context) (m Message, ok bool, err error) {
	if h.in.Replies && !h.parentFetched {
		h.parentFetched = true
		h.parentMessage, h.parentErr = h.source.Parent(ctx)
	}
	return h.parentMessage, h.in.Replies && h.parentErr == nil, h.parentErr
}

// thread returns the earlier messages of the input's thread, newest first. There are none outside a thread.
func (h *history) thread(ctx context.Context) ([]Message, error) {
	if h.in.InThread && !h.threadFetched {
		h.threadFetched = true
		h.threadMessages, h.threadErr = h.source.Thread(ctx)
	}
	return h.threadMessages, h.threadErr
}

// A replyChain records what we learned from the bot's own replies while following
// parent links to a maze.
type replyChain struct {
	answered bool            // the chain passed through a reply of the bot's
	button   command.Command // the first button of the last such reply that had buttons
	quiz     *respond.Quiz   // not nil if that reply is a quiz
	source   Source          // of that reply
}

// through returns the chain after it has passed through one of the bot's own messages.
func (c replyChain) through(own *Input, source Source) replyChain {
	c.answered = true
	if button, ok := subjectButton(own); ok {
		c.button = button
		c.quiz = respond.ParseQuiz(button, own.Users)
		c.source = source
	}
	return c
}

// A mazeLocation is a message that holds a maze, and the way in which it was reached.
type mazeLocation struct {
	message         *loadedMessage
	chain           replyChain
	isThreadStarter bool
}

// A historySearch looks through earlier messages for the maze that a request means.
type historySearch struct {
	problem   *solver.Spelling // the problem to read mazes as, if the request names one
	quotedRow mazes.List       // a single row in the request, which the maze must contain; or empty
	start     replyChain       // what is known before the first link is followed
}

// find returns the maze of the message that a request replies to, or else the latest
// maze in its thread. It returns nil if there is none.
func (s *historySearch) find(ctx context.Context, earlier *history) (*mazeLocation, error) {
	parent, hasParent, err := earlier.parent(ctx)
	if err != nil {
		return nil, err
	}
	if hasParent {
		location, err := s.follow(ctx, parent)
		if err != nil {
			return nil, err
		}
		if location != nil && s.hasQuotedRow(location) {
			return location, nil
		}
	}
	messages, err := earlier.thread(ctx)
	if err != nil {
		return nil, err
	}
	return s.latestInThread(ctx, messages)
}

// follow returns the maze that a message holds or leads to, or nil. The bot's answer
// leads to the message that it answered, which may be a command in reply to another.
func (s *historySearch) follow(ctx context.Context, m Message) (*mazeLocation, error) {
	const maxMessages = 4
	chain := s.start
	for range maxMessages {
		if m.Input.Own {
			chain = chain.through(&m.Input, m.Source)
		}
		if chain.button.Verb == command.CheckOutputs {
			return nil, nil // a list of traps is no single maze
		}

		loaded := loadEarlier(ctx, m, cmp.Or(s.problem, chain.button.Problem), chain.answered)
		hasRecipe := m.Input.Own && chain.button.Recipe() != nil
		// A file that could not be read may be the maze, so the search ends there too.
		if hasRecipe || loaded.mazes.Certainty() > mazes.None || len(loaded.notices) > 0 {
			return &mazeLocation{message: loaded, chain: chain}, nil
		}

		leadsOn := m.Input.Replies && chain.answered && loaded.reading.parsed.Command.NeedsMaze()
		if !leadsOn {
			return nil, nil
		}
		parent, err := m.Source.Parent(ctx)
		if err != nil {
			return nil, err
		}
		m = parent
	}
	return nil, nil
}

// latestInThread returns the latest maze in a thread's messages, which come newest
// first. It passes over quoted rows, drawings and the samples in programs.
func (s *historySearch) latestInThread(ctx context.Context, messages []Message) (*mazeLocation, error) {
	for i, m := range messages {
		if m.Input.Own && m.Input.Action == "" {
			continue // a reply with no buttons leads to no maze
		}
		location, err := s.follow(ctx, m)
		if err != nil && !errors.Is(err, ErrGone) && !errors.Is(err, ErrChanged) {
			return nil, err
		}
		if location == nil || !s.hasQuotedRow(location) {
			continue
		}
		location.isThreadStarter = i == len(messages)-1
		loaded := location.message
		if location.chain.answered || location.isThreadStarter || loaded.hasUnreadFile() || loaded.mazes.WasPostedAsMaze() {
			return location, nil
		}
	}
	return nil, nil
}

// hasQuotedRow reports whether a maze contains the row that the request quotes. It is
// true if the request quotes none.
func (s *historySearch) hasQuotedRow(location *mazeLocation) bool {
	return s.quotedRow.Empty() || s.quotedRow.Quotes(location.message.mazes)
}
