package discord

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"time"

	"mazebot/adapters/internal/web"
)

// heartbeatLoop sends a heartbeat at every interval until the context ends. It
// returns an error if the gateway did not acknowledge the previous one.
func (g *gateway) heartbeatLoop(ctx context.Context, s *socket, interval time.Duration) error {
	pause := rand.N(interval) // Discord asks for the first one at a random moment
	for {
		if err := web.Sleep(ctx, pause); err != nil {
			return nil
		}
		unanswered := s.awaitingHeartbeatAck.Swap(true)
		if unanswered {
			return errors.New("a heartbeat went unanswered")
		}
		if err := g.sendHeartbeat(s); err != nil {
			return err
		}
		pause = interval
	}
}

func (g *gateway) sendHeartbeat(s *socket) error {
	sequence := g.sequence.Load()
	if sequence == 0 {
		return sendFrame(s, opHeartbeat, json.RawMessage("null"))
	}
	return sendFrame(s, opHeartbeat, sequence)
}
