package main

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

// A slackSession is a local Slack that also reads the bot's posts one by one. It is
// still a [chattest.Platform].
type slackSession struct {
	*chattest.Slack
	t    *testing.T
	seen int
}

func newSlackSession(t *testing.T) *slackSession { return &slackSession{Slack: newSlack(t), t: t} }

func (s *slackSession) next(private bool, parts ...string) chattest.Post {
	s.t.Helper()
	s.seen++
	post := s.AwaitPosts(s.seen)[s.seen-1]
	wantText(s.t, post.Text, parts...)
	if post.Private != private {
		s.t.Errorf("private is %v: %s", post.Private, post.Text)
	}
	return post
}

func (s *slackSession) public(parts ...string) chattest.Post {
	s.t.Helper()
	return s.next(false, parts...)
}

func (s *slackSession) private(parts ...string) chattest.Post {
	s.t.Helper()
	return s.next(true, parts...)
}

// awaitPost waits until a post meets a condition.
func (s *slackSession) awaitPost(post chattest.Post, what string, done func(chattest.Post) bool) chattest.Post {
	s.t.Helper()
	matches := func(p chattest.Post) bool { return p.ID == post.ID && done(p) }
	posts := s.Await(what, func(posts []chattest.Post) bool { return slices.ContainsFunc(posts, matches) })
	return posts[slices.IndexFunc(posts, matches)]
}

func (s *slackSession) awaitFile(post chattest.Post, name string) chattest.File {
	s.t.Helper()
	post = s.awaitPost(post, name, func(p chattest.Post) bool { return p.File(name).Data != nil })
	return post.File(name)
}

func (s *slackSession) awaitText(post chattest.Post, text string) chattest.Post {
	s.t.Helper()
	return s.awaitPost(post, text, func(p chattest.Post) bool { return strings.Contains(p.Text, text) })
}

func TestSlackAnswersInTheUsersLanguage(t *testing.T) {
	s := newSlackSession(t)
	s.SetLocale("U1", "ko-KR")
	start(t, s)
	for range 2 {
		s.Send(message{User: "U1", Text: fireMaze})
		s.public("BOJ 4179 불!")
		s.Send(message{User: "U2", Text: fireMaze})
		s.public("BOJ 4179 Fire!")
	}
	s.Send(message{User: "U3", Text: "lunch?"})
	s.SlashAs("U1", "", "")
	wantText(t, s.AwaitBox("U1")[0], "미로")
	if s.Calls("users.info") != 2 {
		t.Errorf("%d look-ups, want one for each user who was answered", s.Calls("users.info"))
	}
}

func TestSlackDoesNotWaitForALocale(t *testing.T) {
	s := newSlackSession(t)
	s.Inject(chattest.Fault{Route: "users.info", Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"600"}}, Times: -1})
	start(t, s)
	for _, user := range []string{"U1", "U2"} {
		s.Send(message{User: user, Text: fireMaze})
		s.public("Fire")
	}
	if calls := s.Calls("users.info"); calls != 1 {
		t.Errorf("%d look-ups", calls)
	}
}

func TestSlackIsQuietWithoutUsersRead(t *testing.T) {
	s := newSlackSession(t)
	removeScope(s.Slack, "users:read")
	bot := start(t, s)
	s.Send(message{Text: ghostMaze, FromBot: true, Mention: true})
	s.Slash(fireMaze)
	s.public("Fire", "<@U200>")
	wantVerdicts(t, bot.finish(s), "4")
	if log, _ := bot.log.snapshot(); s.Calls("users.info") != 0 || strings.Contains(log, "WARN") || !slices.Equal(s.Names(), []string{"handle.U200"}) {
		t.Errorf("%d look-ups, the names %q, and the log:\n%s", s.Calls("users.info"), s.Names(), log)
	}
}

func TestSlackSaysWhoAsked(t *testing.T) {
	s := newSlackSession(t)
	start(t, s)
	s.SlashAs("U1", "", iceMaze)
	s.PressAs("U2", s.public("*14*", "<@U1>"), "Steps")
	s.public("Slide 3", "<@U2>")
	if names := s.Names(); !slices.Equal(names, []string{"Name of U1", "Name of U2"}) {
		t.Errorf("names %q", names)
	}
}

func TestSlackAppHome(t *testing.T) {
	s := newSlackSession(t)
	s.SetLocale("U1", "ko-KR")
	start(t, s)
	wantText(t, s.OpenHome("U1"), "반례")
	help, maze, _ := strings.Cut(s.OpenHome("U2"), "```")
	wantText(t, help, "traps")
	s.Send(message{Direct: true, Text: "```" + maze})
	s.public("BOJ")
}

func TestSlackPasteBoxTakesAFile(t *testing.T) {
	s := newSlackSession(t)
	start(t, s)
	s.Slash("picture")
	s.SubmitBoxAs("", "", textFile("a.txt", corridor(2000)))
	s.public("*1999*")
	s.Slash("")
	s.SubmitBox("")
	s.private("no maze")
	s.Slash("")
	s.SubmitBoxAs("", "", textFile("b.txt", corridor(40)))
	picture := s.awaitFile(s.public("*39*"), "maze.png")
	if !strings.Contains(picture.Alt, "39") {
		t.Errorf("alt text %q", picture.Alt)
	}
}

