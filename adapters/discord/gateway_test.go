package discord

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestADayOfIdentifiesStaysInBudget(t *testing.T) {
	for _, shards := range []int{1, 4, 16} {
		synctest.Test(t, func(t *testing.T) {
			g, spent := newGateway(Config{ShardCount: shards}, nil, nil), 0
			for end := time.Now().Add(24 * time.Hour); g.awaitIdentify(t.Context()) == nil && time.Now().Before(end); spent += shards {
				if pause := time.Since(g.identified); pause < 5*time.Second {
					t.Fatalf("an identify after %v", pause)
				}
				g.spendIdentify()
			}
			if spent < 800 || spent >= 1000 {
				t.Errorf("%d shards spend %d identifies", shards, spent)
			}
		})
	}
}
