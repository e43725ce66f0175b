package bot

import (
	"context"
	"errors"
	"fmt"

	"mazebot/internal/catalog"
)

// Respond returns the reply to a reading, or nil for silence. An error is the
// bot's own, the source's or the host's, and never the user's.
func Respond(ctx context.Context, r *Reading, source Source, host Host) (*Reply, error) {
	req, err := gather(ctx, r, source)
	switch {
	case errors.Is(err, ErrGone) && req != nil:
		req.topic = SourceGone
	case errors.Is(err, ErrChanged) && req != nil:
		req.topic = SourceChanged
	case err != nil:
		return nil, fmt.Errorf("reading an earlier message: %w", err)
	case req == nil:
		return nil, nil
	}
	w := newWriter(r.replyLanguage(ctx, req, host), host.Limits)
	if host.Admit != nil {
		done, err := host.Admit(ctx, req.heavy())
		if err != nil {
			return nil, fmt.Errorf("waiting to answer: %w", err)
		}
		defer done()
	}
	if req.topic != "" {
		return new(w.Notify(Notice{Topic: req.topic})), nil
	}
	return &w.reply, w.signed(req)
}

func (r *Reading) replyLanguage(ctx context.Context, req *request, host Host) Language {
	if l := r.settledLanguage(); l != "" {
		return l
	}
	if req.from != nil && (req.own.korean || req.from.korean) || host.Locale != nil && DetectLanguage(host.Locale(ctx)) == Korean {
		return Korean
	}
	return r.usualLanguage()
}

// signed writes the reply, and says who asked if the chat does not show it.
func (w *writer) signed(req *request) error {
	if req.in.Via == ViaMessage || req.in.Author == "" {
		return w.respond(req)
	}
	signature := w.naming(catalog.Text("answer.asked_by"), req.in.Author)
	w.used += w.size(signature)
	err := w.respond(req)
	if !w.reply.Private() && w.reply.Users() == nil {
		w.reply.Parts = append(w.reply.Parts, signature)
	}
	return err
}

// naming returns a label with users after it.
func (l Language) naming(label catalog.Message, users ...string) Part {
	part := l.line(label)
	for _, user := range users {
		part.Spans = append(part.Spans, Span{" ", Plain}, Span{user, User})
	}
	return part
}

// respond chooses what to say.
func (w *writer) respond(req *request) error {
	if req.recipe.hasRecipe() {
		req.grids = gridsOf(req.recipe.make())
	}
	switch {
	case req.lacksSubject() || req.isRemark():
		return w.guide(req)
	case req.wouldSpoil():
		return keepSecret(w, req)
	case req.verb == nil:
		return solve(w, req)
	default:
		return req.verb.run(w, req)
	}
}
