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

func startsReply(t *testing.T, r *Reservation, heavy bool) bool {
	return succeeds(t, func(ctx context.Context) error { return r.AcquireForReply(ctx, heavy) })
}

func startsDownload(t *testing.T, r *Reservation, bytes int) bool {
	return succeeds(t, func(ctx context.Context) error { return r.AcquireInput(ctx, bytes, testInputLimit) })
}

func TestHeavyWorkRunsAloneButBesideLightWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		resources := NewResources(testInputLimit)
		first := resources.NewReservation("ann", "a")
		if !startsReply(t, first, true) || !startsReply(t, resources.NewReservation("bob", "b"), false) {
			t.Error("want heavy and light work at once")
		}
		if startsReply(t, resources.NewReservation("cy", "c"), true) {
			t.Error("two heavy requests run at once")
		}
		first.KeepOnlyReply(100)
		if !startsReply(t, resources.NewReservation("di", "d"), true) {
			t.Error("a reply that is being sent still holds its CPU slot")
		}
	})
}

func TestADownloadHoldsNoCPUSlot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		resources := NewResources(testInputLimit)
		downloading := resources.NewReservation("ann", "a")
		parses := succeeds(t, func(ctx context.Context) error { return downloading.AcquireForParsing(ctx, LargeInput+1) })
		if !parses || !startsDownload(t, downloading, 1) || !startsReply(t, resources.NewReservation("bob", "b"), true) {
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
