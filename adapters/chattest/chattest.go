// Package chattest has a local Discord and a local Slack for tests to run against.
//
// Each speaks its platform's protocol over real sockets on loopback, and fails
// the test when the bot breaks one of the platform's limits. Both implement
// [Platform], so one test can cover both. They follow the platforms'
// documentation; nothing here was recorded from the live services.
package chattest

import (
	"encoding/json"
	"net/http"
	"slices"
	"time"
)

// Platform is what people can do in a chat, and what they see the bot do.
type Platform interface {
	Name() string
	// Env returns the settings that point "mazebot serve" here.
	Env() []string

	Send(m Message) (id string)
	Edit(id, text string, files ...File)
	Preview(id string) // sends an update that changes nothing, as when a link gets its preview
	Delete(id string)

	Slash(command string)
	SubmitBox(text string) // waits for the paste box that Slash opened
	Menu(id string)
	Press(post Post, label string)

	AwaitConnections(total int)
	AwaitPosts(count int) []Post
	Await(what string, done func([]Post) bool) []Post
	Posts() []Post
	Inject(f Fault)
	AwaitCalls(route string, count int)
	Calls(route string) int
}

// A Message is what a person sends.
type Message struct {
	Channel, User string // empty for the default ones
	Text          string
	Files         []File
	ReplyTo       string // on Slack, this puts it in the thread of that message

	Mention bool // it begins with a mention of the bot
	Direct  bool // it is a direct message to the bot
	FromBot bool // another bot sends it
	Forward bool // Text and Files are those of a message that it forwards

	Guild    uint64 // Discord only
	RichText bool   // Slack only: send blocks, as its composer does
	Language string // Slack only: the language chosen for the code blocks of RichText

	Link       string // Slack only: the ID of a message to link to
	ThroughApp bool   // Slack only: a person posts it by way of an app

	id       string
	edited   bool
	deleted  bool
	unfurled bool
}

// A File is an attachment.
type File struct {
	Name, ContentType string
	Data              []byte
	Alt               string // of a picture that the bot sent

	URL  string // if set, the bot is told this URL and not the server's own
	Size int    // if set, the bot is told this size and not the true one

	Spoiler  bool   // Discord only: flagged as one, whatever its name
	Language string // Slack only: the language chosen for a snippet, such as "python"

	id string
}

// A Post is a message from the bot, as it now stands.
type Post struct {
	ID, Channel, ReplyTo string
	Text                 string // in the platform's markup, with Slack's escaping undone
	Files                []File // on Slack, those shared in its thread
	Buttons              []Button
	Private, Deleted     bool
	Edits                int
	At                   time.Time

	layout     json.RawMessage // its components or blocks
	noPreviews bool            // Discord only: its links get no preview card
}

// A Button is one on a post.
type Button struct{ Label, ID, Value string }

// File returns the post's file with this name, or the zero File.
func (p *Post) File(name string) File {
	if i := slices.IndexFunc(p.Files, func(f File) bool { return f.Name == name }); i >= 0 {
		return p.Files[i]
	}
	return File{}
}

// A Fault makes the server mishandle the next calls whose "METHOD /path" contains Route.
type Fault struct {
	Route string
	Times int // 0 for once, negative for always

	Status int // the status to answer with; if 0, the call is served as usual, after Hold
	Header http.Header
	Body   string

	TakesEffect bool            // the call works, but its response is lost
	Hold        <-chan struct{} // the call waits for this, or for its client to give up
}
