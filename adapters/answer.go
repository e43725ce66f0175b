package adapters

import (
	"context"
	"errors"
	"slices"
	"strings"

	"mazebot/adapters/paste"
	"mazebot/bot"
)

// largeInput is the size from which a request is computed only one at a time.
const largeInput = 32 << 10

// wants reports whether a message may draw a reply. It runs for every message,
// most of which are chatter.
func (r *Relay) wants(m *Message) bool {
	switch {
	case m.Own:
		return false
	case m.Addressed || m.answersBot() && asks(m):
		return true
	case !r.options.Unasked(m.Channel) && (m.ParentChannel == "" || !r.options.Unasked(m.ParentChannel)):
		return false
	default:
		return slices.ContainsFunc(m.Files, func(f File) bool { return r.readsUnasked(&f) }) ||
			paste.MayHoldRows(m.Text) && bot.Speaks(paste.OpenBlocks(m.Text))
	}
}

func (m *Message) answersBot() bool { return m.Quoted != nil && m.Quoted.Own }

// asks reports whether a reply to the bot is a request, and not a thank-you.
func asks(m *Message) bool {
	command, blocks := bot.Parse(paste.Blocks(m.Text))
	return command.Name != "" || bot.HasMaze(blocks)
}

func (m *Message) size() int {
	size := len(m.Text)
	for _, f := range m.Files {
		size += len(f.URL) + len(f.Name) + 100
	}
	if m.Quoted != nil {
		size += taskOverhead + m.Quoted.size()
	}
	return size
}

// poolFor tells the requests that may download a file or draw from those that will not.
func poolFor(m *Message, words string) pool {
	if slices.ContainsFunc(m.Files, func(f File) bool { return f.Textual() }) || len(m.Text) > largeInput {
		return slow
	}
	if m.Addressed || m.answersBot() {
		command, blocks := bot.Parse(append(paste.Blocks(words), paste.Blocks(m.Text)...))
		if command.Costly() || command.NeedsMaze() && m.Parent.ID != "" && !bot.HasMaze(blocks) {
			return slow
		}
	}
	return quick
}

// answer returns the reply to a request, or nil for silence. It asks admitted,
// if that is not nil, once it knows that there is something to say.
func (r *Relay) answer(ctx context.Context, chat Chat, i *Interaction, admitted func() bool) (post *Post) {
	m := &i.Message
	m.Addressed = m.Addressed || m.answersBot() && asks(m)
	language, speaks := r.Language(i.Locale, i.Words, m.Text), m.Addressed
	err := Guard(func() error {
		if !r.wants(m) && !m.Addressed {
			return nil
		}
		req, source, err := r.gather(ctx, chat, i)
		if topic, ok := errors.AsType[topicError](err); ok {
			post = notice(language, bot.Topic(topic))
			return nil
		} else if err != nil {
			return err
		}
		if speaks = (speaks || len(m.Files) == 0 || bot.Speaks(req.Blocks)) && (admitted == nil || admitted()); !speaks {
			return nil
		}
		if req.Language = language; language != bot.Korean && (source != m || len(m.Files) > 0) {
			req.Language = r.Language("", req.Blocks...)
		}
		post, err = r.compute(ctx, req, source)
		return err
	})
	if err != nil {
		r.log.Error("could not answer", "platform", chat.Name(), "channel", m.Channel, "message", m.ID, "error", err)
		if speaks {
			return notice(language, bot.Apology)
		}
	}
	return post
}

// A topicError ends a request with a notice.
type topicError bot.Topic

func (e topicError) Error() string { return string(e) }

// gather reads a request's command and its maze, and returns the message that has the maze.
func (r *Relay) gather(ctx context.Context, chat Chat, i *Interaction) (req bot.Request, source *Message, err error) {
	source = &i.Message
	if i.Digest != "" {
		if source, err = read(ctx, chat, source.Ref); err != nil {
			return req, nil, err
		}
		if source.digest() != i.Digest {
			return req, nil, topicError(bot.SourceChanged)
		}
	}
	req = r.load(ctx, chat, source, i.Message.Addressed)
	if i.Words != "" {
		req.Command, _ = bot.Parse([]string{i.Words})
	}

	// With no maze here, try the message replied to. If that is the bot's answer,
	// go on to the message that it answered, which may itself be a reply.
	const maxHops = 4
	at := source
	for range maxHops {
		if !req.Addressed || !req.Command.NeedsMaze() || at.Parent.ID == "" || len(req.Notices) > 0 && req.Notices[0].Topic != bot.NotText || bot.HasMaze(req.Blocks) {
			break
		}
		parent := at.Quoted
		if parent == nil {
			if parent, err = read(ctx, chat, at.Parent); err != nil {
				return req, nil, err
			}
		}
		found := r.load(ctx, chat, parent, true)
		if len(found.Notices) > 0 || bot.HasMaze(found.Blocks) {
			req.Blocks, req.Notices = found.Blocks, found.Notices
			return req, parent, nil
		}
		if !parent.Own && !at.Own {
			break
		}
		at = parent
	}
	return req, source, nil
}

func read(ctx context.Context, chat Chat, ref Ref) (*Message, error) {
	m, err := chat.Read(ctx, ref)
	if errors.Is(err, ErrGone) {
		return nil, topicError(bot.SourceGone)
	}
	return &m, err
}

// compute asks the bot, and adds what the reply's buttons need.
func (r *Relay) compute(ctx context.Context, req bot.Request, source *Message) (*Post, error) {
	size := 0
	for _, block := range req.Blocks {
		size += len(block)
	}
	slots := r.small
	if size > largeInput || req.Command.Costly() {
		slots = r.large
	}
	if err := slots.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer slots.Release(1)
	reply, err := bot.Answer(req)
	if err != nil {
		return nil, err
	}

	post := newPost(reply)
	post.source.Language = req.Language
	switch {
	case source.ID != "" && len(reply.Buttons) > 0:
		post.source.Message, post.source.Digest = source.ID, source.digest()
	case source.ID == "" && (len(reply.Buttons) > 0 || reply.Outcome == bot.Refused):
		post.Input = joinBlocks(req.Blocks)
	}
	return post, nil
}

// joinBlocks returns a text that splits into the same blocks.
func joinBlocks(blocks []string) string {
	var kept []string
	for _, block := range blocks {
		if strings.TrimSpace(block) != "" {
			kept = append(kept, strings.Trim(block, "\n")+"\n")
		}
	}
	if len(kept) <= 1 {
		return strings.Join(kept, "")
	}
	return "```\n" + strings.Join(kept, "```\n```\n") + "```\n"
}
