package chattest

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"
)

// A discordCall is a request, with its body read.
type discordCall struct {
	*http.Request
	json  []byte
	files []File
}

type discordBody struct {
	Content         string
	Flags           int
	Nonce           string
	EnforceNonce    bool `json:"enforce_nonce"`
	AllowedMentions *struct {
		Parse       *[]string
		RepliedUser bool `json:"replied_user"`
	} `json:"allowed_mentions"`
	Reference *struct {
		MessageID string `json:"message_id"`
	} `json:"message_reference"`
	Attachments *[]struct{ ID, Filename string }
	Components  json.RawMessage
	CustomID    string `json:"custom_id"`
}

func refusal(status, code int) (int, any) { return status, object{"code": code, "message": "refused"} }

func (d *Discord) route(mux *http.ServeMux) {
	const message, original = "/channels/{channel_id}/messages/{message_id}", "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
	for route, handler := range map[string]func(*discordCall) (int, any){
		"GET /gateway":                                func(*discordCall) (int, any) { return http.StatusOK, object{"url": d.socketURL("/gateway")} },
		"GET /oauth2/applications/@me":                d.application,
		"PUT /applications/{application_id}/commands": d.register,
		"GET /channels/{channel_id}/messages":         d.list,
		"POST /channels/{channel_id}/messages":        d.create,
		"GET " + message:                              d.get,
		"PATCH " + message:                            d.edit,
		"DELETE " + message:                           d.remove,
		"POST /interactions/{interaction_id}/{interaction_token}/callback": d.callback,
		"POST /webhooks/{webhook_id}/{webhook_token}":                      d.followUp,
		"PATCH " + original:  d.followUp,
		"DELETE " + original: d.removeOriginal,
	} {
		method, path, _ := strings.Cut(route, " ")
		mux.HandleFunc(method+" /api/v9"+path, func(w http.ResponseWriter, r *http.Request) {
			call, err := readDiscordCall(r)
			if err != nil {
				return // the client gave up
			}
			if len(call.json) > 0 && !d.SkipSchema {
				err := validateBody(method, path, call.json)
				d.require(err == nil, "%s: %v", route, err)
			}
			unlock := d.lock()
			status, response := refusal(http.StatusUnauthorized, 0)
			if r.Header.Get("Authorization") == "Bot "+DiscordToken || path == "/gateway" {
				status, response = handler(call)
			}
			unlock()
			writeJSON(w, status, response)
		})
	}
}

func readDiscordCall(r *http.Request) (*discordCall, error) {
	call := &discordCall{Request: r}
	parts, err := r.MultipartReader()
	if err != nil {
		call.json, err = io.ReadAll(r.Body)
		return call, err
	}
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return call, nil
		} else if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return nil, err
		}
		if part.FormName() == "payload_json" {
			call.json = data
		} else {
			call.files = append(call.files, File{Name: part.FileName(), ContentType: part.Header.Get("Content-Type"), Data: data})
		}
	}
}

func (d *Discord) application(*discordCall) (int, any) {
	if d.DenyContentIntent {
		return http.StatusOK, object{"id": discordApp, "flags": 0}
	}
	return http.StatusOK, object{"id": discordApp, "flags": 1 << 19}
}

func (d *Discord) register(c *discordCall) (int, any) {
	d.commands = c.json
	return http.StatusOK, []object{}
}

// write applies a message's body to a post, checking Discord's limits.
func (d *Discord) write(p *Post, data []byte, files []File) (body discordBody) {
	d.require(json.Unmarshal(data, &body) == nil, "a body is not JSON")
	length := utf8.RuneCountInString(body.Content)
	d.require(0 < length && length <= 2000, "content of %d characters", length)
	d.require(len(body.Nonce) <= 25, "nonce %q", body.Nonce)
	mentions := body.AllowedMentions
	d.require(mentions != nil && mentions.Parse != nil && len(*mentions.Parse) == 0 && !mentions.RepliedUser, "a message may ping")
	d.require(len(files) <= 10, "%d files", len(files))
	for _, f := range files {
		d.require(len(f.Data) <= 10<<20, "%s has %d bytes", f.Name, len(f.Data))
	}

	if body.Attachments != nil { // otherwise new files are added to the old
		p.Files = nil
		d.require(len(*body.Attachments) == len(files), "%d attachments for %d files", len(*body.Attachments), len(files))
	}
	p.Text, p.Files, p.layout, p.Buttons = body.Content, append(p.Files, d.store(files)...), body.Components, nil
	var rows []struct {
		Components []struct {
			Label string
			ID    string `json:"custom_id"`
		}
	}
	_ = json.Unmarshal(body.Components, &rows) // absent if there are none
	for _, row := range rows {
		d.require(len(row.Components) <= 5, "%d buttons in a row", len(row.Components))
		for _, b := range row.Components {
			d.require(len(b.ID) <= 100 && utf8.RuneCountInString(b.Label) <= 80, "button %+v", b)
			p.Buttons = append(p.Buttons, Button{Label: b.Label, ID: b.ID})
		}
	}
	return body
}

