package adapters

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"mazebot/adapters/internal/queue"
	"mazebot/bot"
)

// This file updates a reply that many users change at once, such as a quiz with
// its list of solvers. The reply is its own only record.

const maxAmendedReplies = 1000

// An amendment is a [bot.Reply.Amend]. It rewrites a reply, given the users that
// the reply names now. Applying it a second time changes nothing.
type amendment func(users []string) (amended bot.Reply, changed bool)

// amendments hold the state of the replies that were amended most recently.
type amendments struct {
	mu      sync.Mutex
	replies *simplelru.LRU[messageKey, *amendedReply]
}

// An amendedReply batches the amendments of one reply. The queue runs one update
// of it at a time, and the amendments that arrive meanwhile all go into the next.
type amendedReply struct {
	pending     []amendment // guarded by amendments.mu
	lastWritten []string    // the users in the last update, for a reply that the bot cannot read
}

func newAmendments() *amendments {
	replies, _ := simplelru.NewLRU[messageKey, *amendedReply](maxAmendedReplies, nil) // fails only for a size below 1
	return &amendments{replies: replies}
}

func (a *amendments) add(key messageKey, change amendment) *amendedReply {
	a.mu.Lock()
	defer a.mu.Unlock()
	reply, ok := a.replies.Get(key)
	if !ok {
		reply = &amendedReply{}
		a.replies.Add(key, reply)
	}
	reply.pending = append(reply.pending, change)
	return reply
}

func (a *amendments) pending(reply *amendedReply) []amendment {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(reply.pending)
}

// markWritten forgets the oldest count of a reply's pending amendments.
func (a *amendments) markWritten(reply *amendedReply, count int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	reply.pending = slices.Delete(reply.pending, 0, count)
}

// amend queues an update of the reply whose button was pressed. If the update
// fails, its amendments stay pending and go into the next one.
func (r *Relay) amend(chat Chat, i *Interaction, change amendment) {
	key := keyOf(chat, i.Pressed.Ref)
	reply := r.amendments.add(key, change)
	name := "amend " + key.String()
	task := &queue.Task{Pool: r.pools.urgent, Lane: name, Key: name}
	r.submit(chat, i.Pressed.Ref, task, func(ctx context.Context) error {
		batch := r.amendments.pending(reply)
		if err := reply.write(ctx, chat, i, batch); err != nil {
			return err
		}
		r.amendments.markWritten(reply, len(batch))
		return nil
	})
}

// write applies a batch of amendments to the reply as it is now.
//
// No platform can update a message on the condition that it is unchanged. So
// where another replica may write too, write reads the reply again after a random
// pause, and repeats the amendments if they were overwritten.
func (a *amendedReply) write(ctx context.Context, chat Chat, i *Interaction, batch []amendment) error {
	const (
		maxRounds = 8
		minPause  = 500 * time.Millisecond
	)
	for range maxRounds {
		current, fromChat := a.read(ctx, chat, i)
		post := applyAmendments(current, batch)
		if post == nil {
			return nil
		}
		if err := i.Update(ctx, post); err != nil {
			return err
		}
		a.lastWritten = post.Users()
		if !i.Scattered || !fromChat {
			return nil
		}
		select {
		case <-time.After(minPause + rand.N(2*minPause)):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// read returns the pressed reply from the chat. If it cannot be read, the result
// is the reply as it was pressed, with any users who have been written since.
func (a *amendedReply) read(ctx context.Context, chat Chat, i *Interaction) (reply Message, fromChat bool) {
	if !i.Detached {
		current, err := chat.Read(ctx, i.Pressed.Ref)
		if err == nil && current.Own {
			return current, true
		}
	}
	reply = *i.Pressed
	if len(a.lastWritten) > len(reply.Users) {
		reply.Users = a.lastWritten
	}
	return reply, false
}

// applyAmendments returns a reply with all the amendments, or nil if they change nothing.
func applyAmendments(current Message, batch []amendment) *Post {
	var post *Post
	users := current.Users
	for _, change := range batch {
		amended, changed := change(users)
		if changed {
			users = amended.Users()
			post = newPost(amended)
			post.buttonBase = current.Button
		}
	}
	return post
}
