package discord

import (
	"math/rand/v2"
	"time"
)

// A sessionStartLimit is how many sessions Discord lets the bot start, over all its shards.
type sessionStartLimit struct {
	Total            int // sessions a day
	Remaining        int // sessions left today; Discord resets the token when the last is spent
	ResetAfterMillis int `json:"reset_after"`
	MaxConcurrency   int `json:"max_concurrency"` // sessions that may start in five seconds
}

// An identifySchedule tells a shard when it may start a session. Shards are
// separate processes that do not talk to each other, so it goes by the clock.
type identifySchedule struct {
	shardID      int
	shardCount   int
	lastIdentify time.Time // zero before the first
}

const (
	// slotLength is Discord's five seconds, with room for the jitter and the network.
	slotLength = 5500 * time.Millisecond
	slotJitter = 200 * time.Millisecond
)

// next returns when the shard may identify. Shards that start together go in
// order. After that each keeps to its own time slot in a repeating cycle, so
// that two which collided once do not collide again.
func (s *identifySchedule) next(limit sessionStartLimit) time.Time {
	concurrency := max(limit.MaxConcurrency, 1)
	slots := (s.shardCount + concurrency - 1) / concurrency
	cycle := time.Duration(slots) * slotLength
	offset := time.Duration(s.shardID/concurrency) * slotLength // of this shard's slot in the cycle

	wait := max(0, s.dailyLimitWait(limit), time.Until(s.lastIdentify.Add(slotLength)))
	at := time.Now().Add(wait)
	switch {
	case s.shardCount == 1:
		return at
	case s.lastIdentify.IsZero():
		at = at.Add(offset)
	case slots > 1:
		cycleStart := at.Add(-offset).Truncate(cycle)
		at = cycleStart.Add(cycle + offset)
	}
	return at.Add(rand.N(slotJitter))
}

// dailyLimitWait returns how long to wait so that the remaining sessions last
// until the daily reset. There is no wait until half of them are spent.
func (s *identifySchedule) dailyLimitWait(limit sessionStartLimit) time.Duration {
	untilReset := time.Duration(limit.ResetAfterMillis) * time.Millisecond
	spare := limit.Remaining - s.shardCount // every shard may be starting one just now
	switch {
	case limit.Remaining > limit.Total/2:
		return 0
	case spare <= 0:
		return untilReset
	default:
		interval := untilReset / time.Duration(spare/s.shardCount+1)
		return time.Until(s.lastIdentify.Add(interval))
	}
}
