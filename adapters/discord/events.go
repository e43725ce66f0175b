package discord

import (
	"cmp"
	"encoding/json"
	"errors"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters"
)

// onEvent handles one event from the gateway. An event that cannot be decoded,
// or that causes a panic, is logged and skipped.
func (c *Client) onEvent(e *discordgo.Event) {
	if err := adapters.Guard(func() error { return c.dispatch(e) }); err != nil {
		c.log.Warn("skipping an event", "type", e.Type, "error", err)
	}
}

func (c *Client) dispatch(e *discordgo.Event) error {
	switch e.Type {
	case "READY":
		return handle(e, c.onReady)
	case "GUILD_CREATE", "GUILD_UPDATE":
		return handle(e, c.onGuild)
	case "CHANNEL_UPDATE", "GUILD_ROLE_UPDATE", "GUILD_ROLE_DELETE", "GUILD_MEMBER_UPDATE":
		// With our intents, the only member whose updates arrive is the bot.
		return handle(e, c.onPermissionsChange)
	case "THREAD_CREATE", "THREAD_UPDATE":
		return handle(e, c.onThread)
	case "THREAD_LIST_SYNC":
		return handle(e, c.onThreadList)
	case "MESSAGE_CREATE":
		return handle(e, func(m *message) { c.onMessage(m, adapters.Posted) })
	case "MESSAGE_UPDATE":
		return handle(e, func(m *message) { c.onMessage(m, adapters.Updated) })
	case "MESSAGE_DELETE", "MESSAGE_DELETE_BULK":
		return handle(e, c.onDelete)
	case "INTERACTION_CREATE":
		return handle(e, c.onInteraction)
	default:
		return nil
	}
}

// handle decodes an event's payload and passes it to a handler.
func handle[Payload any](e *discordgo.Event, handler func(*Payload)) error {
	var payload Payload
	if err := json.Unmarshal(e.RawData, &payload); err != nil {
		return errors.New("its payload has an unknown shape") // err may quote a user's text
	}
	handler(&payload)
	return nil
}

type readyEvent struct {
	User        struct{ ID string }
	Application struct{ ID string }
}

func (c *Client) onReady(ready *readyEvent) {
	self := &identity{
		userID:        ready.User.ID,
		applicationID: cmp.Or(ready.Application.ID, ready.User.ID),
	}
	previous := c.self.Swap(self)
	if previous.userID != "" {
		return // this is not the first session
	}
	c.log.Info("invite the bot to a server", "link", inviteLink(self.applicationID))
	if c.config.ShardID == 0 {
		c.relay.Urgently(c, c.registerCommands)
	}
}

func (c *Client) onMessage(m *message, kind adapters.EventKind) {
	if m.Author == nil {
		return // a partial update, such as the arrival of a link's preview
	}
	event := adapters.Event{Kind: kind, EditedAt: m.EditedAt}
	switch {
	case m.isByPerson():
		c.forgetStaleDenials(m.ChannelID, m.GuildID)
		event.Message = c.convert(m, m.GuildID)
		if m.GuildID == "" {
			event.Message.Addressed = true // a direct message
		}
	case kind == adapters.Posted:
		// A bot's message is passed on empty. The relay then knows that it has no
		// reply, and does not search for one when the message is deleted.
		event.Message = adapters.Message{Ref: m.ref()}
	default:
		return
	}
	c.relay.Handle(c, &event)
}

// A deleteEvent has ID for a single message, and IDs for a bulk deletion.
type deleteEvent struct {
	ID        string
	IDs       []string
	ChannelID string `json:"channel_id"`
}

func (c *Client) onDelete(deleted *deleteEvent) {
	for _, id := range append(deleted.IDs, deleted.ID) {
		if id == "" {
			continue
		}
		c.relay.Handle(c, &adapters.Event{
			Kind:    adapters.Deleted,
			Bulk:    deleted.IDs != nil,
			Message: adapters.Message{Ref: adapters.Ref{Channel: deleted.ChannelID, ID: id}},
		})
	}
}
