package chattest

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"
	"time"
)

// A discordInteraction is one that a person began, and how far the bot's response has come.
type discordInteraction struct {
	user, channel string
	pressed       *Post // the message whose button began it
	fromBox       bool
	created       time.Time

	expired      bool
	followUps    []*Post
	acknowledged bool
	original     *Post // the message that the API calls @original; nil until there is one
	loading      bool  // original is still a placeholder, which is not listed among the posts

	suggestions []Suggestion // the response to an autocomplete interaction
}

// A Suggestion is a value that the bot offers for an option, under a name.
type Suggestion struct{ Name, Value string }

// SetLocale gives one user a locale, in place of Locale.
func (d *Discord) SetLocale(user, locale string) {
	defer d.lock()()
	d.locales[cmp.Or(user, discordUser)], _, _ = strings.Cut(locale, "-KR") // Discord's name for it is "ko"
}

// These are the types of interaction.
const (
	commandInteraction      = 2
	buttonInteraction       = 3
	autocompleteInteraction = 4
	modalInteraction        = 5
)

// interact sends the bot an interaction.
func (d *Discord) interact(i *discordInteraction, kind int, data object) {
	const (
		viewSendAttach = 1<<10 | 1<<11 | 1<<15
		history        = 1 << 16
	)
	id := d.nextID()
	guild := strconv.Itoa(discordGuild)
	token := "interaction-s3cret-" + id
	i.user = cmp.Or(i.user, discordUser)
	i.channel = cmp.Or(i.channel, discordChannel)
	i.created = time.Now()
	d.interactions[token] = i
	payload := object{
		"id":             id,
		"application_id": discordApp,
		"token":          token,
		"type":           kind,
		"data":           data,
		"guild_id":       guild,
		"channel_id":     i.channel,
		"member":         object{"user": object{"id": i.user}},
		"locale":         cmp.Or(d.locales[i.user], d.Locale),
		"guild_locale":   "en-US",
		"context":        0,

		"authorizing_integration_owners": object{"0": guild},
		"app_permissions":                strconv.Itoa(viewSendAttach | history),
	}
	if d.DenyHistory {
		payload["app_permissions"] = strconv.Itoa(viewSendAttach)
	}
	if d.Outside {
		payload["authorizing_integration_owners"] = object{"1": i.user}
	}
	if i.pressed != nil {
		payload["message"] = d.messageJSON(i.pressed.ID, false)
	}
	d.dispatch(discordGuild, "INTERACTION_CREATE", payload)
}

// resolve stores files, and returns their IDs and the "resolved" object that describes them.
func (d *Discord) resolve(files []File) (ids []string, resolved object) {
	byID := object{}
	files = d.storeFiles(files)
	for i, a := range attachments(files) {
		ids = append(ids, files[i].id)
		byID[files[i].id] = a
	}
	return ids, object{"attachments": byID}
}

// Slash implements [Platform], with the whole command in the text option.
func (d *Discord) Slash(command string) { d.SlashAs("", "", command) }

// SlashAs is Slash by a user in a channel, either of which may be empty for the default.
func (d *Discord) SlashAs(user, channel, command string) {
	d.slash(&discordInteraction{user: user, channel: channel}, map[string]string{"text": command}, nil)
}

// SlashOptions runs /maze with these options, and perhaps a file.
func (d *Discord) SlashOptions(values map[string]string, file ...File) {
	d.slash(&discordInteraction{}, values, file)
}

func (d *Discord) slash(i *discordInteraction, values map[string]string, files []File) {
	defer d.lock()()
	options := []object{}
	for name, value := range values {
		if value != "" {
			options = append(options, object{"name": name, "type": 3, "value": value})
		}
	}
	ids, resolved := d.resolve(files)
	for _, id := range ids {
		options = append(options, object{"name": "file", "type": 11, "value": id})
	}
	d.interact(i, commandInteraction, object{"name": "maze", "type": 1, "options": options, "resolved": resolved})
}

// TypeOption types a text into an option of /maze, and returns what the bot suggests.
func (d *Discord) TypeOption(name, text string) []Suggestion {
	d.t.Helper()
	i := &discordInteraction{}
	option := object{"name": name, "type": 3, "value": text, "focused": true}
	unlock := d.lock()
	d.interact(i, autocompleteInteraction, object{"name": "maze", "type": 1, "options": []object{option}})
	unlock()
	d.await("suggestions", func() bool { return i.acknowledged })
	return i.suggestions
}

