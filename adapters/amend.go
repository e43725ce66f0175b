package adapters

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"mazebot/adapters/internal/queue"
	"mazebot/bot"
	"mazebot/internal/record"
)

// An amendJob updates a reply that is its own record, such as a quiz, so that it
// shows all the changes made to it so far. The queue runs one job for a reply at a
// time and keeps only the latest that waits, so a burst of changes takes few updates.
type amendJob struct {
	relay     *Relay
	chat      Chat
	reply     *Message // as the request saw it
	amendment *bot.Amendment
	update    sendFunc // replaces the reply's text and buttons

	detached  bool // the bot cannot read the reply's channel
	scattered bool // another replica may be updating the reply too
}

// beginAmendment makes a post's amendment count for all later requests, and returns
// the job that will show it in the chat. It returns nil if there is nothing to amend.
// The interaction is nil if the request is a message.
//
// It must be called before the post is sent: a user who has been shown a quiz's
// answer must already be known to have seen it.
func (req *request) beginAmendment(post *Post, i *Interaction) *amendJob {
	if post == nil || post.Amendment == nil {
		return nil
	}
	reply := messageOf(post.Amendment.Target)
	if reply == nil {
		return nil
	}
	job := &amendJob{relay: req.relay, chat: req.chat, reply: reply, amendment: post.Amendment, detached: req.detached}

	amender, canAmend := req.chat.(Amender)
	state := stateOf(reply)
	switch {
	case !canAmend && post.Amendment.Change(state).Action != state.Action:
		return nil // such a platform leaves the buttons as they are
	case i != nil && i.Update != nil && i.Pressed != nil && i.Pressed.ID == reply.ID:
		job.update = i.Update
	case canAmend:
		job.update = func(ctx context.Context, post *Post) error { return amender.Amend(ctx, reply.Ref, post) }
	default:
		return nil
	}
	req.relay.amendments.add(req.chat, reply, post.Amendment.Change)
	return job
}

// messageOf returns the message behind one of the relay's sources, or nil.
func messageOf(source bot.Source) *Message {
	switch s := source.(type) {
	case *messageSource:
		return s.message
	case *pressedReplySource:
		return s.reply.message
	default:
		return nil
	}
}

// enqueue queues the job. If the update fails, the next one makes up for it.
func (j *amendJob) enqueue(scattered bool) {
	j.scattered = scattered
	name := "amend " + keyOf(j.chat, j.reply.Ref).String()
	j.relay.submit(j.chat, j.reply.Ref, &queue.Task{Pool: j.relay.pools.urgent, Lane: name, Key: name}, j.run)
}

// run updates the reply.
//
// No platform can update a message on the condition that it is unchanged. So where
// another replica may write too, run reads the reply again after a random pause,
// and repeats the update if it was overwritten.
func (j *amendJob) run(ctx context.Context) error {
	const (
		maxRounds = 8
		minPause  = 500 * time.Millisecond
	)
	for range maxRounds {
		canVerify := false
		err := j.relay.amendments.exclusively(ctx, j.chat, j.reply.Ref, func() (err error) {
			canVerify, err = j.updateOnce(ctx)
			return err
		})
		if err != nil || !canVerify || !j.scattered {
			return err
		}
		select {
		case <-time.After(minPause + rand.N(2*minPause)):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// updateOnce rewrites the reply if it lacks any change. It reports whether it did
// so, and the result can be read back.
func (j *amendJob) updateOnce(ctx context.Context) (canVerify bool, err error) {
	shown := j.reply
	readable := false
	if !j.detached {
		latest, err := j.chat.Read(ctx, j.reply.Ref)
		if errors.Is(err, ErrGone) {
			return false, nil
		}
		if err == nil && latest.Own {
			shown = &latest
			readable = true
		}
	}

	state := j.relay.amendments.current(j.chat, shown)
	if state.Equal(stateOf(shown)) {
		return false, nil
	}
	rewritten, ok := j.amendment.Rewrite(state)
	if !ok {
		return false, nil
	}
	post := newPost(rewritten)
	post.buttonBase = shown.Button
	return readable, j.update(ctx, post)
}

// isRecord reports whether a post is its own record, which users will amend.
func (p *Post) isRecord() bool {
	return len(p.Buttons) > 0 && record.IsRecordButton(p.Buttons[0].Command)
}
