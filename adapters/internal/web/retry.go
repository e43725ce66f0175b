package web

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"

	"mazebot/adapters/internal/fair"
)

// Repeat says whether a request may be sent again when we cannot tell if it took effect.
type Repeat bool

// The values of Repeat.
const (
	Repeatable Repeat = true
	OnlyOnce   Repeat = false
)

// maxTransientFailures is how many times a repeatable request may fail before Retry gives up.
const maxTransientFailures = 4

// Retry makes a call until it succeeds or fails for good. It waits out every
// rate limit, and tries a repeatable call again a few times after a transient failure.
func Retry(ctx context.Context, repeat Repeat, call func() error) error {
	pauses := backoff.ExponentialBackOff{
		InitialInterval:     250 * time.Millisecond,
		RandomizationFactor: 0.3,
		Multiplier:          2,
		MaxInterval:         5 * time.Second,
	}
	failures := 0
	for {
		err := RemoveURL(call())
		limit, rateLimited := errors.AsType[*RateLimitError](err)
		var pause time.Duration
		switch {
		case rateLimited:
			pause = limit.After
		case repeat == Repeatable && errors.Is(err, ErrTransient):
			failures++
			if failures == maxTransientFailures {
				return err
			}
			pause = pauses.NextBackOff()
		default:
			return err
		}
		if sleepErr := Sleep(ctx, pause); sleepErr != nil {
			return err
		}
	}
}

// Sleep waits for a time, or until the context ends.
func Sleep(ctx context.Context, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Queues run the calls that share a rate limit one at a time, in order. Put a
// whole [Retry] in one call, so that a request that is told to wait is not
// overtaken by a later one.
type Queues = fair.Lines
