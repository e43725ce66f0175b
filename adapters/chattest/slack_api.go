package chattest

import (
	"cmp"
	"maps"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A method is one of the Web API's methods.
type method struct {
	scope string
	serve func(*Slack, *http.Request) object
	posts bool // it counts against its channel's rate limit
}

var slackMethods = map[string]method{
	"auth.test":                    {serve: (*Slack).authTest},
	"apps.connections.open":        {serve: (*Slack).openSocket},
	"bots.info":                    {scope: "users:read", serve: (*Slack).botInfo},
	"users.info":                   {scope: "users:read", serve: (*Slack).userInfo},
	"views.open":                   {serve: (*Slack).openView},
	"views.publish":                {serve: (*Slack).publishView},
	"chat.postMessage":             {scope: "chat:write", serve: (*Slack).post, posts: true},
	"chat.postEphemeral":           {scope: "chat:write", serve: (*Slack).post},
	"chat.update":                  {scope: "chat:write", serve: (*Slack).update},
	"chat.delete":                  {scope: "chat:write", serve: (*Slack).deleteMessage},
	"conversations.history":        {scope: "channels:history", serve: (*Slack).history},
	"conversations.replies":        {scope: "channels:history", serve: (*Slack).replies},
	"files.info":                   {scope: "files:read", serve: (*Slack).fileInfo},
	"files.getUploadURLExternal":   {scope: "files:write", serve: (*Slack).reserveUpload},
	"files.completeUploadExternal": {scope: "files:write", serve: (*Slack).completeUpload, posts: true},
	"files.delete":                 {scope: "files:write", serve: (*Slack).deleteFile},
}

func failure(code string) object { return object{"ok": false, "error": code} }

func (s *Slack) hasScope(scope string) bool { return strings.Contains(s.Scopes, scope) }

func (s *Slack) missingScope(scope string) object {
	return object{"ok": false, "error": "missing_scope", "needed": scope, "provided": s.Scopes}
}

func (s *Slack) serveAPI(w http.ResponseWriter, r *http.Request) {
	if err := r.ParseForm(); err != nil {
		return // the client gave up
	}
	unlock := s.lock()
	status, response := s.callMethod(w.Header(), r)
	w.Header().Set("X-OAuth-Scopes", s.Scopes)
	unlock()
	writeJSON(w, status, response)
}

// callMethod serves a call, unless it is refused or rate limited.
func (s *Slack) callMethod(header http.Header, r *http.Request) (status int, response object) {
	m := slackMethods[r.PathValue("method")]
	if refusal := s.refusal(r, m); refusal != nil {
		return http.StatusOK, refusal
	}
	wait := s.rateLimit(r, m)
	if wait > 0 {
		header.Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
		return http.StatusTooManyRequests, failure("ratelimited")
	}
	response = m.serve(s, r)
	if response["ok"] == nil {
		response["ok"] = true
	}
	return http.StatusOK, response
}

// refusal returns the response to a call that may not be made, or else nil.
func (s *Slack) refusal(r *http.Request, m method) object {
	name := r.PathValue("method")
	channel := r.FormValue("channel")
	token := cmp.Or(r.FormValue("token"), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
	want := SlackBotToken
	if name == "apps.connections.open" {
		want = SlackAppToken
	}
	s.require(m.serve != nil, "there is no method %s", name)
	switch {
	case m.serve == nil:
		return failure("unknown_method")
	case token != want:
		return failure("invalid_auth")
	case s.uninstalled && token == SlackBotToken:
		return failure("account_inactive")
	case !s.hasScope(m.scope):
		return s.missingScope(m.scope)
	case s.NotInChannel && channel != "" && !strings.HasPrefix(channel, "U"):
		return failure("not_in_channel")
	default:
		return nil
	}
}

// rateLimit counts a call against its channel, or returns how long it has to wait.
func (s *Slack) rateLimit(r *http.Request, m method) (wait time.Duration) {
	if !m.posts || s.PostInterval == 0 {
		return 0
	}
	channel := cmp.Or(r.FormValue("channel"), r.FormValue("channel_id"))
	wait = s.PostInterval - time.Since(s.lastPost[channel])
	if wait <= 0 {
		s.lastPost[channel] = time.Now()
	}
	return wait
}

func (*Slack) authTest(*http.Request) object {
	return object{"user_id": slackBot, "bot_id": "BBOT", "team_id": "T100"}
}

func (s *Slack) openSocket(*http.Request) object {
	return object{"url": s.socketURL("/socket?ticket=s3cret")}
}

func (*Slack) botInfo(*http.Request) object {
	return object{"bot": object{"id": "BBOT", "user_id": slackBot, "app_id": slackApp}}
}

func (s *Slack) userInfo(r *http.Request) object {
	id := r.FormValue("user")
	user := object{"id": id, "name": "handle." + id, "is_bot": id == slackBot || id == otherBot, "profile": object{"display_name": "Name of " + id}}
	if r.FormValue("include_locale") == "true" {
		user["locale"] = cmp.Or(s.locales[id], "en-US")
	}
	return object{"user": user}
}

// post serves chat.postMessage and chat.postEphemeral. A user's ID in place of a
// channel means their direct messages, whose channel here is "D" and that ID.
func (s *Slack) post(r *http.Request) object {
	p := &Post{
		ID:      s.nextTS(),
		Channel: r.FormValue("channel"),
		ReplyTo: r.FormValue("thread_ts"),
		Private: r.FormValue("user") != "",
	}
	if strings.HasPrefix(p.Channel, "U") {
		p.Channel = "D" + p.Channel
	}
	s.publish(p, r.FormValue("text"), []byte(r.FormValue("blocks")))
	return object{"channel": p.Channel, "ts": p.ID}
}

func (s *Slack) publish(p *Post, text string, layout []byte) {
	parent := s.postByID[p.ReplyTo]
	s.require(parent == nil || !parent.Private && parent.ReplyTo == "", "a thread cannot begin at a private message, or at a reply")
	s.write(p, text, layout)
	s.addPost(p)
	if !p.Private {
		s.announce(p.Channel, s.postJSON(p))
	}
}

func (s *Slack) update(r *http.Request) object {
	p := s.postByID[r.FormValue("ts")]
	switch {
	case p == nil || p.Deleted || p.Private:
		return failure("message_not_found")
	case s.ui.viaResponseURL[p.ID]: // whether Slack allows this is not known
		return failure("cant_update_message")
	case len(r.FormValue("text")) > 4000: // bytes
		return failure("msg_too_long")
	default:
		s.rewrite(p, r.FormValue("text"), []byte(r.FormValue("blocks")))
		return object{"channel": p.Channel, "ts": p.ID}
	}
}

func (s *Slack) rewrite(p *Post, text string, layout []byte) {
	before := s.postJSON(p)
	s.write(p, text, layout)
	p.Edits++
	s.announce(p.Channel, object{"type": "message", "subtype": "message_changed", "message": s.postJSON(p), "previous_message": before})
}

func (s *Slack) deleteMessage(r *http.Request) object {
	id := r.FormValue("ts")
	if p := s.postByID[id]; p != nil && !p.Deleted {
		p.Deleted = true
	} else if i := slices.IndexFunc(s.fileStore.shares, func(sh *share) bool { return sh.id == id && !sh.deleted }); i >= 0 {
		s.fileStore.shares[i].deleted = true
	} else {
		return failure("message_not_found")
	}
	return object{"channel": r.FormValue("channel"), "ts": id}
}

// thread returns a message and the replies to it, by ID.
func (s *Slack) thread(id string) map[string]object {
	found := map[string]object{}
	for _, m := range s.messages {
		if !m.deleted && (m.id == id || m.ReplyTo == id) {
			found[m.id] = s.messageJSON(m)
		}
	}
	for _, p := range s.posts {
		if !p.Deleted && !p.Private && (p.ID == id || p.ReplyTo == id) {
			found[p.ID] = s.postJSON(p)
		}
	}
	for _, sh := range s.fileStore.shares {
		if !sh.deleted && sh.thread == id {
			found[sh.id] = sh.json()
		}
	}
	return found
}

// history knows only the default channel, and shows none of its messages.
func (*Slack) history(r *http.Request) object {
	if r.FormValue("channel") != slackChannel {
		return failure("channel_not_found")
	}
	return object{"messages": []object{}}
}

// replies returns a page of a thread. Every page begins with the message that was asked for.
func (s *Slack) replies(r *http.Request) object {
	first := r.FormValue("ts")
	found := s.thread(first)
	if len(found) == 0 {
		return failure("thread_not_found")
	}
	limit, _ := strconv.Atoi(r.FormValue("limit"))
	oldest := max(r.FormValue("oldest"), r.FormValue("cursor"))
	latest := cmp.Or(r.FormValue("latest"), "9")
	var page []object
	for _, id := range slices.Sorted(maps.Keys(found)) {
		switch {
		case id != first && (id < oldest || id > latest):
			// It is outside the range.
		case len(page) > cmp.Or(limit, 1000):
			return object{"messages": page, "has_more": true, "response_metadata": object{"next_cursor": id}}
		default:
			page = append(page, found[id])
		}
	}
	return object{"messages": page}
}
