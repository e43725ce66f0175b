package fair

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

const (
	// A user may make requestBurst requests at once, and then requestsPerSecond.
	requestBurst      = 20
	requestsPerSecond = 1

	maxThrottledUsers = 10_000
)

// A Decision is what a [Throttle] says about one request.
type Decision int

// The decisions.
const (
	Allow        Decision = iota
	RefuseFirst           // the first refusal since the user last paused, which is the one to tell them of
	RefuseRepeat          // a later refusal in the same flood
)

// A Throttle limits the rate of each user's requests. It remembers only the
// most recent users, and is safe for concurrent use.
type Throttle struct {
	mu    sync.Mutex
	users *simplelru.LRU[string, *allowance]
}

type allowance struct {
	limiter  *rate.Limiter
	flooding bool // a request was refused, and the user has not paused since
}

// NewThrottle returns a throttle under which every user has their full allowance.
func NewThrottle() *Throttle {
	users, _ := simplelru.NewLRU[string, *allowance](maxThrottledUsers, nil) // fails only for a size below 1
	return &Throttle{users: users}
}

// Count counts a request that a user made at the given time.
func (t *Throttle) Count(user string, at time.Time) Decision {
	t.mu.Lock()
	defer t.mu.Unlock()
	a, ok := t.users.Get(user)
	if !ok {
		a = &allowance{limiter: rate.NewLimiter(requestsPerSecond, requestBurst)}
		t.users.Add(user, a)
	}
	if a.limiter.TokensAt(at) >= requestBurst/2 {
		a.flooding = false
	}
	allowed := a.limiter.AllowN(at, 1)
	switch {
	case allowed:
		return Allow
	case a.flooding:
		return RefuseRepeat
	default:
		a.flooding = true
		return RefuseFirst
	}
}
