package chattest

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"slices"
)

// slackUI is the state of the local Slack's interactions, under the server's lock.
type slackUI struct {
	triggers       map[string]*trigger
	boxes          map[string]*modal // the open modals, by user
	homes          map[string]string // the App Home's text, by user
	viaResponseURL map[string]bool   // the IDs of the posts that came through one
	names          []string          // what the bot has called users
}

// A trigger is an interaction, which may open one box and has a response URL.
type trigger struct {
	user, channel string
	pressed       string // the ID of the post whose button was pressed
	opened        bool
	uses          int  // of its response URL
	expired       bool // its response URL is over half an hour old
}

type modal struct {
	Type          string
	Title, Submit textObject
	CallbackID    string `json:"callback_id"`
	Metadata      string `json:"private_metadata"`
	Blocks        []node
}

func (s *Slack) newTrigger(t trigger) (id, responseURL string) {
	id = s.nextID()
	s.ui.triggers[id] = &t
	return id, s.URL() + "/respond/" + id + "?s3cret"
}

// ExpireResponses ends every response URL so far, as half an hour does.
func (s *Slack) ExpireResponses() {
	defer s.lock()()
	for _, t := range s.ui.triggers {
		t.expired = true
	}
}

// Slash implements [Platform].
func (s *Slack) Slash(command string) { s.SlashAs("", "", command) }

// SlashAs is Slash by a user in a channel. Both have defaults.
func (s *Slack) SlashAs(user, channel, command string) {
	defer s.lock()()
	user = cmp.Or(user, slackUser)
	channel = cmp.Or(channel, slackChannel)
	id, responseURL := s.newTrigger(trigger{user: user, channel: channel})
	s.deliver("slash_commands", object{
		"command":               "/maze",
		"text":                  slackEscape(command),
		"channel_id":            channel,
		"user_id":               user,
		"user_name":             "handle." + user,
		"trigger_id":            id,
		"response_url":          responseURL,
		"is_enterprise_install": "false",
	})
}

func (s *Slack) interact(t trigger, payload object) {
	id, responseURL := s.newTrigger(t)
	payload["user"] = object{"id": t.user, "username": "handle." + t.user}
	payload["trigger_id"] = id
	if t.channel != "" {
		payload["channel"] = object{"id": t.channel}
		payload["response_url"] = responseURL
	}
	s.deliver("interactive", payload)
}

// Menu implements [Platform].
func (s *Slack) Menu(id string) { s.menu(slackUser, id, "solve_maze") }

// JudgeMenuAs chooses Judge code in a message's menu, as a user or, if that is empty, the default one.
func (s *Slack) JudgeMenuAs(user, id string) { s.menu(cmp.Or(user, slackUser), id, "judge_code") }

func (s *Slack) menu(user, id, callbackID string) {
	defer s.lock()()
	m := s.messages[id]
	payload := object{"type": "message_action", "callback_id": callbackID, "message": s.messageJSON(m)}
	s.interact(trigger{user: user, channel: m.Channel}, payload)
}

// Press implements [Platform].
func (s *Slack) Press(post Post, label string) { s.PressAs("", post, label) }

// PressAs is Press by a user.
func (s *Slack) PressAs(user string, post Post, label string) {
	button := findButton(s.t, &post, label)
	defer s.lock()()
	container := object{"type": "message", "message_ts": post.ID, "is_ephemeral": post.Private}
	if post.ReplyTo != "" {
		container["thread_ts"] = post.ReplyTo
	}
	action := object{
		"type":      "button",
		"block_id":  "b",
		"action_id": button.ID,
		"value":     button.Value,
		"text":      object{"type": "plain_text", "text": label},
	}
	payload := object{"type": "block_actions", "container": container, "actions": []object{action}}
	if !post.Private {
		payload["message"] = s.postJSON(&post)
	}
	s.interact(trigger{user: cmp.Or(user, slackUser), channel: post.Channel, pressed: post.ID}, payload)
}

// AwaitBox waits until a user has a box open, and returns its title and its inputs' labels.
func (s *Slack) AwaitBox(user string) (texts []string) {
	s.t.Helper()
	s.await("a box", func() bool {
		box := s.ui.boxes[cmp.Or(user, slackUser)]
		if box != nil {
			texts = []string{box.Title.Text}
			for _, b := range box.Blocks {
				texts = append(texts, b.Label.Text)
			}
		}
		return box != nil
	})
	return texts
}

