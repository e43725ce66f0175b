package chattest

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// These are the flags of a message.
const (
	suppressEmbeds = 1 << 2
	ephemeral      = 1 << 6 // only one user sees it
)

// A discordBody is a message as the bot sends it.
type discordBody struct {
	Content         string
	Flags           *int
	Nonce           string
	EnforceNonce    bool `json:"enforce_nonce"`
	AllowedMentions *struct {
		Parse       *[]string
		RepliedUser bool `json:"replied_user"`
	} `json:"allowed_mentions"`
	Reference *struct {
		MessageID string `json:"message_id"`
	} `json:"message_reference"`
	Attachments *[]struct{ ID, Description string }
	Components  json.RawMessage
}

func (b *discordBody) isPrivate() bool { return b.Flags != nil && *b.Flags&ephemeral != 0 }

// write applies a body to a post, checking Discord's limits. Files and buttons
// that the body does not mention stay as they are.
func (d *Discord) write(p *Post, data []byte, files []File) (body discordBody) {
	err := json.Unmarshal(data, &body)
	d.require(err == nil, "a body is not JSON")
	length := utf8.RuneCountInString(body.Content)
	d.require(0 < length && length <= 2000, "content of %d characters", length)
	d.require(len(body.Nonce) <= 25, "nonce %q", body.Nonce)
	mentions := body.AllowedMentions
	d.require(mentions != nil && mentions.Parse != nil && len(*mentions.Parse) == 0 && !mentions.RepliedUser, "a message may ping")
	p.Text = body.Content
	if body.Flags != nil {
		p.noPreviews = *body.Flags&suppressEmbeds != 0
	}
	d.require(p.noPreviews || !strings.Contains(p.Text, "https://"), "a link gets a preview card: %.100q", p.Text)
	d.attach(p, &body, d.storeFiles(files))
	if body.Components != nil {
		p.layout = body.Components
		p.Buttons = d.buttons(body.Components)
	}
	return body
}

func (d *Discord) attach(p *Post, body *discordBody, files []File) {
	d.require(len(files) <= 10, "%d files", len(files))
	for _, f := range files {
		d.require(len(f.Data) <= 10<<20, "%s has %d bytes", f.Name, len(f.Data))
	}
	if body.Attachments == nil {
		p.Files = slices.Concat(p.Files, files)
		return
	}
	listed := *body.Attachments
	d.require(len(listed) == len(files), "%d attachments for %d files", len(listed), len(files))
	for i, a := range listed[:min(len(listed), len(files))] {
		d.require(a.ID == strconv.Itoa(i) && fits(a.Description, 1024), "attachment %+v", a)
		files[i].Alt = a.Description
	}
	p.Files = files
}

func (d *Discord) buttons(components json.RawMessage) (buttons []Button) {
	var rows []struct {
		Components []struct {
			Label string
			ID    string `json:"custom_id"`
		}
	}
	err := json.Unmarshal(components, &rows)
	d.require(err == nil && len(rows) <= 5, "the rows %s", components)
	for _, row := range rows {
		d.require(len(row.Components) <= 5, "%d buttons in a row", len(row.Components))
		for _, b := range row.Components {
			twice := slices.ContainsFunc(buttons, func(other Button) bool { return other.ID == b.ID })
			d.require(!twice && len(b.ID) <= 100 && fits(b.Label, 80), "button %+v", b)
			buttons = append(buttons, Button{Label: b.Label, ID: b.ID})
		}
	}
	return buttons
}
