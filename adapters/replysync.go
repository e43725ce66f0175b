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

// recoverReply searches the chat for a reply that the tracker may not know of,
// and reports whether the job should go on.
func (j *messageJob) recoverReply(ctx context.Context) (proceed bool, err error) {
	if !j.relay.tracker.state(j.tracked).replyUnknown {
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
	j.relay.tracker.setReply(j.tracked, reply)
	return reply, nil
}

// syncReply makes a post the message's reply. A nil post means that the message
// should have no reply. The job began to run at the time given.
func (j *messageJob) syncReply(ctx context.Context, post *Post, started time.Time) error {
	state := j.relay.tracker.state(j.tracked)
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
	if post != nil {
		return j.deliver(ctx, post)
	}
	remove := func() error { return j.deleteReply(ctx, existing, Sent{}) }
	if j.event.Kind == Deleted {
		return remove()
	}
	return j.unlessReplyHasEntries(ctx, remove)
}

// unlessReplyHasEntries overwrites the message's reply, unless that is a record
// which users have added to. No edit may cost a quiz its solvers, or reveal it.
func (j *messageJob) unlessReplyHasEntries(ctx context.Context, overwrite func() error) error {
	state := j.relay.tracker.state(j.tracked)
	if state.reply.ID == "" || !state.replyMayBeAmended {
		return overwrite()
	}
	amendments := j.relay.amendments
	return amendments.exclusively(ctx, j.chat, state.reply.Ref, func() error {
		reply, err := j.chat.Read(ctx, state.reply.Ref)
		var hasEntries bool
		switch {
		case err == nil:
			hasEntries = amendments.current(j.chat, &reply).HasEntries()
		case errors.Is(err, ErrGone): // it may only be that the bot cannot read the channel
			hasEntries = amendments.wasAmended(j.chat, state.reply.Ref)
		default:
			return fmt.Errorf("reading a reply before replacing it: %w", err)
		}
		if hasEntries {
			j.replyOwed = false
			return nil
		}
		return overwrite()
	})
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
	ours := j.relay.tracker.state(j.tracked).reply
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
	j.relay.tracker.setReply(j.tracked, remaining)
	return nil
}

// deliver sends a post as the message's reply, in place of any existing one.
func (j *messageJob) deliver(ctx context.Context, post *Post) error {
	return j.unlessReplyHasEntries(ctx, func() error {
		return j.relay.deliver(ctx, j.chat, post, j.arrived, j.put)
	})
}

// put makes one attempt to send a post as the message's reply, in place of any
// existing one, and records what came of it.
func (j *messageJob) put(ctx context.Context, post *Post) error {
	previous := j.relay.tracker.state(j.tracked).reply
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
		j.posted = true
		j.relay.tracker.setSentReply(j.tracked, sent, post)
	case err != nil:
		j.relay.tracker.markReplyUnknown(j.tracked) // the post may have got through all the same
	}
	return err
}
