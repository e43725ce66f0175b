package discord

import (
	"net/url"
	"testing"
	"testing/synctest"
	"time"
)

// isPaced reports whether shards that each have this limit would together make
// between 40 and 50 requests in the next second.
func isPaced(t *testing.T, limit *globalLimit, shards int) bool {
	end := time.Now().Add(time.Second)
	requests := 0
	for requests < 1000 {
		if err := limit.wait(t.Context()); err != nil {
			t.Fatal(err)
		}
		if !time.Now().Before(end) {
			break
		}
		requests += shards
	}
	return 40 <= requests && requests <= 50
}

func TestGlobalPace(t *testing.T) {
	for _, test := range []struct {
		host   string
		shards int
		paced  bool
	}{
		{"discord.com", 1, true},
		{"discord.com", 4, true},
		{"canary.discord.com", 1, true},
		{"proxy", 1, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			limit := newGlobalLimit(Config{APIURL: &url.URL{Host: test.host}, ShardCount: test.shards})
			if isPaced(t, limit, test.shards) != test.paced {
				t.Errorf("%+v: wrong at first", test)
			}
			limit.blockFor(0)
			if !isPaced(t, limit, test.shards) {
				t.Errorf("%+v: not paced after a global 429", test)
			}
			time.Sleep(banWindow)
			if isPaced(t, limit, test.shards) != test.paced {
				t.Errorf("%+v: wrong long after a global 429", test)
			}
		})
	}
}
