package adapters

import (
	"hash/maphash"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const (
	maxRecords = 20_000

	// recentEdit is the age up to which an update of an unknown message counts as
	// an edit, and not as the pinning of a message that was edited long ago. It
	// leaves time for a connection to be resumed.
	recentEdit = 10 * time.Minute
)

// records remember the latest messages and their replies. They include chatter:
// knowing that a message has no reply saves a search when it is edited or deleted.
type records struct {
	seed maphash.Seed

	mu    sync.Mutex // also guards the fields of every record
	cache *simplelru.LRU[messageKey, *record]
}

// A record is what the relay knows about one message. A job keeps a pointer to
// it, so it stays valid after the cache has evicted it.
type record struct {
	contentHash uint64 // of the latest version
	editedAt    time.Time
	version     int // the number of events that were news
	deleted     bool

	queued       bool // a job was queued for some version of the message
	replyUnknown bool // the chat may hold a reply other than the one below
	reply        Sent
}

func newRecords() *records {
	cache, _ := simplelru.NewLRU[messageKey, *record](maxRecords, nil) // fails only for a size below 1
	return &records{cache: cache, seed: maphash.MakeSeed()}
}

// hash returns a hash of all that an edit can change in a message.
func (rs *records) hash(m *Message) uint64 {
	var h maphash.Hash
	h.SetSeed(rs.seed)
	h.WriteString(m.Text)
	for _, file := range m.Files {
		h.WriteString(file.ID)
		h.WriteString(file.Version)
	}
	maphash.WriteComparable(&h, m.Addressed)
	return h.Sum64()
}

// observe records an event, and returns the message's record and a copy of its
// new state. An event is not news, and changes nothing, if it is a duplicate, a
// link preview, a pin, or an edit that a later one has overtaken.
func (rs *records) observe(key messageKey, e *Event) (rec *record, state record, isNews bool) {
	contentHash := rs.hash(&e.Message)
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rec, known := rs.cache.Get(key)
	if !known {
		rec = &record{replyUnknown: e.Kind != Posted || e.Redelivered}
	}
	if rec.deleted || !rs.isNews(e, contentHash, rec, known) {
		return nil, record{}, false
	}

	missedVersion := known && e.Before != nil && rs.hash(e.Before) != rec.contentHash
	if missedVersion {
		rec.replyUnknown = true // another replica got that version, and may have answered it
	}
	rec.contentHash = contentHash
	rec.editedAt = e.EditedAt
	rec.deleted = e.Kind == Deleted
	rec.version++
	rs.cache.Add(key, rec)
	return rec, *rec, true
}

// isNews reports whether an event tells something that the record does not.
func (rs *records) isNews(e *Event, contentHash uint64, rec *record, known bool) bool {
	switch {
	case e.Kind == Posted:
		return !known
	case e.Kind == Deleted:
		return true
	case e.Before != nil:
		changed := rs.hash(e.Before) != contentHash
		repeated := known && rec.contentHash == contentHash && !e.EditedAt.After(rec.editedAt)
		overtaken := e.EditedAt.Before(rec.editedAt)
		return changed && !repeated && !overtaken
	case known:
		return rec.contentHash != contentHash
	default:
		return time.Since(e.EditedAt) < recentEdit
	}
}

// addIfNew records a key with no message behind it, and reports whether it was new.
func (rs *records) addIfNew(key messageKey) bool {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if rs.cache.Contains(key) {
		return false
	}
	rs.cache.Add(key, &record{})
	return true
}

// state returns a copy of a record as it is now.
func (rs *records) state(rec *record) record {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return *rec
}

func (rs *records) markQueued(rec *record) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rec.queued = true
}

// setReply records a message's reply. The zero Sent says that it has none.
func (rs *records) setReply(rec *record, reply Sent) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rec.reply = reply
	rec.replyUnknown = false
}

func (rs *records) markReplyUnknown(rec *record) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rec.replyUnknown = true
}
