package discord

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
)

// deferAfter leaves two of the three seconds that a first response may take.
const deferAfter = time.Second

// A responder answers one interaction. Whether a response is private is fixed
// when it is deferred, so it defers only if the answer is slow or has files.
type responder struct {
	rest                   *rest
	id, token, application string
	followUp               bool // there is no placeholder to edit, as after a button

	timer        *time.Timer
	mu           sync.Mutex
	acknowledged bool
	private      bool // the placeholder that deferring left
}

func (r *responder) deferSoon(acknowledge func()) { r.timer = time.AfterFunc(deferAfter, acknowledge) }

func callback[Data any](ctx context.Context, r *responder, kind discordgo.InteractionResponseType, data *Data) error {
	type response struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data *Data                             `json:"data,omitempty"`
	}
	post := call{method: http.MethodPost, path: "/interactions/" + r.id + "/" + r.token + "/callback", repeat: web.Repeatable}
	_, err := submit(ctx, r.rest, post, response{kind, data})
	if codeOf(err) == codeAlreadyAcknowledged { // an earlier attempt got through
		return nil
	}
	return err
}

// acknowledge defers the response, unless there has been one.
func (r *responder) acknowledge(ctx context.Context) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.deferLocked(ctx, false)
}

func (r *responder) deferLocked(ctx context.Context, private bool) error {
	if r.acknowledged {
		return nil
	}
	r.acknowledged, r.private = true, private
	type flags struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}
	switch {
	case r.followUp: // leaves no placeholder, so that what follows may be private or not
		return callback[flags](ctx, r, discordgo.InteractionResponseDeferredMessageUpdate, nil)
	case private:
		return callback(ctx, r, discordgo.InteractionResponseDeferredChannelMessageWithSource, &flags{discordgo.MessageFlagsEphemeral})
	default:
		return callback[flags](ctx, r, discordgo.InteractionResponseDeferredChannelMessageWithSource, nil)
	}
}

func (r *responder) respond(ctx context.Context, post *adapters.Post) error {
	r.timer.Stop()
	r.mu.Lock()
	defer r.mu.Unlock()

	private := post.Private()
	b, files := newBody(post)
	if private {
		b.Flags = discordgo.MessageFlagsEphemeral
	}
	if !r.acknowledged && len(files) == 0 {
		r.acknowledged = true
		return callback(ctx, r, discordgo.InteractionResponseChannelMessageWithSource, b)
	}
	if err := r.deferLocked(ctx, private); err != nil {
		return err
	}

	webhook := "/webhooks/" + r.application + "/" + r.token
	send := call{method: http.MethodPatch, path: webhook + "/messages/@original", repeat: web.Repeatable}
	if !r.followUp && private && !r.private {
		if _, err := r.rest.do(ctx, call{method: http.MethodDelete, path: send.path, repeat: web.Repeatable}); err == nil {
			r.followUp = true
		}
	}
	if r.followUp {
		send = call{method: http.MethodPost, path: webhook, repeat: web.OnlyOnce}
	} else {
		b.Flags = 0
	}
	_, err := submit(ctx, r.rest, send, b, files...)
	if statusOf(err) == 0 && send.repeat == web.OnlyOnce {
		return err // it may have got through
	}
	return blameFiles(err, files)
}
