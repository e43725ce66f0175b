package bot_test

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"mazebot/adapters/paste"
	"mazebot/bot"
)

// A message stands in a chat with no platform. It is its own [bot.Source].
type message struct {
	in      bot.Input
	files   []string
	parent  *message
	earlier []*message // in its thread, newest first
	buttons []bot.Button
	locale  string // that the platform would look up
	carry   int

	original *message // if this is the copy of a message whose menu was used

	gone      bool
	downloads int
}

// typed returns a message. A line "[file NAME]" begins an attachment.
func typed(text string) *message {
	m := &message{}
	text, m.in.Addressed = strings.CutPrefix(text, "@bot")
	pieces := strings.Split(text, "\n[file ")
	m.in.Text.All, m.in.Text.Open = paste.Clean(strings.TrimSuffix(pieces[0], "\n"))
	m.in.Text.Raw = pieces[0]
	for _, piece := range pieces[1:] {
		name, content, _ := strings.Cut(piece, "]")
		m.attach(name, strings.TrimPrefix(content, "\n"))
	}
	return m
}

func (m *message) attach(name, content string) {
	m.in.Attachments = append(m.in.Attachments, bot.Attachment{Name: name, Readable: !strings.HasSuffix(name, ".png"), Spoiler: strings.HasPrefix(name, "SPOILER_")})
	m.files = append(m.files, content)
}

func (m *message) replyTo(parent *message) {
	m.parent, m.in.Replies, m.in.RepliesToBot = parent, true, parent.in.Own
}

func (m *message) Download(_ context.Context, i int) (text bot.Text, notice bot.Notice) {
	m.downloads++
	switch a := m.in.Attachments[i]; {
	case !a.Readable:
		notice.Topic = bot.NotText
	case a.Name == "lost.txt":
		notice.Topic = bot.Unreadable
	default:
		text.All, text.Open = paste.Clean(m.files[i])
		text.Raw = m.files[i]
	}
	return text, notice
}

func (m *message) Parent(context.Context) (bot.Message, error) {
	if m.parent.gone {
		return bot.Message{}, bot.ErrGone
	}
	return bot.Message{Input: m.parent.in, Source: m.parent}, nil
}

func (m *message) Thread(context.Context) (thread []bot.Message, err error) {
	for _, earlier := range m.earlier {
		if !earlier.gone {
			thread = append(thread, bot.Message{Input: earlier.in, Source: earlier})
		}
	}
	return thread, nil
}

