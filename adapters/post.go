package adapters

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"mazebot/bot"
)

// A Post is a reply with what a platform needs to send it.
type Post struct {
	bot.Reply
	Key string // the same in every attempt to send it, and 25 characters long

	// Interim says that [Interaction.Revise] will replace this post. A platform
	// that cannot edit the response shows only its first post and its last.
	Interim bool

	// buttonBase has the fields that the IDs of all the post's buttons share.
	buttonBase Button
}

const postKeyLength = 25

// A sendFunc sends a post to where it is awaited.
type sendFunc = func(context.Context, *Post) error

// newPost returns the post for a reply. If the reply's maze is in another
// message, its buttons name that message and its digest.
func newPost(reply bot.Reply) *Post {
	post := &Post{
		Reply:      reply,
		Key:        rand.Text()[:postKeyLength],
		Interim:    reply.Next != nil,
		buttonBase: Button{Language: reply.Language()},
	}
	if origin, ok := reply.Origin.(*messageSource); ok {
		post.buttonBase.Message = origin.message.ID
		post.buttonBase.Digest = origin.digest().String()
	}
	return post
}

func newNotice(language bot.Language, topic bot.Topic) *Post {
	return newPost(language.Notify(bot.Notice{Topic: topic}))
}

// attachedBytes returns the size of a post's files and of the input that it carries.
func (p *Post) attachedBytes() int {
	bytes := len(p.Input)
	for _, file := range p.Files {
		bytes += len(file.Data)
	}
	return bytes
}

// fallback returns the post to send after this one's files were refused with the given error.
func (p *Post) fallback(refusal error) *Post {
	bare := *p
	if errors.Is(refusal, ErrOutside) {
		bare.Reply = p.WithoutFilesFor(bot.Outside)
	} else {
		bare.Reply = p.WithoutFiles()
	}
	// A platform may carry the input as a file, and the buttons are useless without it.
	if bare.Input != "" {
		bare.Input = ""
		bare.Buttons = nil
	}
	return &bare
}

// send sends a post, and again without its files if they are refused.
func (r *Relay) send(ctx context.Context, chat Chat, post *Post, send sendFunc) error {
	err := send(ctx, post)
	if errors.Is(err, ErrFilesRefused) && ctx.Err() == nil {
		r.log.Warn("replying without files", "platform", chat.Name(), "error", err)
		err = send(ctx, post.fallback(err))
	}
	return err
}

// deliver sends the first post for a request. It counts the outcome, and the time since
// the request arrived, in the metrics.
func (r *Relay) deliver(ctx context.Context, chat Chat, post *Post, arrived time.Time, send sendFunc) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	err := r.send(ctx, chat, post, send)
	if errors.Is(err, ErrGone) {
		return nil // the request was deleted before it was answered
	}
	outcome := string(post.Outcome)
	if err != nil {
		outcome = "failed"
	}
	r.metrics.countReply(chat.Name(), post.Kind, outcome, time.Since(arrived))
	r.log.Debug("replied", "platform", chat.Name(), "kind", post.Kind, "outcome", outcome)
	return err
}
