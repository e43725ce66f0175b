package chattest

import (
	"cmp"
	"net/http"
	"strings"
	"testing"
	"time"
)

// The local Slack's fixtures.
const (
	SlackBotToken = "xoxb-s3cret"
	SlackAppToken = "xapp-s3cret"

	slackApp     = "A100"
	slackBot     = "UBOT"
	slackChannel = "C100"
	slackUser    = "U200"
	otherBot     = "UOTHER"
)

// Slack is a local Slack: its Web API, Socket Mode and its file store.
type Slack struct {
	server

	// These settings are read when a call arrives, so set them before the bot starts.
	Scopes       string
	NotInChannel bool
	PostInterval time.Duration // the least time between two messages in a channel; Slack's is a second
	SocketApp    string        // the app that the app token belongs to
	Connect      bool          // the channels are shared by Slack Connect, so a message has only its files' IDs
	SlowShares   bool          // an upload's message appears only after files.info has been asked once

	socketMode  socketMode
	ui          slackUI
	fileStore   fileStore
	uninstalled bool
	locales     map[string]string    // by user
	lastPost    map[string]time.Time // by channel
}

// NewSlack starts a local Slack, which ends with the test.
func NewSlack(t testing.TB) *Slack {
	s := &Slack{
		Scopes:    "chat:write,commands,files:read,files:write,channels:history,groups:history,im:history,mpim:history,users:read",
		SocketApp: slackApp,

		locales:    map[string]string{},
		lastPost:   map[string]time.Time{},
		socketMode: socketMode{unacknowledged: map[string]*envelope{}},
		ui: slackUI{
			triggers:       map[string]*trigger{},
			boxes:          map[string]*modal{},
			homes:          map[string]string{},
			viaResponseURL: map[string]bool{},
		},
		fileStore: fileStore{uploads: map[string]*File{}, shareOf: map[string]*share{}},
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /socket", s.serveSocket)
	mux.HandleFunc("GET /attachments/{id}", s.download)
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte("<!DOCTYPE html><title>Sign in</title>"))
	})
	mux.HandleFunc("POST /upload/{id}", s.receiveUpload)
	mux.HandleFunc("POST /respond/{trigger}", s.respond)
	mux.HandleFunc("/api/{method}", s.serveAPI)
	s.start(t, mux)
	t.Cleanup(s.Drop)
	return s
}

// Name implements [Platform].
func (*Slack) Name() string { return "slack" }

// Env implements [Platform].
func (s *Slack) Env() []string {
	return []string{"SLACK_BOT_TOKEN=" + SlackBotToken, "SLACK_APP_TOKEN=" + SlackAppToken, "SLACK_API_URL=" + s.URL() + "/api/"}
}

// SetLocale sets the language in which a user has Slack, such as "ko-KR".
func (s *Slack) SetLocale(user, locale string) {
	defer s.lock()()
	s.locales[cmp.Or(user, slackUser)] = locale
}

// Uninstall ends the bot token, and leaves the sockets open. The app is told by
// the events that it has subscribed to: app_uninstalled, tokens_revoked or none.
func (s *Slack) Uninstall(events ...string) {
	defer s.lock()()
	s.uninstalled = true
	for _, kind := range events {
		s.emit(object{"type": kind, "tokens": object{"bot": []string{slackBot}}})
	}
}

// nextTS returns a message ID, which on Slack looks like a timestamp.
func (s *Slack) nextTS() string {
	id := s.nextID()
	return id[:10] + "." + id[10:]
}

// emit sends the bot an event.
func (s *Slack) emit(event object) {
	event["event_ts"] = s.nextTS()
	s.deliver("events_api", object{"type": "event_callback", "event": event})
}

// announce sends the bot an event about a message in a channel.
func (s *Slack) announce(channel string, event object) {
	event["channel"] = channel
	event["channel_type"] = "channel"
	if strings.HasPrefix(channel, "D") {
		event["channel_type"] = "im"
	}
	s.emit(event)
}

// Send implements [Platform]. A mention arrives twice, as it does if an app has both subscriptions.
func (s *Slack) Send(m Message) string {
	defer s.lock()()
	m.id = s.nextTS()
	m.Files = s.storeFiles(m.Files)
	m.Channel = cmp.Or(m.Channel, slackChannel)
	m.User = cmp.Or(m.User, slackUser)
	if m.Direct {
		m.Channel = "D100"
	}
	if p := s.postByID[m.ReplyTo]; p != nil { // threads do not nest
		m.ReplyTo = cmp.Or(p.ReplyTo, p.ID)
	} else if parent := s.messages[m.ReplyTo]; parent != nil {
		m.ReplyTo = cmp.Or(parent.ReplyTo, parent.id)
	}
	s.messages[m.id] = &m
	s.announce(m.Channel, s.messageJSON(&m))
	if m.Mention && len(s.socketMode.sockets) == 1 {
		mention := s.messageJSON(&m)
		mention["type"] = "app_mention"
		s.announce(m.Channel, mention)
	}
	return m.id
}

// changeMessage edits or deletes a person's message, and tells the bot.
func (s *Slack) changeMessage(id string, change func(*Message)) {
	defer s.lock()()
	m := s.messages[id]
	event := object{"type": "message", "subtype": "message_changed", "previous_message": s.messageJSON(m)}
	change(m)
	if m.deleted {
		event["subtype"] = "message_deleted"
		event["deleted_ts"] = id
	} else {
		event["message"] = s.messageJSON(m)
	}
	for _, p := range s.posts {
		if m.deleted && p.ReplyTo == id && !p.Deleted { // a thread's first message leaves a tombstone
			event["subtype"] = "message_changed"
			event["message"] = object{"type": "message", "subtype": "tombstone", "ts": id, "thread_ts": id, "user": "USLACKBOT"}
		}
	}
	s.announce(m.Channel, event)
}

// Edit implements [Platform].
func (s *Slack) Edit(id, text string, files ...File) {
	s.changeMessage(id, func(m *Message) {
		m.Text = text
		m.Files = s.storeFiles(files)
	})
}

// Preview implements [Platform]. A link to another message gets its preview.
func (s *Slack) Preview(id string) { s.changeMessage(id, func(m *Message) { m.unfurled = true }) }

// Delete implements [Platform].
func (s *Slack) Delete(id string) {
	unlock := s.lock()
	p := s.postByID[id]
	if p != nil {
		p.Deleted = true
	}
	unlock()
	if p == nil {
		s.changeMessage(id, func(m *Message) { m.deleted = true })
	}
}
