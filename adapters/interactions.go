package adapters

import (
	"cmp"
	"context"
	"time"

	"mazebot/adapters/internal/fair"
	"mazebot/adapters/internal/queue"
	"mazebot/bot"
)

// An Interaction is a slash command, a submitted box, a use of a message's menu,
// or a button press.
type Interaction struct {
	Via          bot.Via
	User, Locale string
	Words        string  // a command, which overrides any in the message
	Message      Message // the input; its ID is empty unless it is a message in the chat

	// Pressed is the reply whose button was pressed, or opened the box. If the platform
	// did not send its content, only its Ref is set, and the relay reads it from the chat.
	Pressed *Message

	// Digest marks an interaction without a Via as a press whose maze is in Message.
	//
	// Deprecated: Use [Button.Press], which keeps the digest in Pressed.
	Digest string

	Channel   string // where it happened
	Detached  bool   // the bot cannot read that channel, so the reply has to carry its input
	Scattered bool   // any replica may get the other presses of the same reply
	BoxFull   bool   // the text fills the box, which may then have cut it

	// Respond sends the one response. It may be called once more, without files,
	// if it returns ErrFilesRefused.
	Respond func(context.Context, *Post) error

	// Revise, if not nil, may be called after Respond, any number of times but one
	// at a time. It replaces that response, with its files and buttons, and treats
	// ErrFilesRefused as Respond does. The first post decides whether the response
	// is private, and every post but the last must be [Post.Interim].
	Revise func(context.Context, *Post) error

	// OpenBox, if not nil, may be called in place of Respond, at once. The box
	// comes back by way of its [BoxID].
	OpenBox func(context.Context, *bot.Box) error

	// Refuse, if not nil, may be called in place of Respond, before
	// [Relay.Interact] returns, with the error to show in a box that stays open.
	Refuse func(text string)

	// Update, if not nil, may be called after Respond. It gives the pressed reply
	// the post's text and, if the chat is an [Amender], its buttons. The reply keeps its files.
	Update func(context.Context, *Post) error
}

// FirstSight reports whether an interaction's ID is new. A platform may deliver
// an interaction twice. One without an ID is always new.
func (r *Relay) FirstSight(chat Chat, id string) bool {
	return id == "" || r.tracker.addIfNew(messageKey{platform: chat.Name(), id: id})
}

// Interact takes an interaction. It always gets a response, since a private
// notice is no noise and a platform shows silence as a failure.
func (r *Relay) Interact(chat Chat, interaction *Interaction) {
	i := withInferredVia(*interaction)
	req := r.newInteractionRequest(chat, i, time.Now())

	if box := req.reading.Box(); box != nil && i.OpenBox != nil {
		r.openBox(req, i, box)
		return
	}
	if i.Refuse != nil {
		if text, refused := req.reading.Refusal(); refused {
			i.Refuse(text)
			return
		}
	}

	// Unlike a message, an interaction is certain to draw a response, so it is counted at once.
	decision := r.countRequest(chat, i.User, req.arrived)
	if decision != fair.Allow {
		r.respondWithNotice(req, i, bot.SlowDown)
		return
	}
	accepted := r.enqueueInteraction(req, i)
	if !accepted {
		r.respondWithNotice(req, i, bot.Busy)
	}
}

// newInteractionRequest has the bot read an interaction.
func (r *Relay) newInteractionRequest(chat Chat, i *Interaction, arrived time.Time) *request {
	var req *request
	if i.Pressed != nil {
		req = r.newPressRequest(chat, i, arrived)
	} else {
		req = r.newCommandRequest(chat, i, arrived)
	}
	req.detached = i.Detached
	return req
}

// newCommandRequest returns the request for a slash command, its box, or a message's menu.
func (r *Relay) newCommandRequest(chat Chat, i *Interaction, arrived time.Time) *request {
	message := i.Message
	message.Channel = cmp.Or(message.Channel, i.Channel)
	if i.Via == bot.ViaSlash {
		r.languages.observe(chat, &message)
	}
	reading := bot.Read(r.interactionInput(chat, i, &message))
	return r.newRequest(chat, &message, i.User, reading, arrived)
}

// interactionInput describes an interaction, whose content is m, in the bot's terms.
func (r *Relay) interactionInput(chat Chat, i *Interaction, m *Message) bot.Input {
	input := r.botInput(chat, m)
	input.Via = i.Via
	input.Author = i.User
	input.Locale = i.Locale
	input.Addressed = true
	input.Detached = i.Detached
	input.Full = m.Full || i.BoxFull
	// A menu may be used on the bot's own message, whose action is that of its first button.
	if i.Via != bot.ViaMenu || !m.Own {
		input.Action = i.Words
	}
	input.CanJudge = input.CanJudge && i.Revise != nil
	return input
}

// enqueueInteraction queues an interaction's request, and reports whether there was room.
func (r *Relay) enqueueInteraction(req *request, i *Interaction) bool {
	task := &queue.Task{
		Pool:  r.pools.interactions,
		Lane:  req.message.Channel,
		Owner: "interactions of " + i.User, // so that it does not wait for the user's messages
		Size:  2*taskOverhead + queuedSize(req.message) + queuedSize(i.Pressed) + req.reading.Cost().Bytes,
	}
	if isSlow(req.reading) {
		task.Pool = r.pools.slow
	}
	return r.submit(req.chat, req.message.Ref, task, func(ctx context.Context) error {
		return r.respond(ctx, req, i)
	})
}

// respond answers an interaction. If the relay stops before the response is out,
// the user gets a shutdown notice instead.
func (r *Relay) respond(ctx context.Context, req *request, i *Interaction) error {
	defer req.reservation.Release()
	var post *Post
	if ctx.Err() == nil {
		post = req.answer(ctx)
	}
	if post == nil {
		post = req.notice(bot.Apology)
	}
	amendment := req.beginAmendment(post, i)
	err := r.deliver(ctx, req.chat, post, req.arrived, i.Respond)
	if followUp := req.takeFollowUp(post, err == nil); followUp != nil {
		followUp.start(req.message.Ref, post, req.reviser(i), func() {})
	}
	if err != nil && ctx.Err() != nil {
		r.unanswered.addInteraction(i, req.reading.Language())
		return err
	}
	if amendment != nil {
		amendment.enqueue(i.Scattered)
	}
	return err
}

// respondWithNotice responds with a notice, ahead of the queue.
func (r *Relay) respondWithNotice(req *request, i *Interaction, topic bot.Topic) {
	// The task is counted as having no content, so it must not hold the request or the interaction.
	chat := req.chat
	arrived := req.arrived
	respond := i.Respond
	post := req.notice(topic)
	r.Urgently(chat, func(ctx context.Context) error {
		return r.deliver(ctx, chat, post, arrived, respond)
	})
}
