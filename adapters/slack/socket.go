package slack

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
	"github.com/slack-go/slack"

	"mazebot/adapters/internal/web"
)

// A frame is one message from Slack on a socket.
type frame struct {
	Type         string
	Reason       string // why Slack is disconnecting
	EnvelopeID   string `json:"envelope_id"`
	RetryAttempt int    `json:"retry_attempt"`
	Payload      json.RawMessage
	Connection   struct {
		AppID string `json:"app_id"`
	} `json:"connection_info"`
}

// errRefresh is Slack's notice that a socket will soon close, as each does after some hours.
var errRefresh = errors.New("the socket is due to be replaced")

// disconnectError returns the error for a disconnect frame.
func (f *frame) disconnectError() error {
	switch f.Reason {
	case "link_disabled":
		return errSocketModeOff
	case "warning", "refresh_requested":
		return errRefresh
	default:
		return fmt.Errorf("disconnected by Slack: %s", f.Reason)
	}
}

type acknowledgement struct {
	EnvelopeID string                        `json:"envelope_id"`
	Payload    *slack.ViewSubmissionResponse `json:"payload,omitempty"`
}

// A socket is a Socket Mode connection on which Slack has said hello.
//
// The library's Socket Mode client is not used: it hides why Slack disconnects,
// closes a socket before the next is open, and reconnects with no pause.
type socket struct {
	conn         *websocket.Conn
	timeout      time.Duration
	appID        string      // the app that the app token belongs to
	stopWatching func() bool // stops waiting for the end of dial's context
}

// dial opens a socket, which closes when the context ends.
func (c *Client) dial(ctx context.Context) (*socket, error) {
	var address string
	err := web.Retry(ctx, web.OnlyOnce, func() (err error) {
		_, address, err = c.api.StartSocketModeContext(ctx)
		return err
	})
	if isDeadToken(err) || hasCode(err, "missing_scope") {
		return nil, appTokenError(err)
	}
	if err != nil {
		return nil, err
	}
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: c.config.Timeout}
	conn, _, err := dialer.DialContext(ctx, address, nil) //nolint:bodyclose // gorilla's response needs no closing
	if err != nil {
		return nil, web.RemoveURL(err)
	}

	s := &socket{conn: conn, timeout: c.config.Timeout}
	s.stopWatching = context.AfterFunc(ctx, func() { _ = conn.Close() })
	pong := conn.PingHandler()
	conn.SetPingHandler(func(data string) error {
		s.extendDeadline()
		return pong(data)
	})
	hello, err := s.read()
	if err == nil && hello.Type != "hello" {
		err = hello.disconnectError()
	}
	if err != nil {
		s.close()
		return nil, err
	}
	s.appID = hello.Connection.AppID
	return s, nil
}

func (s *socket) close() {
	s.stopWatching()
	_ = s.conn.Close()
}

// extendDeadline keeps the socket open for another while. Slack pings every few
// seconds, so a long silence means that the connection is dead.
func (s *socket) extendDeadline() { _ = s.conn.SetReadDeadline(time.Now().Add(6 * s.timeout)) }

func (s *socket) read() (frame, error) {
	s.extendDeadline()
	_, data, err := s.conn.ReadMessage()
	var f frame
	_ = json.Unmarshal(data, &f) // a partly decoded frame can still be acknowledged
	return f, err
}

// acknowledge ignores a failure: the next read reports it, and Slack sends the
// event again, which the relay then drops as a duplicate.
func (s *socket) acknowledge(ack acknowledgement) {
	_ = s.conn.SetWriteDeadline(time.Now().Add(s.timeout))
	_ = s.conn.WriteJSON(ack)
}
