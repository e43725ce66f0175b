package bot

import (
	"slices"

	"mazebot/internal/catalog"
)

// A Notice is something to tell the user that is not about a maze's content.
type Notice struct {
	Topic Topic
	File  string // its name, for the topics about a file
	Limit int    // in bytes, for TooLarge
	Count int    // the requests that got no answer, for Restarting; 0 for only this one
}

// A Topic is what a notice is about.
type Topic string

// The topics about a file.
const (
	TooLarge   Topic = "too_large"
	NotText    Topic = "not_text"
	Unreadable Topic = "unreadable"
	SignIn     Topic = "sign_in"     // Slack sent its sign-in page for it
	FromParent Topic = "from_parent" // it is not text, so the maze is another message's
)

// The other topics.
const (
	NoMaze        Topic = "no_maze"
	FromThread    Topic = "from_thread" // the maze is the thread's first
	BoxFull       Topic = "box_full"
	SourceChanged Topic = "source_changed"
	SourceGone    Topic = "source_gone"
	Busy          Topic = "busy"
	SlowDown      Topic = "slow_down"
	Apology       Topic = "apology"
	Restarting    Topic = "restarting"
	Outside       Topic = "outside" // the bot is not in the channel, so it cannot send files

	filesRefused Topic = "files_refused"
	notOurs      Topic = "not_ours" // its File is the problem that was named
	mayBeSplit   Topic = "may_be_split"
)

// Notify returns the reply that gives a notice.
func (l Language) Notify(n Notice) Reply {
	reply := Reply{Parts: []Part{l.notice(n)}, Outcome: Noticed, language: l}
	if n.Count > 0 {
		reply.audience = everyone
	}
	return reply
}

func (l Language) notice(n Notice) Part {
	return l.line(catalog.Notice{Topic: string(n.Topic), File: inert(n.File), Limit: n.Limit, Requests: catalog.Count(n.Count)})
}

// closing words the notices that go with an answer. Unasked, a file that
// could not be read gets none.
func (l Language) closing(req *request) []Part {
	return l.notices(slices.DeleteFunc(slices.Clone(req.notices), func(n Notice) bool {
		return !req.asked && n.Topic != mayBeSplit
	}), true)
}

// notices words the first few notices. Beside a maze, a screenshot needs none.
func (l Language) notices(all []Notice, besideMaze bool) (parts []Part) {
	for _, n := range all {
		if len(parts) < 2 && (n.Topic != NotText || !besideMaze) {
			parts = append(parts, l.notice(n))
		}
	}
	return parts
}
