// Package discord connects the relay to Discord.
//
// Events arrive on the gateway's WebSocket (gateway.go). They are converted and
// handed to the relay by events.go for messages, and by interactions.go for
// commands, buttons and modals. Replies leave through the REST API (rest.go):
// chat.go posts those to messages, and responder.go those to interactions.
//
// discordgo sends the HTTP requests, parses rate-limit headers and supplies the
// JSON types that it has. Its gateway client is not used: gateway.go says why.
package discord

import (
	"cmp"
	"context"
	"log/slog"
	"net/url"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
	"mazebot/bot"
)

const platformName = "discord"

// Config is how to reach Discord.
type Config struct {
	Token               string
	APIURL              *url.URL // the scheme and host of the REST API
	ShardID, ShardCount int
	Timeout             time.Duration // how long to wait for Discord to answer; zero means 10 seconds
	Judging             bool          // the bot has a runner, so a message's menu offers Judge code
}

func (c Config) withDefaults() Config {
	c.Timeout = cmp.Or(c.Timeout, web.DefaultTimeout)
	c.ShardCount = max(c.ShardCount, 1)
	return c
}

// A Client is one shard of the bot. It implements [adapters.Chat] and [adapters.Historian].
type Client struct {
	config  Config
	relay   *adapters.Relay
	log     *slog.Logger
	rest    *restClient
	gateway *gateway
	self    atomic.Pointer[identity] // set by READY, which comes before any other event

	guilds        *lru.Cache[string, guild]
	threadParents *lru.Cache[string, string] // the channel in which each thread lies
}

// An identity is the bot's own IDs.
type identity struct {
	userID        string
	applicationID string
}

// New returns a client that has not connected yet.
func New(config Config, relay *adapters.Relay, log *slog.Logger) *Client {
	config = config.withDefaults()
	c := &Client{
		config:        config,
		relay:         relay,
		log:           log.With("platform", platformName),
		rest:          newRESTClient(config),
		guilds:        newCache[guild](),
		threadParents: newCache[string](),
	}
	c.gateway = &gateway{
		config:   config,
		rest:     c.rest,
		log:      c.log,
		status:   relay.Language("").Label("discord_status"),
		schedule: identifySchedule{shardID: config.ShardID, shardCount: config.ShardCount},
		setState: func(state adapters.State) { relay.SetState(platformName, state) },
		dispatch: c.onEvent,
	}
	c.self.Store(&identity{})
	return c
}

func newCache[Value any]() *lru.Cache[string, Value] {
	cache, _ := lru.New[string, Value](10_000) // fails only for a size below 1
	return cache
}

func (c *Client) botUserID() string { return c.self.Load().userID }

// Name returns "discord".
func (*Client) Name() string { return platformName }

// Run keeps the bot connected until the context ends, and then returns nil. It
// returns an error sooner if something is wrong that only the operator can fix.
func (c *Client) Run(ctx context.Context) error { return c.gateway.run(ctx) }

// Close frees the client's idle connections. Call it after the relay is closed.
func (c *Client) Close() { c.rest.close() }

// markup is Discord's Markdown. The newline after an opening fence keeps a first
// row from being taken for a language tag. Nothing needs escaping, because users'
// text and the symbol * appear only inside code.
var markup = bot.Markup{
	Bold:    [2]string{"**", "**"},
	Literal: [2]string{"`", "`"},
	Code:    [2]string{"```\n", "\n```"},
	User:    [2]string{"<@", ">"},
}

// Limits returns how much fits in a message.
func (*Client) Limits() bot.Limits {
	const maxCharacters = 2000
	return markup.Limits(maxCharacters)
}