func (d *Discord) create(c *discordCall) (int, any) {
	p := &Post{ID: d.nextID(), Channel: c.PathValue("channel_id")}
	body := d.write(p, c.json, c.files)
	if body.Reference != nil {
		p.ReplyTo = body.Reference.MessageID
	}
	switch {
	case body.EnforceNonce && d.nonces[body.Nonce] != nil:
		return http.StatusOK, object{"id": d.nonces[body.Nonce].ID}
	case d.DenyFiles && len(c.files) > 0:
		return refusal(http.StatusForbidden, 50013)
	case d.DenyHistory && p.ReplyTo != "":
		return refusal(http.StatusBadRequest, 160002)
	case p.ReplyTo != "" && d.messageJSON(p.ReplyTo, false) == nil:
		return http.StatusBadRequest, object{"code": 50035, "errors": object{"message_reference": object{}}}
	}
	d.nonces[body.Nonce] = p
	d.addPost(p)
	echo := d.messageJSON(p.ID, false)
	if source := d.messages[p.ReplyTo]; source != nil {
		d.dispatch(source.Guild, "MESSAGE_CREATE", echo)
	}
	return http.StatusOK, echo
}

func (d *Discord) list(c *discordCall) (int, any) {
	return http.StatusOK, d.history(c.PathValue("channel_id"), c.URL.Query().Get("after"))
}

func (d *Discord) get(c *discordCall) (int, any) {
	if m := d.messageJSON(c.PathValue("message_id"), true); m != nil {
		return http.StatusOK, m
	}
	return refusal(http.StatusNotFound, 10008)
}

func (d *Discord) edit(c *discordCall) (int, any) {
	if p := d.postByID[c.PathValue("message_id")]; p != nil && !p.Deleted {
		d.write(p, c.json, c.files)
		p.Edits++
	}
	return d.get(c)
}

func (d *Discord) remove(c *discordCall) (int, any) {
	p := d.postByID[c.PathValue("message_id")]
	if p == nil || p.Deleted {
		return refusal(http.StatusNotFound, 10008)
	}
	p.Deleted = true
	return http.StatusNoContent, nil
}

const ephemeral = 64

func (d *Discord) callback(c *discordCall) (int, any) {
	i := d.interactions[c.PathValue("interaction_token")]
	if i.acknowledged {
		return refusal(http.StatusBadRequest, 40060)
	}
	if !d.require(time.Since(i.created) < firstResponse, "an interaction was acknowledged late") {
		return refusal(http.StatusNotFound, 10062)
	}
	var response struct {
		Type int
		Data json.RawMessage
	}
	var body discordBody
	_ = json.Unmarshal(c.json, &response)
	_ = json.Unmarshal(response.Data, &body) // absent from a deferral
	i.acknowledged, i.private = true, body.Flags&ephemeral != 0
	switch response.Type {
	case 4:
		i.original = &Post{ID: d.nextID(), Channel: discordChannel, Private: i.private}
		d.write(i.original, response.Data, c.files)
		d.addPost(i.original)
	case 5:
		i.placeholder = true
	case 9:
		d.box = body.CustomID
	}
	return http.StatusNoContent, nil
}

// followUp serves an edit of the placeholder too, since a first follow-up is one.
func (d *Discord) followUp(c *discordCall) (int, any) {
	i := d.interactions[c.PathValue("webhook_token")]
	switch {
	case !d.require(i.acknowledged && (i.placeholder || c.Method == http.MethodPost), "there is no response to follow"):
		return refusal(http.StatusNotFound, 10015)
	case d.DenyFiles && len(c.files) > 0:
		return refusal(http.StatusForbidden, 50013)
	}
	p := &Post{ID: d.nextID(), Channel: discordChannel}
	if p.Private = d.write(p, c.json, c.files).Flags&ephemeral != 0; i.placeholder {
		p.Private, i.placeholder = i.private, false
	}
	d.addPost(p)
	return http.StatusOK, d.messageJSON(p.ID, false)
}

func (d *Discord) removeOriginal(c *discordCall) (int, any) {
	d.interactions[c.PathValue("webhook_token")].placeholder = false
	return http.StatusNoContent, nil
}
