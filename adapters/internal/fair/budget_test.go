package fair

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestABudgetIsSharedOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBudget(100)
		try := func(bytes int, owners ...string) *grant {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			g, _ := b.acquire(ctx, bytes, owners...)
			return &g
		}
		greedy := try(1000, "ann", "#a")
		if try(1, "ann", "#b").held() || try(1, "bob", "#a").held() {
			t.Error("an owner got more than a share")
		}
		other := try(50, "bob", "#b")
		if !greedy.held() || !other.held() || try(1, "cy", "#c").held() {
			t.Error("want two whole shares, and nothing beyond them")
		}
		greedy.shrink(10)
		freed := try(40, "ann", "#a")
		if !freed.held() {
			t.Error("what was given back cannot be acquired")
		}
		for _, g := range []*grant{greedy, other, freed} {
			g.release()
		}
		if !b.total.TryAcquire(100) || len(b.owners.byKey) != 0 {
			t.Error("something is still held")
		}
	})
}
