package discord

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
	"mazebot/bot"
)

// deferAfter is how long an answer may take before the interaction is deferred.
// Discord allows three seconds for the first response.
const deferAfter = time.Second

// A responder answers one interaction.
//
// Deferring a command shows a "thinking" placeholder, and fixes whether the
// response is private before we know what it says. So a responder defers only if
// the answer is slow, has files, or is followed by an edit. Only after a deferral
// do we learn the response's ID, and can we update the pressed message.
type responder struct {
	rest          *restClient
	interactionID string
	token         string
	applicationID string
	channelID     string
	fromButton    bool        // the interaction began at a button, so deferring shows no placeholder
	deferTimer    *time.Timer // defers the interaction after deferAfter

	mu               sync.Mutex
	acknowledged     bool // Discord has had the first response
	deferredPublicly bool // everyone sees the placeholder, if there is one
	private          bool // the response is private, and stays so if it is retried without files

	// These are set once the response has been sent.
	responsePath string // the path at which it is edited
	responseID   string // empty if Discord did not say
}

// acknowledge defers the response, unless there has already been one.
func (r *responder) acknowledge(ctx context.Context) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.acknowledgeLocked(ctx)
}

func (r *responder) acknowledgeLocked(ctx context.Context) error {
	if r.acknowledged {
		return nil
	}
	r.acknowledged = true
	r.deferredPublicly = !r.private
	type deferral struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}
	switch {
	case r.fromButton: // the follow-up can still be private or public
		return sendCallback[deferral](ctx, r, discordgo.InteractionResponseDeferredMessageUpdate, nil)
	case r.private:
		private := &deferral{Flags: discordgo.MessageFlagsEphemeral}
		return sendCallback(ctx, r, discordgo.InteractionResponseDeferredChannelMessageWithSource, private)
	default:
		return sendCallback[deferral](ctx, r, discordgo.InteractionResponseDeferredChannelMessageWithSource, nil)
	}
}

// openModal implements [adapters.Interaction.OpenBox].
func (r *responder) openModal(ctx context.Context, box *bot.Box) error {
	r.deferTimer.Stop()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.acknowledged {
		return errors.New("it is too late to open a box")
	}
	r.acknowledged = true
	return sendCallback(ctx, r, discordgo.InteractionResponseModal, newModal(box))
}

// respond implements [adapters.Interaction.Respond].
func (r *responder) respond(ctx context.Context, post *adapters.Post) error {
	r.deferTimer.Stop()
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.respondLocked(ctx, post)
}

func (r *responder) respondLocked(ctx context.Context, post *adapters.Post) error {
	body, files := newMessageBody(post)
	r.private = r.private || post.Private()
	if r.private {
		body.Flags |= discordgo.MessageFlagsEphemeral
	}
	if !r.acknowledged && len(files) == 0 && post.Amendment == nil && !post.Interim {
		return r.respondAtOnce(ctx, body)
	}
	if err := r.acknowledgeLocked(ctx); err != nil {
		return err
	}
	switch {
	case r.fromButton:
		return r.followUp(ctx, body, files)
	case r.private && r.deferredPublicly:
		return r.replacePublicPlaceholder(ctx, body, files)
	default:
		return r.fillPlaceholder(ctx, body, files)
	}
}

// respondAtOnce makes a message the interaction's first response.
func (r *responder) respondAtOnce(ctx context.Context, body *messageBody) error {
	r.acknowledged = true
	if err := sendCallback(ctx, r, discordgo.InteractionResponseChannelMessageWithSource, body); err != nil {
		return err
	}
	r.responsePath = r.originalPath()
	return nil
}

// fillPlaceholder turns the placeholder that a deferral left into the response.
func (r *responder) fillPlaceholder(ctx context.Context, body *messageBody, files []bot.File) error {
	body.Flags &^= discordgo.MessageFlagsEphemeral // an edit cannot set this flag; the deferral did
	response, err := sendJSON(ctx, r.rest, r.originalRequest(http.MethodPatch), body, files...)
	if err != nil {
		return markFilesRefused(err, files)
	}
	r.responsePath = r.originalPath()
	r.responseID, _ = decodeMessageID(response) // without it, only a late revision fails
	return nil
}

