// Package slack connects the relay to Slack, in Socket Mode.
package slack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
)

// Config is how to reach Slack.
type Config struct {
	BotToken, AppToken string
	APIURL             *url.URL      // the base of the Web API
	Timeout            time.Duration // for an answer that Slack owes; zero for 10 seconds
}

// A Client is one connection of the bot. It implements [adapters.Chat].
type Client struct {
	config Config
	relay  *adapters.Relay
	log    *slog.Logger
	http   *http.Client
	api    *slack.Client

	userID, botID string     // set before any event is read
	revoked       chan error // a post found that the bot token no longer works
}

// New returns a client that has not connected yet.
func New(config Config, relay *adapters.Relay, log *slog.Logger) *Client {
	config.Timeout = cmp.Or(config.Timeout, web.DefaultTimeout)
	c := &Client{config: config, relay: relay, log: log.With("platform", name), http: web.NewClient(config.Timeout), revoked: make(chan error, 1)}
	c.api = config.api(slack.OptionHTTPClient(c.http))
	return c
}

// silent is the library's log. Its lines are not JSON, and may hold what ours must not.
var silent = log.New(io.Discard, "", 0)

func (c Config) api(client slack.Option) *slack.Client {
	base := strings.TrimSuffix(c.APIURL.String(), "/") + "/" // the library needs the slash
	return slack.New(c.BotToken, client, slack.OptionAppLevelToken(c.AppToken), slack.OptionAPIURL(base), slack.OptionLog(silent))
}

const name = "slack"

// Name returns "slack".
func (*Client) Name() string { return name }

// Close frees the client's idle connections, once the relay is closed.
func (c *Client) Close() { c.http.CloseIdleConnections() }

// Run keeps the bot connected until the context ends, when it returns nil, or
// until only the operator can help, which its error explains.
func (c *Client) Run(ctx context.Context) error {
	for pacer := new(web.Pacer); c.userID == ""; {
		if pacer.Wait(ctx) != nil {
			return nil
		}
		self, err := c.api.AuthTestContext(ctx)
		switch {
		case isRefusal(err):
			return botTokenError(err)
		case err != nil:
			c.log.Warn("reconnecting", "error", web.Scrub(err))
		default:
			c.userID, c.botID = self.UserID, self.BotID
			if missing := missingScopes(self); missing != nil {
				c.log.Warn(scopeMend(missing))
			}
		}
	}

	socket := socketmode.New(c.config.api(slack.OptionHTTPClient(&pacedClient{Client: c.http})),
		socketmode.OptionLog(silent), socketmode.OptionPingInterval(3*c.config.Timeout))
	running, stop := context.WithCancelCause(ctx)
	var library sync.WaitGroup
	library.Go(func() { stop(socket.RunContext(running)) })
	blame := appTokenError
	for running.Err() == nil {
		select {
		case err := <-c.revoked:
			blame = botTokenError
			stop(err)
		case e := <-socket.Events:
			if err := c.onSocketEvent(running, socket, e); err != nil {
				stop(err)
			}
		case <-running.Done():
		}
	}
	stop(nil)
	library.Wait()
	if ctx.Err() != nil {
		return nil
	}
	return blame(web.Scrub(context.Cause(running)))
}

// A pacedClient spaces the calls that open a socket. The library reconnects with
// no pause at all when a connection opens and is then dropped.
type pacedClient struct {
	*http.Client
	pacer web.Pacer
}

func (p *pacedClient) Do(req *http.Request) (*http.Response, error) {
	if err := p.pacer.Wait(req.Context()); err != nil {
		return nil, err
	}
	resp, err := p.Client.Do(req)
	if limit, ok := errors.AsType[*web.LimitedError](err); ok {
		return nil, &slack.RateLimitedError{RetryAfter: limit.After}
	}
	return resp, err
}

// onSocketEvent returns an error only if the connection cannot work.
func (c *Client) onSocketEvent(ctx context.Context, socket *socketmode.Client, e socketmode.Event) error {
	switch data := e.Data.(type) {
	case *slack.ConnectingEvent:
		c.relay.SetState(name, adapters.Connecting)
	case *slack.ConnectionErrorEvent:
		if isRefusal(data.ErrorObj) { // the library would retry some of these for ever
			return data.ErrorObj
		}
		c.log.Warn("reconnecting", "error", web.Scrub(data.ErrorObj))
	case *socketmode.ErrorBadMessage:
		c.onUnparsed(ctx, socket, data.Message)
	default:
		if e.Type == socketmode.EventTypeHello {
			c.relay.SetState(name, adapters.Connected)
		} else if e.Request != nil {
			c.onRequest(ctx, socket, e.Request)
		}
	}
	return nil
}

// codeOf returns the error code with which Slack answered, if it did.
func codeOf(err error) string {
	response, _ := errors.AsType[slack.SlackErrorResponse](err)
	return response.Err
}

// isRefusal reports whether an error says that a token will never work.
func isRefusal(err error) bool {
	return slices.Contains([]string{
		"invalid_auth", "not_authed", "account_inactive", "token_revoked", "token_expired", "missing_scope", "not_allowed_token_type",
	}, codeOf(err))
}

func botTokenError(err error) error {
	return fmt.Errorf("the token in SLACK_BOT_TOKEN was refused (%w): copy the Bot User OAuth Token from OAuth & Permissions", err)
}

func appTokenError(err error) error {
	return fmt.Errorf("the token in SLACK_APP_TOKEN opens no socket (%w): make an app-level token with the connections:write scope, under Basic Information", err)
}
