package chattest

import (
	"cmp"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

// The local Slack's fixtures.
const (
	SlackBotToken = "xoxb-s3cret"
	SlackAppToken = "xapp-s3cret"

	slackBot     = "UBOT"
	slackChannel = "C100"
	slackUser    = "U200"
)

// Slack is a local Slack: its Web API, Socket Mode and its file store.
type Slack struct {
	server
	socketMode

	// These are read when a call arrives, so set them before the bot starts.
	Scopes       string
	NotInChannel bool

	box     string // the metadata of the modal that is open
	uploads map[string]*File
}

// NewSlack starts a local Slack, which ends with the test.
func NewSlack(t testing.TB) *Slack {
	s := &Slack{
		Scopes:  "chat:write,commands,files:read,files:write,channels:history,groups:history,im:history,mpim:history",
		uploads: map[string]*File{},
	}
	s.unacknowledged = map[string]*envelope{}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /socket", s.serveSocket)
	mux.HandleFunc("GET /attachments/{id}", s.download)
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte("<!DOCTYPE html><title>Sign in</title>"))
	})
	mux.HandleFunc("POST /upload/{id}", s.receiveUpload)
	mux.HandleFunc("POST /respond/{channel}", s.respond)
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

func (s *Slack) nextTS() string {
	id := s.nextID()
	return id[:10] + "." + id[10:]
}

var (
	slackEscape   = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace
	slackUnescape = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">").Replace

	// Which rows Slack links is not known, so this links all that it might.
	linkable = regexp.MustCompile(`[A-Za-z]+\.+[A-Za-z]+|\d{7,}`)
)

func autoLink(text string) string {
	return linkable.ReplaceAllStringFunc(slackEscape(text), func(match string) string {
		if strings.Contains(match, ".") {
			return "<http://" + match + "|" + match + ">"
		}
		return "<tel:" + match + "|" + match + ">"
	})
}

// richText lays text out as the composer does, with links cut out of it.
func richText(m *Message) []object {
	var sections []object
	for i, piece := range strings.Split(m.Text, "```") {
		kind, elements := "rich_text_section", []object{}
		if i%2 == 1 {
			kind, piece = "rich_text_preformatted", strings.Trim(piece, "\n")
		} else if i == 0 && m.Mention {
			elements = append(elements, object{"type": "user", "user_id": slackBot})
		}
		at := 0
		for _, link := range linkable.FindAllStringIndex(piece, -1) {
			label := piece[link[0]:link[1]]
			elements = append(elements, object{"type": "text", "text": piece[at:link[0]]}, object{"type": "link", "url": "http://" + label, "text": label})
			at = link[1]
		}
		sections = append(sections, object{"type": kind, "elements": append(elements, object{"type": "text", "text": piece[at:]})})
	}
	return []object{{"type": "rich_text", "elements": sections}}
}

func (s *Slack) messageJSON(m *Message) object {
	out := object{"type": "message", "ts": m.id, "user": m.User, "text": autoLink(m.Text)}
	var files []object
	for _, f := range m.Files {
		files = append(files, object{"id": f.id, "name": f.Name, "mimetype": f.ContentType, "size": f.Size, "url_private": f.URL})
	}
	switch {
	case m.Forward:
		out["attachments"], out["text"] = []object{{"is_share": true, "text": out["text"], "files": files}}, ""
	case files != nil:
		out["subtype"], out["files"] = "file_share", files
	}
	if m.Mention {
		out["text"] = "<@" + slackBot + "> " + autoLink(m.Text)
	}
	if m.RichText {
		out["blocks"] = richText(m)
	}
	if m.FromBot {
		out["bot_id"] = "BOTHER"
	}
	if m.ReplyTo != "" {
		out["thread_ts"] = m.ReplyTo
	}
	return out
}

func postJSON(p *Post) object {
	out := object{"type": "message", "ts": p.ID, "user": slackBot, "bot_id": "BBOT", "text": slackEscape(p.Text), "blocks": p.layout}
	if p.ReplyTo != "" {
		out["thread_ts"] = p.ReplyTo
	}
	return out
}

