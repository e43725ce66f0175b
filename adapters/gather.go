package adapters

import (
	"context"
	"errors"
	"slices"
	"strings"

	"mazebot/bot"
)

// A topicError ends a request with a notice.
type topicError bot.Topic

func (e topicError) Error() string { return string(e) }

// gather reads a request's command and its maze, and returns the message that has the maze.
func (r *Relay) gather(ctx context.Context, chat Chat, i *Interaction) (req bot.Request, source *Message, err error) {
	switch source = &i.Message; {
	case i.BoxFull:
		return req, nil, topicError(bot.BoxFull)
	case i.Digest == "":
		req = r.load(ctx, chat, source, source.Addressed)
	default:
		if source, err = read(ctx, chat, source.Ref); err != nil {
			return req, nil, err
		}
		if source.digest() != i.Digest {
			return req, nil, topicError(bot.SourceChanged)
		}
		req = r.reload(ctx, chat, source)
	}
	if i.Words != "" {
		req.Command, _ = bot.Parse([]string{i.Words})
	}

	// A text file that could not be read may be the maze, so no other will do.
	unread := slices.ContainsFunc(req.Notices, func(n bot.Notice) bool { return n.Topic != bot.NotText })
	if !req.Addressed || !req.Command.NeedsMaze() || source.Parent.ID == "" || unread || hasRows(req.Blocks) {
		return req, source, nil
	}
	found, parent, err := r.lookBack(ctx, chat, source)
	switch {
	case bot.HasMaze(req.Blocks) && (parent == nil || !quotes(req.Blocks, found.Blocks)):
		return req, source, nil
	case parent == nil:
		return req, source, err
	}
	if found.Command = req.Command; len(found.Notices) == 0 {
		switch {
		case len(req.Notices) > 0:
			found.Notices = []bot.Notice{{Topic: bot.FromParent, File: req.Notices[0].File}}
		case source.Thread != "" && parent.ID == source.Thread: // the user may mean a later maze
			found.Notices = []bot.Notice{{Topic: bot.FromThread}}
		}
	}
	return found, parent, nil
}

// hasRows reports whether the blocks begin with a grid of several rows, valid or not.
func hasRows(blocks []string) bool {
	for f := range bot.Mazes(blocks) {
		return f.Maze != nil && f.Maze.Rows() > 1 || f.Err != nil && f.Err.Rows > 1 && bot.HasMaze(blocks)
	}
	return false
}

// quotes reports whether the first maze of some blocks is only a piece of others.
func quotes(blocks, others []string) bool {
	for f := range bot.Mazes(blocks) {
		return f.Maze != nil && slices.ContainsFunc(others, func(other string) bool { return strings.Contains(other, f.Maze.String()) })
	}
	return false
}

// lookBack finds the maze in the message replied to. If that is the bot's answer,
// it goes on to the message that was answered, which may itself be a reply. With
// no maze, the message that it returns is nil.
func (r *Relay) lookBack(ctx context.Context, chat Chat, at *Message) (found bot.Request, parent *Message, err error) {
	const maxHops = 4
	for hop := 0; hop < maxHops && at.Parent.ID != ""; hop++ {
		if parent = at.Quoted; parent == nil {
			if parent, err = read(ctx, chat, at.Parent); err != nil {
				return found, nil, err
			}
		}
		if at.Own {
			found = r.reload(ctx, chat, parent)
		} else {
			found = r.load(ctx, chat, parent, true)
		}
		if len(found.Notices) > 0 || bot.HasMaze(found.Blocks) {
			return found, parent, nil
		}
		if !parent.Own && (!at.Own || !found.Command.NeedsMaze()) {
			break
		}
		at = parent
	}
	return found, nil, nil
}

// reload reads a message as it was read for its answer. If nobody asked for that,
// it left out what spoiler marks hide, and so must this.
func (r *Relay) reload(ctx context.Context, chat Chat, m *Message) bot.Request {
	if !m.Addressed {
		if req := r.load(ctx, chat, m, false); bot.Speaks(req.Blocks) {
			return req
		}
	}
	return r.load(ctx, chat, m, true)
}

func read(ctx context.Context, chat Chat, ref Ref) (*Message, error) {
	m, err := chat.Read(ctx, ref)
	if errors.Is(err, ErrGone) {
		return nil, topicError(bot.SourceGone)
	}
	return &m, err
}
