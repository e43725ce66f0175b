package discord

import (
	"context"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"mazebot/adapters/internal/web"
)

// banWindow is the period over which Discord counts responses of 401, 403 and
// 429. It bans an address that gets 10,000, so the bot avoids requests that would get one.
const banWindow = 10 * time.Minute

// A globalLimit keeps a shard to its share of the bot's 50 requests a second.
//
// An API URL that is not Discord's may be a rate-limit proxy, which sees every
// shard and so can pace them better. Requests to it are paced here only for a
// while after it has let a global 429 through.
type globalLimit struct {
	limiter      *rate.Limiter
	viaProxy     bool
	blockedUntil atomic.Int64 // when the latest global 429 ends, in Unix nanoseconds
}

func newGlobalLimit(config Config) *globalLimit {
	const (
		perSecond = 45.0
		burst     = 5
	)
	share := rate.Limit(perSecond / float64(config.ShardCount))
	return &globalLimit{
		limiter:  rate.NewLimiter(share, max(burst/config.ShardCount, 1)),
		viaProxy: !strings.HasSuffix("."+config.APIURL.Hostname(), ".discord.com"),
	}
}

// blockFor records a global 429.
func (g *globalLimit) blockFor(pause time.Duration) {
	g.blockedUntil.Store(time.Now().Add(pause).UnixNano())
}

// wait returns when the next request may be sent.
func (g *globalLimit) wait(ctx context.Context) error {
	blockedUntil := time.Unix(0, g.blockedUntil.Load())
	if err := web.Sleep(ctx, time.Until(blockedUntil)); err != nil {
		return err
	}
	if g.viaProxy && time.Since(blockedUntil) > banWindow {
		return nil
	}
	return g.limiter.Wait(ctx)
}