// SubmitBox implements [Platform]. An error shown in the box counts as a private post.
func (s *Slack) SubmitBox(text string) { s.SubmitBoxAs("", text) }

// SubmitBoxAs waits for a user's box, and fills it in.
func (s *Slack) SubmitBoxAs(user, text string, files ...File) {
	s.t.Helper()
	s.AwaitBox(user)
	defer s.lock()()
	user = cmp.Or(user, slackUser)
	box := s.ui.boxes[user]
	values := object{}
	delete(s.ui.boxes, user)
	for _, b := range box.Blocks {
		value := object{"type": b.Element.Type, "value": text}
		given := text != ""
		if b.Element.Type == "file_input" {
			value = object{"type": b.Element.Type, "files": s.filesJSON(s.storeFiles(files))}
			given = len(files) > 0
			files = nil
		}
		s.require(given || b.Optional, "the box cannot be sent without %q", b.Label.Text)
		values[b.BlockID] = object{b.Element.ActionID: value}
	}
	s.require(len(files) == 0, "the box takes no file")
	view := object{"callback_id": box.CallbackID, "private_metadata": box.Metadata, "state": object{"values": values}}
	s.interact(trigger{user: user}, object{"type": "view_submission", "view": view})
}

func (s *Slack) openView(r *http.Request) object {
	var body struct {
		Trigger string `json:"trigger_id"`
		View    modal
	}
	err := json.NewDecoder(r.Body).Decode(&body)
	box := &body.View
	t := s.ui.triggers[body.Trigger]
	s.require(err == nil && fits(box.Title.Text, 24) && fits(box.Submit.Text, 24), "view %+v", box)
	s.require(fits(box.Metadata, 3000) && len(box.CallbackID) <= 255, "view %+v", box)
	switch {
	case t == nil || t.opened:
		return failure("exchanged_trigger_id")
	case !s.hasScope("files:read") && slices.ContainsFunc(box.Blocks, func(b node) bool { return b.Element.Type == "file_input" }):
		return s.missingScope("files:read")
	}
	t.opened = true
	s.ui.boxes[t.user] = box
	return object{}
}

// OpenHome opens the app's Home tab as a user, and returns what the bot puts there.
func (s *Slack) OpenHome(user string) (text string) {
	s.t.Helper()
	unlock := s.lock()
	delete(s.ui.homes, user)
	s.emit(object{"type": "app_home_opened", "user": user, "channel": "D" + user, "tab": "home"})
	unlock()
	s.await("the App Home", func() bool {
		text = s.ui.homes[user]
		return text != ""
	})
	return text
}

func (s *Slack) publishView(r *http.Request) object {
	var body struct {
		User string `json:"user_id"`
		View modal
	}
	err := json.NewDecoder(r.Body).Decode(&body)
	s.require(err == nil && body.View.Type == "home", "view %+v", body.View)
	s.ui.homes[body.User], _ = s.show(body.View.Blocks)
	return object{}
}

// respond serves a response URL.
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
	t := s.ui.triggers[r.PathValue("trigger")]
	s.require(err == nil && body.ReplaceOriginal != nil, "a response would replace the message with the button")
	if t == nil || t.expired {
		http.Error(w, "expired_url", http.StatusNotFound)
		return
	}
	t.uses++
	s.require(t.uses <= 5, "a response URL was used %d times", t.uses)

	if body.ReplaceOriginal != nil && *body.ReplaceOriginal {
		// This can replace only the message whose button was pressed, not an earlier response.
		p := s.postByID[t.pressed]
		s.require(p != nil, "there is no message to replace")
		if p != nil {
			s.rewrite(p, body.Text, body.Blocks)
		}
	} else {
		p := &Post{ID: s.nextTS(), Channel: t.channel, ReplyTo: body.ThreadTS, Private: body.ResponseType != "in_channel"}
		s.require(!p.Private || p.ReplyTo == "", "a response URL cannot put a private message in a thread")
		s.ui.viaResponseURL[p.ID] = true
		s.publish(p, body.Text, body.Blocks)
	}
	_, _ = io.WriteString(w, "ok")
}
