package jobs

import (
	"context"
	"errors"
	"slices"
	"time"

	"mazebot/internal/judge"
)

// A Ticket follows a job that was accepted.
type Ticket struct {
	// Place is the job's place in the queue when it was submitted: 1 if it is next,
	// and 0 if a runner took it at once.
	Place int

	// Updates has at most two values: the verdict, if it is known early, and then
	// the final update. It is then closed. Nobody has to read it.
	Updates <-chan Update
}

// An entry is a job from Submit until its runner is free again. The Server's
// mutex guards its fields, and the unexported methods in this file need it held.
type entry struct {
	ctx     context.Context
	user    string
	job     Job
	updates chan Update

	stopWatching func() bool      // stops waiting for the end of ctx
	timer        *time.Timer      // the one timeout that applies to the job now, or nil
	runner       *runner          // nil while the job waits
	verdict      *judge.Judgement // from an early update
	ended        bool             // the final update was sent
}

// Submit refuses a job at once, or queues it. The user is any text that tells one
// person from another. The end of the context cancels the job, and its final update
// then has the context's error.
//
// A user may have one job running and one waiting, and users take turns.
func (s *Server) Submit(ctx context.Context, user string, job Job) (*Ticket, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.admit(user, job); err != nil {
		s.countOutcome(nil, err)
		return nil, err
	}
	e := &entry{ctx: ctx, user: user, job: job, updates: make(chan Update, 2)}
	e.stopWatching = context.AfterFunc(ctx, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.abandon(e, ctx.Err())
	})
	s.waiting = append(s.waiting, e)
	s.dispatch()
	return &Ticket{Place: s.placeOf(e), Updates: e.updates}, nil
}

// admit returns the reason to refuse a job, or nil.
func (s *Server) admit(user string, job Job) error {
	if s.closed {
		return ErrClosed
	}
	if err := job.check(); err != nil {
		return err
	}
	if err := s.checkOffered(job.Language); err != nil {
		return err
	}
	// A job that was cancelled a moment ago must not count against its replacement.
	for _, e := range slices.Clone(s.waiting) {
		if err := e.ctx.Err(); err != nil {
			s.abandon(e, err)
		}
	}
	switch {
	case s.waitingIndex(user) >= 0:
		return ErrUserLimit
	case len(s.waiting) >= MaxWaiting:
		return ErrQueueFull
	default:
		return nil
	}
}

// checkOffered returns an error unless some runner has a language.
func (s *Server) checkOffered(language judge.Language) error {
	switch {
	case len(s.runners) == 0:
		return ErrNoRunner
	case !slices.ContainsFunc(s.runners, func(r *runner) bool { return r.offers(language) }):
		return ErrNoLanguage
	default:
		return nil
	}
}

func (s *Server) waitingIndex(user string) int {
	return slices.IndexFunc(s.waiting, func(e *entry) bool { return e.user == user })
}

func (s *Server) isRunning(user string) bool {
	return slices.ContainsFunc(s.runners, func(r *runner) bool { return r.current != nil && r.current.user == user })
}

// placeOf returns the place of the newest job. It will go before the jobs whose
// users are having their turn, unless its own user is having one too.
func (s *Server) placeOf(newest *entry) int {
	if newest.runner != nil {
		return 0
	}
	if s.isRunning(newest.user) {
		return len(s.waiting)
	}
	place := 0
	for _, e := range s.waiting {
		if !s.isRunning(e.user) {
			place++
		}
	}
	return place
}

// dispatch gives each idle runner the first waiting job that it may take.
func (s *Server) dispatch() {
	for _, r := range s.runners {
		if r.current != nil {
			continue
		}
		next := slices.IndexFunc(s.waiting, func(e *entry) bool {
			return r.offers(e.job.Language) && !s.isRunning(e.user)
		})
		if next >= 0 {
			s.start(r, s.waiting[next])
		}
	}
}

func (s *Server) start(r *runner, e *entry) {
	s.removeWaiting(e)
	r.current = e
	e.runner = r
	r.send(request{Job: &jobRequest{
		Problem:  e.job.Problem.ID,
		Language: e.job.Language,
		Source:   e.job.Source,
		Time:     s.timeouts.job - s.timeouts.job/20, // the rest is for sending the result
	}})
	s.setTimeout(e, s.timeouts.job, func() { s.abandon(e, ErrDeadline) })
}

func (s *Server) removeWaiting(e *entry) {
	s.waiting = slices.DeleteFunc(s.waiting, func(other *entry) bool { return other == e })
}

// abandon ends a job before its runner has. A runner that does not then stop is disconnected.
func (s *Server) abandon(e *entry, err error) {
	if e.ended {
		return
	}
	s.end(e, nil, err)
	if e.runner == nil {
		s.removeWaiting(e)
		e.clearTimeout()
		return
	}
	e.runner.send(request{Cancel: true})
	s.setTimeout(e, s.timeouts.cancel, e.runner.disconnect)
}

// release frees a runner of its job. The user has had a turn, so their next job
// goes to the back of the queue.
func (s *Server) release(r *runner) {
	e := r.current
	r.current = nil
	e.clearTimeout()
	if i := s.waitingIndex(e.user); i >= 0 {
		next := s.waiting[i]
		s.waiting = append(slices.Delete(s.waiting, i, i+1), next)
	}
}

// end sends a job's final update, unless that was already done.
func (s *Server) end(e *entry, result *judge.Judgement, err error) {
	if e.ended {
		return
	}
	// A verdict still holds if only the search for a smaller input was cut short.
	if e.verdict != nil && (errors.Is(err, ErrRunnerDied) || errors.Is(err, ErrDeadline) || errors.Is(err, ErrClosed)) {
		result = e.verdict
		err = nil
	}
	e.ended = true
	e.stopWatching()
	s.countOutcome(result, err)
	e.updates <- Update{Judgement: result, Err: err, Final: true}
	close(e.updates)
}

// runnersChanged dispatches jobs, and gives those that no runner can take a short
// time to wait, since a runner that restarts is soon back.
func (s *Server) runnersChanged() {
	s.dispatch()
	for _, e := range s.waiting {
		switch {
		case s.checkOffered(e.job.Language) == nil:
			e.clearTimeout()
		case e.timer == nil:
			s.setTimeout(e, s.timeouts.reconnect, func() { s.abandon(e, s.checkOffered(e.job.Language)) })
		}
	}
}

// setTimeout replaces a job's timeout. The action runs with the mutex held.
func (s *Server) setTimeout(e *entry, after time.Duration, action func()) {
	e.clearTimeout()
	var timer *time.Timer
	timer = time.AfterFunc(after, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if e.timer == timer { // it may have been replaced while this waited for the mutex
			action()
		}
	})
	e.timer = timer
}

func (e *entry) clearTimeout() {
	if e.timer != nil {
		e.timer.Stop()
		e.timer = nil
	}
}
