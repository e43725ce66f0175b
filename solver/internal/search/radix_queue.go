package search

import "math/bits"

// A radixQueue is a priority queue of cells for keys that never fall below the
// last one popped, as in Dijkstra's search. Bucket i holds the keys whose highest
// bit of difference from that key is bit i-1, so an entry moves at most 64 times.
type radixQueue struct {
	buckets [65][]queueEntry
	last    uint64 // the last key popped
	size    int
}

type queueEntry struct {
	key  uint64
	cell int
}

func (q *radixQueue) push(key uint64, cell int) {
	q.addToBucket(queueEntry{key, cell})
	q.size++
}

func (q *radixQueue) addToBucket(e queueEntry) {
	bucket := &q.buckets[bits.Len64(e.key^q.last)]
	*bucket = append(*bucket, e)
}

// pop removes a cell with the least key. The queue must not be empty.
func (q *radixQueue) pop() (key uint64, cell int) {
	if len(q.buckets[0]) == 0 {
		// Spread the first bucket that has entries over the lower ones, by its least key.
		i := 1
		for len(q.buckets[i]) == 0 {
			i++
		}
		entries := q.buckets[i]
		q.buckets[i] = entries[:0]
		q.last = entries[0].key
		for _, e := range entries {
			q.last = min(q.last, e.key)
		}
		for _, e := range entries {
			q.addToBucket(e)
		}
	}
	least := q.buckets[0]
	q.buckets[0] = least[:len(least)-1]
	q.size--
	return q.last, least[len(least)-1].cell
}
