package discord

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters"
	"mazebot/bot"
)

// An interaction has the fields that we read from a slash command, a choice in a
// message's menu, a button press or a submitted modal.
type interaction struct {
	ID            string
	Token         string
	Type          discordgo.InteractionType
	Locale        string
	ApplicationID string              `json:"application_id"`
	ChannelID     string              `json:"channel_id"`
	GuildID       string              `json:"guild_id"`
	GuildLocale   string              `json:"guild_locale"`
	User          user                // set in a direct message
	Member        struct{ User user } // set in a server
	Message       *message            // the message whose button was pressed, or whose button opened the modal

	Context        int
	InstallOwners  map[int]string `json:"authorizing_integration_owners"` // by install type
	AppPermissions *int64         `json:"app_permissions,string"`

	Data struct {
		Name       string // of a command, in English
		CustomID   string `json:"custom_id"` // of a button or a modal
		TargetID   string `json:"target_id"` // of the message whose menu was used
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

// option returns the value of one of a slash command's options, or "".
func (in *interaction) option(name string) string {
	var value string
	for _, option := range in.Data.Options {
		if option.Name == name {
			_ = json.Unmarshal(option.Value, &value) // all of our options are strings
		}
	}
	return value
}

// files returns the interaction's attachments that have these IDs.
func (in *interaction) files(ids ...string) []adapters.File {
	var files []adapters.File
	for _, id := range ids {
		if a, ok := in.Data.Resolved.Attachments[id]; ok {
			files = append(files, a.file())
		}
	}
	return files
}

// channelIsUnreadable reports whether the bot cannot read the messages of the
// interaction's channel. It never can where only a user has installed it.
func (in *interaction) channelIsUnreadable() bool {
	if in.GuildID == "" {
		return in.Context == contextOthersDMs
	}
	if in.InstallOwners != nil && in.InstallOwners[guildInstall] == "" {
		return true
	}
	const needed = discordgo.PermissionViewChannel | discordgo.PermissionReadMessageHistory
	return in.AppPermissions != nil && *in.AppPermissions&needed != needed
}

func (c *Client) onInteraction(in *interaction) {
	if !c.relay.FirstSight(c, in.ID) {
		return
	}
	if in.Type == discordgo.InteractionApplicationCommandAutocomplete {
		c.onAutocomplete(in)
		return
	}
	r := &responder{
		rest:          c.rest,
		interactionID: in.ID,
		token:         in.Token,
		channelID:     in.ChannelID,
		applicationID: cmp.Or(in.ApplicationID, c.self.Load().applicationID),
	}
	if in.Message != nil {
		r.fromButton = true
		// A button on a private message answers privately: the message may be a quiz's answer.
		r.private = in.Message.Flags&discordgo.MessageFlagsEphemeral != 0
	}

	out := c.convertInteraction(in)
	if out == nil {
		if r.fromButton {
			// The button is from a later version. Unacknowledged, it would show a failure.
			c.relay.Urgently(c, r.acknowledge)
		}
		return
	}
	out.Channel = in.ChannelID
	out.Detached = out.Detached || in.channelIsUnreadable()
	out.Respond = r.respond
	out.Revise = r.revise
	if out.Via != bot.ViaBox { // one modal cannot open another
		out.OpenBox = r.openModal
	}
	if r.fromButton {
		out.Update = r.updatePressedMessage
	}

	c.forgetStaleDenials(in.ChannelID, in.GuildID)
	r.deferTimer = time.AfterFunc(deferAfter, func() { c.relay.Urgently(c, r.acknowledge) })
	c.relay.Interact(c, out)
}

// convertInteraction returns what the user did, or nil if it is nothing that the bot offers.
func (c *Client) convertInteraction(in *interaction) *adapters.Interaction {
	userID := cmp.Or(in.Member.User.ID, in.User.ID)
	locale := in.Locale
	if in.GuildLocale == string(discordgo.Korean) {
		locale = in.GuildLocale
	}
	var pressed *adapters.Message
	if in.Message != nil {
		in.Message.ChannelID = in.ChannelID
		pressed = new(c.convert(in.Message, in.GuildID))
	}
	button, isOurButton := adapters.ParseButton(in.Data.CustomID)

	switch {
	case in.Type == discordgo.InteractionMessageComponent && isOurButton && pressed != nil:
		return button.Press(pressed, userID, locale)
	case in.Type == discordgo.InteractionModalSubmit:
		out := button.Submit(in.modalEntry(), pressed, userID)
		out.BoxFull = adapters.FillsBox(out.Message.Text, textInputCapacity)
		return out
	case in.Type != discordgo.InteractionApplicationCommand:
		return nil
	case in.Data.TargetID != "":
		target := in.Data.Resolved.Messages[in.Data.TargetID]
		target.ChannelID = in.ChannelID
		return &adapters.Interaction{
			Via:      bot.ViaMenu,
			User:     userID,
			Locale:   locale,
			Words:    menuVerb(in.Data.Name),
			Message:  c.convert(&target, in.GuildID),
			Detached: in.GuildID != "" && c.contentIsWithheld(&target),
		}
	default:
		return &adapters.Interaction{Via: bot.ViaSlash, User: userID, Locale: locale, Message: c.slashMessage(in)}
	}
}

// contentIsWithheld reports whether a server's message would come back empty if
// the bot fetched it, because the app lacks the message content intent.
func (c *Client) contentIsWithheld(m *message) bool {
	if !c.gateway.contentIntentDenied.Load() {
		return false
	}
	return !m.isBy(c.botUserID()) && !strings.Contains(m.Content, "<@"+c.botUserID()+">")
}

// slashMessage turns the options of /maze into what a user would write after a mention.
func (c *Client) slashMessage(in *interaction) adapters.Message {
	parent, _ := c.threadParents.Get(in.ChannelID)
	words := []string{in.option(optionCommand), in.option(optionKind), in.option(optionText)}
	return adapters.Message{
		Ref:           adapters.Ref{Channel: in.ChannelID},
		ParentChannel: parent,
		Text:          strings.Join(words, " "),
		Files:         in.files(in.option(optionFile)),
	}
}
