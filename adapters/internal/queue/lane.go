package queue

import "slices"

type laneID struct {
	pool *Pool
	name string
}

// A lane holds the tasks that share a [Task.Pool] and a [Task.Lane]. It exists
// only while it has some.
type lane struct {
	id            laneID
	waiting       []*Task  // oldest first
	optional      int      // how many of the waiting tasks are optional
	runningOwners []string // the owner of each running task
	scheduled     bool     // the lane is in its pool's line
}

func (l *lane) add(task *Task) {
	l.waiting = append(l.waiting, task)
	if task.Optional {
		l.optional++
	}
}

func (l *lane) remove(task *Task) {
	if i := slices.Index(l.waiting, task); i > 0 {
		l.waiting = slices.Delete(l.waiting, i, i+1)
	} else {
		// The first task is the usual one to go, and needs no copying.
		l.waiting[0] = nil
		l.waiting = l.waiting[1:]
	}
	if task.Optional {
		l.optional--
	}
}

// next returns the oldest task that may start now, or nil.
func (l *lane) next() *Task {
	if len(l.runningOwners) >= l.id.pool.limits.MaxRunningPerLane {
		return nil
	}
	for _, task := range l.waiting {
		if !slices.Contains(l.runningOwners, task.Owner) {
			return task
		}
	}
	return nil
}

// oldestOptional returns the optional task that has waited longest, or nil.
func (l *lane) oldestOptional() *Task {
	for _, task := range l.waiting {
		if task.Optional {
			return task
		}
	}
	return nil
}

func (l *lane) markStarted(task *Task) {
	l.remove(task)
	l.runningOwners = append(l.runningOwners, task.Owner)
}

func (l *lane) markFinished(task *Task) {
	i := slices.Index(l.runningOwners, task.Owner)
	l.runningOwners = slices.Delete(l.runningOwners, i, i+1)
}
