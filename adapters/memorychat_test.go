package adapters

import (
	"context"
	"log/slog"
	"maps"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"mazebot/bot"
)

// The tests of this package stage what no server can: a full queue, a panic, the
// clock. The relay's other behaviour is tested end to end, in cmd/mazebot.

const (
	inputLimit = 4 << 20
	tinyMaze   = "1 2\nJ." // its answer is 1
)

// A memoryChat is a platform that keeps its messages in memory.
type memoryChat struct {
	Chat // nil: a test that reaches a method which is not below panics

	// A test sets these before it sends anything.
	beforePut func(context.Context, *Message, *Post) error
	messages  map[string]Message // what Read returns, by ID
	files     map[string]string  // what Download returns, by name, in place of tinyMaze

	downloadedBytes atomic.Int64 // the declared sizes of the downloads that have begun

	mu      sync.Mutex
	replies map[string]string // the first span of each reply, by the ID of its message
}

func (*memoryChat) Name() string       { return "memory" }
func (*memoryChat) Limits() bot.Limits { return bot.Limits{} }

func (c *memoryChat) Read(_ context.Context, ref Ref) (Message, error) {
	m, ok := c.messages[ref.ID]
	if !ok {
		return Message{}, ErrGone
	}
	return m, nil
}

// Download hangs on a file named "hung", and panics on one named "private.txt".
func (c *memoryChat) Download(ctx context.Context, file File, _ int) (string, error) {
	c.downloadedBytes.Add(int64(file.Size))
	switch file.Name {
	case "hung":
		<-ctx.Done()
		return "", ctx.Err()
	case "private.txt":
		panic(file.Name)
	}
	if data, ok := c.files[file.Name]; ok {
		return data, nil
	}
	return tinyMaze, nil
}

func (c *memoryChat) Put(ctx context.Context, to *Message, _ Sent, post *Post) (Sent, error) {
	if c.beforePut != nil {
		if err := c.beforePut(ctx, to, post); err != nil {
			return Sent{}, err
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.replies[to.ID] = firstSpan(post)
	return Sent{Ref: Ref{ID: "reply to " + to.ID}}, nil
}

// settledReplies returns the replies once every goroutine is blocked.
func (c *memoryChat) settledReplies() map[string]string {
	synctest.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.replies)
}

// firstSpan returns the text with which a post begins. For an answer it is the verdict.
func firstSpan(post *Post) string { return post.Parts[0].Spans[0].Text }

func newTestRelay(log *strings.Builder) (*Relay, *memoryChat) {
	relay := NewRelay(Options{
		Unasked:       func(string) bool { return true },
		MaxInputBytes: inputLimit,
		Log:           slog.New(slog.NewTextHandler(log, nil)),
		Metrics:       prometheus.NewRegistry(),
	})
	chat := &memoryChat{messages: map[string]Message{}, files: map[string]string{}, replies: map[string]string{}}
	return relay, chat
}

// withRelay runs a test on a fake clock.
func withRelay(t *testing.T, test func(*testing.T, *Relay, *memoryChat)) {
	synctest.Test(t, func(t *testing.T) {
		relay, chat := newTestRelay(new(strings.Builder))
		defer relay.cancel()
		test(t, relay, chat)
	})
}

// postedMaze returns the event of a tiny maze, whose author has the same ID as the message.
func postedMaze(channel, id string, addressed bool) *Event {
	return &Event{Message: Message{Ref: Ref{Channel: channel, ID: id}, Author: id, Text: tinyMaze, Addressed: addressed}}
}

// postedCommand returns the event of a mention in channel "c", whose author has the same ID as the message.
func postedCommand(id, text string) *Event {
	return &Event{Message: Message{Ref: Ref{Channel: "c", ID: id}, Author: id, Text: text, Addressed: true}}
}

func postedFile(channel, user, id string, file File) *Event {
	return &Event{Message: Message{Ref: Ref{Channel: channel, ID: id}, Author: user, Files: []File{file}}}
}

// responseTo hands the relay an interaction, and returns its response.
func responseTo(relay *Relay, chat Chat, i *Interaction) *Post {
	responses := make(chan *Post, 1)
	i.Respond = func(_ context.Context, post *Post) error {
		responses <- post
		return nil
	}
	relay.Interact(chat, i)
	return <-responses
}

// sleep waits on the test's fake clock.
func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
