package bot

import (
	"mazebot/internal/render"
	"mazebot/internal/respond"
)

// A Notice is something to tell the user that is not about a maze's content.
type Notice = render.Notice

// A Topic is what a notice is about.
type Topic = render.Topic

// The topics about a file.
const (
	TooLarge   = render.TooLarge
	NotText    = render.NotText
	Unreadable = render.Unreadable
	SignIn     = render.SignIn     // Slack sent its sign-in page in place of the file
	FromParent = render.FromParent // the file is not text, so the maze is another message's
)

// The other topics.
const (
	NoMaze        = render.NoMaze
	FromThread    = render.FromThread // the maze is the one in the thread's first message
	BoxFull       = render.BoxFull
	SourceChanged = render.SourceChanged
	SourceGone    = render.SourceGone
	Busy          = render.Busy
	SlowDown      = render.SlowDown
	Apology       = render.Apology
	Restarting    = render.Restarting
	Outside       = render.Outside // the bot is not in the channel, so it cannot send files
)

// Notify returns the reply that gives a notice.
func (l Language) Notify(n Notice) Reply {
	reply := Reply{Parts: []Part{render.NoticeLine(l.catalog(), n)}, Outcome: Noticed, language: l}
	if n.Count > 0 { // it counts the requests of a whole channel
		reply.audience = respond.Everyone
	}
	return reply
}
