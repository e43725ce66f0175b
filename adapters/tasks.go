package adapters

import (
	"context"
	"crypto/rand"

	"mazebot/adapters/internal/queue"
	"mazebot/bot"
)

const (
	maxQueueBytes = 32 << 20
	taskOverhead  = 1150 // the bytes that a waiting task holds, apart from its message's content
	fileOverhead  = 100  // the bytes that describe a file, apart from its name and URL
)

// pools are the classes of work in the queue. A lane is usually one channel.
type pools struct {
	messages     *queue.Pool // messages that need nothing fetched or drawn, answered in their channel's order
	interactions *queue.Pool // interactions of that kind, which a channel's rate limit does not delay
	slow         *queue.Pool // whatever may have to be fetched or drawn
	urgent       *queue.Pool // notices, boxes and amendments
	followUps    *queue.Pool // replies that wait for a runner
}

func newPools() pools {
	const (
		// Most running tasks are waiting, for the network or for their reservations,
		// which limit the CPU and the memory that they use. A user has one task running
		// in a lane, so a whole class with large inputs leaves room for a small one.
		maxRunning    = 1024
		maxPerChannel = 256
	)
	return pools{
		messages:     queue.NewPool(queue.Limits{MaxRunning: maxRunning, MaxRunningPerLane: 1}),
		interactions: queue.NewPool(queue.Limits{MaxRunning: maxRunning, MaxRunningPerLane: maxPerChannel}),
		slow:         queue.NewPool(queue.Limits{MaxRunning: maxRunning, MaxRunningPerLane: maxPerChannel}),
		followUps:    queue.NewPool(queue.Limits{MaxRunning: maxRunning, MaxRunningPerLane: 1, Urgent: true}),
		urgent:       queue.NewPool(queue.Limits{MaxRunning: maxRunning, MaxRunningPerLane: 1, Urgent: true}),
	}
}

// isSlow reports whether a reading belongs in the slow pool.
func isSlow(reading *bot.Reading) bool {
	cost := reading.Cost()
	return cost.Fetches || cost.Heavy
}

// Urgently runs a short call, such as opening a paste box, ahead of the queue.
func (r *Relay) Urgently(chat Chat, call func(context.Context) error) {
	ownLane := rand.Text()
	r.submit(chat, Ref{}, &queue.Task{Pool: r.pools.urgent, Lane: ownLane}, call)
}

// submit queues a task that does the given work, and reports whether there was
// room for it. If the work fails, the log names the message that it was about.
func (r *Relay) submit(chat Chat, about Ref, task *queue.Task, work func(context.Context) error) bool {
	task.Lane = chat.Name() + " " + task.Lane
	task.Size += taskOverhead
	task.OnDrop = func() { r.metrics.countDrop(chat.Name(), dropFull) }
	task.Run = func() {
		err := Guard(func() error { return work(r.ctx) })
		if err != nil && r.ctx.Err() == nil {
			r.log.Error("request failed", "platform", chat.Name(), "channel", about.Channel, "message", about.ID, "error", err)
		}
	}
	accepted := r.queue.Push(task)
	if !accepted {
		r.metrics.countDrop(chat.Name(), dropFull)
	}
	return accepted
}

// queuedSize estimates the bytes that a message's content holds while its task waits.
func queuedSize(m *Message) int {
	if m == nil {
		return 0
	}
	size := len(m.Text)
	if m.DigestText != m.Text {
		size += len(m.DigestText)
	}
	for _, file := range m.Files {
		size += fileOverhead + len(file.Name) + len(file.URL)
	}
	if m.Quoted != nil {
		size += taskOverhead + queuedSize(m.Quoted)
	}
	return size
}
