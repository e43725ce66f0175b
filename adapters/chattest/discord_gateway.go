package chattest

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/gorilla/websocket"
)

// These are the gateway's opcodes.
const (
	opDispatch     = 0
	opHeartbeat    = 1
	opIdentify     = 2
	opResume       = 6
	opHello        = 10
	opHeartbeatAck = 11
)

// A discordGateway is the state of the local Discord's sockets, under the server's lock.
type discordGateway struct {
	sessions     []*session
	sockets      []*websocket.Conn
	script       []Mishap        // the answers to the next identifies and resumes
	muted        *websocket.Conn // a connection whose heartbeats get no answer
	identifies   int
	status       string
	readyRelease <-chan struct{} // if set, READY waits until it is closed
}

// A session outlives its socket, and keeps its events to replay them.
type session struct {
	id         string
	shardID    uint64
	shardCount uint64
	socket     *websocket.Conn
	events     []object
}

// A Mishap is something that the gateway does to a connection.
type Mishap struct {
	Frame string // a frame to send
	Close int    // a code with which to close
	Mute  bool   // nothing is sent again, and heartbeats go unanswered
}

// Some mishaps.
var (
	Reconnect      = Mishap{Frame: `{"op":7,"d":null}`}
	InvalidSession = Mishap{Frame: `{"op":9,"d":false}`}
)

// Disrupt makes a mishap happen to the latest connection.
func (d *Discord) Disrupt(m Mishap) {
	defer d.lock()()
	d.applyMishap(d.gateway.sockets[len(d.gateway.sockets)-1], m)
}

// Script makes mishaps answer the next identifies and resumes, one each.
func (d *Discord) Script(mishaps ...Mishap) {
	defer d.lock()()
	d.gateway.script = append(d.gateway.script, mishaps...)
}

// Drop cuts every connection, with no close frame.
func (d *Discord) Drop() {
	defer d.lock()()
	for _, socket := range d.gateway.sockets {
		d.detach(socket, false)
		_ = socket.Close()
	}
}

// HoldReady makes the answer to an identify wait for a release. Heartbeats are still answered.
func (d *Discord) HoldReady(release <-chan struct{}) {
	defer d.lock()()
	d.gateway.readyRelease = release
}

// RequestHeartbeat asks the latest connection for a heartbeat, out of turn.
func (d *Discord) RequestHeartbeat() {
	defer d.lock()()
	_ = d.gateway.sockets[len(d.gateway.sockets)-1].WriteJSON(object{"op": opHeartbeat, "d": nil})
}

// Status returns the custom status with which the bot last identified.
func (d *Discord) Status() string {
	defer d.lock()()
	return d.gateway.status
}

// Identifies returns how many identifies the bot has spent.
func (d *Discord) Identifies() int {
	defer d.lock()()
	return d.gateway.identifies
}

func (d *Discord) applyMishap(socket *websocket.Conn, m Mishap) {
	d.detach(socket, m == InvalidSession || m.Close == 4007 || m.Close == 4009)
	switch {
	case m.Mute:
		d.gateway.muted = socket
	case m.Close != 0:
		_ = socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(m.Close, ""))
	default:
		_ = socket.WriteMessage(websocket.TextMessage, []byte(m.Frame))
	}
}

// detach separates a socket from its session. The session can be resumed unless end is set.
func (d *Discord) detach(socket *websocket.Conn, end bool) {
	d.gateway.sessions = slices.DeleteFunc(d.gateway.sessions, func(s *session) bool {
		if s.socket != socket {
			return false
		}
		s.socket = nil
		return end
	})
}

// dispatch sends an event to the sessions of the shard that serves a guild.
func (d *Discord) dispatch(guild uint64, event string, payload any) {
	for _, s := range d.gateway.sessions {
		if (guild>>22)%s.shardCount == s.shardID {
			s.send(event, payload)
		}
	}
}

func (s *session) send(event string, payload any) {
	frame := object{"op": opDispatch, "t": event, "s": len(s.events) + 1, "d": payload}
	s.events = append(s.events, frame)
	if s.socket != nil {
		_ = s.socket.WriteJSON(frame)
	}
}

type gatewayFrame struct {
	Op int
	D  json.RawMessage
}

func (d *Discord) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer socket.Close()
	socket.SetReadLimit(4096)
	socket.SetCloseHandler(func(int, string) error { return nil })
	d.require(r.URL.Query().Get("v") == "10", "gateway version %q", r.URL.Query().Get("v"))
	unlock := d.lock()
	d.gateway.sockets = append(d.gateway.sockets, socket)
	_ = socket.WriteJSON(object{"op": opHello, "d": object{"heartbeat_interval": d.Heartbeat.Milliseconds()}})
	unlock()

	var owner *session
	for {
		var frame gatewayFrame
		err := socket.ReadJSON(&frame)
		unlock := d.lock()
		if err != nil {
			// Closing with 1000 or 1001 ends a session, even one already separated from the socket.
			if closed, ok := errors.AsType[*websocket.CloseError](err); ok && closed.Code <= websocket.CloseGoingAway {
				d.gateway.sessions = slices.DeleteFunc(d.gateway.sessions, func(s *session) bool { return s == owner })
			}
			d.detach(socket, false)
			unlock()
			return
		}
		if frame.Op != opHeartbeat {
			owner = d.answerHandshake(socket, frame, strings.HasPrefix(r.URL.Path, "/resume"))
		} else if d.gateway.muted != socket {
			_ = socket.WriteJSON(object{"op": opHeartbeatAck})
			d.calls["heartbeat"]++
		}
		unlock()
	}
}
