package fair

import (
	"context"

	"golang.org/x/sync/semaphore"
)

// A budget is a number of bytes, of which no one owner may hold more than half.
type budget struct {
	total    *semaphore.Weighted
	perOwner int64
	owners   keyedSemaphores
}

func newBudget(bytes int) *budget {
	return &budget{total: semaphore.NewWeighted(int64(bytes)), perOwner: int64(bytes / 2)}
}

// A grant is a part of a budget that has been acquired. The zero value holds nothing.
type grant struct {
	budget   *budget
	owners   []string
	bytes    int64
	acquired []*semaphore.Weighted // the bytes are held in each of these
}

// acquire waits for the given number of bytes, or for an owner's whole share if
// that is less, and counts them against each of the owners.
//
// It waits for the owners' shares before it waits for the total, so an owner who
// is over their share blocks nobody else. To rule out a deadlock, all callers
// must list their kinds of owner in the same order, and hold at most one grant
// of a budget.
func (b *budget) acquire(ctx context.Context, bytes int, owners ...string) (grant, error) {
	var needed []*semaphore.Weighted
	for _, owner := range owners {
		needed = append(needed, b.owners.get(owner, b.perOwner))
	}
	needed = append(needed, b.total)

	g := grant{budget: b, owners: owners, bytes: min(int64(bytes), b.perOwner)}
	for _, sem := range needed {
		if err := sem.Acquire(ctx, g.bytes); err != nil {
			g.release()
			return grant{}, err
		}
		g.acquired = append(g.acquired, sem)
	}
	return g, nil
}

// held reports whether the grant has been acquired and not yet released.
func (g *grant) held() bool { return g.budget != nil }

// shrink gives back all but the given number of bytes.
func (g *grant) shrink(bytes int) {
	surplus := max(g.bytes-int64(bytes), 0)
	for _, sem := range g.acquired {
		sem.Release(surplus)
	}
	g.bytes -= surplus
}

// release gives back the whole grant.
func (g *grant) release() {
	g.shrink(0)
	for _, owner := range g.owners {
		g.budget.owners.put(owner)
	}
	*g = grant{}
}
