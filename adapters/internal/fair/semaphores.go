package fair

import (
	"sync"

	"golang.org/x/sync/semaphore"
)

// keyedSemaphores hold a semaphore for each key. A key's semaphore exists only
// while someone holds it or waits for it. The zero value is ready to use.
type keyedSemaphores struct {
	mu    sync.Mutex
	byKey map[string]*countedSemaphore
}

type countedSemaphore struct {
	semaphore  *semaphore.Weighted
	references int
}

// get returns a key's semaphore, which it creates with the given size if
// necessary. Each call must be matched by a call of put.
func (k *keyedSemaphores) get(key string, size int64) *semaphore.Weighted {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.byKey == nil {
		k.byKey = map[string]*countedSemaphore{}
	}
	entry := k.byKey[key]
	if entry == nil {
		entry = &countedSemaphore{semaphore: semaphore.NewWeighted(size)}
		k.byKey[key] = entry
	}
	entry.references++
	return entry.semaphore
}

// put says that a caller of get has finished with the key's semaphore.
func (k *keyedSemaphores) put(key string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	entry := k.byKey[key]
	entry.references--
	if entry.references == 0 {
		delete(k.byKey, key)
	}
}
