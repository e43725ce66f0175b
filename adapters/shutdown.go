package adapters

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"mazebot/bot"
)

const (
	// noticeTime is the part of its deadline that [Relay.Close] keeps for sending
	// notices. It outlasts the wait for a channel that allows one message a second.
	noticeTime = 3 * time.Second

	// cancelTime is how long Close waits for cancelled tasks. They end at once,
	// except for one that is in the middle of a computation.
	cancelTime = time.Second

	maxConcurrentNotices = 128
)

// Close takes no more work, and finishes what was taken. If that would pass the
// context's deadline, it stops a little earlier, and tells those who are left
// without a reply to ask again.
func (r *Relay) Close(ctx context.Context) {
	defer r.cancel()
	var stopWorking <-chan time.Time
	if deadline, ok := ctx.Deadline(); ok {
		left := time.Until(deadline)
		stopWorking = time.After(max(left-noticeTime, left/2))
	}
	drained := r.queue.Close()
	select {
	case <-drained:
		return
	case <-stopWorking:
	case <-ctx.Done():
	}

	r.log.Warn("stopping with work left", "waiting", r.queue.Len())
	r.cancel() // each task that owes a reply now adds itself to r.unanswered, and ends
	select {
	case <-drained:
	case <-time.After(cancelTime):
	case <-ctx.Done():
		return
	}
	if err := r.unanswered.send(ctx); err != nil {
		r.log.Warn("could not say that requests were left", "error", err)
	}
}

// A shutdownNotice tells a channel, or the user of one interaction, that the
// relay stopped before it could answer.
type shutdownNotice struct {
	language bot.Language
	messages int // the channel's unanswered messages; zero for an interaction
	send     sendFunc
}

// shutdownNotices collect the notices to send. The zero value is ready to use.
type shutdownNotices struct {
	mu        sync.Mutex
	all       []*shutdownNotice
	byChannel map[channelKey]*shutdownNotice
}

// addMessage counts a message towards its channel's one notice.
func (s *shutdownNotices) addMessage(chat Chat, channel string, language bot.Language) {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := channelKey{platform: chat.Name(), id: channel}
	if notice := s.byChannel[key]; notice != nil {
		notice.messages++
		return
	}
	postToChannel := func(ctx context.Context, post *Post) error {
		_, err := chat.Put(ctx, &Message{Ref: Ref{Channel: channel}}, Sent{}, post)
		return err
	}
	notice := &shutdownNotice{language: language, messages: 1, send: postToChannel}
	if s.byChannel == nil {
		s.byChannel = map[channelKey]*shutdownNotice{}
	}
	s.byChannel[key] = notice
	s.all = append(s.all, notice)
}

func (s *shutdownNotices) addInteraction(i *Interaction, language bot.Language) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.all = append(s.all, &shutdownNotice{language: language, send: i.Respond})
}

// take returns the notices collected so far, and forgets them.
func (s *shutdownNotices) take() []*shutdownNotice {
	s.mu.Lock()
	defer s.mu.Unlock()
	notices := s.all
	s.all = nil
	s.byChannel = nil
	return notices
}

// send sends the notices collected so far, and returns the first error.
func (s *shutdownNotices) send(ctx context.Context) error {
	var group errgroup.Group
	group.SetLimit(maxConcurrentNotices)
	for _, notice := range s.take() {
		post := newPost(notice.language.Notify(bot.Notice{Topic: bot.Restarting, Count: notice.messages}))
		group.Go(func() error {
			return Guard(func() error { return notice.send(ctx, post) })
		})
	}
	return group.Wait()
}
