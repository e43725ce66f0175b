package chattest

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
)

// A discordCall is a request, with its body read.
type discordCall struct {
	*http.Request
	json  []byte
	files []File
}

func discordError(status, code int) (int, any) {
	return status, object{"code": code, "message": "refused"}
}

func (d *Discord) route(mux *http.ServeMux) {
	const (
		message  = "/channels/{channel_id}/messages/{message_id}"
		original = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
	)
	handlers := map[string]func(*discordCall) (int, any){
		"GET /gateway":                                func(*discordCall) (int, any) { return http.StatusOK, object{"url": d.socketURL("/gateway")} },
		"GET /gateway/bot":                            d.gatewayForBot,
		"GET /oauth2/applications/@me":                d.application,
		"GET /applications/{application_id}/commands": d.listCommands,
		"PUT /applications/{application_id}/commands": d.register,
		"GET /channels/{channel_id}":                  d.channel,
		"GET /channels/{channel_id}/messages":         d.listMessages,
		"POST /channels/{channel_id}/messages":        d.createMessage,
		"GET " + message:                              d.getMessage,
		"PATCH " + message:                            d.editMessage,
		"DELETE " + message:                           d.deleteMessage,
		"POST /interactions/{interaction_id}/{interaction_token}/callback":   d.callback,
		"POST /webhooks/{webhook_id}/{webhook_token}":                        d.followUp,
		"PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}": d.editFollowUp,
		"PATCH " + original:  d.editOriginal,
		"DELETE " + original: d.deleteOriginal,
	}
	for route, handler := range handlers {
		method, path, _ := strings.Cut(route, " ")
		mux.HandleFunc(method+" /api/v10"+path, func(w http.ResponseWriter, r *http.Request) {
			call, err := readDiscordCall(r)
			if err != nil {
				return // the client gave up
			}
			if len(call.json) > 0 && !d.SkipSchema {
				err := validateBody(method, path, call.json)
				d.require(err == nil, "%s: %v", route, err)
			}
			unlock := d.lock()
			status, response := d.serve(w.Header(), call, handler)
			if status == http.StatusUnauthorized || status == http.StatusForbidden || status == http.StatusTooManyRequests {
				d.limits.invalid++
			}
			unlock()
			writeJSON(w, status, response)
		})
	}
}

// serve passes a call to its handler, unless it is unauthorized, forbidden or rate limited.
func (d *Discord) serve(header http.Header, c *discordCall, handler func(*discordCall) (int, any)) (int, any) {
	inChannel := c.PathValue("channel_id") != ""
	switch {
	case c.Header.Get("Authorization") != "Bot "+DiscordToken && !strings.HasSuffix(c.URL.Path, "/gateway"):
		return discordError(http.StatusUnauthorized, 0)
	case inChannel && d.Outside:
		return discordError(http.StatusForbidden, 50001)
	case inChannel:
		limited := d.rateLimit(header, c)
		if limited != nil {
			return http.StatusTooManyRequests, limited
		}
	}
	return handler(c)
}

// channel knows only the default channel.
func (d *Discord) channel(c *discordCall) (int, any) {
	if c.PathValue("channel_id") != discordChannel {
		return discordError(http.StatusNotFound, 10003)
	}
	return http.StatusOK, object{"id": discordChannel}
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
		}
		if err != nil {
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
	addApp := object{"scopes": []string{"applications.commands", "bot"}, "permissions": "274878008320"}
	if d.AddAppOmitsBot {
		addApp = object{"scopes": []string{"applications.commands"}, "permissions": "0"}
	}
	installs := object{"0": object{"oauth2_install_params": addApp}}
	app := object{"id": discordApp, "flags": 1 << 19, "integration_types_config": installs, "bot_require_code_grant": d.RequireCodeGrant}
	if d.DenyContentIntent {
		app["flags"] = 0
	}
	if d.UserInstall {
		installs["1"] = object{}
	}
	if d.InteractionsEndpoint != "" {
		app["interactions_endpoint_url"] = d.InteractionsEndpoint
	}
	return http.StatusOK, app
}

func (d *Discord) listCommands(*discordCall) (int, any) {
	if d.commands == nil {
		return http.StatusOK, []object{}
	}
	return http.StatusOK, json.RawMessage(d.commands)
}

func (d *Discord) register(c *discordCall) (int, any) {
	var commands []struct {
		Installs []int `json:"integration_types"`
		Options  []struct{ Choices []struct{ Value string } }
	}
	err := json.Unmarshal(c.json, &commands)
	d.require(err == nil, "the commands are not a list")
	for _, command := range commands {
		d.require(d.UserInstall || !slices.Contains(command.Installs, 1), "a command offers an install that the app does not")
		for _, option := range command.Options {
			d.require(len(option.Choices) <= 25, "%d choices", len(option.Choices))
		}
	}
	d.commands = c.json
	return http.StatusOK, []object{}
}

func (d *Discord) createMessage(c *discordCall) (int, any) {
	p := &Post{ID: d.nextID(), Channel: c.PathValue("channel_id")}
	body := d.write(p, c.json, c.files)
	if body.Reference != nil {
		d.require(body.Reference.MessageID != "", "a reply to no message")
		p.ReplyTo = body.Reference.MessageID
	}
	switch {
	case body.EnforceNonce && d.nonces[body.Nonce] != nil:
		return http.StatusOK, object{"id": d.nonces[body.Nonce].ID}
	case d.readOnly[p.Channel], d.DenyFiles && len(c.files) > 0:
		return discordError(http.StatusForbidden, 50013)
	case d.DenyHistory && p.ReplyTo != "":
		return discordError(http.StatusBadRequest, 160002)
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

func (d *Discord) listMessages(c *discordCall) (int, any) {
	return http.StatusOK, d.history(c.PathValue("channel_id"), c.URL.Query())
}

func (d *Discord) getMessage(c *discordCall) (int, any) {
	if m := d.fetchableMessage(c.PathValue("channel_id"), c.PathValue("message_id")); m != nil {
		return http.StatusOK, m
	}
	return discordError(http.StatusNotFound, 10008)
}

func (d *Discord) editMessage(c *discordCall) (int, any) {
	if p := d.postByID[c.PathValue("message_id")]; p != nil && !p.Deleted && !p.Private {
		d.write(p, c.json, c.files)
		p.Edits++
	}
	return d.getMessage(c)
}

func (d *Discord) deleteMessage(c *discordCall) (int, any) {
	p := d.postByID[c.PathValue("message_id")]
	if p == nil || p.Deleted {
		return discordError(http.StatusNotFound, 10008)
	}
	p.Deleted = true
	return http.StatusNoContent, nil
}
