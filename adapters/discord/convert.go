package discord

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"mazebot/adapters"
)

// convert turns one of Discord's messages into the relay's form. guildID is
// empty for a direct message, and for a message that was fetched.
func (c *Client) convert(m *message, guildID string) adapters.Message {
	g, _ := c.guilds.Get(guildID)
	out := adapters.Message{Ref: m.ref(), Locale: g.locale}
	out.ParentChannel, _ = c.threadParents.Get(m.ChannelID)
	if m.Author != nil {
		out.Author = m.Author.ID
		out.Own = m.isBy(c.botUserID())
	}
	if parentID := m.repliesTo(); parentID != "" {
		out.Parent = adapters.Ref{Channel: m.ChannelID, ID: parentID}
	}
	if out.Own {
		readOwnReply(m, &out)
		return out
	}
	if out.Parent.ID != "" && m.Referenced != nil {
		out.Quoted = new(c.convert(m.Referenced, guildID))
	}

	texts := []string{m.Content}
	attachments := m.Attachments
	for _, forward := range m.Snapshots {
		texts = append(texts, forward.Message.Content)
		attachments = slices.Concat(attachments, forward.Message.Attachments)
	}
	for _, a := range attachments {
		out.Files = append(out.Files, a.file())
	}
	out.Addressed = c.mentionsBot(m.Content, g)
	text := strings.Join(texts, "\n\n")
	out.Text = c.removeTagsOutsideCode(text)
	out.DigestText = c.removeTags(text)
	return out
}

// mentionsBot reports whether a text mentions the bot, or its role in a guild.
func (c *Client) mentionsBot(text string, g guild) bool {
	if !strings.Contains(text, "<@") {
		return false
	}
	if g.botRoleID != "" && strings.Contains(text, "<@&"+g.botRoleID+">") {
		return true
	}
	return strings.Contains(text, "<@"+c.botUserID()+">") || strings.Contains(text, "<@!"+c.botUserID()+">")
}

// tagPattern matches a mention, a custom emoji or a timestamp.
var tagPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`<(@[!&]?|#|a?:\w+:|t:)\d+(:\w)?>`)
})

// removeTags drops mentions, custom emoji and timestamps from a text. Their long
// numbers could be mistaken for a maze's rows of digits.
func (c *Client) removeTags(text string) string {
	if !strings.Contains(text, "<") {
		return text
	}
	text = strings.ReplaceAll(text, "<@"+c.botUserID()+">", "")
	return tagPattern().ReplaceAllString(text, "")
}

// removeTagsOutsideCode is removeTags for all of a text but its code blocks. Discord
// shows those as they were typed, and a program in one must arrive unchanged.
func (c *Client) removeTagsOutsideCode(text string) string {
	if !strings.Contains(text, "<") {
		return text
	}
	const fence = "```"
	pieces := strings.Split(text, fence)
	for i, piece := range pieces {
		betweenFences := i%2 == 1 && i < len(pieces)-1
		if !betweenFences {
			pieces[i] = c.removeTags(piece)
		}
	}
	return strings.Join(pieces, fence)
}

// readOwnReply fills in what one of the bot's own replies records: its first
// button, the input file that it carries, the users that it names, and its literal text.
func readOwnReply(m *message, out *adapters.Message) {
	out.Users, out.Literals = usersAndLiterals(m.Content)
	if buttons := interactiveComponents(m.Components); len(buttons) > 0 {
		out.Button, _ = adapters.ParseButton(buttons[0].CustomID)
	}
	for _, a := range m.Attachments {
		if a.Filename == inputFile {
			out.Files = append(out.Files, a.file())
		}
	}
}

// usersAndLiterals returns the IDs of the users that one of the bot's texts names, and its
// pieces of code. A name in code is only text that was quoted from a user.
func usersAndLiterals(content string) (ids, literals []string) {
	for i, piece := range strings.Split(content, "`") {
		inCode := i%2 == 1
		if inCode {
			literals = append(literals, piece)
			continue
		}
		for _, mention := range strings.Split(piece, markup.User[0])[1:] {
			id, _, _ := strings.Cut(mention, markup.User[1])
			ids = append(ids, id)
		}
	}
	return ids, literals
}
