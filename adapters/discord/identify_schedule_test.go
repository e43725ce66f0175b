package discord

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// startShards starts shards at random times within a spread, against Discord's
// limit on concurrency. It returns the refusals, and when the last shard was up.
func startShards(random *rand.Rand, shards, concurrency int, spread time.Duration) (refusals int, took time.Duration) {
	var mu sync.Mutex
	var running sync.WaitGroup
	began := time.Now()
	accepted := make([]time.Time, concurrency)
	identify := func(shard int) bool {
		mu.Lock()
		defer mu.Unlock()
		if time.Since(accepted[shard%concurrency]) < 5*time.Second {
			refusals++
			return false
		}
		accepted[shard%concurrency] = time.Now()
		return true
	}
	for shard := range shards {
		delay := time.Duration(random.Int64N(int64(spread)))
		running.Go(func() {
			time.Sleep(delay)
			schedule := identifySchedule{shardID: shard, shardCount: shards}
			limit := sessionStartLimit{Total: 1000, Remaining: 1000, MaxConcurrency: concurrency}
			for up := false; !up; {
				time.Sleep(time.Until(schedule.next(limit)))
				up = identify(shard)
				schedule.lastIdentify = time.Now()
			}
		})
	}
	running.Wait()
	return refusals, slices.MaxFunc(accepted, time.Time.Compare).Sub(began)
}

func TestShardsTakeTurns(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, test := range []struct {
		shards, concurrency int
		spread              time.Duration
		refusals            int
		within              time.Duration
	}{
		{1, 1, 1, 0, 0},
		{8, 1, 100 * time.Millisecond, 0, 40 * time.Second},
		{16, 16, 100 * time.Millisecond, 0, time.Second},
		{32, 16, 100 * time.Millisecond, 0, 6 * time.Second},
		{8, 1, 20 * time.Second, 14, 150 * time.Second},
	} {
		for range 20 {
			synctest.Test(t, func(t *testing.T) {
				refusals, took := startShards(random, test.shards, test.concurrency, test.spread)
				if refusals > test.refusals || took > test.within {
					t.Errorf("%+v: %d refusals, and up after %v", test, refusals, took)
				}
			})
		}
	}
}

func TestShardsThatKeepFailingLeaveTheDaysLastSession(t *testing.T) {
	for _, shards := range []int{1, 4, 16} {
		synctest.Test(t, func(t *testing.T) {
			var mu sync.Mutex
			var running sync.WaitGroup
			left := 1000
			reset := time.Now().Add(24 * time.Hour)
			latest := time.Now()
			for shard := range shards {
				running.Go(func() {
					schedule := identifySchedule{shardID: shard, shardCount: shards}
					for {
						mu.Lock()
						limit := sessionStartLimit{
							Total:            1000,
							Remaining:        left,
							ResetAfterMillis: int(time.Until(reset).Milliseconds() + 1),
							MaxConcurrency:   1,
						}
						mu.Unlock()
						time.Sleep(time.Until(schedule.next(limit)))
						if time.Now().After(reset) {
							return
						}
						mu.Lock()
						left--
						latest = time.Now()
						mu.Unlock()
						schedule.lastIdentify = time.Now()
					}
				})
			}
			running.Wait()
			if left < 1 || reset.Sub(latest) > 2*time.Hour {
				t.Errorf("%d shards leave %d sessions, and give up %v before the reset", shards, left, reset.Sub(latest))
			}
		})
	}
}