// Menu implements [Platform].
func (d *Discord) Menu(id string) { d.menu("", id, "Solve maze") }

// JudgeMenuAs chooses Judge code in a message's menu, as a user or, if that is
// empty, the default one. It fails the test if the bot has not registered that entry.
func (d *Discord) JudgeMenuAs(user, id string) {
	d.t.Helper()
	const name = "Judge code"
	if !strings.Contains(d.Commands(), name) {
		d.t.Fatalf("a message's menu has no %s", name)
	}
	d.menu(user, id, name)
}

func (d *Discord) menu(user, id, name string) {
	defer d.lock()()
	resolved := object{"messages": object{id: d.messageJSON(id, false)}}
	data := object{"name": name, "type": 3, "target_id": id, "resolved": resolved}
	d.interact(&discordInteraction{user: user, channel: d.channelOf(id)}, commandInteraction, data)
}

// ExpireResponses ends the token of every interaction so far, as 15 minutes do.
func (d *Discord) ExpireResponses() {
	defer d.lock()()
	for _, i := range d.interactions {
		i.expired = true
	}
}

// Press implements [Platform].
func (d *Discord) Press(post Post, label string) { d.PressAs("", post, label) }

// PressAs is Press by a user.
func (d *Discord) PressAs(user string, post Post, label string) {
	button := findButton(d.t, &post, label)
	defer d.lock()()
	i := &discordInteraction{user: user, channel: post.Channel, pressed: d.postByID[post.ID]}
	d.interact(i, buttonInteraction, object{"component_type": 2, "custom_id": button.ID})
}

// A discordBox is a modal that a user has open.
type discordBox struct {
	ID     string `json:"custom_id"`
	Title  string
	Labels []struct {
		Type      int
		Label     string
		Component struct {
			Type     int
			ID       string `json:"custom_id"`
			Required *bool  // absent means true
		}
	} `json:"components"`

	opener *discordInteraction
}

// The types of a modal's components.
const (
	labelComponent      = 18
	fileUploadComponent = 19
)

func (d *Discord) openBox(i *discordInteraction, data []byte) {
	box := &discordBox{opener: i}
	err := json.Unmarshal(data, box)
	d.require(err == nil && !i.fromBox, "a box that cannot open")
	d.require(len(box.ID) <= 100 && fits(box.Title, 45), "a box's ID %q or title %q", box.ID, box.Title)
	for _, l := range box.Labels {
		d.require(l.Type == labelComponent && fits(l.Label, 45), "a box's component %+v", l)
	}
	d.boxes[i.user] = box
}

// SubmitBox implements [Platform].
func (d *Discord) SubmitBox(text string) { d.SubmitBoxAs("", text) }

// SubmitBoxAs waits for a box to open for a user, and fills it in.
func (d *Discord) SubmitBoxAs(user, text string, files ...File) {
	d.t.Helper()
	user = cmp.Or(user, discordUser)
	d.await("a box", func() bool { return d.boxes[user] != nil })
	defer d.lock()()
	box := d.boxes[user]
	delete(d.boxes, user)
	ids, resolved := d.resolve(files)
	var labels []object
	for _, l := range box.Labels {
		field := object{"type": l.Component.Type, "custom_id": l.Component.ID}
		empty := text == ""
		if l.Component.Type == fileUploadComponent {
			field["values"] = ids
			empty = len(ids) == 0
			ids = nil
		} else {
			field["value"] = text
		}
		required := l.Component.Required == nil || *l.Component.Required
		if empty && required {
			d.t.Errorf("the box requires %q", l.Label)
		}
		labels = append(labels, object{"type": labelComponent, "component": field})
	}
	if len(ids) > 0 {
		d.t.Error("the box takes no file")
	}
	i := &discordInteraction{user: user, channel: box.opener.channel, pressed: box.opener.pressed, fromBox: true}
	d.interact(i, modalInteraction, object{"custom_id": box.ID, "components": labels, "resolved": resolved})
}
