package jobs

import (
	"encoding/json"
	"errors"
	"time"

	"mazebot/internal/judge"
)

// The socket speaks HTTP. A runner asks for workPath, with the protocol's version
// and its languages in the query, and the connection becomes a WebSocket of JSON
// messages. The bot sends a request with a job. The runner may answer with a
// verdict, and then always ends the job with a result or a fault, even if the bot
// has cancelled it.
const (
	protocolVersion = "1"

	workPath   = "/work"
	statusPath = "/status"

	// maxResponseBytes has room for a full-size input and the longest output that is judged.
	maxResponseBytes = 8 << 20
	maxRequestBytes  = 2 * MaxSourceBytes

	// ioTimeout bounds a handshake or a write.
	ioTimeout = 10 * time.Second
)

// A request is a message from the bot. One of its fields is set.
type request struct {
	Job    *jobRequest `json:"job,omitempty"`
	Cancel bool        `json:"cancel,omitempty"` // ignored if the job has already ended
}

type jobRequest struct {
	Problem  string         `json:"problem"` // a spelling's ID
	Language judge.Language `json:"language"`
	Source   []byte         `json:"source"`
	Time     time.Duration  `json:"time"` // after which the runner sends what it has
}

// A response is a message from a runner. One of its fields is set.
type response struct {
	Verdict json.RawMessage `json:"verdict,omitempty"` // from [judge.Encode]
	Result  json.RawMessage `json:"result,omitempty"`  // the same, with the failing input
	Fault   fault           `json:"fault,omitempty"`
}

// A fault is a runner's reason for having no verdict. The details stay in the
// runner's own log, so that nothing a program printed reaches the bot's.
type fault string

const (
	faultDeadline fault = "deadline"
	faultMemory   fault = "memory"
	faultOther    fault = "failed"
)

func faultOf(err error) fault {
	switch {
	case errors.Is(err, ErrDeadline):
		return faultDeadline
	case errors.Is(err, ErrMemory):
		return faultMemory
	default:
		return faultOther
	}
}

func (f fault) err() error {
	switch f {
	case faultDeadline:
		return ErrDeadline
	case faultMemory:
		return ErrMemory
	default:
		return ErrRunnerFailed
	}
}
