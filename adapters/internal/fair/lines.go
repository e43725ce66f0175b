package fair

import "context"

// Lines run the calls with the same key one at a time, in the order of their
// arrival. The zero value is ready to use.
type Lines struct {
	turns keyedSemaphores
}

// Do makes a call when its turn comes, unless the context ends first.
func (l *Lines) Do(ctx context.Context, key string, call func() error) error {
	turn := l.turns.get(key, 1)
	defer l.turns.put(key)
	if err := turn.Acquire(ctx, 1); err != nil {
		return err
	}
	defer turn.Release(1)
	return call()
}
