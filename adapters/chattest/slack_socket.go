package chattest

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/gorilla/websocket"
)

// socketMode is the state of the local Slack's sockets, under the server's lock.
type socketMode struct {
	sockets        []*websocket.Conn
	turn           int // which socket gets the next envelope
	unacknowledged map[string]*envelope
	refusals       int // connections still to be dropped as soon as they open
}

// An envelope is a payload that the bot has to acknowledge.
type envelope struct {
	kind     string
	payload  any
	attempts int
	sent     time.Time
	socket   *websocket.Conn
}

func (s *Slack) deliver(kind string, payload any) {
	s.transmit(&envelope{kind: kind, payload: payload})
}

// transmit sends an envelope to one connection, taking them in turn. With none
// open, it keeps the envelope for the next one.
func (s *Slack) transmit(e *envelope) {
	id := s.nextID()
	s.socketMode.unacknowledged[id] = e
	if len(s.socketMode.sockets) == 0 {
		e.socket = nil
		return
	}
	s.socketMode.turn++
	e.socket = s.socketMode.sockets[s.socketMode.turn%len(s.socketMode.sockets)]
	e.sent = time.Now()
	_ = e.socket.WriteJSON(object{"type": e.kind, "envelope_id": id, "payload": e.payload, "retry_attempt": e.attempts})
	e.attempts++
}

// retransmit sends again what a lost connection did not acknowledge.
func (s *Slack) retransmit() {
	for _, id := range slices.Sorted(maps.Keys(s.socketMode.unacknowledged)) {
		if e := s.socketMode.unacknowledged[id]; !slices.Contains(s.socketMode.sockets, e.socket) {
			delete(s.socketMode.unacknowledged, id)
			s.transmit(e)
		}
	}
}

// Deliver sends an envelope with any payload.
func (s *Slack) Deliver(kind, payload string) {
	defer s.lock()()
	s.deliver(kind, json.RawMessage(payload))
}

// Redeliver sends a message's event again, as Slack does if an acknowledgement is lost.
func (s *Slack) Redeliver(id string) {
	defer s.lock()()
	event := s.messageJSON(s.messages[id])
	event["channel"] = s.messages[id].Channel
	s.transmit(&envelope{kind: "events_api", payload: object{"type": "event_callback", "event": event}, attempts: 1})
}

// AwaitAcknowledgements waits until every envelope has been acknowledged.
func (s *Slack) AwaitAcknowledgements() {
	s.t.Helper()
	s.await("acknowledgements", func() bool { return len(s.socketMode.unacknowledged) == 0 })
}

// Disconnect sends every connection a disconnect frame, and then the next so
// many as soon as they open.
func (s *Slack) Disconnect(more int) {
	defer s.lock()()
	s.sendDisconnect("refresh_requested")
	s.socketMode.sockets = nil
	s.socketMode.refusals = more
}

// Warn tells every connection that it will soon close, and goes on using it.
func (s *Slack) Warn() {
	defer s.lock()()
	s.sendDisconnect("warning")
}

// DisableSocketMode does what turning it off in the app's settings does.
func (s *Slack) DisableSocketMode() {
	defer s.lock()()
	s.sendDisconnect("link_disabled")
	s.socketMode.sockets = nil
}

func (s *Slack) sendDisconnect(reason string) {
	for _, socket := range s.socketMode.sockets {
		_ = socket.WriteJSON(object{"type": "disconnect", "reason": reason})
	}
}

// Freeze leaves every connection open and silent, as a lost route does.
func (s *Slack) Freeze() {
	defer s.lock()()
	s.socketMode.sockets = nil
}

// Drop cuts every connection, with no close frame.
func (s *Slack) Drop() {
	defer s.lock()()
	for _, socket := range s.socketMode.sockets {
		_ = socket.Close()
	}
	s.socketMode.sockets = nil
}

func (s *Slack) serveSocket(w http.ResponseWriter, r *http.Request) {
	upgrader := websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}
	socket, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer socket.Close()
	stopPinging := s.keepPinging(socket)
	defer stopPinging()
	socket.SetReadLimit(20 << 10)

	unlock := s.lock()
	_ = socket.WriteJSON(object{"type": "hello", "num_connections": len(s.socketMode.sockets) + 1, "connection_info": object{"app_id": s.SocketApp}})
	if s.socketMode.refusals > 0 {
		s.socketMode.refusals--
		_ = socket.WriteJSON(object{"type": "disconnect", "reason": "too_many_websockets"})
	} else {
		s.socketMode.sockets = append(s.socketMode.sockets, socket)
		s.connections++
		s.retransmit()
	}
	unlock()

	for {
		var ack struct {
			ID      string `json:"envelope_id"`
			Payload struct{ Errors map[string]string }
		}
		err := socket.ReadJSON(&ack)
		unlock := s.lock()
		if err != nil {
			s.socketMode.sockets = slices.DeleteFunc(s.socketMode.sockets, func(other *websocket.Conn) bool { return other == socket })
			s.retransmit()
			unlock()
			return
		}
		if e := s.socketMode.unacknowledged[ack.ID]; e != nil && e.kind != "events_api" {
			s.require(time.Since(e.sent) < acknowledgeDeadline, "an interaction was acknowledged late")
		}
		delete(s.socketMode.unacknowledged, ack.ID)
		for _, text := range ack.Payload.Errors {
			s.addPost(&Post{ID: s.nextTS(), Text: text, Private: true})
		}
		unlock()
	}
}

// keepPinging pings, as Slack does, or the bot would reconnect.
func (s *Slack) keepPinging(socket *websocket.Conn) (stop func()) {
	done := make(chan struct{})
	go func() {
		tick := time.Tick(200 * time.Millisecond)
		for {
			select {
			case <-tick:
				s.mu.Lock()
				inUse := slices.Contains(s.socketMode.sockets, socket)
				s.mu.Unlock()
				if inUse {
					_ = socket.WriteControl(websocket.PingMessage, nil, time.Now().Add(awaitTimeout))
				}
			case <-done:
				return
			}
		}
	}()
	return func() { close(done) }
}
