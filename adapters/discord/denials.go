package discord

import (
	"slices"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

// A denialCache remembers which kinds of request each channel has refused for
// lack of a permission. They are not sent again for a while, because Discord
// bans an address that gets too many refusals.
type denialCache struct {
	byChannel *lru.Cache[string, []denial] // oldest first
}

type denial struct {
	kind requestKind
	err  error
	at   time.Time
}

// A requestKind is equal for requests that need the same permissions.
type requestKind struct {
	bucket   string
	isReply  bool
	hasFiles bool
}

func newDenialCache() denialCache {
	return denialCache{byChannel: newCache[[]denial]()}
}

func kindOf(req *request) requestKind {
	return requestKind{
		bucket:   req.bucket(),
		isReply:  req.isReply,
		hasFiles: strings.HasPrefix(req.contentType, "multipart/"),
	}
}

// record remembers a request's error, if that was a missing permission in a channel.
func (d denialCache) record(req *request, err error) {
	code := errorCode(err)
	denied := code == codeMissingAccess || code == codeMissingPermission || code == codeReplyNeedsHistory
	if !denied || req.channel() == "" {
		return
	}
	known, _ := d.byChannel.Get(req.channel())
	known = append(slices.Clip(known), denial{kind: kindOf(req), err: err, at: time.Now()})
	d.byChannel.Add(req.channel(), known)
}

// check returns the error that a request would get, or nil if none is known.
func (d denialCache) check(req *request) error {
	d.forgetIfBefore(req.channel(), time.Now().Add(-banWindow))
	known, _ := d.byChannel.Get(req.channel())
	for _, denial := range known {
		if denial.kind == kindOf(req) {
			return denial.err
		}
	}
	return nil
}

// forgetIfBefore drops all of a channel's denials if the oldest came before a time.
func (d denialCache) forgetIfBefore(channel string, cutoff time.Time) {
	known, ok := d.byChannel.Peek(channel)
	if ok && known[0].at.Before(cutoff) {
		d.byChannel.Remove(channel)
	}
}
