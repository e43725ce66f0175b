//go:build slow

package main

import "testing"

func TestReleasedSeedsOfLargeMazes(t *testing.T) {
	t.Parallel()
	wantReleased(t, "seeds-large", seedFacts(t, "300x200", "max"))
}
