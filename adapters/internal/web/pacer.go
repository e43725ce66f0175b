package web

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// A Pacer spaces attempts to connect. The pauses grow, with jitter, until a
// connection lasts. The zero value is ready; it is for one goroutine.
type Pacer struct {
	pauses      *backoff.ExponentialBackOff
	lastAttempt time.Time
}

// stableAfter is how long a connection must last for the pauses to start again from zero.
const stableAfter = time.Minute

// Wait returns when the next attempt may begin.
func (p *Pacer) Wait(ctx context.Context) error {
	var pause time.Duration
	if p.pauses == nil || time.Since(p.lastAttempt) > stableAfter {
		p.pauses = &backoff.ExponentialBackOff{
			InitialInterval:     300 * time.Millisecond,
			RandomizationFactor: 0.3,
			Multiplier:          1.7,
			MaxInterval:         2 * time.Minute,
		}
	} else {
		pause = p.pauses.NextBackOff()
	}
	err := Sleep(ctx, pause)
	p.lastAttempt = time.Now()
	return err
}
