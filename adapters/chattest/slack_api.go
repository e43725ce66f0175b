package chattest

import (
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

func failure(code string) object { return object{"ok": false, "error": code} }

func (s *Slack) serveAPI(w http.ResponseWriter, r *http.Request) {
	if r.ParseForm() != nil {
		return // the client gave up
	}
	name, token := r.PathValue("method"), cmp.Or(r.FormValue("token"), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
	want := SlackBotToken
	if name == "apps.connections.open" {
		want = SlackAppToken
	}
	scope, handler := s.method(name)

	unlock := s.lock()
	var response object
	switch {
	case !s.require(handler != nil, "there is no method %s", name):
		response = failure("unknown_method")
	case token != want:
		response = failure("invalid_auth")
	case !strings.Contains(s.Scopes, scope):
		response = object{"ok": false, "error": "missing_scope", "needed": scope, "provided": s.Scopes}
	case s.NotInChannel && r.FormValue("channel") != "":
		response = failure("not_in_channel")
	default:
		if response = handler(r); response["ok"] == nil {
			response["ok"] = true
		}
	}
	w.Header().Set("X-OAuth-Scopes", s.Scopes)
	unlock()
	writeJSON(w, http.StatusOK, response)
}

func (s *Slack) method(name string) (scope string, handler func(*http.Request) object) {
	switch name {
	case "auth.test":
		return "", func(*http.Request) object { return object{"user_id": slackBot, "bot_id": "BBOT"} }
	case "apps.connections.open":
		return "", func(*http.Request) object { return object{"url": s.socketURL("/socket?ticket=s3cret")} }
	case "views.open":
		return "", s.openView
	case "chat.postMessage", "chat.postEphemeral":
		return "chat:write", s.post
	case "chat.update", "chat.delete":
		return "chat:write", s.update
	case "conversations.replies":
		return "channels:history", s.replies
	case "files.getUploadURLExternal":
		return "files:write", s.reserveUpload
	case "files.completeUploadExternal":
		return "files:write", s.completeUpload
	case "files.delete":
		return "files:write", s.deleteFile
	default:
		return "", nil
	}
}

// write applies a message's text and blocks to a post, checking Slack's limits.
func (s *Slack) write(p *Post, text string, layout []byte) {
	s.require(text != "" && utf8.RuneCountInString(text) < 4000, "text of %d characters", utf8.RuneCountInString(text))
	s.require(!strings.ContainsAny(text, "<>"), "unescaped text, which may ping: %.100q", text)
	p.Text, p.layout, p.Buttons = slackUnescape(text), layout, nil

	type label struct {
		Text     string
		Verbatim bool
	}
	var blocks []struct {
		BlockID  string `json:"block_id"`
		Text     *label
		Elements []struct {
			ActionID string `json:"action_id"`
			Value    string
			Text     label
		}
	}
	s.require(json.Unmarshal(layout, &blocks) == nil && len(blocks) <= 50, "bad blocks")
	for _, b := range blocks {
		s.require(len(b.BlockID) <= 255, "block ID %q", b.BlockID)
		s.require(b.Text == nil || b.Text.Text == text && b.Text.Verbatim && utf8.RuneCountInString(text) <= 3000, "a section is too long, or open to linking")
		for _, e := range b.Elements {
			s.require(len(e.ActionID) <= 255 && utf8.RuneCountInString(e.Value) <= 2000 && utf8.RuneCountInString(e.Text.Text) <= 75, "button %+v", e)
			p.Buttons = append(p.Buttons, Button{e.Text.Text, e.ActionID, e.Value})
		}
	}
}

func (s *Slack) post(r *http.Request) object {
	p := &Post{ID: s.nextTS(), Channel: r.FormValue("channel"), ReplyTo: r.FormValue("thread_ts"), Private: r.FormValue("user") != ""}
	s.write(p, r.FormValue("text"), []byte(r.FormValue("blocks")))
	if s.addPost(p); !p.Private {
		s.announce(p.Channel, postJSON(p))
	}
	return object{"channel": p.Channel, "ts": p.ID}
}

func (s *Slack) update(r *http.Request) object {
	p := s.postByID[r.FormValue("ts")]
	if p == nil || p.Deleted {
		return failure("message_not_found")
	}
	if p.Deleted = r.PathValue("method") == "chat.delete"; !p.Deleted {
		before := postJSON(p)
		s.write(p, r.FormValue("text"), []byte(r.FormValue("blocks")))
		p.Edits++
		s.announce(p.Channel, object{"type": "message", "subtype": "message_changed", "message": postJSON(p), "previous_message": before})
	}
	return object{"channel": p.Channel, "ts": p.ID}
}

func (s *Slack) respond(w http.ResponseWriter, r *http.Request) {
	var body struct {
		Text            string
		Blocks          json.RawMessage
		ResponseType    string `json:"response_type"`
		ThreadTS        string `json:"thread_ts"`
		ReplaceOriginal *bool  `json:"replace_original"`
	}
	err := json.NewDecoder(r.Body).Decode(&body)
	defer s.lock()()
	s.require(err == nil && body.ReplaceOriginal != nil && !*body.ReplaceOriginal, "a response would replace the message with the button")
	p := &Post{ID: s.nextTS(), Channel: r.PathValue("channel"), ReplyTo: body.ThreadTS, Private: body.ResponseType != "in_channel"}
	s.write(p, body.Text, body.Blocks)
	s.addPost(p)
	_, _ = io.WriteString(w, "ok")
}

func (s *Slack) openView(r *http.Request) object {
	var body struct {
		View struct {
			Title    struct{ Text string }
			Metadata string `json:"private_metadata"`
		}
	}
	err := json.NewDecoder(r.Body).Decode(&body)
	s.require(err == nil && utf8.RuneCountInString(body.View.Title.Text) <= 24 && len(body.View.Metadata) <= 3000, "view %+v", body.View)
	s.box = body.View.Metadata
	return object{}
}

func (s *Slack) replies(r *http.Request) object {
	thread, found := r.FormValue("ts"), map[string]object{}
	for id, m := range s.messages {
		if !m.deleted && (id == thread || m.ReplyTo == thread) {
			found[id] = s.messageJSON(m)
		}
	}
	for _, p := range s.posts {
		if !p.Deleted && !p.Private && (p.ID == thread || p.ReplyTo == thread) {
			found[p.ID] = postJSON(p)
		}
	}
	if len(found) == 0 {
		return failure("thread_not_found")
	}
	var page []object
	for _, id := range slices.Sorted(maps.Keys(found)) {
		if id == thread || id >= r.FormValue("oldest") {
			page = append(page, found[id])
		}
	}
	return object{"messages": page}
}

func (s *Slack) reserveUpload(r *http.Request) object {
	f := &File{id: "F" + s.nextID(), Name: r.FormValue("filename")}
	f.Size, _ = strconv.Atoi(r.FormValue("length"))
	s.uploads[f.id] = f
	return object{"file_id": f.id, "upload_url": s.URL() + "/upload/" + f.id}
}

func (s *Slack) receiveUpload(_ http.ResponseWriter, r *http.Request) {
	parts, err := r.MultipartReader()
	if err != nil {
		return
	}
	part, err := parts.NextPart()
	if err != nil {
		return
	}
	data, _ := io.ReadAll(part) // a short one shows when it is completed
	defer s.lock()()
	s.uploads[r.PathValue("id")].Data = data
}

// completeUpload counts the files as the post's that names them.
func (s *Slack) completeUpload(r *http.Request) object {
	var listed []struct{ ID string }
	_ = json.Unmarshal([]byte(r.FormValue("files")), &listed)
	for _, l := range listed {
		f := s.uploads[l.ID]
		if f == nil {
			return failure("file_not_found")
		}
		delete(s.uploads, l.ID)
		s.require(len(f.Data) == f.Size, "%s has %d bytes, not the %d promised", f.Name, len(f.Data), f.Size)
		for _, p := range slices.Backward(s.posts) {
			if strings.Contains(string(p.layout), f.id) {
				s.require(r.FormValue("thread_ts") == cmp.Or(p.ReplyTo, p.ID), "%s is outside its reply's thread", f.Name)
				p.Files = append(slices.Clip(p.Files), *f)
				break
			}
		}
	}
	// An upload comes back with the bot's user ID, and no bot ID.
	s.announce(r.FormValue("channel_id"), object{"type": "message", "subtype": "file_share", "ts": s.nextTS(), "user": slackBot, "text": "1 2\nJ."})
	return object{"files": listed}
}

func (s *Slack) deleteFile(r *http.Request) object {
	for _, p := range s.posts {
		if i := slices.IndexFunc(p.Files, func(f File) bool { return f.id == r.FormValue("file") }); i >= 0 {
			p.Files = slices.Delete(slices.Clone(p.Files), i, i+1)
			return object{}
		}
	}
	return failure("file_not_found")
}

func (s *Slack) download(w http.ResponseWriter, r *http.Request) {
	unlock := s.lock()
	allowed := r.Header.Get("Authorization") == "Bearer "+SlackBotToken && strings.Contains(s.Scopes, "files:read")
	if unlock(); !allowed {
		http.Redirect(w, r, "/?redir="+r.URL.Path, http.StatusFound)
		return
	}
	s.serveFile(w, r)
}
