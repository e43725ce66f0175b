package chattest

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// fileStore is the state of the bot's uploads, under the server's lock.
type fileStore struct {
	uploads map[string]*File  // reserved but not yet shared, by ID
	shareOf map[string]*share // by the ID of a file that has not been deleted
	shares  []*share
}

// A share is the message that an upload makes. It outlives its files.
type share struct {
	id, channel, thread string
	files               []object
	pending             bool // files.info does not show it yet
	deleted             bool
}

// json returns the message, which has the bot's user ID but no bot ID. Its text is
// a maze, so a bot that took it for a person's would answer it.
func (sh *share) json() object {
	return object{
		"type":      "message",
		"subtype":   "file_share",
		"ts":        sh.id,
		"thread_ts": sh.thread,
		"user":      slackBot,
		"text":      "1 2\nJ.",
		"files":     sh.files,
	}
}

// Shares returns how many messages that share the bot's uploads have not been deleted.
func (s *Slack) Shares() int {
	defer s.lock()()
	return len(slices.DeleteFunc(slices.Clone(s.fileStore.shares), func(sh *share) bool { return sh.deleted }))
}

// fileJSON describes a file. Its url_private leads nowhere, because Slack's may
// redirect to another host, and the bot should use url_private_download.
func (s *Slack) fileJSON(f *File) object {
	mode := "hosted"
	if f.ContentType == "text/plain" {
		mode = "snippet"
	}
	return object{
		"id":                   f.id,
		"name":                 f.Name,
		"mimetype":             f.ContentType,
		"filetype":             f.Language,
		"size":                 f.Size,
		"mode":                 mode,
		"url_private":          s.URL() + "/elsewhere/" + f.id,
		"url_private_download": f.URL,
	}
}

func (s *Slack) filesJSON(files []File) (list []object) {
	for _, f := range files {
		if s.Connect {
			list = append(list, object{"id": f.id, "mode": "file_access", "file_access": "check_file_info"})
		} else {
			list = append(list, s.fileJSON(&f))
		}
	}
	return list
}

// EditSnippet rewrites a message's first file, which keeps its ID. Only an app
// that has subscribed to file_change is told.
func (s *Slack) EditSnippet(id, text string, subscribed bool) {
	defer s.lock()()
	f := &s.messages[id].Files[0]
	f.Data = []byte(text)
	f.Size = len(text)
	s.files[f.id] = *f
	if subscribed {
		s.emit(object{"type": "file_change", "file_id": f.id, "file": object{"id": f.id}})
	}
}

func sharedIn(channel, id, thread string) object {
	return object{"public": object{channel: []object{{"ts": id, "thread_ts": thread}}}}
}

func (s *Slack) fileInfo(r *http.Request) object {
	id := r.FormValue("file")
	if sh := s.fileStore.shareOf[id]; sh != nil {
		info := object{"id": id, "user": slackBot, "shares": object{}}
		if !sh.pending {
			info["shares"] = sharedIn(sh.channel, sh.id, sh.thread)
		}
		sh.pending = false
		return object{"file": info}
	}
	f, ok := s.files[id]
	if !ok {
		return failure("file_not_found")
	}
	info := s.fileJSON(&f)
	for _, m := range s.messages {
		if !m.deleted && slices.ContainsFunc(m.Files, func(f File) bool { return f.id == id }) {
			info["user"] = m.User
			info["shares"] = sharedIn(m.Channel, m.id, m.ReplyTo)
		}
	}
	return object{"file": info}
}

func (s *Slack) reserveUpload(r *http.Request) object {
	f := &File{id: "F" + s.nextID(), Name: r.FormValue("filename"), Alt: r.FormValue("alt_txt")}
	f.Size, _ = strconv.Atoi(r.FormValue("length"))
	s.require(fits(f.Alt, 1000), "alt text of %d bytes", len(f.Alt))
	s.fileStore.uploads[f.id] = f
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
	data, _ := io.ReadAll(part) // completeUpload catches a short one
	defer s.lock()()
	s.fileStore.uploads[r.PathValue("id")].Data = data
}

// completeUpload shares files, and adds each to the post whose blocks have its ID.
func (s *Slack) completeUpload(r *http.Request) object {
	var listed []struct{ ID string }
	_ = json.Unmarshal([]byte(r.FormValue("files")), &listed)
	sh := &share{id: s.nextTS(), channel: r.FormValue("channel_id"), thread: r.FormValue("thread_ts"), pending: s.SlowShares}
	for _, l := range listed {
		f := s.fileStore.uploads[l.ID]
		if f == nil {
			return failure("file_not_found")
		}
		delete(s.fileStore.uploads, l.ID)
		s.require(len(f.Data) == f.Size, "%s has %d bytes, not the %d promised", f.Name, len(f.Data), f.Size)
		s.fileStore.shareOf[f.id] = sh
		sh.files = append(sh.files, object{"id": f.id, "name": f.Name, "url_private": s.URL() + "/elsewhere/" + f.id})
		for _, p := range slices.Backward(s.posts) {
			if strings.Contains(string(p.layout), f.id) {
				s.require(sh.channel == p.Channel && sh.thread == cmp.Or(p.ReplyTo, p.ID), "%s is outside its reply's thread", f.Name)
				p.Files = append(slices.Clip(p.Files), *f)
				break
			}
		}
	}
	s.fileStore.shares = append(s.fileStore.shares, sh)
	s.announce(sh.channel, sh.json())
	return object{"files": listed}
}

func (s *Slack) deleteFile(r *http.Request) object {
	id := r.FormValue("file")
	if s.fileStore.shareOf[id] == nil {
		return failure("file_not_found")
	}
	delete(s.fileStore.shareOf, id)
	for _, p := range s.posts {
		if i := slices.IndexFunc(p.Files, func(f File) bool { return f.id == id }); i >= 0 {
			p.Files = slices.Delete(slices.Clone(p.Files), i, i+1)
		}
	}
	return object{}
}

func (s *Slack) download(w http.ResponseWriter, r *http.Request) {
	unlock := s.lock()
	allowed := r.Header.Get("Authorization") == "Bearer "+SlackBotToken && s.hasScope("files:read")
	unlock()
	if !allowed {
		http.Redirect(w, r, "/?redir="+r.URL.Path, http.StatusFound)
		return
	}
	s.serveFile(w, r)
}
