package fair

import (
	"context"
	"slices"
	"sync"
)

// slots are a counting semaphore that serves its smallest waiting job first, and
// jobs of equal size in the order of their arrival. A small job therefore waits
// only for one running job to end, however many larger ones are waiting.
type slots struct {
	mu      sync.Mutex
	free    int
	waiting []*waiter // in the order in which they will be served
}

type waiter struct {
	size    int
	granted chan struct{} // closed when the waiter has been given a slot
}

// acquire waits for a slot for a job of the given size.
func (s *slots) acquire(ctx context.Context, size int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	w := s.takeOrJoin(size)
	if w == nil {
		return nil
	}
	select {
	case <-w.granted:
		return nil
	case <-ctx.Done():
		wasWaiting := s.leave(w)
		if !wasWaiting {
			s.release() // the slot came just as the context ended
		}
		return ctx.Err()
	}
}

// takeOrJoin takes a free slot and returns nil, or else adds a waiter and returns that.
func (s *slots) takeOrJoin(size int) *waiter {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.free > 0 {
		s.free--
		return nil
	}
	w := &waiter{size: size, granted: make(chan struct{})}
	position := len(s.waiting)
	for position > 0 && s.waiting[position-1].size > size {
		position--
	}
	s.waiting = slices.Insert(s.waiting, position, w)
	return w
}

// leave removes a waiter, and reports whether it was still waiting.
func (s *slots) leave(w *waiter) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.Index(s.waiting, w)
	if i < 0 {
		return false
	}
	s.waiting = slices.Delete(s.waiting, i, i+1)
	return true
}

// release hands a slot to the next waiter, or frees it.
func (s *slots) release() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.waiting) == 0 {
		s.free++
		return
	}
	close(s.waiting[0].granted)
	s.waiting = slices.Delete(s.waiting, 0, 1)
}
