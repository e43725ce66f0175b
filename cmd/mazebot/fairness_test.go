package main

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"mazebot/adapters/chattest"
)

// These tests check that one request does not have to wait for another.

func TestHungDownloadsHoldUpNobodyElse(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		const hung = 8
		release := make(chan struct{})
		p.Inject(chattest.Fault{Route: "/attachments/", Hold: release, Times: hung})
		for n := range hung {
			p.Send(message{Channel: strconv.Itoa(1 + n%2), User: strconv.Itoa(300 + n), Files: []chattest.File{textFile("a.txt", fireMaze)}})
		}
		p.AwaitCalls("/attachments/", hung)

		p.Send(message{Channel: "1", Files: []chattest.File{textFile("b.txt", iceMaze)}})
		p.Press(p.AwaitPosts(1)[0], "Steps")
		p.AwaitPosts(2)
		p.Send(message{Channel: "2", Mention: true, Text: "picture\n" + ghostMaze})
		wantVerdicts(t, p.AwaitPosts(3), "14", "14", "Yes")
		if calls := p.Calls("/attachments/"); calls != hung+2 {
			t.Errorf("%d downloads: the hung ones timed out first", calls)
		}
		close(release)
		posts := s.finish(p)
		if len(posts) != hung+3 {
			t.Errorf("%d replies", len(posts))
		}
	})
}

func TestAFileAndACommandInABusyChannel(t *testing.T) {
	t.Parallel()
	slack := chattest.NewSlack(t)
	slack.PostInterval = time.Second
	start(t, slack)
	const crowd = 7
	for n := range crowd {
		slack.Send(message{User: strconv.Itoa(300 + n), Text: fireMaze})
	}
	slack.Send(message{Files: []chattest.File{textFile("a.txt", iceMaze)}})
	slack.Slash("rules ghost")
	posts := slack.AwaitPosts(crowd + 2)
	position := func(text string) int {
		return slices.IndexFunc(posts, func(p chattest.Post) bool { return strings.Contains(p.Text, text) })
	}
	file := position("BOJ 20926")
	command := position("Softeer 7726")
	if file < 0 || file > crowd || command < 0 || command > crowd/2 {
		t.Errorf("the file's reply is number %d, and the command's %d", file, command)
	}
}
