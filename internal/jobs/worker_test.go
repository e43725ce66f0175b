package jobs

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"mazebot/internal/judge"
)

func TestARunnersFaultsAreToldApart(t *testing.T) {
	b := newBot(t)
	b.startRunner(judge.Python)
	for cause, want := range map[error]error{
		fmt.Errorf("%w: 100 MB", ErrMemory): ErrMemory,
		errors.New("private details"):       ErrRunnerFailed,
	} {
		ticket := b.submit("ann", pythonJob(""))
		(<-b.calls).finish(nil, cause)
		if got := finalUpdate(t, ticket).Err; got.Error() != want.Error() {
			t.Errorf("got %q, want %q", got, want)
		}
	}

	b.setTimeouts(func(limits *timeouts) { limits.job = 20 * time.Millisecond })
	expectError(t, b.submit("ann", pythonJob("")), ErrDeadline)
}

func TestAnUnfitRunnerStops(t *testing.T) {
	b := newBot(t)
	stop := b.startRunner(judge.Python)
	ticket := b.submit("ann", pythonJob(""))
	b.submit("bob", pythonJob(""))
	(<-b.calls).finish(nil, fmt.Errorf("%w: a file is left", ErrUnfit))
	expectError(t, ticket, ErrRunnerDied)
	if err := stop(); !errors.Is(err, ErrUnfit) {
		t.Errorf("Run returned %v", err)
	}
	if got := b.Status(); got.Runners != 0 || got.Waiting != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestARunnerDropsItsJobAndReconnectsWhenTheBotRestarts(t *testing.T) {
	b := newBot(t)
	b.startRunner(judge.Python)
	b.submit("ann", pythonJob(""))
	c := <-b.calls
	b.Close()
	<-c.ctx.Done()

	b.listen()
	b.awaitRunners(1)
	ticket := b.submit("ann", pythonJob(""))
	(<-b.calls).finish(accepted(), nil)
	expectVerdict(t, ticket, judge.AC)
}

func TestARunnerOfAnotherVersionIsRefused(t *testing.T) {
	b := newBot(t)
	_, err := dialBot(t.Context(), b.socket, "0", judge.Languages())
	if err == nil || !strings.Contains(err.Error(), "another version") {
		t.Errorf("got %v", err)
	}
}
