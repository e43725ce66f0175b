package chattest

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"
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
	gateway

	// These are read when a call arrives, so set them before the bot starts.
	DenyContentIntent bool
	DenyFiles         bool
	DenyHistory       bool
	SkipSchema        bool // for a load test, which it would slow
	Locale            string
	Heartbeat         time.Duration

	nonces       map[string]*Post
	interactions map[string]*discordInteraction // by token
	commands     []byte
	box          string // the ID of the modal that is open
}

type discordInteraction struct {
	created      time.Time
	acknowledged bool
	placeholder  bool // deferred, and not yet replaced
	private      bool
	original     *Post
}

// NewDiscord starts a local Discord, which ends with the test.
func NewDiscord(t testing.TB) *Discord {
	d := &Discord{Locale: "en-US", Heartbeat: 45 * time.Second, nonces: map[string]*Post{}, interactions: map[string]*discordInteraction{}}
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

func attachments(files []File) []object {
	list := []object{}
	for _, f := range files {
		a := object{"id": f.id, "filename": f.Name, "size": f.Size, "url": f.URL}
		if f.ContentType != "" {
			a["content_type"] = f.ContentType
		}
		list = append(list, a)
	}
	return list
}

// messageJSON returns a person's message or the bot's, or nil if it is gone.
func (d *Discord) messageJSON(id string, withParent bool) object {
	var out object
	var parent string
	if p := d.postByID[id]; p != nil && !p.Deleted {
		parent = p.ReplyTo
		out = object{
			"channel_id": p.Channel, "author": object{"id": discordBot, "bot": true},
			"content": p.Text, "attachments": attachments(p.Files), "components": p.layout,
		}
	} else if m := d.messages[id]; m != nil && !m.deleted {
		parent = m.ReplyTo
		out = object{"channel_id": m.Channel, "author": object{"id": m.User, "bot": m.FromBot}, "content": m.Text, "attachments": attachments(m.Files), "edited_timestamp": nil}
		if m.Forward {
			out["message_snapshots"] = []object{{"message": object{"content": m.Text, "attachments": out["attachments"]}}}
			out["content"], out["attachments"], out["message_reference"] = "", []object{}, object{"type": 1, "message_id": "1"}
		} else if m.Mention {
			out["content"] = "<@" + discordBot + "> " + m.Text
		}
		if m.edited {
			out["edited_timestamp"] = time.Now().UTC()
		}
	} else {
		return nil
	}
	if out["id"], out["type"] = id, 0; parent != "" {
		out["type"], out["message_reference"] = 19, object{"message_id": parent}
		if withParent {
			out["referenced_message"] = d.messageJSON(parent, false)
		}
	}
	return out
}

func (d *Discord) announce(event string, m *Message) {
	payload := d.messageJSON(m.id, true)
	if payload == nil {
		payload = object{"id": m.id, "channel_id": m.Channel}
	}
	if !m.Direct {
		payload["guild_id"] = strconv.FormatUint(m.Guild, 10)
		if d.DenyContentIntent && !m.Mention && !m.deleted {
			payload["content"], payload["attachments"] = "", []object{}
		}
	}
	d.dispatch(m.Guild, event, payload)
}

// Send implements [Platform].
func (d *Discord) Send(m Message) string {
	defer d.lock()()
	m.id, m.Files = d.nextID(), d.store(m.Files)
	m.Channel, m.User = cmp.Or(m.Channel, discordChannel), cmp.Or(m.User, discordUser)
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
	m.Text, m.Files, m.edited = text, d.store(files), true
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
	d.dispatch(discordGuild, event, rawJSON(payload))
}

func (d *Discord) interact(kind int, data, message object) {
	id := d.nextID()
	token := "interaction-s3cret-" + id
	d.interactions[token] = &discordInteraction{created: time.Now()}
	d.dispatch(discordGuild, "INTERACTION_CREATE", object{
		"id": id, "application_id": discordApp, "token": token, "type": kind, "data": data, "message": message,
		"guild_id": strconv.Itoa(discordGuild), "channel_id": discordChannel,
		"member": object{"user": object{"id": discordUser}}, "locale": d.Locale, "guild_locale": "en-US",
	})
}

// Slash implements [Platform], with the whole command in the text option.
func (d *Discord) Slash(command string) { d.SlashOptions(map[string]string{"text": command}) }

// SlashOptions runs /maze with these options, and perhaps a file.
func (d *Discord) SlashOptions(values map[string]string, file ...File) {
	defer d.lock()()
	options, resolved := []object{}, object{}
	for name, value := range values {
		if value != "" {
			options = append(options, object{"name": name, "type": 3, "value": value})
		}
	}
	for i, f := range d.store(file) {
		options = append(options, object{"name": "file", "type": 11, "value": f.id})
		resolved[f.id] = attachments([]File{f})[i]
	}
	d.interact(2, object{"name": "maze", "type": 1, "options": options, "resolved": object{"attachments": resolved}}, nil)
}

// SubmitBox implements [Platform].
func (d *Discord) SubmitBox(text string) {
	d.await("the paste box", func() bool { return d.box != "" })
	defer d.lock()()
	d.interact(5, object{"custom_id": d.box, "components": []object{{"type": 1, "components": []object{{"type": 4, "custom_id": "maze", "value": text}}}}}, nil)
	d.box = ""
}

// Menu implements [Platform].
func (d *Discord) Menu(id string) {
	defer d.lock()()
	d.interact(2, object{"name": "Solve maze", "type": 3, "target_id": id, "resolved": object{"messages": object{id: d.messageJSON(id, false)}}}, nil)
}

// Press implements [Platform].
func (d *Discord) Press(post Post, label string) {
	button := findButton(d.t, &post, label)
	defer d.lock()()
	d.interact(3, object{"component_type": 2, "custom_id": button.ID}, d.messageJSON(post.ID, false))
}

// history returns up to 100 of a channel's messages after an ID, the newest first.
func (d *Discord) history(channel, after string) []object {
	page := []object{}
	first, _ := strconv.ParseUint(after, 10, 64)
	for id := first + 1; id <= 1_800_000_000_000_000+d.lastID && len(page) < 100 && strings.HasPrefix(after, "18"); id++ {
		if m := d.messageJSON(strconv.FormatUint(id, 10), false); m != nil && m["channel_id"] == channel {
			page = append(page, m)
		}
	}
	slices.Reverse(page)
	return page
}