func TestSlackPasteBoxWithoutFilesRead(t *testing.T) {
	s := newSlackSession(t)
	removeScope(s.Slack, "files:read")
	start(t, s)
	s.Slash("")
	s.SubmitBox(iceMaze)
	s.public("*14*")
}

func TestSlackBoxThatWasOpenForLong(t *testing.T) {
	s := newSlackSession(t)
	start(t, s)
	s.Slash("")
	s.AwaitBox("")
	s.ExpireResponses()
	s.SubmitBox(iceMaze)
	s.public("*14*")

	s.Press(s.quiz(), "Answer")
	s.AwaitBox("")
	s.ExpireResponses()
	s.SubmitBox("5")
	s.private("Wrong")
}

func TestSlackBoxOfTheFirstRelease(t *testing.T) {
	s := newSlackSession(t)
	start(t, s)
	s.Deliver("interactive", `{"type":"view_submission","user":{"id":"U1"},"view":{"callback_id":"v1:box",
		"private_metadata":"C100\n`+s.URL()+`/respond/1\nko\ncheck 1","state":{"values":{"maze":{"maze":{"value":"1 2\nJ."}}}}}}`)
	s.public("맞았습니다")
}

func TestSlackPressOnAPrivateReply(t *testing.T) {
	s := newSlackSession(t)
	start(t, s)
	s.Slash("rules")
	question := s.private()
	s.Press(question, question.Buttons[0].Label)
	rules := s.private("BOJ")
	if rules.ReplyTo != "" {
		t.Errorf("%+v", rules)
	}
}

func TestSlackTraps(t *testing.T) {
	s := newSlackSession(t)
	start(t, s)
	id := s.Send(message{Mention: true, Text: "traps ice"})
	traps := s.public("10 traps")
	traps = s.awaitPost(traps, "the zip", func(p chattest.Post) bool { return len(p.Files) > 0 && strings.HasSuffix(p.Files[0].Name, ".zip") })
	outputs := strings.Repeat("-1 ", 10)
	s.Press(traps, "Enter outputs")
	s.SubmitBox(outputs)
	byBox := s.public()
	s.Send(message{ReplyTo: id, Text: "thanks"})
	s.Send(message{ReplyTo: id, Text: "check ice " + outputs})
	typed := s.public()
	if verdict(typed) != verdict(byBox) || typed.ReplyTo != id || byBox.ReplyTo != id {
		t.Errorf("by the box: %+v\ntyped: %+v", byBox, typed)
	}
}

func TestSlackLooksBackToTheLatestMazeInAThread(t *testing.T) {
	s := newSlackSession(t)
	start(t, s, "MAZEBOT_CHANNELS=none")
	id := s.Send(message{Text: "this week's thread"})
	s.Send(message{ReplyTo: id, Text: fireMaze})
	for range 250 { // more than a page
		s.Send(message{ReplyTo: id, Text: "hm"})
	}
	s.Send(message{ReplyTo: id, Text: iceMaze})
	s.Send(message{ReplyTo: id, Text: ghostMaze, FromBot: true})
	s.Send(message{ReplyTo: id, Mention: true, Text: "steps"})
	s.Press(s.public("Slide 3"), "Times")
	s.public("cheapest cost")
}

func TestSlackMentionWithALink(t *testing.T) {
	s := newSlackSession(t)
	start(t, s, "MAZEBOT_CHANNELS=none")
	reply := s.Send(message{ReplyTo: s.Send(message{Text: fireMaze}), Text: iceMaze})
	id := s.Send(message{Mention: true, Text: "steps", Link: reply})
	steps := s.public("Slide 3")
	s.Preview(id)
	s.Press(steps, "Times")
	s.public("cheapest cost")

	// The asker may not be in that channel, so it takes Slack's preview to show that they are.
	id = s.Send(message{Mention: true, Link: s.Send(message{Channel: "C2", Text: ghostMaze})})
	s.private()
	s.Preview(id)
	s.public("*Yes*")
}

func TestSlackSnippetEditedUnannounced(t *testing.T) {
	s := newSlackSession(t)
	start(t, s)
	id := s.Send(message{Files: []chattest.File{textFile("a.txt", fireMaze)}})
	answer := s.public("*4*")
	s.EditSnippet(id, iceMaze, false)
	s.Press(answer, "Steps")
	s.private("has changed")
}

func TestSlackButtonsChooseAProblem(t *testing.T) {
	s := newSlackSession(t)
	start(t, s)
	const grid = "3 3\n011\n111\n110"
	for _, ask := range []func(){func() { s.Slash(grid) }, func() { s.Send(message{Mention: true, Text: grid}) }} {
		ask()
		question := s.public()
		dig := slices.IndexFunc(question.Buttons, func(b chattest.Button) bool { return strings.Contains(b.Label, "1261") })
		if dig < 0 {
			t.Fatalf("%+v", question)
		}
		s.Press(question, question.Buttons[dig].Label)
		s.Press(s.public("*3*", "1261"), "Times")
		s.public("1261")
	}
}
