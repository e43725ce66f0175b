package adapters

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

const (
	userBurst = 20 // requests, and then one a second
	maxUsers  = 10_000
)

// A throttle limits each user's requests.
type throttle struct {
	mu    sync.Mutex
	users *simplelru.LRU[userKey, *allowance]
}

type userKey struct{ platform, id string }

type allowance struct {
	*rate.Limiter
	told bool
}

func newThrottle() *throttle {
	users, _ := simplelru.NewLRU[userKey, *allowance](maxUsers, nil) // fails only for a size below 1
	return &throttle{users: users}
}

// take counts a request. If it is one too many, tell says whether it is the
// first such since the user last paused.
func (t *throttle) take(user userKey, now time.Time) (ok, tell bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	a, known := t.users.Get(user)
	if !known {
		a = &allowance{Limiter: rate.NewLimiter(1, userBurst)}
		t.users.Add(user, a)
	}
	if a.TokensAt(now) >= userBurst/2 {
		a.told = false
	}
	if a.AllowN(now, 1) {
		return true, false
	}
	tell, a.told = !a.told, true
	return false, tell
}
