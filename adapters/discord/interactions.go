package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters"
	"mazebot/bot"
)

// An interaction is the part of Discord's that we read.
type interaction struct {
	ID, Token, Locale string
	Type              discordgo.InteractionType
	Application       string              `json:"application_id"`
	ChannelID         string              `json:"channel_id"`
	GuildID           string              `json:"guild_id"`
	GuildLocale       string              `json:"guild_locale"`
	User              user                // in a direct message
	Member            struct{ User user } // in a server
	Message           message             // the one that a button is on

	Data struct {
		CustomID   string `json:"custom_id"`
		TargetID   string `json:"target_id"`
		Components []component
		Options    []struct {
			Name  string
			Value json.RawMessage
		}
		Resolved struct {
			Messages    map[string]message
			Attachments map[string]attachment
		}
	}
}

func (i *interaction) option(name string) (value string) {
	for _, o := range i.Data.Options {
		if o.Name == name {
			_ = json.Unmarshal(o.Value, &value) // all of ours are strings
		}
	}
	return value
}

const (
	boxID       = "v1:box:" // begins the ID of a paste box; the language and the command follow it
	boxCapacity = 4000
)

func (c *Client) onInteraction(in *interaction) {
	if !c.relay.FirstSight(c, in.ID) {
		return
	}
	i := &adapters.Interaction{User: cmp.Or(in.Member.User.ID, in.User.ID), Locale: in.Locale}
	if in.GuildLocale == string(discordgo.Korean) {
		i.Locale = in.GuildLocale
	}
	r := &responder{rest: c.rest, id: in.ID, token: in.Token, application: cmp.Or(in.Application, c.self.Load().application)}

	switch {
	case in.Type == discordgo.InteractionMessageComponent:
		button, ok := adapters.ParseButton(in.Data.CustomID)
		if r.followUp = true; !ok {
			c.relay.Urgently(c, r.acknowledge)
			return
		}
		in.Message.ChannelID = in.ChannelID
		reply := ownMessage(&in.Message, adapters.Message{Ref: in.Message.ref()})
		i = button.Press(&reply, i.User, i.Locale)
	case in.Type == discordgo.InteractionModalSubmit:
		i.Locale, i.Words, _ = strings.Cut(strings.TrimPrefix(in.Data.CustomID, boxID), ":")
		i.Message.Text = leaf(in.Data.Components).Value
		i.BoxFull = adapters.FillsBox(i.Message.Text, boxCapacity)
	case in.Type != discordgo.InteractionApplicationCommand:
		return
	case in.Data.TargetID != "":
		target := in.Data.Resolved.Messages[in.Data.TargetID]
		target.ChannelID = in.ChannelID
		i.Words, i.Message = "solve", c.convert(&target, in.GuildID)
	default:
		i.Message = slashMessage(in)
		if words, ok := adapters.NeedsBox(&i.Message); ok {
			box := pasteBox(c.relay.Language(i.Locale, i.Message.Text), words)
			c.relay.Urgently(c, func(ctx context.Context) error { return callback(ctx, r, discordgo.InteractionResponseModal, box) })
			return
		}
	}
	i.Respond = r.respond
	r.deferSoon(func() { c.relay.Urgently(c, r.acknowledge) })
	c.relay.Interact(c, i)
}

// slashMessage writes the options of /maze as a user would after a mention.
func slashMessage(in *interaction) (m adapters.Message) {
	command, text := in.option(optionCommand), in.option(optionText)
	m.Text = command + " " + in.option(optionKind) + " " + text
	if a, ok := in.Data.Resolved.Attachments[in.option(optionFile)]; ok {
		m.Files = []adapters.File{a.file()}
	}
	// The kind is spare if the command takes none, or checks one answer against a file.
	withKind, _ := bot.Parse([]string{m.Text})
	without, _ := bot.Parse([]string{command + " " + text})
	if withKind.Name == "" || m.Files != nil && without.Name != "" && without.NeedsMaze() {
		m.Text = command + " " + text
	}
	return m
}

type modal struct {
	CustomID   string                       `json:"custom_id"`
	Title      string                       `json:"title"`
	Components []discordgo.MessageComponent `json:"components"`
}

func pasteBox(l bot.Language, words string) *modal {
	field := discordgo.TextInput{CustomID: "maze", Label: l.Label("box_field"), Style: discordgo.TextInputParagraph, Required: true, MaxLength: boxCapacity}
	return &modal{boxID + string(l) + ":" + words, l.Label("box_title"), []discordgo.MessageComponent{discordgo.ActionsRow{Components: []discordgo.MessageComponent{field}}}}
}