func (s *Slack) announce(channel string, event object) {
	event["channel"], event["channel_type"], event["event_ts"] = channel, "channel", s.nextTS()
	if strings.HasPrefix(channel, "D") {
		event["channel_type"] = "im"
	}
	s.deliver("events_api", object{"type": "event_callback", "event": event})
}

// Send implements [Platform]. A mention arrives twice, as it does if an app has both subscriptions.
func (s *Slack) Send(m Message) string {
	defer s.lock()()
	m.id, m.Files = s.nextTS(), s.store(m.Files)
	m.Channel, m.User = cmp.Or(m.Channel, slackChannel), cmp.Or(m.User, slackUser)
	if m.Direct {
		m.Channel = "D100"
	}
	if p := s.postByID[m.ReplyTo]; p != nil { // threads do not nest
		m.ReplyTo = cmp.Or(p.ReplyTo, p.ID)
	}
	s.messages[m.id] = &m
	s.announce(m.Channel, s.messageJSON(&m))
	if m.Mention && len(s.sockets) == 1 {
		twin := s.messageJSON(&m)
		twin["type"] = "app_mention"
		s.announce(m.Channel, twin)
	}
	return m.id
}

func (s *Slack) change(id string, change func(*Message)) {
	defer s.lock()()
	m := s.messages[id]
	event := object{"type": "message", "subtype": "message_changed", "previous_message": s.messageJSON(m)}
	if change(m); m.deleted {
		event["subtype"], event["deleted_ts"] = "message_deleted", id
	} else {
		event["message"] = s.messageJSON(m)
	}
	for _, p := range s.posts {
		if m.deleted && p.ReplyTo == id && !p.Deleted { // a thread's first message leaves a tombstone
			event["subtype"], event["message"] = "message_changed", object{"type": "message", "subtype": "tombstone", "ts": id, "thread_ts": id, "user": "USLACKBOT"}
		}
	}
	s.announce(m.Channel, event)
}

// Edit implements [Platform].
func (s *Slack) Edit(id, text string, files ...File) {
	s.change(id, func(m *Message) { m.Text, m.Files = text, s.store(files) })
}

// Preview implements [Platform].
func (s *Slack) Preview(id string) { s.change(id, func(*Message) {}) }

// Delete implements [Platform].
func (s *Slack) Delete(id string) {
	unlock := s.lock()
	p := s.postByID[id]
	if p != nil {
		p.Deleted = true
	}
	if unlock(); p == nil {
		s.change(id, func(m *Message) { m.deleted = true })
	}
}

func (s *Slack) responseURL() string { return s.URL() + "/respond/" + slackChannel + "?s3cret" }

// Slash implements [Platform].
func (s *Slack) Slash(command string) {
	defer s.lock()()
	s.deliver("slash_commands", object{
		"command": "/maze", "text": slackEscape(command), "channel_id": slackChannel, "user_id": slackUser,
		"trigger_id": s.nextID(), "response_url": s.responseURL(), "is_enterprise_install": "false",
	})
}

func (s *Slack) interact(payload object) {
	payload["user"], payload["trigger_id"] = object{"id": slackUser}, s.nextID()
	if payload["view"] == nil {
		payload["channel"], payload["response_url"] = object{"id": slackChannel}, s.responseURL()
	}
	s.deliver("interactive", payload)
}

// SubmitBox implements [Platform]. An error shown in the box counts as a private post.
func (s *Slack) SubmitBox(text string) {
	s.await("the paste box", func() bool { return s.box != "" })
	defer s.lock()()
	values := object{"maze": object{"maze": object{"type": "plain_text_input", "value": text}}}
	s.interact(object{"type": "view_submission", "view": object{"private_metadata": s.box, "state": object{"values": values}}})
	s.box = ""
}

// Menu implements [Platform].
func (s *Slack) Menu(id string) {
	defer s.lock()()
	s.interact(object{"type": "message_action", "callback_id": "solve_maze", "message": s.messageJSON(s.messages[id])})
}

// Press implements [Platform].
func (s *Slack) Press(post Post, label string) {
	button := findButton(s.t, &post, label)
	defer s.lock()()
	s.interact(object{
		"type": "block_actions", "message": postJSON(&post),
		"actions": []object{{"type": "button", "block_id": "b", "action_id": button.ID, "value": button.Value, "text": object{"type": "plain_text", "text": label}}},
	})
}
