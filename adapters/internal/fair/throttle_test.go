package fair

import (
	"maps"
	"testing"
	"time"
)

func TestEachFloodHasOneFirstRefusal(t *testing.T) {
	throttle := NewThrottle()
	now := time.Now()
	for range 2 {
		got := map[Decision]int{}
		for range 300 { // five a second, for a minute
			got[throttle.Count("ann", now)]++
			now = now.Add(200 * time.Millisecond)
		}
		want := map[Decision]int{Allow: 20 + 59, RefuseFirst: 1, RefuseRepeat: 220}
		if !maps.Equal(got, want) {
			t.Errorf("decisions: got %v, want %v", got, want)
		}
		if throttle.Count("bob", now) != Allow {
			t.Error("one user's flood throttled another")
		}
		now = now.Add(time.Minute)
	}
}
