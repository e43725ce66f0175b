package fair

import (
	"context"
	"runtime"
)

const (
	// LargeInput is the number of bytes above which an input is large. A large one
	// may take seconds and 100 MB. Any command on a smaller one takes a fraction of a second.
	LargeInput = 32 << 10

	// hugeInput is the number of bytes above which a search may leave 100 MB of garbage.
	hugeInput = 2 << 20

	// These are reserved for a reply's files until their real size is known.
	largeReplyBytes   = 8 << 20
	drawingReplyBytes = 512 << 10

	maxQuickSlots = 8
)

// Resources are the memory and the CPU slots for which requests compete.
// Together they bound the memory of the process.
//
// A computation cannot be interrupted, so each class of work has slots of its
// own, and never waits for work of another class.
type Resources struct {
	inputMemory   *budget // for large inputs
	largeMemory   *budget // for the replies to large inputs
	drawingMemory *budget // for the replies of drawingSlot

	quickSlots  *slots // for small inputs
	drawingSlot *slots // for small inputs that take long to draw
	largeSlot   *slots // for large inputs
}

// NewResources returns the resources for requests whose messages have at most
// maxInputBytes each.
func NewResources(maxInputBytes int) *Resources {
	return &Resources{
		inputMemory:   newBudget(5 * maxInputBytes),
		largeMemory:   newBudget(4 * largeReplyBytes),
		drawingMemory: newBudget(64 * drawingReplyBytes),
		quickSlots:    &slots{free: min(runtime.GOMAXPROCS(0), maxQuickSlots)},
		// These classes take much memory while they run, so each has only one slot.
		drawingSlot: &slots{free: 1},
		largeSlot:   &slots{free: 1},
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
	isHuge      bool   // the slot is held for the reply to a huge input
	slot        *slots // where the CPU slot that is held came from, or nil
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
	return r.acquireLargeSlot(ctx)
}

// AcquireForReply waits for a CPU slot in which to compute the reply to an input
// of the given size. If the reply may have large files, it first waits for memory
// for those. It may be called only once.
func (r *Reservation) AcquireForReply(ctx context.Context, inputBytes int, slowToDraw bool) error {
	r.ReleaseCPU()
	r.isHuge = inputBytes > hugeInput
	switch {
	case inputBytes > LargeInput:
		if err := r.acquireReplyMemory(ctx, r.resources.largeMemory, largeReplyBytes); err != nil {
			return err
		}
		return r.acquireLargeSlot(ctx)
	case slowToDraw:
		if err := r.acquireReplyMemory(ctx, r.resources.drawingMemory, drawingReplyBytes); err != nil {
			return err
		}
		return r.acquireCPU(ctx, r.resources.drawingSlot, inputBytes)
	default:
		return r.acquireCPU(ctx, r.resources.quickSlots, inputBytes)
	}
}

func (r *Reservation) acquireReplyMemory(ctx context.Context, memory *budget, bytes int) error {
	var err error
	r.replyMemory, err = memory.acquire(ctx, bytes, r.owners...)
	return err
}

// acquireLargeSlot counts all large inputs as equal, so they are served in order
// of arrival. The largest could otherwise wait for ever, while holding memory.
func (r *Reservation) acquireLargeSlot(ctx context.Context) error {
	return r.acquireCPU(ctx, r.resources.largeSlot, 0)
}

func (r *Reservation) acquireCPU(ctx context.Context, from *slots, size int) error {
	r.ReleaseCPU()
	if err := from.acquire(ctx, size); err != nil {
		return err
	}
	r.slot = from
	return nil
}

// ReleaseCPU gives back the CPU slot, if one is held. A request must call it
// before it waits for the network.
func (r *Reservation) ReleaseCPU() {
	if r.slot == nil {
		return
	}
	if r.isHuge {
		runtime.GC() // the next large input would otherwise start on top of this one's garbage
		r.isHuge = false
	}
	r.slot.release()
	r.slot = nil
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
