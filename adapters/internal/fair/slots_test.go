package fair

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
)

func TestSlotsServeTheSmallestJobFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &slots{free: 1}
		if err := s.acquire(t.Context(), 1000); err != nil {
			t.Fatal(err)
		}
		impatient, giveUp := context.WithCancel(t.Context())
		var served []string
		for _, job := range []struct {
			ctx  context.Context
			name string
			size int
		}{
			{t.Context(), "large", 900},
			{t.Context(), "first-small", 10},
			{impatient, "cancelled", 1},
			{t.Context(), "medium", 100},
			{t.Context(), "second-small", 10},
		} {
			go func() {
				if err := s.acquire(job.ctx, job.size); err == nil {
					served = append(served, job.name)
					s.release()
				}
			}()
			synctest.Wait()
		}
		giveUp()
		synctest.Wait()
		s.release()
		synctest.Wait()
		if got := strings.Join(served, " "); got != "first-small second-small medium large" || s.free != 1 {
			t.Errorf("served %s, and %d slots are free", got, s.free)
		}
	})
}

func TestASlotThatComesAsItsWaiterGivesUpIsNotLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for range 100 {
			s := &slots{}
			ctx, giveUp := context.WithCancel(t.Context())
			go func() {
				if err := s.acquire(ctx, 1); err == nil {
					s.release()
				}
			}()
			synctest.Wait()
			giveUp()
			s.release()
			synctest.Wait()
			if s.free != 1 {
				t.Fatalf("%d slots are free", s.free)
			}
		}
	})
}
