package adapters

import (
	"slices"
	"sync"
)

// A pool is a class of work with its own workers, so that it cannot hold up the others.
type pool int

const (
	quick  pool = iota // small mazes and commands
	slow               // downloads and pictures; few at once, since each may hold megabytes
	urgent             // notices and paste boxes, which also get in when the queue is full
	pools
)

var maxWorkers = [pools]int{quick: 128, slow: 4, urgent: 64}

const (
	maxQueueBytes = 24 << 20
	taskOverhead  = 700 // what a task holds besides its text
)

// A task is one piece of work.
type task struct {
	lane    laneKey
	message messageKey // one message's tasks run in order, and the latest wins; may be zero
	size    int
	asked   bool // it is dropped only if no unasked task is left to drop
	run     func()
}

type laneKey struct {
	pool              pool
	platform, channel string
}

type messageKey struct{ platform, channel, id string }

// A lane is the tasks of one channel in one pool. They run one at a time, so a
// slow or rate-limited channel occupies one worker and no more.
type lane struct {
	tasks   []*task
	unasked int
}

// A slot is the state of a message that has a task.
type slot struct {
	running bool
	next    *task // in a lane, or waiting here for the one that is running
}

// A queue is bounded in bytes, and serves its lanes in turn.
type queue struct {
	maxBytes int
	dropped  func(*task) // called with the lock held

	mu       sync.Mutex
	lanes    map[laneKey]*lane
	ready    [pools][]laneKey // the lanes that have a task and no worker
	workers  [pools]int
	messages map[messageKey]*slot
	bytes    int
	length   int
	closed   bool
	running  sync.WaitGroup
}

func newQueue(maxBytes int, dropped func(*task)) *queue {
	return &queue{maxBytes: maxBytes, dropped: dropped, lanes: map[laneKey]*lane{}, messages: map[messageKey]*slot{}}
}

// push takes a task, making room for one that was asked for, and reports whether it did.
func (q *queue) push(t *task) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	t.size += taskOverhead
	limit := q.maxBytes
	if t.lane.pool == urgent {
		limit += limit / 4
	}
	// The work that is being finished may still need an urgent call made for it.
	if q.closed && (t.lane.pool != urgent || q.workers == [pools]int{}) {
		return false
	}
	for q.bytes+t.size > limit {
		if !t.asked || !q.dropUnasked() {
			return false
		}
	}
	q.bytes += t.size
	q.length++

	if t.message == (messageKey{}) {
		q.enqueue(t)
		return true
	}
	s := q.messages[t.message]
	if s == nil {
		s = &slot{}
		q.messages[t.message] = s
	}
	if s.next != nil {
		q.remove(s.next, !s.running)
	}
	if s.next = t; !s.running {
		q.enqueue(t)
	}
	return true
}

// remove forgets a task that has not started.
func (q *queue) remove(t *task, inLane bool) {
	q.bytes -= t.size
	q.length--
	if !inLane {
		return
	}
	l := q.lanes[t.lane]
	if l.tasks[0] == t {
		l.tasks[0], l.tasks = nil, l.tasks[1:]
	} else {
		l.tasks = slices.DeleteFunc(l.tasks, func(other *task) bool { return other == t })
	}
	if !t.asked {
		l.unasked--
	}
}

// dropUnasked drops the oldest unasked task of the lane that has most.
func (q *queue) dropUnasked() bool {
	fullest := &lane{}
	for _, l := range q.lanes {
		if l.unasked > fullest.unasked {
			fullest = l
		}
	}
	if fullest.unasked == 0 {
		return false
	}
	t := fullest.tasks[slices.IndexFunc(fullest.tasks, func(t *task) bool { return !t.asked })]
	q.remove(t, true)
	delete(q.messages, t.message)
	q.dropped(t)
	return true
}

func (q *queue) enqueue(t *task) {
	l, p := q.lanes[t.lane], t.lane.pool
	if l == nil {
		l = &lane{}
		q.lanes[t.lane] = l
		q.ready[p] = append(q.ready[p], t.lane)
		if q.workers[p] < maxWorkers[p] {
			q.workers[p]++
			q.running.Go(func() { q.work(p) })
		}
	}
	l.tasks = append(l.tasks, t)
	if !t.asked {
		l.unasked++
	}
}

// work runs a task of each ready lane in turn, until there is none.
func (q *queue) work(p pool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.ready[p]) > 0 {
		key := q.ready[p][0]
		q.ready[p] = q.ready[p][1:]
		l := q.lanes[key]
		if len(l.tasks) > 0 {
			q.runUnlocked(l.tasks[0])
		}
		if len(l.tasks) > 0 {
			q.ready[p] = append(q.ready[p], key)
		} else {
			delete(q.lanes, key)
		}
	}
	q.workers[p]--
}

// runUnlocked runs a task, with the lock released meanwhile.
func (q *queue) runUnlocked(t *task) {
	q.remove(t, true)
	s := q.messages[t.message]
	if s != nil {
		s.running, s.next = true, nil
	}
	q.mu.Unlock()
	t.run()
	q.mu.Lock()
	switch {
	case s == nil:
	case s.next == nil:
		delete(q.messages, t.message)
	default:
		s.running = false
		q.enqueue(s.next)
	}
}

func (q *queue) depth() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.length
}

// close takes no more tasks. The channel is closed when those taken are done.
func (q *queue) close() <-chan struct{} {
	q.mu.Lock()
	q.closed = true
	q.mu.Unlock()
	done := make(chan struct{})
	go func() {
		q.running.Wait()
		close(done)
	}()
	return done
}
