// Package queue runs tasks in the background, fairly and within a limit on memory.
//
// Every task belongs to a [Pool] and, within that pool, to a lane. Pools do not
// hold each other up. A pool starts one task from each of its lanes in turn, so
// a lane with a long backlog does not delay the others. Each running task has a
// goroutine of its own, and may block for as long as it needs.
package queue

import "sync"

// A Task is one piece of work. It must not be changed once it has been pushed.
type Task struct {
	Pool *Pool
	Lane string

	// Owner keeps tasks in order: within a lane, the tasks of one owner run one
	// at a time, in the order in which they were pushed.
	Owner string

	// Key, if not empty, names the thing that the task brings up to date. Tasks
	// with the same key never run at once, even in different pools, and a new
	// one replaces any that has not started.
	Key string

	// Size is the number of bytes that the task holds while it waits.
	Size int

	Run func()

	// Optional allows the queue to drop the task to make room for one that is
	// not optional. OnDrop is then called in place of Run, with the queue locked.
	Optional bool
	OnDrop   func()
}

// A Queue holds the waiting tasks of all its pools. It is safe for concurrent use.
type Queue struct {
	maxBytes int
	idle     chan struct{} // closed once the queue is closed and has no task left

	mu      sync.Mutex // also guards the pools and their lanes
	lanes   map[laneID]*lane
	keys    map[string]*keyState
	bytes   int // the total size of the waiting tasks
	waiting int
	running int
	closed  bool
}

// A keyState exists for each [Task.Key] that has a waiting or a running task.
type keyState struct {
	running bool

	// next is the waiting task, if there is one. While another is running it is
	// held here, and joins its lane only when that one ends.
	next *Task
}

// New returns a queue whose waiting tasks may hold maxBytes in total.
func New(maxBytes int) *Queue {
	return &Queue{
		maxBytes: maxBytes,
		idle:     make(chan struct{}),
		lanes:    map[laneID]*lane{},
		keys:     map[string]*keyState{},
	}
}

// Push adds a task, and reports whether it was accepted. It is refused if there
// is no room for it, or if the queue is closed. Push does not block.
func (q *Queue) Push(task *Task) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.isOpenTo(task.Pool) || !q.makeRoom(task) {
		return false
	}
	q.bytes += task.Size
	q.waiting++
	if task.Key == "" {
		q.addToLane(task)
	} else {
		q.addWithKey(task)
	}
	return true
}

// isOpenTo reports whether a pool still takes tasks. An urgent one does so until
// the last task has ended, because a running task may push a follow-up.
func (q *Queue) isOpenTo(pool *Pool) bool {
	return !q.closed || pool.limits.Urgent && q.running > 0
}

// makeRoom drops optional tasks until a new task fits, and reports whether it does.
func (q *Queue) makeRoom(task *Task) bool {
	limit := q.maxBytes
	if task.Pool.limits.Urgent {
		limit += q.maxBytes / 4
	}
	for q.bytes+task.Size > limit {
		if task.Optional {
			return false
		}
		victim := q.taskToDrop()
		if victim == nil {
			return false
		}
		q.laneOf(victim).remove(victim)
		q.stopCounting(victim)
		delete(q.keys, victim.Key)
		victim.OnDrop()
	}
	return true
}

// taskToDrop returns the oldest optional task of the lane that has the most of
// them, or nil if no lane has any.
func (q *Queue) taskToDrop() *Task {
	fullest := &lane{}
	for _, l := range q.lanes {
		if l.optional > fullest.optional {
			fullest = l
		}
	}
	return fullest.oldestOptional()
}

// stopCounting takes a task that no longer waits out of the totals.
func (q *Queue) stopCounting(task *Task) {
	q.bytes -= task.Size
	q.waiting--
}

// addWithKey makes a task the next one for its key, in place of any that is waiting.
func (q *Queue) addWithKey(task *Task) {
	state := q.keys[task.Key]
	if state == nil {
		state = &keyState{}
		q.keys[task.Key] = state
	}
	replaced := state.next
	state.next = task
	if replaced != nil {
		q.stopCounting(replaced)
	}
	if state.running {
		return
	}
	if replaced != nil {
		q.laneOf(replaced).remove(replaced)
	}
	q.addToLane(task)
}

// laneOf returns a task's lane, which it creates if necessary.
func (q *Queue) laneOf(task *Task) *lane {
	id := laneID{pool: task.Pool, name: task.Lane}
	l := q.lanes[id]
	if l == nil {
		l = &lane{id: id}
		q.lanes[id] = l
	}
	return l
}

func (q *Queue) addToLane(task *Task) {
	l := q.laneOf(task)
	l.add(task)
	q.schedule(l)
	q.startTasks(task.Pool)
}

// schedule puts a lane at the back of its pool's line if it has a task that can
// start, and forgets the lane if it has no task at all.
func (q *Queue) schedule(l *lane) {
	switch {
	case l.scheduled:
	case l.next() != nil:
		l.scheduled = true
		l.id.pool.line = append(l.id.pool.line, l)
	case len(l.runningOwners) == 0:
		delete(q.lanes, l.id)
	}
}

// startTasks starts a task from each lane in a pool's line, until the pool is
// full or the line is empty.
func (q *Queue) startTasks(pool *Pool) {
	for len(pool.line) > 0 && pool.running < pool.limits.MaxRunning {
		l := pool.line[0]
		pool.line = pool.line[1:]
		l.scheduled = false
		// The task for which the lane was scheduled may have been dropped or replaced since.
		if task := l.next(); task != nil {
			q.start(task, l)
		}
		q.schedule(l)
	}
}

func (q *Queue) start(task *Task, l *lane) {
	l.markStarted(task)
	q.stopCounting(task)
	q.running++
	task.Pool.running++
	if state := q.keys[task.Key]; state != nil {
		*state = keyState{running: true}
	}
	go func() {
		task.Run()
		q.finish(task, l)
	}()
}

// finish records the end of a task, and starts those that were waiting for it.
func (q *Queue) finish(task *Task, l *lane) {
	q.mu.Lock()
	defer q.mu.Unlock()
	l.markFinished(task)
	q.running--
	task.Pool.running--
	q.schedule(l)
	q.releaseKey(task.Key)
	q.startTasks(task.Pool)
	if q.closed && q.running == 0 {
		close(q.idle)
	}
}

// releaseKey lets the next task with a key join its lane.
func (q *Queue) releaseKey(key string) {
	state := q.keys[key]
	if state == nil || state.next == nil {
		delete(q.keys, key)
		return
	}
	state.running = false
	q.addToLane(state.next)
}

// Len returns the number of tasks that are waiting to start.
func (q *Queue) Len() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.waiting
}

// Bytes returns the total size of the tasks that are waiting to start.
func (q *Queue) Bytes() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.bytes
}

// Close makes the queue refuse new tasks. The channel that it returns is closed
// when all the accepted tasks have ended.
func (q *Queue) Close() <-chan struct{} {
	q.mu.Lock()
	defer q.mu.Unlock()
	// A task only ever waits for a running one, so with none running the queue is empty.
	if !q.closed && q.running == 0 {
		close(q.idle)
	}
	q.closed = true
	return q.idle
}
