package adapters

import (
	"hash/maphash"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const (
	maxTrackedMessages = 20_000

	// recentEdit is the age up to which an update of an unknown message counts as
	// an edit, and not as the pinning of a message that was edited long ago. It
	// leaves time for a connection to be resumed.
	recentEdit = 10 * time.Minute
)

// A tracker remembers the latest messages and their replies. That includes chatter:
// knowing that a message has no reply saves a search when it is edited or deleted.
type tracker struct {
	seed maphash.Seed

	mu    sync.Mutex // also guards the fields of every trackedMessage
	cache *simplelru.LRU[messageKey, *trackedMessage]
}

// A trackedMessage is what the relay knows about one message. A job keeps a pointer to
// it, so it stays valid after the cache has evicted it.
type trackedMessage struct {
	contentHash uint64 // of the latest version
	editedAt    time.Time
	version     int // the number of events that were news
	deleted     bool

	queued       bool // a job was queued for some version of the message
	replyUnknown bool // the chat may hold a reply other than the one below
	reply        Sent

	// replyMayBeAmended is false if the reply is known to be one that users cannot
	// amend, which saves reading it before it is replaced.
	replyMayBeAmended bool
}

func newTracker() *tracker {
	cache, _ := simplelru.NewLRU[messageKey, *trackedMessage](maxTrackedMessages, nil) // fails only for a size below 1
	return &tracker{cache: cache, seed: maphash.MakeSeed()}
}

// hash returns a hash of all that an edit can change in a message.
func (t *tracker) hash(m *Message) uint64 {
	var h maphash.Hash
	h.SetSeed(t.seed)
	h.WriteString(m.Text)
	for _, file := range m.Files {
		h.WriteString(file.ID)
		h.WriteString(file.Version)
	}
	maphash.WriteComparable(&h, m.Addressed)
	return h.Sum64()
}

// observe records an event, and returns the tracked message and a copy of its
// new state. An event is not news, and changes nothing, if it is a duplicate, a
// link preview, a pin, or an edit that a later one has overtaken.
func (t *tracker) observe(key messageKey, e *Event) (m *trackedMessage, state trackedMessage, isNews bool) {
	contentHash := t.hash(&e.Message)
	t.mu.Lock()
	defer t.mu.Unlock()
	m, known := t.cache.Get(key)
	if !known {
		m = &trackedMessage{replyUnknown: e.Kind != Posted || e.Redelivered}
	}
	if m.deleted || !t.isNews(e, contentHash, m, known) {
		return nil, trackedMessage{}, false
	}

	missedVersion := known && e.Before != nil && t.hash(e.Before) != m.contentHash
	if missedVersion {
		m.replyUnknown = true // another replica got that version, and may have answered it
	}
	m.contentHash = contentHash
	m.editedAt = e.EditedAt
	m.deleted = e.Kind == Deleted
	m.version++
	t.cache.Add(key, m)
	return m, *m, true
}

// isNews reports whether an event tells something that the tracker does not know.
func (t *tracker) isNews(e *Event, contentHash uint64, m *trackedMessage, known bool) bool {
	switch {
	case e.Kind == Posted:
		return !known
	case e.Kind == Deleted:
		return true
	case e.Before != nil:
		changed := t.hash(e.Before) != contentHash
		repeated := known && m.contentHash == contentHash && !e.EditedAt.After(m.editedAt)
		overtaken := e.EditedAt.Before(m.editedAt)
		return changed && !repeated && !overtaken
	case known:
		return m.contentHash != contentHash
	default:
		return time.Since(e.EditedAt) < recentEdit
	}
}

// addIfNew records a key with no message behind it, and reports whether it was new.
func (t *tracker) addIfNew(key messageKey) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.cache.Contains(key) {
		return false
	}
	t.cache.Add(key, &trackedMessage{})
	return true
}

// state returns a copy of a tracked message as it is now.
func (t *tracker) state(m *trackedMessage) trackedMessage {
	t.mu.Lock()
	defer t.mu.Unlock()
	return *m
}

func (t *tracker) markQueued(m *trackedMessage) {
	t.mu.Lock()
	defer t.mu.Unlock()
	m.queued = true
}

// setReply records a reply that was found in the chat. The zero Sent says that there is none.
func (t *tracker) setReply(m *trackedMessage, reply Sent) {
	t.mu.Lock()
	defer t.mu.Unlock()
	m.reply = reply
	m.replyUnknown = false
	m.replyMayBeAmended = true
}

// setSentReply records the reply as which a post was sent.
func (t *tracker) setSentReply(m *trackedMessage, reply Sent, post *Post) {
	t.mu.Lock()
	defer t.mu.Unlock()
	m.reply = reply
	m.replyUnknown = false
	m.replyMayBeAmended = post.isRecord()
}

func (t *tracker) markReplyUnknown(m *trackedMessage) {
	t.mu.Lock()
	defer t.mu.Unlock()
	m.replyUnknown = true
}
