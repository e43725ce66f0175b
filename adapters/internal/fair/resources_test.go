package fair

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

const testInputLimit = 4 << 20

// succeeds reports whether an acquisition ends without anything else being released.
func succeeds(t *testing.T, acquire func(context.Context) error) bool {
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	return acquire(ctx) == nil
}

// A class is a kind of work, as [Reservation.AcquireForReply] is told of it.
type class struct {
	inputBytes int
	slowToDraw bool
}

var (
	quick   = class{inputBytes: LargeInput}
	drawing = class{inputBytes: LargeInput, slowToDraw: true}
	large   = class{inputBytes: LargeInput + 1}
)

func startsReply(t *testing.T, r *Reservation, c class) bool {
	return succeeds(t, func(ctx context.Context) error { return r.AcquireForReply(ctx, c.inputBytes, c.slowToDraw) })
}

func startsDownload(t *testing.T, r *Reservation, bytes int) bool {
	return succeeds(t, func(ctx context.Context) error { return r.AcquireInput(ctx, bytes, testInputLimit) })
}

func TestNoClassOfWorkWaitsForAnother(t *testing.T) {
	classes := []class{quick, drawing, large}
	for _, last := range classes {
		synctest.Test(t, func(t *testing.T) {
			resources := NewResources(testInputLimit)
			for _, other := range classes {
				if other == last {
					continue
				}
				// These take every slot of their class, and all of its memory.
				for range 100 {
					startsReply(t, resources.NewReservation("ann", "a"), other)
				}
			}
			if !startsReply(t, resources.NewReservation("ann", "a"), last) {
				t.Errorf("%+v has to wait", last)
			}
		})
	}
}

func TestCostlyClassesRunOneAtATime(t *testing.T) {
	for _, c := range []class{drawing, large} {
		synctest.Test(t, func(t *testing.T) {
			resources := NewResources(testInputLimit)
			first := resources.NewReservation("ann", "a")
			if !startsReply(t, first, c) || startsReply(t, resources.NewReservation("bob", "b"), c) {
				t.Errorf("%+v: want the first to start, and the second to wait", c)
			}
			first.KeepOnlyReply(100)
			if !startsReply(t, resources.NewReservation("cy", "c"), c) {
				t.Errorf("%+v: a reply that is being sent still holds its CPU slot", c)
			}
		})
	}
}

func TestADownloadHoldsNoCPUSlot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		resources := NewResources(testInputLimit)
		downloading := resources.NewReservation("ann", "a")
		parses := succeeds(t, func(ctx context.Context) error { return downloading.AcquireForParsing(ctx, LargeInput+1) })
		if !parses || !startsDownload(t, downloading, 1) || !startsReply(t, resources.NewReservation("bob", "b"), large) {
			t.Error("the slot was not given back for the next download")
		}
	})
}

func TestSmallDownloadsCountOnceTheyAddUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		resources := NewResources(testInputLimit)
		var holder *Reservation
		for _, user := range []string{"a", "b", "c", "d", "e"} {
			holder = resources.NewReservation(user, user)
			if !startsDownload(t, holder, testInputLimit) {
				t.Fatalf("no memory for %s", user)
			}
		}
		small := resources.NewReservation("f", "f")
		if !startsDownload(t, small, LargeInput) || startsDownload(t, small, 1) {
			t.Error("want the first download to start, and the second to wait")
		}
		holder.Release()
		if !startsDownload(t, small, 1) {
			t.Error("released memory cannot be acquired")
		}
	})
}
