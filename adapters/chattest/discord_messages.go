package chattest

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// These are the types of message.
const (
	defaultMessage       = 0
	replyMessage         = 19
	threadStarterMessage = 21
)

func attachments(files []File) []object {
	list := []object{}
	for _, f := range files {
		a := object{"id": f.id, "filename": f.Name, "size": f.Size, "url": f.URL}
		if f.ContentType != "" {
			a["content_type"] = f.ContentType
		}
		if f.Spoiler {
			a["flags"] = 1 << 3
		}
		// Discord replaces a name that is not ASCII, and keeps it as the title.
		if strings.ContainsFunc(f.Name, func(r rune) bool { return r > unicode.MaxASCII }) {
			extension := path.Ext(f.Name)
			a["filename"] = f.id + extension
			a["title"] = strings.TrimSuffix(f.Name, extension)
		}
		list = append(list, a)
	}
	return list
}

// messageJSON returns a person's message or the bot's, or nil if it is gone.
// withParent includes the message that it replies to.
func (d *Discord) messageJSON(id string, withParent bool) object {
	post, m, starter := d.postByID[id], d.messages[id], d.starters[id]
	var out object
	var parent string
	switch {
	case post != nil && !post.Deleted:
		out = botMessageJSON(post)
		parent = post.ReplyTo
	case m != nil && !m.deleted:
		out = personMessageJSON(m)
		parent = m.ReplyTo
	case starter != nil:
		return d.threadStarterJSON(id, starter)
	default:
		return nil
	}
	out["id"] = id
	out["type"] = defaultMessage
	if parent != "" {
		out["type"] = replyMessage
		out["message_reference"] = object{"message_id": parent}
		if withParent {
			out["referenced_message"] = d.messageJSON(parent, false)
		}
	}
	return out
}

func botMessageJSON(p *Post) object {
	out := object{
		"channel_id":  p.Channel,
		"author":      object{"id": discordBot, "bot": true},
		"content":     p.Text,
		"attachments": attachments(p.Files),
		"components":  p.layout,
	}
	if p.Private {
		out["flags"] = ephemeral
	}
	return out
}

func personMessageJSON(m *Message) object {
	out := object{
		"channel_id":       m.Channel,
		"author":           object{"id": m.User, "bot": m.FromBot},
		"content":          m.Text,
		"attachments":      attachments(m.Files),
		"edited_timestamp": nil,
	}
	if m.Forward {
		out["message_snapshots"] = []object{{"message": object{"content": m.Text, "attachments": out["attachments"]}}}
		out["message_reference"] = object{"type": 1, "message_id": "1"}
		out["content"] = ""
		out["attachments"] = []object{}
	} else if m.Mention {
		out["content"] = "<@" + discordBot + "> " + m.Text
	}
	if m.edited {
		out["edited_timestamp"] = time.Now().UTC()
	}
	return out
}

// threadStarterJSON returns the notice at the top of a thread, which points to
// the message in the parent channel at which the thread began.
func (d *Discord) threadStarterJSON(id string, starter *Message) object {
	return object{
		"id":                 id,
		"channel_id":         starter.id,
		"type":               threadStarterMessage,
		"author":             object{"id": discordUser},
		"message_reference":  object{"message_id": starter.id, "channel_id": starter.Channel},
		"referenced_message": d.messageAsSeen(starter.id),
	}
}

// messageAsSeen returns a message as the bot may see it: without the content intent, most are empty.
func (d *Discord) messageAsSeen(id string) object {
	out := d.messageJSON(id, true)
	if m := d.messages[id]; out != nil && m != nil && d.DenyContentIntent && !m.Direct && !m.Mention {
		out["content"] = ""
		out["attachments"] = []object{}
	}
	return out
}

// fetchableMessage returns a message of a channel, or nil if the bot cannot fetch it there.
func (d *Discord) fetchableMessage(channel, id string) object {
	if p := d.postByID[id]; p != nil && p.Private {
		return nil
	}
	if m := d.messageAsSeen(id); m != nil && m["channel_id"] == channel {
		return m
	}
	return nil
}

// history returns a page of a channel's messages, the newest first.
func (d *Discord) history(channel string, query url.Values) []object {
	number := func(name string) uint64 {
		n, _ := strconv.ParseUint(query.Get(name), 10, 64)
		return n
	}
	page := []object{}
	limit := int(cmp.Or(number("limit"), 50))
	last := firstID + d.idsIssued - 1
	add := func(id uint64) {
		if m := d.fetchableMessage(channel, strconv.FormatUint(id, 10)); m != nil {
			page = append(page, m)
		}
	}
	if query.Has("after") {
		for id := max(number("after")+1, firstID); id <= last && len(page) < limit; id++ {
			add(id)
		}
		slices.Reverse(page)
		return page
	}
	for id := cmp.Or(number("before"), last+1) - 1; id >= firstID && len(page) < limit; id-- {
		add(id)
	}
	return page
}
