package discord

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// A socket is one connection to the gateway.
type socket struct {
	conn    *websocket.Conn
	timeout time.Duration
	writeMu sync.Mutex // the connection allows only one writer at a time

	awaitingHeartbeatAck atomic.Bool
}

func sendFrame[Data any](s *socket, op int, data Data) error {
	type frame struct {
		Op   int  `json:"op"`
		Data Data `json:"d"`
	}
	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	_ = s.conn.SetWriteDeadline(time.Now().Add(s.timeout))
	return s.conn.WriteJSON(frame{Op: op, Data: data})
}

// close ends the connection. Discord ends the session too if the close code is
// 1000 (normal closure), so another code is sent when we mean to resume.
func (s *socket) close(endSession bool) {
	code := websocket.CloseServiceRestart
	if endSession {
		code = websocket.CloseNormalClosure
	}
	deadline := time.Now().Add(250 * time.Millisecond)
	_ = s.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), deadline)
	_ = s.conn.Close()
}
