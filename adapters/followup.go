package adapters

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"

	"mazebot/adapters/internal/queue"
	"mazebot/bot"
	"mazebot/internal/jobs"
)

// This file follows up a reply that is not final, as the one to a program is while it
// waits for a runner. Each later reply replaces the one before it.

// submitJob implements [bot.Host.Submit]. The job outlives the request's task, and ends
// when its follow-up does.
func (req *request) submitJob(job jobs.Job) (*jobs.Ticket, error) {
	ctx, cancel := context.WithCancel(req.relay.ctx)
	req.followUp = &followUp{
		relay:   req.relay,
		chat:    req.chat,
		user:    req.user,
		channel: req.message.Channel,
		ctx:     ctx,
		cancel:  cancel,
		done:    make(chan struct{}),
	}
	return req.relay.options.Judges.Submit(ctx, req.chat.Name()+" "+req.user, job)
}

// A followUp waits for the later replies to one request, and sends them.
type followUp struct {
	relay         *Relay
	chat          Chat
	user, channel string

	// ctx ends the job and the wait for it. It does not end a call to the chat, which
	// could then take effect after a later one.
	ctx    context.Context
	cancel context.CancelFunc
	done   chan struct{} // closed once nothing more will be sent
}

// takeFollowUp returns the follow-up that a request's post needs, or nil. If the post
// was not delivered, or is final, it cancels any job that the request submitted.
func (req *request) takeFollowUp(post *Post, delivered bool) *followUp {
	f := req.followUp
	if f != nil && (!delivered || post == nil || post.Next == nil) {
		f.cancel()
		return nil
	}
	return f
}

// start sends the replies that follow a post, in a task of its own, and then calls onEnd.
func (f *followUp) start(about Ref, first *Post, send sendFunc, onEnd func()) {
	run := func(ctx context.Context) error {
		defer close(f.done)
		defer onEnd()
		defer f.cancel()
		return f.sendAll(ctx, first, send)
	}
	task := &queue.Task{Pool: f.relay.pools.followUps, Lane: rand.Text()}
	if !f.relay.submit(f.chat, about, task, run) {
		// The queue has no room even for an urgent task, but the user is already waiting.
		go func() { _ = Guard(func() error { return run(f.relay.ctx) }) }()
	}
}

// sendAll sends each reply that follows a post, as it comes.
func (f *followUp) sendAll(ctx context.Context, post *Post, send sendFunc) error {
	var err error
	// If an interim reply cannot be sent, the next one makes up for it.
	for post.Next != nil {
		post, err = f.sendNext(ctx, post, send)
		if f.ctx.Err() != nil || errors.Is(err, ErrGone) {
			return nil
		}
	}
	return err
}

// sendNext waits for the reply that replaces a post, sends it and returns it. If the bot
// fails to write that reply, the user gets an apology.
func (f *followUp) sendNext(ctx context.Context, previous *Post, send sendFunc) (*Post, error) {
	reservation := f.relay.resources.NewReservation(f.user, f.channel)
	defer reservation.Release()
	schedule := func(ctx context.Context, work bot.Work) (done func(), err error) {
		return reservation.ReleaseCPU, reservation.AcquireForReply(ctx, work.Size, work.SlowToDraw)
	}
	var reply *bot.Reply
	failure := Guard(func() (err error) {
		reply, err = previous.Next(f.ctx, bot.Host{Schedule: schedule})
		return err
	})
	if f.ctx.Err() != nil {
		return nil, f.ctx.Err()
	}
	post := newNotice(previous.Language(), bot.Apology)
	if failure == nil {
		post = newPost(*reply)
	}
	reservation.KeepOnlyReply(post.attachedBytes())
	return post, errors.Join(failure, f.relay.send(ctx, f.chat, post, send))
}

// stop cancels the job, and waits until nothing more will be sent.
func (f *followUp) stop() {
	f.cancel()
	<-f.done
}

// reviser returns the function that replaces the response to an interaction. A later reply may
// amend another message too, as an accepted program marks its assignment.
func (req *request) reviser(i *Interaction) sendFunc {
	return func(ctx context.Context, post *Post) error {
		if amendment := req.beginAmendment(post, i); amendment != nil {
			defer amendment.enqueue(i.Scattered)
		}
		return i.Revise(ctx, post)
	}
}

// followUps holds the follow-up of each message whose reply is not yet final. The zero
// value is ready to use.
type followUps struct {
	byMessage sync.Map // from a messageKey to its *followUp
}

// stop stops the follow-up of a message, if it has one.
func (fs *followUps) stop(key messageKey) {
	if f, ok := fs.byMessage.Load(key); ok {
		f.(*followUp).stop()
	}
}

// startFollowUp sends the later replies to the job's message. The next job for that message
// stops it.
func (j *messageJob) startFollowUp(f *followUp, post *Post) {
	message := &j.event.Message
	key := keyOf(j.chat, message.Ref)
	j.reading = nil
	j.relay.followUps.byMessage.Store(key, f)
	send := func(ctx context.Context, post *Post) error {
		if j.changedOnAnotherReplica(ctx) {
			return ErrGone
		}
		return j.put(ctx, post)
	}
	f.start(message.Ref, post, send, func() { j.relay.followUps.byMessage.Delete(key) })
}

// changedOnAnotherReplica reports whether the job's message has been edited or deleted by an
// event that this process did not get. The replica that got it then owns the reply.
func (j *messageJob) changedOnAnotherReplica(ctx context.Context) bool {
	if !j.event.Scattered {
		return false
	}
	current, err := j.chat.Read(ctx, j.event.Message.Ref)
	return errors.Is(err, ErrGone) || err == nil && current.Text != j.event.Message.Text
}
