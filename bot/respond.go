package bot

import (
	"context"
	"fmt"

	"mazebot/internal/catalog"
	"mazebot/internal/jobs"
	"mazebot/internal/render"
	"mazebot/internal/respond"
)

// downloadPage is the address of the terminal program's releases. The linker sets it.
var downloadPage string

// A Host is what [Respond] needs from whoever runs it.
type Host struct {
	Limits Limits

	// Locale, if not nil, looks up the author's locale. It is called only if there
	// is a reply, and the input does not settle its language.
	Locale func(context.Context) string

	// Schedule, if not nil, is called once all is fetched and there is something to
	// say, before the work of saying it. Its error ends the request; otherwise
	// done is called when the work is.
	Schedule func(ctx context.Context, work Work) (done func(), err error)

	// Submit hands a program to the runners, and must not block. It is called only for an
	// input with CanJudge. Its types are internal, so only mazebot's own relay can give it.
	Submit func(jobs.Job) (*jobs.Ticket, error)

	// Admit is used in place of a nil Schedule, and is told only whether the work is heavy.
	//
	// Deprecated: Use Schedule, which can tell a small picture from a large input.
	Admit func(ctx context.Context, heavy bool) (done func(), err error)
}

// wait waits until the host lets the work for a resolution begin.
func (h *Host) wait(ctx context.Context, resolved *resolution) (done func(), err error) {
	switch {
	case h.Schedule != nil:
		return h.Schedule(ctx, resolved.work())
	case h.Admit != nil:
		return h.Admit(ctx, resolved.isHeavy())
	default:
		return func() {}, nil
	}
}

// Respond returns the reply to a reading, or nil for silence. An error is the
// bot's own, the source's or the host's, and never the user's.
func Respond(ctx context.Context, r *Reading, source Source, host Host) (*Reply, error) {
	resolved, err := resolve(ctx, r, source)
	if err != nil {
		return nil, fmt.Errorf("reading an earlier message: %w", err)
	}
	if resolved == nil {
		return nil, nil
	}
	lang := r.replyLanguage(ctx, resolved, host)
	done, err := host.wait(ctx, resolved)
	if err != nil {
		return nil, fmt.Errorf("waiting to answer: %w", err)
	}
	defer done()
	if resolved.obstacle != "" {
		return new(lang.Notify(Notice{Topic: resolved.obstacle})), nil
	}

	req := resolved.request
	req.Language = lang.catalog()
	req.Limits = host.Limits
	req.CanJudge = r.in.CanJudge && host.Submit != nil
	req.DownloadPage = downloadPage
	req.Footer = signature(&r.in, lang)
	written, err := respond.Run(req)
	if err != nil {
		return nil, err
	}
	if written.Job != nil {
		return submit(written.Job, host, req.Footer, resolved.record), nil
	}
	reply := newReply(written, resolved.origin)
	if written.Amendment != nil {
		reply.Amendment = newAmendment(written.Amendment, resolved.record)
		reply.Amend = oldAmend(reply.Amendment, &r.in)
	}
	return withFooter(reply, req.Footer), nil
}

// withFooter adds the line that says who asked to a public reply. A quiz gets none: it
// already names its setter, and its record is the users that it names.
func withFooter(reply Reply, footer []Part) *Reply {
	if !reply.Private() && reply.Users() == nil {
		reply.Parts = append(reply.Parts, footer...)
	}
	return &reply
}

// signature returns a line that says who asked, if the chat itself does not show that.
func signature(in *Input, lang Language) []Part {
	if in.Via == ViaMessage || in.Author == "" {
		return nil
	}
	return []Part{render.LineWithUsers(lang.catalog(), catalog.Text("answer.asked_by"), in.Author)}
}