// revise implements [adapters.Interaction.Revise].
func (r *responder) revise(ctx context.Context, post *adapters.Post) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.responsePath == "" {
		return r.respondLocked(ctx, post) // the response failed, so this takes its place
	}
	body, files := newMessageBody(post)
	edit := request{method: http.MethodPatch, path: r.responsePath, repeat: web.Repeatable}
	_, err := sendJSON(ctx, r.rest, edit, body, files...)
	if errorCode(err) == codeExpiredToken && r.responseID != "" && !r.private {
		// A public response is also an ordinary message of the bot's in its channel.
		r.responsePath = messagePath(adapters.Ref{Channel: r.channelID, ID: r.responseID})
		edit.path = r.responsePath
		_, err = sendJSON(ctx, r.rest, edit, body, files...)
	}
	return markFilesRefused(err, files)
}

// updatePressedMessage implements [adapters.Interaction.Update]. It uses the
// interaction's token, which works even where the bot is not a member.
func (r *responder) updatePressedMessage(ctx context.Context, post *adapters.Post) error {
	_, err := sendJSON(ctx, r.rest, r.originalRequest(http.MethodPatch), newAmendmentBody(post))
	return err
}

// followUp sends a new message after the interaction has been acknowledged.
func (r *responder) followUp(ctx context.Context, body *messageBody, files []bot.File) error {
	create := request{method: http.MethodPost, path: r.webhookPath(), repeat: web.OnlyOnce}
	response, err := sendJSON(ctx, r.rest, create, body, files...)
	switch {
	case httpStatus(err) != 0:
		return markFilesRefused(err, files)
	case err != nil:
		return err // Discord did not refuse it, so it may have arrived, and must not be sent again
	}
	if id, err := decodeMessageID(response); err == nil {
		r.responsePath = r.webhookPath() + "/messages/" + id
		r.responseID = id
	}
	return nil
}

// replacePublicPlaceholder sends a private response after a public deferral. The
// order matters: a follow-up would take an unedited placeholder's place in
// public, and may be refused once the placeholder is deleted.
func (r *responder) replacePublicPlaceholder(ctx context.Context, body *messageBody, files []bot.File) error {
	if _, err := sendJSON(ctx, r.rest, r.originalRequest(http.MethodPatch), contentEdit{Content: "…"}); err != nil {
		return err
	}
	err := r.followUp(ctx, body, files)
	if errors.Is(err, adapters.ErrFilesRefused) {
		return err // the relay will respond again without files, which needs the placeholder
	}
	_, deleteErr := r.rest.do(ctx, r.originalRequest(http.MethodDelete))
	return errors.Join(err, deleteErr)
}

// sendCallback sends an interaction's first response.
func sendCallback[Data any](ctx context.Context, r *responder, kind discordgo.InteractionResponseType, data *Data) error {
	type response struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data *Data                             `json:"data,omitempty"`
	}
	callback := request{
		method: http.MethodPost,
		path:   "/interactions/" + r.interactionID + "/" + r.token + "/callback",
		repeat: web.Repeatable,
	}
	_, err := sendJSON(ctx, r.rest, callback, response{Type: kind, Data: data})
	if errorCode(err) == codeAlreadyAcknowledged {
		return nil // an earlier attempt got through
	}
	return err
}

func (r *responder) webhookPath() string {
	return "/webhooks/" + r.applicationID + "/" + r.token
}

// originalPath returns the path of what Discord calls the original response. That
// is the first response or, once a button press is deferred, the pressed message.
func (r *responder) originalPath() string {
	return r.webhookPath() + "/messages/@original"
}

func (r *responder) originalRequest(method string) request {
	return request{method: method, path: r.originalPath(), repeat: web.Repeatable}
}
