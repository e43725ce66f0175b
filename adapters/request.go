package adapters

import (
	"context"
	"errors"
	"time"

	"mazebot/adapters/internal/fair"
	"mazebot/bot"
)

// A request is one call of the bot, for a message or an interaction, with the
// resources that the call holds. Whoever makes it must release its reservation.
type request struct {
	relay       *Relay
	chat        Chat
	message     *Message // what the user wrote, and where
	user        string
	arrived     time.Time
	reading     *bot.Reading
	source      bot.Source
	reservation *fair.Reservation
	followUp    *followUp // set once the bot has submitted a program to be judged

	leadsToOthers     bool // the bot may ask for the files of other messages
	detached          bool // the bot cannot read the channel
	subjectToThrottle bool // the request is still to be counted against its user
	hasReply          bool // the bot has found that it has something to say

	// otherBytesLeft is how much may still be downloaded from all the messages
	// other than the request's own, which has a limit to itself.
	otherBytesLeft int
}

// newRequest returns the request for what a user wrote, which the bot has read.
func (r *Relay) newRequest(chat Chat, m *Message, user string, reading *bot.Reading, arrived time.Time) *request {
	req := &request{
		relay:          r,
		chat:           chat,
		message:        m,
		user:           user,
		arrived:        arrived,
		reading:        reading,
		reservation:    r.resources.NewReservation(user, m.Channel),
		leadsToOthers:  parentOf(chat, m).ID != "" || inThread(chat, m),
		otherBytesLeft: r.options.MaxInputBytes,
	}
	req.source = req.ownSource()
	return req
}

// The errors with which [request.schedule] stops the bot for a user who is over their allowance.
var (
	errThrottled      = errors.New("the user is over their allowance")
	errStillThrottled = errors.New("the user is over their allowance, and has been told so")
)

// answer has the bot respond, and returns its reply, a notice in place of it, or
// nil for silence. Afterwards the reservation holds only the reply's memory.
func (req *request) answer(ctx context.Context) *Post {
	host := bot.Host{Limits: req.chat.Limits(), Locale: req.lookUpLocale, Schedule: req.schedule, Submit: req.submitJob}
	var reply *bot.Reply
	err := Guard(func() (err error) {
		reply, err = bot.Respond(ctx, req.reading, req.source, host)
		return err
	})
	if err != nil || reply == nil {
		req.reservation.Release()
		return req.noticeFor(ctx, err)
	}
	post := newPost(*reply)
	req.reservation.KeepOnlyReply(post.attachedBytes())
	return post
}

// schedule implements [bot.Host.Schedule]: the bot calls it once it knows that it has
// something to say. This is where a message is throttled, so that one which
// turns out to be chatter neither uses up the allowance nor draws a notice.
func (req *request) schedule(ctx context.Context, work bot.Work) (done func(), err error) {
	req.hasReply = true
	if req.subjectToThrottle {
		decision := req.relay.countRequest(req.chat, req.user, req.arrived)
		switch decision {
		case fair.RefuseFirst:
			return nil, errThrottled
		case fair.RefuseRepeat:
			return nil, errStillThrottled
		case fair.Allow:
		}
	}
	return req.reservation.ReleaseCPU, req.reservation.AcquireForReply(ctx, work.Size, work.SlowToDraw)
}

// noticeFor returns what to tell the user when the bot gave no reply, or nil for silence.
func (req *request) noticeFor(ctx context.Context, err error) *Post {
	switch {
	case err == nil, errors.Is(err, errStillThrottled), ctx.Err() != nil:
		return nil
	case errors.Is(err, errThrottled):
		return req.notice(bot.SlowDown)
	}
	req.relay.log.Error("could not answer",
		"platform", req.chat.Name(), "channel", req.message.Channel, "message", req.message.ID, "error", err)
	if req.hasReply || req.reading.Asked() {
		return req.notice(bot.Apology)
	}
	return nil
}

func (req *request) notice(topic bot.Topic) *Post {
	return newNotice(req.reading.Language(), topic)
}

// lookUpLocale returns the user's locale, or "" if the platform cannot look it up.
func (req *request) lookUpLocale(ctx context.Context) string {
	localizer, ok := req.chat.(Localizer)
	if !ok {
		return ""
	}
	req.reservation.ReleaseCPU()
	return localizer.Locale(ctx, req.user)
}
