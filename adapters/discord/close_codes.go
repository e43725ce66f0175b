package discord

import (
	"errors"
	"net/http"

	"github.com/gorilla/websocket"
)

// These are the codes with which the gateway may close a connection.
const (
	closeAuthenticationFailed = 4004
	closeInvalidSequence      = 4007
	closeSessionTimedOut      = 4009
	closeInvalidShard         = 4010
	closeShardingRequired     = 4011
	closeInvalidAPIVersion    = 4012
	closeInvalidIntents       = 4013
	closeDisallowedIntents    = 4014
)

var errBadToken = errors.New("the token in DISCORD_TOKEN was refused: reset it under Bot in the Developer Portal")

// fatalCloses has the error for each close code after which reconnecting cannot help.
var fatalCloses = map[int]error{
	closeAuthenticationFailed: errBadToken,
	closeInvalidShard:         errors.New("the shard was refused: check DISCORD_SHARD_ID and DISCORD_SHARD_COUNT"),
	closeShardingRequired:     errors.New("the bot is in too many servers for its shards: raise DISCORD_SHARD_COUNT"),
	closeInvalidAPIVersion:    errors.New("the gateway no longer serves this API version: update mazebot"),
	closeInvalidIntents:       errors.New("the gateway refused the intents as invalid: update mazebot"),
}

const contentIntentAdvice = "turn on Message Content Intent, under Bot > Privileged Gateway Intents in the Developer Portal"

// prepareReconnect adjusts the gateway's state to the reason why its connection
// ended. It returns an error if there is no point in connecting again.
func (g *gateway) prepareReconnect(cause error) error {
	code := 0
	if closed, ok := errors.AsType[*websocket.CloseError](cause); ok {
		code = closed.Code
	}
	switch {
	case httpStatus(cause) == http.StatusUnauthorized:
		return errBadToken
	case fatalCloses[code] != nil:
		return fatalCloses[code]
	case code == closeDisallowedIntents && g.contentIntentDenied.Load():
		return errors.New("the gateway refused even the unprivileged intents")
	case code == closeDisallowedIntents:
		g.log.Warn("answering only when addressed: " + contentIntentAdvice + ", then restart")
		g.contentIntentDenied.Store(true)
		g.forgetSession()
		return nil
	case code == closeInvalidSequence, code == closeSessionTimedOut:
		g.forgetSession()
	}
	g.log.Warn("reconnecting", "resume", g.sessionID != "", "error", cause)
	return nil
}
