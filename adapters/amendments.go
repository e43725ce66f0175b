package adapters

import (
	"context"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/singleflight"

	"mazebot/adapters/internal/fair"
	"mazebot/internal/record"
)

const maxAmendedReplies = 1000

// amendments remember the changes that this process has made to the replies that
// are their own records, such as quizzes (see package record).
//
// The chat may be behind: an update may be waiting or have failed, another replica
// may have overwritten it, or the bot may know the reply only from an old press.
// So a reply's current state is what the chat shows, with these changes applied.
type amendments struct {
	// writers keep an update and an edit of the same reply from overwriting each other.
	writers fair.Lines
	reads   singleflight.Group

	mu      sync.Mutex
	changes *simplelru.LRU[messageKey, []record.Change] // oldest first
}

func newAmendments() *amendments {
	changes, _ := simplelru.NewLRU[messageKey, []record.Change](maxAmendedReplies, nil) // fails only for a size below 1
	return &amendments{changes: changes}
}

// stateOf returns the state that one of the bot's messages shows.
func stateOf(reply *Message) record.State {
	return record.New(reply.Button.Command, reply.Users, reply.Literals)
}

func applyChanges(state record.State, changes []record.Change) record.State {
	for _, change := range changes {
		state = change(state)
	}
	return state
}

// current returns the state of a message, with the changes that it does not show yet.
func (a *amendments) current(chat Chat, m *Message) record.State {
	if !m.Own {
		return stateOf(m)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	changes, _ := a.changes.Get(keyOf(chat, m.Ref))
	return applyChanges(stateOf(m), changes)
}

// add remembers a change of a reply, unless it has no effect. A record has room
// for only so many entries, so that bounds the changes that are kept for it.
func (a *amendments) add(chat Chat, reply *Message, change record.Change) {
	a.mu.Lock()
	defer a.mu.Unlock()
	key := keyOf(chat, reply.Ref)
	changes, _ := a.changes.Get(key)
	before := applyChanges(stateOf(reply), changes)
	if !change(before).Equal(before) {
		a.changes.Add(key, append(changes, change))
	}
}

// wasAmended reports whether this process remembers any change of a reply.
func (a *amendments) wasAmended(chat Chat, reply Ref) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.changes.Contains(keyOf(chat, reply))
}

// exclusively runs a function that reads and then writes a reply, while no other does.
func (a *amendments) exclusively(ctx context.Context, chat Chat, reply Ref, readAndWrite func() error) error {
	return a.writers.Do(ctx, keyOf(chat, reply).String(), readAndWrite)
}

// sharedRead reads a reply. When a whole class answers a quiz at once, the requests
// that overlap share one call, and so do not run into the platform's rate limit.
func (a *amendments) sharedRead(ctx context.Context, chat Chat, reply Ref) (Message, error) {
	result, err, _ := a.reads.Do(keyOf(chat, reply).String(), func() (any, error) { return chat.Read(ctx, reply) })
	message, _ := result.(Message)
	return message, err
}
