package queue

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// A fixture is a queue whose tasks have names, and run until the test ends them.
type fixture struct {
	t     *testing.T
	queue *Queue
	ends  map[string]chan struct{}

	mu     sync.Mutex
	events []string
}

// withQueue runs a test, and then checks that the queue drains and keeps nothing.
func withQueue(t *testing.T, maxBytes int, test func(f *fixture)) {
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{t: t, queue: New(maxBytes), ends: map[string]chan struct{}{}}
		test(f)
		for _, end := range f.ends {
			close(end)
		}
		<-f.queue.Close()
		wantEmpty(t, f.queue)
	})
}

func wantEmpty(t *testing.T, q *Queue) {
	t.Helper()
	if q.Len() != 0 || q.Bytes() != 0 || len(q.lanes) != 0 || len(q.keys) != 0 {
		t.Errorf("left over: %d tasks, %d bytes, %d lanes, %d keys", q.Len(), q.Bytes(), len(q.lanes), len(q.keys))
	}
}

func (f *fixture) record(event string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.events = append(f.events, event)
}

func (f *fixture) push(name string, task Task) {
	end := make(chan struct{})
	f.ends[name] = end
	task.Size = 1
	task.OnDrop = func() { f.record("dropped:" + name) }
	task.Run = func() {
		f.record(name)
		<-end
	}
	if !f.queue.Push(&task) {
		f.record("refused:" + name)
	}
	synctest.Wait()
}

func (f *fixture) end(names ...string) {
	for _, name := range names {
		close(f.ends[name])
		delete(f.ends, name)
		synctest.Wait()
	}
}

// want checks which tasks have started, been dropped or been refused since the last check.
func (f *fixture) want(events string) {
	f.t.Helper()
	f.mu.Lock()
	defer f.mu.Unlock()
	if got := strings.Join(f.events, " "); got != events {
		f.t.Errorf("got %q, want %q", got, events)
	}
	f.events = nil
}

func serialPool() *Pool { return NewPool(Limits{MaxRunning: 1, MaxRunningPerLane: 1}) }

func TestLanesTakeTurns(t *testing.T) {
	withQueue(t, 100, func(f *fixture) {
		pool := serialPool()
		for _, name := range []string{"a1", "a2", "a3", "b1", "b2", "c1"} {
			f.push(name, Task{Pool: pool, Lane: name[:1]})
		}
		f.want("a1")
		f.end("a1", "b1", "c1", "a2", "b2")
		f.want("b1 c1 a2 b2 a3")
	})
}

func TestAFullPoolHoldsUpNoOther(t *testing.T) {
	withQueue(t, 100, func(f *fixture) {
		full := serialPool()
		f.push("first", Task{Pool: full})
		f.push("second", Task{Pool: full, Lane: "other"})
		f.push("elsewhere", Task{Pool: serialPool()})
		f.want("first elsewhere")
	})
}

func TestALaneRunsOneTaskForEachOwnerUpToItsLimit(t *testing.T) {
	withQueue(t, 100, func(f *fixture) {
		pool := NewPool(Limits{MaxRunning: 10, MaxRunningPerLane: 2})
		for _, name := range []string{"a1", "a2", "b1", "c1"} {
			f.push(name, Task{Pool: pool, Owner: name[:1]})
		}
		f.want("a1 b1")
		f.end("b1")
		f.want("c1")
		f.end("a1")
		f.want("a2")
	})
}

func TestTheLatestTaskWithAKeyWins(t *testing.T) {
	withQueue(t, 100, func(f *fixture) {
		pool := serialPool()
		f.push("blocker", Task{Pool: pool})
		f.push("v1", Task{Pool: pool, Key: "k"})
		f.push("v2", Task{Pool: pool, Key: "k"})
		f.end("blocker")
		f.want("blocker v2")

		idle := serialPool()
		f.push("v3", Task{Pool: idle, Key: "k"})
		f.push("v4", Task{Pool: idle, Key: "k"})
		f.want("")
		f.end("v2")
		f.want("v4")
	})
}

func TestAFullQueueDropsOptionalTasksFromTheFullestLane(t *testing.T) {
	withQueue(t, 4, func(f *fixture) {
		pool := serialPool()
		f.push("blocker", Task{Pool: pool})
		for _, name := range []string{"a1", "b1", "b2", "b3", "b4"} {
			f.push(name, Task{Pool: pool, Lane: name[:1], Key: name, Optional: true})
		}
		f.want("blocker refused:b4")

		f.push("needed1", Task{Pool: pool})
		f.push("needed2", Task{Pool: pool})
		f.want("dropped:b1 dropped:b2")
	})
}

func TestOnlyUrgentTasksEnterAFullQueue(t *testing.T) {
	withQueue(t, 4, func(f *fixture) {
		ordinary := serialPool()
		for n := range 6 {
			f.push(fmt.Sprint("o", n), Task{Pool: ordinary})
		}
		f.want("o0 refused:o5")

		urgent := NewPool(Limits{MaxRunning: 1, MaxRunningPerLane: 1, Urgent: true})
		for n := range 3 {
			f.push(fmt.Sprint("u", n), Task{Pool: urgent})
		}
		f.want("u0 refused:u2")
	})
}

func TestCloseFinishesWhatWasAccepted(t *testing.T) {
	withQueue(t, 100, func(f *fixture) {
		ordinary := serialPool()
		urgent := NewPool(Limits{MaxRunning: 1, MaxRunningPerLane: 1, Urgent: true})
		f.push("first", Task{Pool: ordinary})
		f.push("second", Task{Pool: ordinary})
		done := f.queue.Close()
		f.push("late", Task{Pool: ordinary})
		f.push("follow-up", Task{Pool: urgent})
		f.end("first", "second")
		f.want("first refused:late follow-up second")
		select {
		case <-done:
			f.t.Error("done while a task is running")
		default:
		}

		f.end("follow-up")
		<-done
		f.push("too-late", Task{Pool: urgent})
		f.want("refused:too-late")
	})
}

func TestRandomTasksNeverOverlapWithTheirKeyOrLeaveAnythingBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 2))
		q := New(40)
		pools := []*Pool{serialPool(), NewPool(Limits{MaxRunning: 4, MaxRunningPerLane: 2})}
		var running [50]atomic.Int32
		for range 5000 {
			key := random.IntN(len(running))
			duration := time.Duration(random.IntN(20)) * time.Second
			q.Push(&Task{
				Pool:     pools[random.IntN(len(pools))],
				Lane:     fmt.Sprint(random.IntN(5)),
				Owner:    fmt.Sprint(random.IntN(3)),
				Key:      fmt.Sprint(key),
				Size:     random.IntN(5),
				Optional: random.IntN(2) == 0,
				OnDrop:   func() {},
				Run: func() {
					if running[key].Add(1) > 1 {
						t.Errorf("two tasks with key %d are running", key)
					}
					time.Sleep(duration)
					running[key].Add(-1)
				},
			})
			if q.Bytes() > 40 {
				t.Fatalf("%d bytes are waiting", q.Bytes())
			}
			time.Sleep(time.Second)
		}
		<-q.Close()
		wantEmpty(t, q)
	})
}
