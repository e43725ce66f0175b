package program

import (
	"testing"
	"time"

	"mazebot/internal/judge"
)

func TestWaitingForAProcessorIsNotSleeping(t *testing.T) {
	for _, runnable := range []bool{false, true} {
		w := &watcher{
			process:  &process{limits: judge.Limits{Time: time.Second}},
			lastBusy: time.Now().Add(-time.Minute),
		}
		if asleep := w.asleep(func() bool { return runnable }); asleep == runnable {
			t.Errorf("runnable: %t, asleep: %t", runnable, asleep)
		}
	}
}
