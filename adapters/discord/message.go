package discord

import (
	"path"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/adapters"
)

// A message has the fields that we read from one of Discord's. discordgo's own
// type has no forwards, and fails to decode if it holds a newer kind of component.
type message struct {
	ID          string
	ChannelID   string `json:"channel_id"`
	GuildID     string `json:"guild_id"`
	WebhookID   string `json:"webhook_id"`
	Type        discordgo.MessageType
	Flags       discordgo.MessageFlags
	Author      *user
	Content     string
	EditedAt    time.Time `json:"edited_timestamp"`
	Attachments []attachment
	Components  []component

	Reference *struct {
		Type      int    // 0 for a reply, 1 for a forward
		MessageID string `json:"message_id"`
	} `json:"message_reference"`
	Referenced *message                    `json:"referenced_message"` // the message replied to
	Snapshots  []struct{ Message message } `json:"message_snapshots"`  // the message forwarded
}

type user struct {
	ID  string
	Bot bool
}

func (m *message) ref() adapters.Ref { return adapters.Ref{Channel: m.ChannelID, ID: m.ID} }

func (m *message) isBy(userID string) bool { return m.Author != nil && m.Author.ID == userID }

// isByPerson reports whether a person wrote the message, and not a bot, a webhook or Discord.
func (m *message) isByPerson() bool {
	if m.Author == nil || m.Author.Bot || m.WebhookID != "" {
		return false
	}
	return m.Type == discordgo.MessageTypeDefault || m.Type == discordgo.MessageTypeReply
}

// repliesTo returns the ID of the message that this one replies to, or "".
func (m *message) repliesTo() string {
	if m.Reference == nil || m.Reference.Type != 0 {
		return ""
	}
	return m.Reference.MessageID
}

type attachment struct {
	ID          string
	URL         string
	Filename    string
	Title       string // the real name without its extension, when Filename is a hash, as for a Korean name
	ContentType string `json:"content_type"`
	Size        int
	Flags       int
}

func (a *attachment) file() adapters.File {
	const spoilerFlag = 1 << 3
	name := a.Filename
	if a.Title != "" {
		extension := path.Ext(a.Filename)
		name = strings.TrimSuffix(a.Title, extension) + extension
	}
	return adapters.File{
		ID:          a.ID,
		Name:        name,
		ContentType: a.ContentType,
		URL:         a.URL,
		Size:        a.Size,
		Spoiler:     a.Flags&spoilerFlag != 0 || strings.HasPrefix(a.Filename, "SPOILER_"),
	}
}

// A component is a button, a modal's input, or a row or label that holds those.
type component struct {
	CustomID   string      `json:"custom_id"`
	Value      string      // the text of a text input
	Values     []string    // the attachment IDs of a file upload
	Components []component // the contents of a row
	Component  *component  // the content of a label
}

// interactiveComponents returns the buttons and inputs, taken out of their rows and labels.
func interactiveComponents(components []component) []component {
	var found []component
	for _, c := range components {
		switch {
		case c.CustomID != "":
			found = append(found, c)
		case c.Component != nil:
			found = append(found, *c.Component)
		default:
			found = append(found, interactiveComponents(c.Components)...)
		}
	}
	return found
}
