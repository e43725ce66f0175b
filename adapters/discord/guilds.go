package discord

import "time"

// A guild is what the client remembers of a Discord server.
type guild struct {
	locale string

	// botRoleID is the role that Discord made for the bot. It has the bot's name,
	// so autocomplete often mentions the role when a user means the bot.
	botRoleID string

	// permissionsChanged is the last time that the bot's permissions may have changed.
	permissionsChanged time.Time
}

type guildEvent struct {
	ID      string
	Locale  string `json:"preferred_locale"`
	Threads []thread
	Roles   []struct {
		ID   string
		Tags struct {
			BotID string `json:"bot_id"`
		}
	}
}

func (c *Client) onGuild(event *guildEvent) {
	g := guild{locale: event.Locale, permissionsChanged: time.Now()}
	for _, role := range event.Roles {
		if role.Tags.BotID == c.botUserID() {
			g.botRoleID = role.ID
		}
	}
	c.guilds.Add(event.ID, g)
	c.onThreadList(&threadList{Threads: event.Threads})
}

// A permissionsEvent is a change to one of a guild's channels, roles or members.
type permissionsEvent struct {
	GuildID string `json:"guild_id"`
}

func (c *Client) onPermissionsChange(event *permissionsEvent) {
	g, _ := c.guilds.Get(event.GuildID)
	g.permissionsChanged = time.Now()
	c.guilds.Add(event.GuildID, g)
}

// forgetStaleDenials lets requests that a channel refused be tried again, if the
// guild's permissions have changed since.
func (c *Client) forgetStaleDenials(channelID, guildID string) {
	g, _ := c.guilds.Get(guildID)
	c.rest.denials.forgetIfBefore(channelID, g.permissionsChanged)
}

type thread struct {
	ID       string
	ParentID string `json:"parent_id"`
}

type threadList struct{ Threads []thread }

func (c *Client) onThread(t *thread) { c.threadParents.Add(t.ID, t.ParentID) }

func (c *Client) onThreadList(list *threadList) {
	for _, t := range list.Threads {
		c.onThread(&t)
	}
}
