package jobs

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"mazebot/internal/judge"
)

// connectByHand connects as a runner that does only what the test makes it do.
func (b *bot) connectByHand() *websocket.Conn {
	b.t.Helper()
	conn, err := dialBot(b.t.Context(), b.socket, protocolVersion, []judge.Language{judge.Python, "<@everyone>"})
	if err != nil {
		b.t.Fatal(err)
	}
	b.t.Cleanup(func() { conn.Close() })
	b.awaitRunners(1)
	return conn
}

func message(t *testing.T, field string, j *judge.Judgement) string {
	t.Helper()
	encoded, err := judge.Encode(j)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf(`{%q: %s}`, field, encoded)
}

func TestABadResultIsNeverAVerdict(t *testing.T) {
	early, wrong := rejected()
	_, slandered := rejected()
	slandered.Failure.Stdout = slandered.Failure.Mazes[0].Output()
	_, flattered := rejected()
	flattered.Verdict = judge.AC

	tests := map[string][]string{
		"not JSON":                       {"private"},
		"empty":                          {"{}"},
		"cut short":                      {message(t, "result", wrong)[:40]},
		"null":                           {`{"result": null}`},
		"oversized":                      {message(t, "result", accepted()) + strings.Repeat(" ", maxResponseBytes)},
		"a right output called wrong":    {message(t, "result", slandered)},
		"accepted with a failed test":    {message(t, "result", flattered)},
		"no failing input":               {message(t, "result", early)},
		"two verdicts":                   {message(t, "verdict", early), message(t, "verdict", early)},
		"a result unlike its verdict":    {message(t, "verdict", early), message(t, "result", accepted())},
		"a bad result after its verdict": {message(t, "verdict", early), message(t, "result", slandered)},
	}
	for name, messages := range tests {
		t.Run(name, func(t *testing.T) {
			b := newBot(t)
			conn := b.connectByHand()
			ticket := b.submit("ann", pythonJob(""))
			for _, text := range messages {
				_ = conn.WriteMessage(websocket.TextMessage, []byte(text)) // the bot may hang up in the middle
			}
			expectError(t, ticket, ErrBadResult)
			b.awaitRunners(0)
		})
	}
}

func TestARunnerThatSpeaksWithoutAJobIsDisconnected(t *testing.T) {
	b := newBot(t)
	if err := b.connectByHand().WriteMessage(websocket.TextMessage, []byte(message(t, "result", accepted()))); err != nil {
		t.Fatal(err)
	}
	b.awaitRunners(0)
}

func TestASilentRunnerKeepsNobodyWaiting(t *testing.T) {
	b := newBot(t)
	b.connectByHand()
	ann, bob := b.submit("ann", pythonJob("")), b.submit("bob", pythonJob(""))
	b.setTimeouts(func(limits *timeouts) {
		*limits = timeouts{job: time.Millisecond, cancel: time.Millisecond, reconnect: time.Millisecond}
		b.runners[0].current.timer.Reset(0) // as if ann's job had used up its time
	})
	expectError(t, ann, ErrDeadline)
	expectError(t, bob, ErrNoRunner)
}
