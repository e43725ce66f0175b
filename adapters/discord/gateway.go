package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
)

// A gateway keeps one shard connected.
//
// It does not use discordgo's Session.Open, which cannot be supervised from
// outside without losing messages. That deadlocks for good if op 7 answers a
// resume, and its session ID cannot be handed to a new Session. It closes a dead
// connection with 1000, which ends the session; answers op 9 by identifying at
// once, however often; and ignores close codes and resume_gateway_url.
type gateway struct {
	config   Config
	rest     *rest
	log      *slog.Logger
	dispatch func(*discordgo.Event) // must not block
	setState func(adapters.State)

	intents    discordgo.Intent
	identifies *rate.Limiter
	identified time.Time // when the last one was sent

	session, resumeURL string
	sequence           atomic.Int64
}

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

const (
	closeInvalidSequence   = 4007
	closeSessionTimedOut   = 4009
	closeDisallowedIntents = 4014
)

var errBadToken = errors.New("the token in DISCORD_TOKEN was refused: reset it under Bot in the Developer Portal")

// fatalCloses are the close codes that trying again cannot help.
var fatalCloses = map[int]error{
	4004: errBadToken,
	4010: errors.New("the shard was refused: check DISCORD_SHARD_ID and DISCORD_SHARD_COUNT"),
	4011: errors.New("the bot is in too many servers for its shards: raise DISCORD_SHARD_COUNT"),
	4012: errors.New("the gateway no longer serves this API version: update mazebot"),
	4013: errors.New("the gateway refused the intents as invalid: update mazebot"),
}

const contentIntentMend = "turn on Message Content Intent, under Bot > Privileged Gateway Intents in the Developer Portal"

func newGateway(config Config, rest *rest, log *slog.Logger) *gateway {
	shards := max(config.ShardCount, 1)
	return &gateway{
		config: config, rest: rest, log: log,
		intents: discordgo.IntentGuilds | discordgo.IntentGuildMessages | discordgo.IntentDirectMessages | discordgo.IntentMessageContent,
		// Discord resets the token at 1000 identifies a day, over all shards. This allows
		// them 864, and a burst.
		identifies: rate.NewLimiter(rate.Every(100*time.Second*time.Duration(shards)), max(20/shards, 2)),
	}
}

func (g *gateway) run(ctx context.Context) error {
	for pacer := new(web.Pacer); pacer.Wait(ctx) == nil; {
		err := g.connect(ctx)
		if ctx.Err() != nil {
			break
		}
		g.setState(adapters.Connecting)
		if err := g.diagnose(err); err != nil {
			return err
		}
	}
	return nil
}

// diagnose prepares the next attempt after a lost connection, or returns why there can be none.
func (g *gateway) diagnose(cause error) error {
	code := 0
	if closed, ok := errors.AsType[*websocket.CloseError](cause); ok {
		code = closed.Code
	}
	switch {
	case statusOf(cause) == http.StatusUnauthorized:
		return errBadToken
	case fatalCloses[code] != nil:
		return fatalCloses[code]
	case code == closeDisallowedIntents && g.intents&discordgo.IntentMessageContent == 0:
		return errors.New("the gateway refused even the unprivileged intents")
	case code == closeDisallowedIntents:
		g.log.Warn("answering only when addressed: " + contentIntentMend + ", then restart")
		g.intents &^= discordgo.IntentMessageContent
		g.endSession()
		return nil
	case code == closeInvalidSequence, code == closeSessionTimedOut:
		g.endSession()
	}
	g.log.Warn("reconnecting", "resume", g.session != "", "error", cause)
	return nil
}

func (g *gateway) endSession() {
	g.session, g.resumeURL = "", ""
	g.sequence.Store(0)
}

// connect runs one connection, and returns why it ended.
func (g *gateway) connect(ctx context.Context) error {
	conn, err := g.dial(ctx)
	if err != nil {
		g.resumeURL = "" // the session may still be resumed at the usual address
		return err
	}
	s := &socket{Conn: conn, timeout: g.config.Timeout}
	var heart sync.WaitGroup
	alive, die := context.WithCancelCause(ctx)
	heart.Go(func() {
		<-alive.Done()
		s.close(ctx.Err() != nil)
	})
	die(g.listen(s, func(interval time.Duration) {
		heart.Go(func() { die(g.heartbeat(alive, s, interval)) })
	}))
	heart.Wait()
	return context.Cause(alive)
}

