package render

import "mazebot/internal/catalog"

// A Notice is something to tell the user that is not about a maze's content.
type Notice struct {
	Topic Topic
	File  string // its name, for the topics about a file
	Limit int    // in bytes, for TooLarge
	Count int    // the requests that got no answer, for Restarting; 0 for only this one
}

// A Topic is what a notice is about. Its value is a key in the catalog's [notice] table.
type Topic string

// The topics about a file.
const (
	TooLarge   Topic = "too_large"
	NotText    Topic = "not_text"
	Unreadable Topic = "unreadable"
	SignIn     Topic = "sign_in"     // Slack sent its sign-in page in place of the file
	FromParent Topic = "from_parent" // the file is not text, so the maze is another message's
)

// The other topics.
const (
	NoMaze        Topic = "no_maze"
	FromThread    Topic = "from_thread" // the maze is the one in the thread's first message
	BoxFull       Topic = "box_full"
	SourceChanged Topic = "source_changed"
	SourceGone    Topic = "source_gone"
	Busy          Topic = "busy"
	SlowDown      Topic = "slow_down"
	Apology       Topic = "apology"
	Restarting    Topic = "restarting"
	Outside       Topic = "outside" // the bot is not in the channel, so it cannot send files
	FilesRefused  Topic = "files_refused"
	NotOurs       Topic = "not_ours"     // File holds the name of a problem that we do not support
	MayBeSplit    Topic = "may_be_split" // the platform may have split the maze over two messages

	CodeGone       Topic = "code_gone"         // the message with the code to judge has changed or is gone
	CodeMayBeSplit Topic = "code_may_be_split" // the platform may have split the code over two messages
)

// NoticeLine returns the line that gives a notice.
func NoticeLine(lang catalog.Language, n Notice) Part {
	return Line(lang, catalog.Notice{
		Topic:    string(n.Topic),
		File:     Sanitize(n.File),
		Limit:    n.Limit,
		Requests: catalog.Count(n.Count),
	})
}

// NoticeLines returns the lines for the first few of some notices.
func NoticeLines(lang catalog.Language, notices []Notice) []Part {
	const maxNotices = 2
	var lines []Part
	for _, n := range notices[:min(len(notices), maxNotices)] {
		lines = append(lines, NoticeLine(lang, n))
	}
	return lines
}
