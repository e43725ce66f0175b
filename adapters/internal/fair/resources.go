package fair

import (
	"context"
	"runtime"

	"golang.org/x/sync/semaphore"
)

const (
	// LargeInput is the number of bytes above which an input counts against the
	// memory for inputs, and is parsed in the slot for heavy work.
	LargeInput = 32 << 10

	// maxReplyBytes is reserved for a heavy request's reply until its real size is known.
	maxReplyBytes = 8 << 20

	maxLightSlots = 8
)

// Resources are the memory and the CPU slots for which requests compete.
// Together they bound the memory of the process.
type Resources struct {
	inputMemory *budget
	replyMemory *budget
	lightSlots  *semaphore.Weighted
	heavySlot   *semaphore.Weighted // only one, because heavy work takes much memory while it runs
}

// NewResources returns the resources for requests whose messages have at most
// maxInputBytes each.
func NewResources(maxInputBytes int) *Resources {
	return &Resources{
		inputMemory: newBudget(5 * maxInputBytes),
		replyMemory: newBudget(4 * maxReplyBytes),
		lightSlots:  semaphore.NewWeighted(int64(min(runtime.GOMAXPROCS(0), maxLightSlots))),
		heavySlot:   semaphore.NewWeighted(1),
	}
}

// A Reservation is what one request holds of the [Resources]. It is not safe for
// concurrent use.
//
// A request acquires input memory, then reply memory, then a CPU slot, and
// releases the slot before any wait. This order prevents deadlock.
type Reservation struct {
	resources *Resources
	owners    []string // the user and the channel, each of which has a share of the memory

	inputBytes  int // the total of the downloads so far
	inputMemory grant
	replyMemory grant
	slot        *semaphore.Weighted // the semaphore of the CPU slot that is held, or nil
}

// NewReservation returns an empty reservation for a user's request in a channel.
func (r *Resources) NewReservation(user, channel string) *Reservation {
	return &Reservation{resources: r, owners: []string{"user " + user, "channel " + channel}}
}

// AcquireInput waits until the request may download the given number of bytes.
//
// Small downloads need no memory to be reserved. Once they add up to a large
// input, it reserves maxTotal, the most that the request can download in all, so
// that a request never waits for more input memory while it holds some.
func (r *Reservation) AcquireInput(ctx context.Context, bytes, maxTotal int) error {
	r.ReleaseCPU()
	r.inputBytes += bytes
	if r.inputBytes <= LargeInput || r.inputMemory.held() {
		return nil
	}
	var err error
	r.inputMemory, err = r.resources.inputMemory.acquire(ctx, maxTotal, r.owners...)
	return err
}

// AcquireForParsing waits for a CPU slot in which to parse a download of the
// given size. A small one needs none.
func (r *Reservation) AcquireForParsing(ctx context.Context, bytes int) error {
	if bytes <= LargeInput {
		return nil
	}
	return r.acquireCPU(ctx, r.resources.heavySlot)
}

// AcquireForReply waits for a CPU slot in which to compute the reply. For heavy
// work it first waits for memory for the reply's files. It may be called only once.
func (r *Reservation) AcquireForReply(ctx context.Context, heavy bool) error {
	if !heavy {
		return r.acquireCPU(ctx, r.resources.lightSlots)
	}
	r.ReleaseCPU()
	var err error
	r.replyMemory, err = r.resources.replyMemory.acquire(ctx, maxReplyBytes, r.owners...)
	if err != nil {
		return err
	}
	return r.acquireCPU(ctx, r.resources.heavySlot)
}

func (r *Reservation) acquireCPU(ctx context.Context, slots *semaphore.Weighted) error {
	r.ReleaseCPU()
	if err := slots.Acquire(ctx, 1); err != nil {
		return err
	}
	r.slot = slots
	return nil
}

// ReleaseCPU gives back the CPU slot, if one is held. A request must call it
// before it waits for the network.
func (r *Reservation) ReleaseCPU() {
	if r.slot != nil {
		r.slot.Release(1)
		r.slot = nil
	}
}

// KeepOnlyReply gives back everything but the memory that the finished reply
// takes while it is being sent.
func (r *Reservation) KeepOnlyReply(bytes int) {
	r.ReleaseCPU()
	r.inputMemory.release()
	r.replyMemory.shrink(bytes)
}

// Release gives back everything.
func (r *Reservation) Release() {
	r.ReleaseCPU()
	r.inputMemory.release()
	r.replyMemory.release()
}
