// Package discord connects the relay to Discord.
//
// REST calls, rate-limit buckets and the wire types that it has come from
// discordgo. The gateway's connection is kept here: gateway.go says why.
package discord

import (
	"cmp"
	"context"
	"log/slog"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
	"mazebot/bot"
)

// Config is how to reach Discord.
type Config struct {
	Token               string
	APIURL              *url.URL // its scheme and host
	ShardID, ShardCount int
	Timeout             time.Duration // for an answer that Discord owes; zero for 10 seconds
}

// A Client is one shard of the bot. It implements [adapters.Chat].
type Client struct {
	config Config
	relay  *adapters.Relay
	log    *slog.Logger
	rest   *rest
	self   atomic.Pointer[identity] // set by READY, before any other event

	guilds  *lru.Cache[string, guild]
	threads *lru.Cache[string, string] // a thread's parent channel
}

type identity struct{ user, application string }

type guild struct{ locale, botRole string }

// New returns a client that has not connected yet.
func New(config Config, relay *adapters.Relay, log *slog.Logger) *Client {
	config.Timeout = cmp.Or(config.Timeout, web.DefaultTimeout)
	c := &Client{config: config, relay: relay, log: log.With("platform", name), rest: newREST(config)}
	c.guilds, _ = lru.New[string, guild](10_000) // these fail only for a size below 1
	c.threads, _ = lru.New[string, string](10_000)
	c.self.Store(&identity{})
	return c
}

const name = "discord"

// Name returns "discord".
func (*Client) Name() string { return name }

// Run keeps the bot connected until the context ends, when it returns nil, or
// until only the operator can help, which its error explains.
func (c *Client) Run(ctx context.Context) error {
	g := newGateway(c.config, c.rest, c.log)
	g.setState = func(state adapters.State) { c.relay.SetState(name, state) }
	g.dispatch = func(e *discordgo.Event) {
		if err := adapters.Guard(func() error { return c.dispatch(e) }); err != nil {
			c.log.Warn("skipping an event", "type", e.Type, "error", err)
		}
	}
	return g.run(ctx)
}

// Close frees the client's idle connections, once the relay is closed.
func (c *Client) Close() { c.rest.session.Client.CloseIdleConnections() }

// markup is Discord's Markdown. The newline after an opening fence keeps a first
// row from being taken for a language tag. Nothing needs escaping, since the
// user's text and the symbol * only ever stand in code.
var markup = bot.Markup{Bold: [2]string{"**", "**"}, Literal: [2]string{"`", "`"}, Code: [2]string{"```\n", "\n```"}}

// Limits returns what fits a message.
func (*Client) Limits() bot.Limits { return markup.Limits(2000) }
