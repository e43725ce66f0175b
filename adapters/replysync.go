package adapters

import (
	"context"
	"errors"
	"fmt"
	"time"

	"mazebot/bot"
)

// This file keeps a message's one reply in step with the message, across edits,
// restarts and replicas.

// recoverReply searches the chat for a reply that the record may not know of,
// and reports whether the job should go on.
func (j *messageJob) recoverReply(ctx context.Context) (proceed bool, err error) {
	if !j.relay.records.state(j.record).replyUnknown {
		return true, nil
	}
	found, err := j.findReply(ctx)
	if j.event.Kind == Posted {
		// The message was delivered again. It is answered unless that is known to have been done.
		return found.ID == "", nil
	}
	// For an edit, no reply is better than a second one.
	return err == nil, err
}

// findReply searches the chat for the message's reply, and records the result.
func (j *messageJob) findReply(ctx context.Context) (Sent, error) {
	reply, err := j.chat.Find(ctx, j.event.Message.Ref)
	if err != nil && !errors.Is(err, ErrGone) {
		return Sent{}, fmt.Errorf("looking for an earlier reply: %w", err)
	}
	j.relay.records.setReply(j.record, reply)
	return reply, nil
}

// syncReply makes a post the message's reply. A nil post means that the message
// should have no reply. The job began to run at the time given.
func (j *messageJob) syncReply(ctx context.Context, post *Post, started time.Time) error {
	state := j.relay.records.state(j.record)
	switch {
	case state.version != j.version:
		j.replyOwed = false // a later event has its own job, which runs next
		return nil
	case state.reply.ID != "":
		return j.replaceReply(ctx, state.reply, post)
	case post == nil:
		return nil
	case post.Outcome == bot.Noticed && j.mayHaveReply && !j.asked:
		return nil // nobody asked, so the notice was only to replace a stale reply
	default:
		return j.postFirstReply(ctx, post, started)
	}
}

// replaceReply replaces the existing reply with a post, or deletes it if the post is nil.
func (j *messageJob) replaceReply(ctx context.Context, existing Sent, post *Post) error {
	switch {
	case post == nil:
		return j.deleteReply(ctx, existing, Sent{})
	case j.wouldUndoAmendments(ctx, existing, post):
		return nil
	default:
		return j.deliver(ctx, post)
	}
}

// wouldUndoAmendments reports whether the existing reply names more users than
// the post that would replace it. An edit of a quiz must not lose its solvers.
func (j *messageJob) wouldUndoAmendments(ctx context.Context, existing Sent, post *Post) bool {
	if len(post.Users()) == 0 {
		return false
	}
	current, err := j.chat.Read(ctx, existing.Ref)
	return err == nil && len(current.Users) > len(post.Users())
}

// postFirstReply replies to a message that had no reply when the job started.
func (j *messageJob) postFirstReply(ctx context.Context, post *Post, started time.Time) error {
	// quickestEdit is the least time in which a person can edit a message.
	const quickestEdit = 2 * time.Second

	j.replyOwed = true
	if err := j.deliver(ctx, post); err != nil {
		return err
	}
	// An edit can reach one replica while another is still answering the original.
	mayHaveRaced := j.event.Kind == Updated || time.Since(started) > quickestEdit
	if j.event.Scattered && mayHaveRaced {
		return j.removeDuplicate(ctx, post)
	}
	return nil
}

// removeDuplicate deletes the reply that was just posted if another replica's
// came first. The replica that has the edit then puts its post in that first reply.
func (j *messageJob) removeDuplicate(ctx context.Context, post *Post) error {
	ours := j.relay.records.state(j.record).reply
	first, err := j.chat.Find(ctx, j.event.Message.Ref)
	if err != nil {
		return err
	}
	if ours.ID == "" || first.ID == "" || first.ID == ours.ID {
		return nil
	}
	if err := j.deleteReply(ctx, ours, first); err != nil {
		return err
	}
	if j.event.Kind == Posted {
		return nil
	}
	return j.deliver(ctx, post)
}

// deleteReply deletes a reply, and records the one that remains, which may be the zero Sent.
func (j *messageJob) deleteReply(ctx context.Context, reply, remaining Sent) error {
	err := j.chat.Delete(ctx, reply)
	if err != nil && !errors.Is(err, ErrGone) {
		return fmt.Errorf("deleting a reply: %w", err)
	}
	j.relay.records.setReply(j.record, remaining)
	return nil
}

func (j *messageJob) deliver(ctx context.Context, post *Post) error {
	return j.relay.deliver(ctx, j.chat, post, j.arrived, j.put)
}

// put makes one attempt to send a post as the message's reply, in place of any
// existing one, and records what came of it.
func (j *messageJob) put(ctx context.Context, post *Post) error {
	previous := j.relay.records.state(j.record).reply
	sent, err := j.chat.Put(ctx, &j.event.Message, previous, post)
	if errors.Is(err, ErrGone) && previous.ID != "" {
		// A moderator deleted the reply, or another replica replaced it.
		var current Sent
		current, err = j.findReply(ctx)
		if err == nil {
			sent, err = j.chat.Put(ctx, &j.event.Message, current, post)
		}
	}

	if err == nil || sent.ID != previous.ID {
		j.replyOwed = false
	}
	switch {
	case sent.ID != "":
		j.relay.records.setReply(j.record, sent)
	case err != nil:
		j.relay.records.markReplyUnknown(j.record) // the post may have got through all the same
	}
	return err
}
