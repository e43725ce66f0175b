package adapters

import (
	"context"
	"time"

	"mazebot/adapters/internal/queue"
	"mazebot/bot"
)

// An Event says that a message was posted, edited or deleted.
type Event struct {
	Kind    EventKind
	Message Message // only its Ref, if it was deleted

	EditedAt    time.Time // zero if it was never edited
	Before      *Message  // the message before the event, if the platform says
	Redelivered bool      // another replica may have answered it
	Scattered   bool      // any replica may get the message's other events
	Bulk        bool      // one of many deletions, too many to search the chat for each
}

// An EventKind is what happened to a message.
type EventKind int

// The kinds of event.
const (
	Posted EventKind = iota
	Updated
	Deleted
)

// backlogBytes is the size of the queue from which a new task is likely to wait long.
const backlogBytes = 1 << 20

// A messageJob brings the bot's reply to a message up to date after one event:
// it posts, replaces or deletes the reply.
type messageJob struct {
	relay   *Relay
	chat    Chat
	event   Event
	arrived time.Time

	tracked *trackedMessage
	version int // the message's version after this event

	// reading is nil if the job waits in a backlog. It is several times the size
	// of its message, so the message is then read again when the job runs.
	reading  *bot.Reading
	language bot.Language

	mayNeedReply bool // the message, as it now is, may call for a reply
	asked        bool // the author is waiting for that reply
	mayHaveReply bool // an earlier version of the message may have been answered
	replyOwed    bool // the message certainly calls for a reply, and has not got it yet
	posted       bool // the job has posted or updated the reply
}

// Handle takes an event of a message. It ignores duplicates and chatter, and queues the rest.
func (r *Relay) Handle(chat Chat, e *Event) {
	message := &e.Message
	tracked, state, isNews := r.tracker.observe(keyOf(chat, message.Ref), e)
	if !isNews {
		return
	}
	r.languages.observe(chat, message)

	mayHaveReply := state.queued || state.replyUnknown && r.mayHaveBeenAnswered(chat, e)
	var reading *bot.Reading
	if e.Kind != Deleted {
		reading = r.readMessage(chat, message, mayHaveReply)
	}
	if reading == nil && !mayHaveReply {
		return
	}
	r.tracker.markQueued(tracked)

	job := &messageJob{
		relay:        r,
		chat:         chat,
		event:        *e,
		arrived:      time.Now(),
		tracked:      tracked,
		version:      state.version,
		mayHaveReply: mayHaveReply,
	}
	job.event.Before = nil // it is not needed again, and would hold memory
	job.enqueue(reading, state.queued)
}

// readMessage has the bot read a message. It returns nil if there is certainly no reply.
func (r *Relay) readMessage(chat Chat, m *Message, answered bool) *bot.Reading {
	input := r.botInput(chat, m)
	input.Answered = answered
	return bot.Read(input)
}

// mayHaveBeenAnswered reports whether it is worth searching the chat for a reply
// from before this event.
func (r *Relay) mayHaveBeenAnswered(chat Chat, e *Event) bool {
	if e.Kind == Posted || e.Bulk {
		return false
	}
	return e.Before == nil || r.readMessage(chat, e.Before, false) != nil
}

// enqueue queues the job. The reading is nil if the message no longer calls for a
// reply. If an earlier version was queued, this job has to correct that one's
// reply, so a full queue must not drop it.
func (j *messageJob) enqueue(reading *bot.Reading, earlierVersionQueued bool) {
	pool := j.relay.pools.messages
	if reading != nil {
		j.mayNeedReply = true
		j.asked = reading.Asked()
		j.language = reading.Language()
		j.replyOwed = j.asked || !reading.Cost().Fetches
		if isSlow(reading) {
			pool = j.relay.pools.slow
		}
	}
	if j.relay.queue.Bytes() <= backlogBytes {
		j.reading = reading
	}

	message := &j.event.Message
	task := &queue.Task{
		Pool:     pool,
		Lane:     message.Channel,
		Owner:    message.Author,
		Key:      keyOf(j.chat, message.Ref).String(),
		Size:     queuedSize(message),
		Optional: !j.asked && !earlierVersionQueued,
	}
	accepted := j.relay.submit(j.chat, message.Ref, task, j.run)
	if !accepted && j.asked {
		j.enqueueBusyNotice()
	}
}

// enqueueBusyNotice tells the author that the queue is full. The notice counts as
// the message's reply, so an edit of the message turns it into the answer.
func (j *messageJob) enqueueBusyNotice() {
	// The notice's task is counted as having no content, so the job must hold none.
	message := &j.event.Message
	message.Text = ""
	message.Files = nil
	message.Quoted = nil
	j.reading = nil

	task := &queue.Task{
		Pool: j.relay.pools.urgent,
		Lane: message.Channel,
		Key:  keyOf(j.chat, message.Ref).String(),
	}
	j.relay.submit(j.chat, message.Ref, task, func(ctx context.Context) error {
		j.relay.followUps.stop(keyOf(j.chat, message.Ref))
		return j.deliver(ctx, newNotice(j.language, bot.Busy))
	})
}

// run does the job. If the relay stops before the reply is out, the message is
// counted in its channel's shutdown notice.
func (j *messageJob) run(ctx context.Context) error {
	var err error
	if ctx.Err() == nil {
		err = j.updateReply(ctx)
	}
	if ctx.Err() != nil && j.replyOwed {
		j.relay.unanswered.addMessage(j.chat, j.event.Message.Channel, j.language)
	}
	return err
}

// updateReply works out the reply that this version of the message calls for,
// and makes the chat show it.
func (j *messageJob) updateReply(ctx context.Context) error {
	j.relay.followUps.stop(keyOf(j.chat, j.event.Message.Ref)) // the verdict on an earlier version is no longer wanted
	started := time.Now()
	proceed, err := j.recoverReply(ctx)
	if !proceed {
		return err
	}
	if !j.mayNeedReply {
		return j.syncReply(ctx, nil, started)
	}

	message := &j.event.Message
	if j.reading == nil {
		j.reading = j.relay.readMessage(j.chat, message, j.mayHaveReply)
	}
	req := j.relay.newRequest(j.chat, message, message.Author, j.reading, j.arrived)
	defer req.reservation.Release()
	// An existing reply must follow its message, however fast the author edits.
	req.subjectToThrottle = !j.mayHaveReply
	post := req.answer(ctx)
	if amendment := req.beginAmendment(post, nil); amendment != nil {
		amendment.enqueue(j.event.Scattered)
	}
	err = j.syncReply(ctx, post, started)
	if followUp := req.takeFollowUp(post, j.posted); followUp != nil {
		j.startFollowUp(followUp, post)
	}
	return err
}
