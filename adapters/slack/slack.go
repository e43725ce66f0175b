// Package slack connects the relay to Slack, in Socket Mode.
//
// Everything arrives on a WebSocket (socket.go, connection.go). It is converted
// and handed to the relay by events.go for messages, and by interactions.go for
// commands, buttons and modals. Replies to messages leave through the Web API
// (publish.go), and those to interactions mostly through a response URL (responder.go).
package slack

import (
	"cmp"
	"context"
	"io"
	"log"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/slack-go/slack"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
)

const platformName = "slack"

// Config is how to reach Slack.
type Config struct {
	BotToken, AppToken string
	APIURL             *url.URL      // the base of the Web API
	Timeout            time.Duration // how long to wait for Slack to answer; zero means 10 seconds
	Judging            bool          // the bot has a runner; only [Doctor] needs to know
}

// A Client is one connection of the bot. It implements [adapters.Chat].
type Client struct {
	config Config
	relay  *adapters.Relay
	log    *slog.Logger
	http   *http.Client
	api    *slack.Client

	// These two are set before any event is read.
	self  *slack.AuthTestResponse
	appID string

	grantedScopes atomic.Pointer[scopes] // reinstalling the app changes them, and keeps the token
	fatal         chan error             // receives the error that ends Run

	channelQueues *web.Queues // Slack takes about one message a second in each channel
	users         *userCache
}

// New returns a client that has not connected yet.
func New(config Config, relay *adapters.Relay, logger *slog.Logger) *Client {
	config.Timeout = cmp.Or(config.Timeout, web.DefaultTimeout)
	httpClient := web.NewClient(config.Timeout)
	api := slack.New(config.BotToken,
		slack.OptionHTTPClient(httpClient),
		slack.OptionAppLevelToken(config.AppToken),
		slack.OptionAPIURL(strings.TrimSuffix(config.APIURL.String(), "/")+"/"), // the library needs the slash
		slack.OptionLog(log.New(io.Discard, "", 0)),                             // it may log tokens and messages
	)
	c := &Client{
		config:        config,
		relay:         relay,
		log:           logger.With("platform", platformName),
		http:          httpClient,
		api:           api,
		fatal:         make(chan error, 1),
		channelQueues: new(web.Queues),
		users:         newUserCache(),
	}
	c.grantedScopes.Store(new(scopes))
	return c
}

// Name returns "slack".
func (*Client) Name() string { return platformName }

// Close frees the client's idle connections. Call it after the relay is closed.
func (c *Client) Close() { c.http.CloseIdleConnections() }

// Run keeps the bot connected until the context ends, and then returns nil. It
// returns an error sooner if something is wrong that only the operator can fix.
func (c *Client) Run(ctx context.Context) error {
	var goroutines sync.WaitGroup
	defer goroutines.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	goroutines.Go(func() {
		signedIn := c.signIn(ctx)
		if !signedIn {
			return
		}
		goroutines.Go(func() { c.watchToken(ctx) })
		c.stayConnected(ctx)
	})
	select {
	case err := <-c.fatal:
		return err
	case <-ctx.Done():
		return nil
	}
}

// stop makes [Client.Run] return an error. Only the first one counts.
func (c *Client) stop(reason error) {
	select {
	case c.fatal <- reason:
	default:
	}
}
