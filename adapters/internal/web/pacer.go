package web

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// A Pacer spaces attempts to connect. The pauses grow, with jitter, until a
// connection lasts. The zero value is ready; it is for one goroutine.
type Pacer struct {
	pauses *backoff.ExponentialBackOff
	last   time.Time
}

// lasting is how long after one attempt the next counts as a fresh start.
const lasting = time.Minute

// Wait returns when the next attempt may begin.
func (p *Pacer) Wait(ctx context.Context) error {
	var pause time.Duration
	if p.pauses == nil || time.Since(p.last) > lasting {
		p.pauses = &backoff.ExponentialBackOff{
			InitialInterval: 300 * time.Millisecond, RandomizationFactor: 0.3, Multiplier: 1.7, MaxInterval: 2 * time.Minute,
		}
	} else {
		pause = p.pauses.NextBackOff()
	}
	err := Sleep(ctx, pause)
	p.last = time.Now()
	return err
}
