package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
)

// A gateway keeps one shard's WebSocket connected.
//
// It does not use discordgo's Session.Open, which cannot be supervised from
// outside without losing messages. Open deadlocks if op 7 answers a resume, and
// its session ID cannot be handed to a new Session. It closes a dead connection
// with code 1000, which ends the session; answers op 9 by identifying at once,
// however often; and ignores close codes and resume_gateway_url.
type gateway struct {
	config   Config
	rest     *restClient
	log      *slog.Logger
	status   string                 // the text shown under the bot's name
	dispatch func(*discordgo.Event) // must not block
	setState func(adapters.State)

	contentIntentDenied atomic.Bool // Discord refused the message content intent
	schedule            identifySchedule

	// A session outlives a connection. These fields resume it.
	sessionID string
	resumeURL string
	sequence  atomic.Int64 // the number of the latest event
}

// These are the gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// run connects again and again, until the context ends or an error is fatal.
func (g *gateway) run(ctx context.Context) error {
	var pacer web.Pacer
	for {
		if err := pacer.Wait(ctx); err != nil {
			return nil
		}
		cause := g.connect(ctx)
		if ctx.Err() != nil {
			return nil
		}
		g.setState(adapters.Connecting)
		if err := g.prepareReconnect(cause); err != nil {
			return err
		}
	}
}

// forgetSession makes the next connection identify, and not resume.
func (g *gateway) forgetSession() {
	g.sessionID = ""
	g.resumeURL = ""
	g.sequence.Store(0)
}

// connect runs one connection, and returns why it ended.
func (g *gateway) connect(ctx context.Context) error {
	conn, err := g.dial(ctx)
	if err != nil {
		g.resumeURL = "" // the session may still be resumed at the usual address
		return err
	}
	s := &socket{conn: conn, timeout: g.config.Timeout}

	// Whichever of reading and heartbeating fails first cancels connCtx. That
	// closes the socket, which stops the other.
	connCtx, disconnect := context.WithCancelCause(ctx)
	var goroutines sync.WaitGroup
	goroutines.Go(func() {
		<-connCtx.Done()
		shuttingDown := ctx.Err() != nil
		s.close(shuttingDown)
	})
	startHeartbeat := func(interval time.Duration) {
		goroutines.Go(func() {
			err := g.heartbeatLoop(connCtx, s, interval)
			disconnect(err)
		})
	}
	err = g.readLoop(s, startHeartbeat)
	disconnect(err)
	goroutines.Wait()
	return context.Cause(connCtx)
}

func (g *gateway) dial(ctx context.Context) (*websocket.Conn, error) {
	address, err := g.awaitAddress(ctx)
	if err != nil {
		return nil, err
	}
	address = strings.TrimSuffix(address, "/") + "/?v=" + apiVersion + "&encoding=json"
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: g.config.Timeout}
	conn, _, err := dialer.DialContext(ctx, address, nil) //nolint:bodyclose // gorilla's response needs no closing
	return conn, web.RemoveURL(err)
}

// awaitAddress returns where to connect. If a new session is needed, it first
// waits until Discord's limits allow this shard to start one.
func (g *gateway) awaitAddress(ctx context.Context) (string, error) {
	if g.resumeURL != "" {
		return g.resumeURL, nil
	}
	type gatewayInfo struct {
		URL   string
		Limit sessionStartLimit `json:"session_start_limit"`
	}
	info, err := getJSON[gatewayInfo](ctx, g.rest, "/gateway/bot")
	if err != nil {
		return "", fmt.Errorf("asking for the gateway: %w", err)
	}
	if g.sessionID != "" {
		return info.URL, nil
	}
	wait := time.Until(g.schedule.next(info.Limit))
	if wait > time.Minute {
		g.log.Warn("waiting to start a session", "seconds", int(wait.Seconds()), "sessions_left_today", info.Limit.Remaining)
	}
	return info.URL, web.Sleep(ctx, wait)
}

// readLoop handles frames until the connection fails or Discord asks for a new one.
func (g *gateway) readLoop(s *socket, startHeartbeat func(time.Duration)) error {
	const maxFrameBytes = 16 << 20 // enough for a large server's GUILD_CREATE
	s.conn.SetReadLimit(maxFrameBytes)
	_ = s.conn.SetReadDeadline(time.Now().Add(s.timeout)) // onHello lifts this deadline
	sawHello := false
	for {
		_, data, err := s.conn.ReadMessage()
		if err != nil {
			return err
		}
		var e discordgo.Event
		if err := json.Unmarshal(data, &e); err != nil {
			g.log.Warn("skipping a frame that is not JSON")
			continue
		}
		switch e.Operation {
		case opHello:
			if !sawHello {
				sawHello = true
				err = g.onHello(s, e.RawData, startHeartbeat)
			}
		case opDispatch:
			g.onDispatch(&e)
		case opHeartbeat:
			err = g.sendHeartbeat(s)
		case opHeartbeatAck:
			s.awaitingHeartbeatAck.Store(false)
		case opReconnect:
			err = errors.New("the gateway asked for a new connection")
		case opInvalidSession:
			resumable := string(e.RawData) == "true"
			if !resumable {
				g.forgetSession()
			}
			err = errors.New("the gateway declared the session invalid")
		}
		if err != nil {
			return err
		}
	}
}

// onDispatch passes an event to the client, and records what is needed to resume after it.
func (g *gateway) onDispatch(e *discordgo.Event) {
	g.sequence.Store(max(e.Sequence, g.sequence.Load()))
	g.dispatch(e)
	switch e.Type {
	case "READY":
		var session struct {
			ID        string `json:"session_id"`
			ResumeURL string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(e.RawData, &session) // if these are missing, the next connection identifies
		g.sessionID = session.ID
		g.resumeURL = session.ResumeURL
		g.setState(adapters.Connected)
	case "RESUMED":
		g.setState(adapters.Connected)
	}
}