func (g *gateway) dial(ctx context.Context) (*websocket.Conn, error) {
	address := g.resumeURL
	if address == "" {
		found, err := fetch[struct{ URL string }](ctx, g.rest, "/gateway")
		if err != nil {
			return nil, fmt.Errorf("asking for the gateway: %w", err)
		}
		address = found.URL
	}
	if g.session == "" {
		if err := g.awaitIdentify(ctx); err != nil {
			return nil, err
		}
	}
	address = strings.TrimSuffix(address, "/") + "/?v=" + discordgo.APIVersion + "&encoding=json"
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: g.config.Timeout}
	conn, _, err := dialer.DialContext(ctx, address, nil) //nolint:bodyclose // gorilla needs no close
	return conn, web.Scrub(err)
}

// awaitIdentify waits, before a socket is open, until the budget has an identify
// in it. Only sending one spends it, so an outage costs none.
func (g *gateway) awaitIdentify(ctx context.Context) error {
	seconds := (1 - g.identifies.Tokens()) / float64(g.identifies.Limit())
	const gap = 5 * time.Second // Discord refuses an identify that comes sooner
	return web.Sleep(ctx, max(time.Duration(seconds*float64(time.Second)), time.Until(g.identified.Add(gap))))
}

func (g *gateway) spendIdentify() {
	g.identifies.Reserve()
	g.identified = time.Now()
}

// listen reads frames until the connection is of no more use.
func (g *gateway) listen(s *socket, startHeart func(time.Duration)) error {
	const maxFrame = 16 << 20 // a large server's GUILD_CREATE
	s.SetReadLimit(maxFrame)
	s.expect()
	for greeted, ready := false, false; ; {
		_, data, err := s.ReadMessage()
		if err != nil {
			return err
		}
		var e discordgo.Event
		if json.Unmarshal(data, &e) != nil {
			g.log.Warn("skipping a frame that is not JSON")
			continue
		}
		switch e.Operation {
		case opHello:
			if !greeted {
				greeted, err = true, g.greet(s, e.RawData, startHeart)
			}
		case opDispatch:
			ready = g.receive(s, &e, ready)
		case opHeartbeat:
			err = g.beat(s)
		case opHeartbeatAck:
			s.unacknowledged.Store(false)
		case opReconnect:
			err = errors.New("the gateway asked for a new connection")
		case opInvalidSession:
			if string(e.RawData) != "true" {
				g.endSession()
			}
			err = errors.New("the gateway declared the session invalid")
		}
		if err != nil {
			return err
		}
	}
}

// greet answers the gateway's hello with a resume or an identify.
func (g *gateway) greet(s *socket, data json.RawMessage, startHeart func(time.Duration)) error {
	var hello struct {
		Interval float64 `json:"heartbeat_interval"`
	}
	if json.Unmarshal(data, &hello) != nil || hello.Interval < 1 {
		return errors.New("the gateway's hello has no heartbeat interval")
	}
	defer startHeart(time.Duration(hello.Interval) * time.Millisecond)
	s.expect()
	if g.session != "" {
		type resume struct {
			Token    string `json:"token"`
			Session  string `json:"session_id"`
			Sequence int64  `json:"seq"`
		}
		return send(s, opResume, resume{g.rest.session.Token, g.session, g.sequence.Load()})
	}

	type identify struct {
		Token      string            `json:"token"`
		Intents    discordgo.Intent  `json:"intents"`
		Shard      [2]int            `json:"shard"`
		Properties map[string]string `json:"properties"`
	}
	g.spendIdentify()
	return send(s, opIdentify, identify{
		g.rest.session.Token, g.intents, [2]int{g.config.ShardID, cmp.Or(g.config.ShardCount, 1)},
		map[string]string{"os": runtime.GOOS, "browser": "mazebot", "device": "mazebot"},
	})
}

// receive passes on an event, and reports whether the session is up.
func (g *gateway) receive(s *socket, e *discordgo.Event, ready bool) bool {
	g.sequence.Store(max(e.Sequence, g.sequence.Load()))
	g.dispatch(e)
	switch e.Type {
	case "READY":
		var session struct {
			ID  string `json:"session_id"`
			URL string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(e.RawData, &session) // without them, the next connection identifies
		g.session, g.resumeURL = session.ID, session.URL
	case "RESUMED":
	default:
		if !ready { // missed events are replayed first
			s.expect()
		}
		return ready
	}
	_ = s.SetReadDeadline(time.Time{}) // from here on, the heartbeat finds a dead connection
	g.setState(adapters.Connected)
	return true
}

func (g *gateway) heartbeat(ctx context.Context, s *socket, interval time.Duration) error {
	for pause := rand.N(interval); web.Sleep(ctx, pause) == nil; pause = interval {
		if s.unacknowledged.Swap(true) {
			return errors.New("a heartbeat went unanswered")
		}
		if err := g.beat(s); err != nil {
			return err
		}
	}
	return nil
}

func (g *gateway) beat(s *socket) error {
	if sequence := g.sequence.Load(); sequence != 0 {
		return send(s, opHeartbeat, sequence)
	}
	return send(s, opHeartbeat, json.RawMessage("null"))
}
