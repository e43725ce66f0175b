package adapters

import (
	"context"
	"time"
	"unicode/utf8"

	"mazebot/bot"
)

// localeLookupTime is a third of the time in which a box must open.
const localeLookupTime = time.Second

// openBox opens a box in response to an interaction, ahead of the queue.
func (r *Relay) openBox(req *request, i *Interaction, box *bot.Box) {
	r.Urgently(req.chat, func(ctx context.Context) error {
		return i.OpenBox(ctx, r.localizeBox(ctx, req, i, box))
	})
}

// localizeBox returns the box in the user's language, if their locale was not
// known and can be looked up in time. Otherwise it returns the box given.
func (r *Relay) localizeBox(ctx context.Context, req *request, i *Interaction, box *bot.Box) *bot.Box {
	if i.Locale != "" || r.options.Language != "" {
		return box
	}
	ctx, cancel := context.WithTimeout(ctx, localeLookupTime)
	defer cancel()
	localized := *i
	localized.Locale = req.lookUpLocale(ctx)
	if localized.Locale == "" {
		return box
	}
	return r.newInteractionRequest(req.chat, &localized, req.arrived).reading.Box()
}

// FillsBox reports whether a text fills a box that takes capacity characters,
// allowing for a last line break that the platform may have trimmed.
func FillsBox(text string, capacity int) bool {
	return utf8.RuneCountInString(text)+len("\r\n") >= capacity
}
