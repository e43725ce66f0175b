package main

import (
	"slices"
	"strings"
	"testing"

	"mazebot/adapters"
	"mazebot/adapters/chattest"
)

func TestSlackWithoutAScope(t *testing.T) {
	slack := newSlack(t)
	removeScope(slack, "files:read")
	s := start(t, slack)
	s.awaitLog("add files:read")
	slack.Send(message{Files: []chattest.File{textFile("unasked.txt", fireMaze)}})
	slack.Send(message{Mention: true, Files: []chattest.File{textFile("asked.txt", fireMaze)}})
	posts := s.finish(slack)
	if len(posts) != 1 {
		t.Fatalf("%+v", posts)
	}
	wantText(t, posts[0].Text, "asked.txt", "files:read")
}

func TestSlackConnectFileHasItsName(t *testing.T) {
	slack := newSlack(t)
	slack.Connect = true
	s := start(t, slack)
	slack.Send(message{Files: []chattest.File{textFile("a.txt", iceMaze)}})
	slack.Press(slack.AwaitPosts(1)[0], "Times")
	wantText(t, slack.AwaitPosts(2)[1].Text, "cheapest cost")
	id := slack.Send(message{Mention: true, Files: []chattest.File{{Name: "shot.png", ContentType: "image/png", Size: 10}}})
	wantText(t, slack.AwaitPosts(3)[2].Text, "`shot.png`")
	slack.Menu(id)
	wantText(t, slack.AwaitPosts(4)[3].Text, "`shot.png`")

	slack.Inject(chattest.Fault{Route: "files.info", Status: 200, Body: `{"ok":false,"error":"access_denied"}`})
	slack.Send(message{Files: []chattest.File{textFile("b.txt", fireMaze)}})
	wantVerdicts(t, slack.AwaitPosts(5)[4:], "4")
	s.finish(slack)
}

func TestSlackInlineCodeWithALinkInIt(t *testing.T) {
	slack := newSlack(t)
	s := start(t, slack)
	slack.Send(message{Mention: true, RichText: true, Text: "is `#N.D.G` safe?"})
	wantText(t, slack.AwaitPosts(1)[0].Text, "Softeer 7726", "6 columns")
	s.finish(slack)
}

func TestSlackPersonWhoPostsThroughAnApp(t *testing.T) {
	slack := newSlack(t)
	s := start(t, slack)
	slack.Send(message{Text: ghostMaze, FromBot: true, Mention: true})
	slack.Send(message{Text: ghostMaze, ThroughApp: true})
	id := slack.Send(message{Text: fireMaze, ThroughApp: true, Mention: true})
	awaitVerdict(slack, "4", 0)
	slack.Edit(id, iceMaze)
	awaitVerdict(slack, "14", 0)
	slack.Delete(id)
	awaitDeleted(slack, 0)
	wantVerdicts(t, s.finish(slack))
}

func TestSlackEditedSnippetUpdatesItsReply(t *testing.T) {
	slack := newSlack(t)
	s := start(t, slack)
	id := slack.Send(message{Files: []chattest.File{textFile("a.txt", fireMaze)}})
	slack.AwaitPosts(1)
	slack.EditSnippet(id, iceMaze, true)
	slack.Press(slack.Await("the edit", func(posts []chattest.Post) bool { return verdict(posts[0]) == "14" })[0], "Times")
	wantText(t, slack.AwaitPosts(2)[1].Text, "cheapest cost")
	wantVerdicts(t, s.finish(slack), "14", "14")
}

func TestSlackMessageThatMayHaveBeenSplit(t *testing.T) {
	s := newSlackSession(t)
	start(t, s)
	rows := func(count int) string { return "#########\n#J......#" + strings.Repeat("\n#.......#", count) }
	s.Send(message{Text: rows(397)})
	s.public("split")
	s.Send(message{Text: rows(300)})
	post := s.public()
	if strings.Contains(post.Text, "split") {
		t.Error(post.Text)
	}
}

// Earlier releases did not read a code block's language, and their buttons must keep matching.
func TestSlackLanguageOfABlockChangesNoAnswerAndNoDigest(t *testing.T) {
	s := newSlackSession(t)
	start(t, s)
	var digests []string
	for _, language := range []string{"", "python", "haskell", "d"} {
		s.Send(message{Text: fenced(fireMaze), RichText: true, Language: language})
		button, _ := adapters.ParseButton(s.public("*4*").Buttons[0].ID)
		digests = append(digests, button.Digest)
	}
	if len(slices.Compact(digests)) != 1 {
		t.Errorf("the digests are %q", digests)
	}
}
