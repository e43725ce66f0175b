package discord

import (
	"encoding/json"
	"errors"
	"runtime"
	"time"

	"github.com/bwmarrin/discordgo"
)

type resumePayload struct {
	Token     string `json:"token"`
	SessionID string `json:"session_id"`
	Sequence  int64  `json:"seq"`
}

type identifyPayload struct {
	Token      string            `json:"token"`
	Intents    discordgo.Intent  `json:"intents"`
	Shard      [2]int            `json:"shard"`
	Properties map[string]string `json:"properties"`
	Presence   presence          `json:"presence"`
}

// A presence is the bot's status. Discord requires Since and AFK, though we never set them.
type presence struct {
	Status     discordgo.Status `json:"status"`
	Activities []activity       `json:"activities"`
	Since      *int             `json:"since"`
	AFK        bool             `json:"afk"`
}

// An activity has only the fields that a bot may send. discordgo's has more.
type activity struct {
	Type  discordgo.ActivityType `json:"type"`
	Name  string                 `json:"name"`
	State string                 `json:"state"`
}

// onHello answers the gateway's first frame by resuming the session, or by
// identifying if there is none. Then it starts the heartbeat.
func (g *gateway) onHello(s *socket, data json.RawMessage, startHeartbeat func(time.Duration)) error {
	var hello struct {
		IntervalMillis float64 `json:"heartbeat_interval"`
	}
	if err := json.Unmarshal(data, &hello); err != nil || hello.IntervalMillis < 1 {
		return errors.New("the gateway's hello has no heartbeat interval")
	}
	defer startHeartbeat(time.Duration(hello.IntervalMillis) * time.Millisecond)

	// READY gets no deadline. In an outage it is slow, and giving up would spend
	// another of the day's sessions. The heartbeat detects a dead connection.
	_ = s.conn.SetReadDeadline(time.Time{})
	if g.sessionID == "" {
		return g.identify(s)
	}
	return sendFrame(s, opResume, resumePayload{
		Token:     g.config.Token,
		SessionID: g.sessionID,
		Sequence:  g.sequence.Load(),
	})
}

// identify starts a new session.
func (g *gateway) identify(s *socket) error {
	intents := discordgo.IntentGuilds | discordgo.IntentGuildMessages | discordgo.IntentDirectMessages
	if !g.contentIntentDenied.Load() {
		intents |= discordgo.IntentMessageContent
	}
	status := activity{Type: discordgo.ActivityTypeCustom, Name: g.status, State: g.status}
	g.schedule.lastIdentify = time.Now()
	return sendFrame(s, opIdentify, identifyPayload{
		Token:      g.config.Token,
		Intents:    intents,
		Shard:      [2]int{g.config.ShardID, g.config.ShardCount},
		Properties: map[string]string{"os": runtime.GOOS, "browser": "mazebot", "device": "mazebot"},
		Presence:   presence{Status: discordgo.StatusOnline, Activities: []activity{status}},
	})
}