func (m *message) respond(t testing.TB, r *bot.Reading) *bot.Reply {
	if r == nil {
		return nil
	}
	host := bot.Host{Limits: markdown.Limits(2000), Locale: func(context.Context) string { return m.locale }}
	host.Limits.Carry = m.carry
	reply, err := bot.Respond(t.Context(), r, m, host)
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

// posted returns a reply as the bot's message, with no more in it than a platform keeps.
func posted(reply *bot.Reply, to *message) *message {
	m := &message{in: bot.Input{Own: true, Users: reply.Users()}, buttons: reply.Buttons}
	if len(reply.Buttons) > 0 {
		m.in.Action = reply.Buttons[0].Command
	}
	if reply.Input != "" {
		m.attach("maze.txt", reply.Input)
	}
	if origin, ok := reply.Origin.(*message); ok {
		m.replyTo(origin)
	} else if to.in.Via == bot.ViaMessage {
		m.replyTo(to)
	}
	return m
}

// A channel numbers its messages, the bot's too.
type channel struct {
	t        *testing.T
	messages map[string]*message
	threads  map[string][]*message
	boxes    map[string]*message // that each user has open
	usual    bot.Language
}

func newChannel(t *testing.T) *channel {
	return &channel{t: t, messages: map[string]*message{}, threads: map[string][]*message{}, boxes: map[string]*message{}}
}

// play does what a file's name says: "N USER", and then any of
//
//	reply=N  thread=N  menu=N  press=N:LABEL  slash  box  delete=N  locale=L  carry=BYTES  quiet  full  edit  detached
//
// The bot's answer to N is N+. Whatever follows a "#" is a comment.
func (c *channel) play(f txtar.File) (replies []txtar.File) {
	name, _, _ := strings.Cut(f.Name, " #")
	fields := strings.Fields(name)
	id, user, thread := fields[0], fields[1], ""
	m := typed(string(f.Data))
	for _, option := range fields[2:] {
		switch key, value, _ := strings.Cut(option, "="); key {
		case "delete":
			c.messages[value].gone = true
			return nil
		case "thread":
			if thread = value; c.threads[thread] == nil {
				c.threads[thread] = slices.DeleteFunc([]*message{c.messages[thread+"+"], c.messages[thread]}, func(m *message) bool { return m == nil })
			}
			m.in.InThread, m.earlier = true, c.threads[thread]
		default:
			m = c.apply(m, user, key, value)
		}
	}
	m.in.Author, m.in.Usual = user, c.usual
	c.usual = cmp.Or(bot.WrittenIn(m.in.Text.All), c.usual)
	c.keep(id, thread, m)
	return c.answer(id+"+", thread, m)
}

func (c *channel) apply(m *message, user, key, value string) *message {
	switch key {
	case "reply":
		m.replyTo(c.messages[value])
	case "menu":
		m = new(*c.messages[value])
		m.original = c.messages[value]
		m.in.Via = bot.ViaMenu
	case "press":
		id, label, _ := strings.Cut(value, ":")
		pressed := c.messages[id]
		i := slices.IndexFunc(pressed.buttons, func(b bot.Button) bool { return strings.Contains(b.Label, label) })
		if i < 0 {
			c.t.Fatalf("%s has no button %s", id, label)
		}
		m.replyTo(pressed)
		m.in.Via, m.in.Action, m.in.Locale = bot.ViaButton, pressed.buttons[i].Command, pressed.in.Locale
	case "slash":
		m.in.Via = bot.ViaSlash
	case "box":
		box := c.boxes[user]
		m.parent, m.in.Replies = box.parent, box.in.Replies
		m.in.Via, m.in.Action, m.in.Locale = bot.ViaBox, box.in.Action, box.in.Locale
	case "locale":
		m.locale = value
	case "carry":
		m.carry, _ = strconv.Atoi(value)
	default:
		*map[string]*bool{"quiet": &m.in.Quiet, "full": &m.in.Full, "edit": &m.in.Answered, "detached": &m.in.Detached}[key] = true
	}
	return m
}

func (c *channel) keep(id, thread string, m *message) {
	if c.messages[id] = m; thread != "" {
		c.threads[thread] = slices.Concat([]*message{m}, c.threads[thread])
	}
}

func (c *channel) answer(id, thread string, m *message) []txtar.File {
	says := func(name, text string) []txtar.File { return []txtar.File{{Name: name, Data: []byte(text)}} }
	r := bot.Read(m.in)
	if r == nil {
		return says("bot is silent", "")
	}
	if box := r.Box(); box != nil {
		c.checkAction(box.Command)
		c.boxes[m.in.Author] = &message{parent: m.parent, in: bot.Input{Replies: m.in.Replies, Action: box.Command, Locale: string(box.Language)}}
		return says("bot opens a box", fmt.Sprintf("%s: %s (%s) [%s]\n", box.Title, box.Label, box.Placeholder, box.Submit))
	}
	if text, refused := r.Refusal(); refused {
		return says("bot keeps the box open", text)
	}
	reply := m.respond(c.t, r)
	if reply == nil {
		return says("bot is silent", "")
	}
	checkBounds(c.t, *reply)
	for _, b := range reply.Buttons {
		c.checkAction(b.Command)
	}
	c.keep(id, thread, posted(reply, m))
	c.messages[id].in.Locale = string(reply.Language())
	replies := says(map[bool]string{false: "bot", true: "bot, privately"}[reply.Private()], show(reply))
	if reply.Amendment != nil {
		if amended, changed := c.amend(reply.Amendment); changed {
			replies = append(replies, says("bot amends the quiz", show(&amended))...)
		}
	}
	return replies
}

// amend applies an amendment to its message, as a host would.
func (c *channel) amend(amendment *bot.Amendment) (amended bot.Reply, changed bool) {
	target := amendment.Target.(*message)
	target = cmp.Or(target.original, target)
	before := bot.Record{Action: target.in.Action, Users: target.in.Users}
	after := amendment.Change(before)
	if after.Equal(before) {
		return bot.Reply{}, false
	}
	amended, ok := amendment.Rewrite(after)
	if !ok {
		c.t.Fatalf("no message for %v", after)
	}
	checkBounds(c.t, amended)
	c.checkAction(after.Action)
	target.in.Action = amended.Buttons[0].Command
	target.in.Users = amended.Users()
	target.buttons = amended.Buttons
	if !after.Equal(bot.Record{Action: target.in.Action, Users: target.in.Users}) {
		c.t.Errorf("the message for %v does not read back as that", after)
	}
	return amended, true
}

func (c *channel) checkAction(action string) {
	if len(action) > 56 || strings.ContainsFunc(action, func(r rune) bool { return r == ':' || r < ' ' || r > '~' }) {
		c.t.Errorf("%q does not fit an ID", action)
	}
}
