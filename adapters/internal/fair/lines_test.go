package fair

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
)

func TestALineKeepsItsOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var lines Lines
		var order []int
		release := make(chan struct{})
		impatient, giveUp := context.WithCancel(t.Context())
		for n, ctx := range []context.Context{t.Context(), t.Context(), impatient, t.Context()} {
			go func() {
				_ = lines.Do(ctx, "a", func() error {
					<-release
					order = append(order, n)
					return nil
				})
			}()
			synctest.Wait()
		}
		// Another key's call goes through while the first line is blocked.
		_ = lines.Do(t.Context(), "b", func() error {
			giveUp()
			return nil
		})
		synctest.Wait()
		close(release)
		synctest.Wait()
		if !slices.Equal(order, []int{0, 1, 3}) || len(lines.turns.byKey) != 0 {
			t.Errorf("the order is %v, and %d lines are left", order, len(lines.turns.byKey))
		}
	})
}
