package main

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"mazebot/adapters/chattest"
)

// These tests are about replies that could be doubled, unwanted or lost.

func TestAnEditOnAnotherReplicaOvertakesTheFirstReply(t *testing.T) {
	t.Parallel()
	slack := chattest.NewSlack(t)
	first, second := start(t, slack), start(t, slack)
	slack.Inject(chattest.Fault{Route: "chat.postMessage", Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"2"}}})
	id := slack.Send(message{Text: fireMaze})
	slack.AwaitCalls("chat.postMessage", 1)
	slack.Edit(id, iceMaze) // the connections take turns
	first.awaitLog("replied")
	second.awaitLog("replied")
	first.stop()
	second.stop()
	wantVerdicts(t, slices.DeleteFunc(slack.Posts(), func(p chattest.Post) bool { return p.Deleted }), "14")
}

func TestAFailedDownloadDoesNotDeleteAReply(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		id := p.Send(message{Files: []chattest.File{textFile("a.txt", fireMaze)}})
		p.AwaitPosts(1)
		p.Inject(chattest.Fault{Route: "/attachments/", Status: http.StatusNotFound})
		p.Edit(id, "why?", textFile("a.txt", fireMaze))
		wantText(t, replyTo(t, s.finish(p), id).Text, "could not download")
	})
}

func TestOldMessagesCostNoReplyAndNoSearch(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	s := start(t, d)
	pinned := `{"id":"5","channel_id":"100","guild_id":"1","author":{"id":"8"},"pinned":true,"content":%q,"edited_timestamp":%q}`
	d.Dispatch("MESSAGE_UPDATE", fmt.Sprintf(pinned, fireMaze, time.Now().Add(-time.Hour).Format(time.RFC3339)))
	d.Dispatch("MESSAGE_DELETE_BULK", `{"channel_id":"100","ids":["6","7","8"]}`)
	wantVerdicts(t, s.finish(d))
	if d.Calls("/channels/100/") != 0 {
		t.Errorf("%d calls", d.Calls("/channels/100/"))
	}
}

func TestSlackInteractionsInAStuckChannelHoldUpNobodyElse(t *testing.T) {
	t.Parallel()
	slack := chattest.NewSlack(t)
	start(t, slack)
	release := make(chan struct{})
	defer close(release)
	slack.Inject(chattest.Fault{Route: "files.getUploadURLExternal", Hold: release, Times: -1})
	for user := range 8 {
		slash := `{"command":"/maze","text":"picture N.D","channel_id":"C1","user_id":"U%d","trigger_id":"%[1]d","is_enterprise_install":"false"}`
		slack.Deliver("slash_commands", fmt.Sprintf(slash, user))
	}
	slack.AwaitCalls("files.getUploadURLExternal", 1)
	slack.Send(message{Files: []chattest.File{textFile("a.txt", iceMaze)}})
	wantVerdicts(t, slack.AwaitPosts(1), "14")
}

func TestThrottledInteractionsGetAPrivateNotice(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		start(t, p)
		for range 40 {
			p.Slash("N.D")
		}
		if !slices.ContainsFunc(p.AwaitPosts(40), func(post chattest.Post) bool { return post.Private && strings.Contains(post.Text, "That is more") }) {
			t.Error("no notice")
		}
	})
}
