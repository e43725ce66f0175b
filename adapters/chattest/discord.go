package chattest

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strconv"
	"testing"
	"time"
)

// The local Discord's fixtures.
const (
	DiscordToken = "discord-token.s3cret"
	DiscordRole  = "777" // the bot's own role

	discordBot     = "900"
	discordApp     = "901"
	discordChannel = "100"
	discordUser    = "200"
	discordGuild   = 2 << 22
)

// Discord is a local Discord: its REST API, its gateway and its CDN.
type Discord struct {
	server

	// These settings are read when a call arrives, so set them before the bot starts.
	DenyContentIntent bool
	DenyFiles         bool
	DenyHistory       bool
	SkipSchema        bool // do not check bodies against Discord's schema, which would slow a load test
	Locale            string
	Heartbeat         time.Duration

	PostInterval   time.Duration // the time in which a channel takes five posts; zero for no limit
	GlobalInterval time.Duration // the time in which the bot may make 50 calls; zero for no limit
	MaxConcurrency int           // how many shards may identify in five seconds; zero for any number
	SessionsLeft   int           // of today's 1000
	SessionsReset  time.Duration // how long until there are 1000 again

	UserInstall          bool // the app allows user installs
	Outside              bool // interactions come through a user install, where the bot is not a member
	InteractionsEndpoint string
	RequireCodeGrant     bool
	AddAppOmitsBot       bool // the Default Install Settings are a new app's, without the bot scope

	gateway      discordGateway
	limits       discordLimits
	nonces       map[string]*Post
	interactions map[string]*discordInteraction // by token
	commands     []byte
	boxes        map[string]*discordBox // the one that is open, by user
	locales      map[string]string      // by user
	starters     map[string]*Message    // threads' first messages, by the ID of the notice that points to one
	readOnly     map[string]bool        // by channel
}

// NewDiscord starts a local Discord, which ends with the test.
func NewDiscord(t testing.TB) *Discord {
	d := &Discord{
		Locale:        "en-US",
		Heartbeat:     45 * time.Second,
		SessionsLeft:  sessionsADay,
		SessionsReset: 24 * time.Hour,

		limits:       discordLimits{windows: map[string]*rateWindow{}},
		nonces:       map[string]*Post{},
		interactions: map[string]*discordInteraction{},
		boxes:        map[string]*discordBox{},
		locales:      map[string]string{},
		starters:     map[string]*Message{},
		readOnly:     map[string]bool{},
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /gateway/", d.serveGateway)
	mux.HandleFunc("GET /resume/", d.serveGateway)
	mux.HandleFunc("GET /attachments/{id}", d.serveFile)
	d.route(mux)
	d.start(t, mux)
	t.Cleanup(d.Drop)
	return d
}

// Name implements [Platform].
func (*Discord) Name() string { return "discord" }

// Env implements [Platform].
func (d *Discord) Env() []string {
	return []string{"DISCORD_TOKEN=" + DiscordToken, "DISCORD_API_URL=" + d.URL()}
}

// Commands waits for the bot to register its commands, and returns their JSON.
func (d *Discord) Commands() string {
	d.await("the commands", func() bool { return d.commands != nil })
	defer d.lock()()
	return string(d.commands)
}

// announce sends the bot an event about a person's message.
func (d *Discord) announce(event string, m *Message) {
	payload := d.messageAsSeen(m.id)
	if payload == nil {
		payload = object{"id": m.id, "channel_id": m.Channel}
	}
	if !m.Direct {
		payload["guild_id"] = strconv.FormatUint(m.Guild, 10)
	}
	if !d.Outside {
		d.dispatch(m.Guild, event, payload)
	}
}

// Send implements [Platform].
func (d *Discord) Send(m Message) string {
	defer d.lock()()
	m.id = d.nextID()
	m.Files = d.storeFiles(m.Files)
	m.Channel = cmp.Or(m.Channel, discordChannel)
	m.User = cmp.Or(m.User, discordUser)
	if !m.Direct {
		m.Guild = cmp.Or(m.Guild, discordGuild)
	}
	d.messages[m.id] = &m
	d.announce("MESSAGE_CREATE", &m)
	return m.id
}

// Edit implements [Platform].
func (d *Discord) Edit(id, text string, files ...File) {
	defer d.lock()()
	m := d.messages[id]
	m.Text = text
	m.Files = d.storeFiles(files)
	m.edited = true
	d.announce("MESSAGE_UPDATE", m)
}

// Preview implements [Platform], with both the whole update and the partial one.
func (d *Discord) Preview(id string) {
	defer d.lock()()
	m := d.messages[id]
	d.announce("MESSAGE_UPDATE", m)
	d.dispatch(m.Guild, "MESSAGE_UPDATE", object{"id": id, "channel_id": m.Channel, "embeds": []object{{}}})
}

// Delete implements [Platform].
func (d *Discord) Delete(id string) {
	defer d.lock()()
	if p := d.postByID[id]; p != nil {
		p.Deleted = true
		return
	}
	d.messages[id].deleted = true
	d.announce("MESSAGE_DELETE", d.messages[id])
}

// Dispatch sends an event with any payload.
func (d *Discord) Dispatch(event, payload string) {
	defer d.lock()()
	d.dispatch(discordGuild, event, json.RawMessage(payload))
}

// StartThread starts a thread at a person's message or the bot's, and returns the thread's channel.
func (d *Discord) StartThread(starter string) (channel string) {
	defer d.lock()()
	parent := d.channelOf(starter)
	d.starters[d.nextID()] = &Message{id: starter, Channel: parent}
	d.dispatch(discordGuild, "THREAD_CREATE", object{"id": starter, "parent_id": parent})
	return starter // a thread has its starter's ID
}

func (d *Discord) channelOf(id string) string {
	if p := d.postByID[id]; p != nil {
		return p.Channel
	}
	return d.messages[id].Channel
}

// SetReadOnly takes away the bot's permission to post in a channel, or gives it back.
func (d *Discord) SetReadOnly(channel string, readOnly bool) {
	defer d.lock()()
	d.readOnly[channel] = readOnly
	d.dispatch(discordGuild, "CHANNEL_UPDATE", object{"id": channel, "guild_id": strconv.Itoa(discordGuild)})
}
