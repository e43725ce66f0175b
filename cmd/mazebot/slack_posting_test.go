package main

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

func TestSlackKoreanKeepsItsStyles(t *testing.T) {
	slack := newSlack(t)
	start(t, slack, "MAZEBOT_LANG=ko")
	slack.Send(message{Text: corridor(1500)})
	wantText(t, slack.AwaitPosts(1)[0].Text, "`overlay.txt`에")
}

func TestSlackEditsALongKoreanReply(t *testing.T) {
	slack := newSlack(t)
	s := start(t, slack, "MAZEBOT_LANG=ko")
	id := slack.Send(message{Text: fireMaze, Mention: true})
	slack.AwaitPosts(1)
	slack.Edit(id, strings.Repeat(fenced("2 3\nJ..\n..")+"\n", 30))
	post := s.finish(slack)[0]
	if post.Edits != 1 || len(post.Text) <= 4000 {
		t.Errorf("%d edits, and %d bytes", post.Edits, len(post.Text))
	}
}

func TestSlackLeavesNoMessageOfADeletedUpload(t *testing.T) {
	slack := newSlack(t)
	slack.SlowShares = true
	s := start(t, slack)
	id := slack.Send(message{Text: corridor(1500)})
	awaitVerdict(slack, "1499", 1)
	slack.Edit(id, corridor(40))
	s.finish(slack)
	if slack.Shares() != 1 {
		t.Errorf("%d messages of uploads after an edit", slack.Shares())
	}
	s = start(t, slack)
	slack.Delete(id)
	s.finish(slack)
	if slack.Shares() != 0 {
		t.Errorf("%d messages of uploads after a deletion", slack.Shares())
	}
}

func TestSlackCommandsDoNotWaitForTheChannel(t *testing.T) {
	slack := newSlack(t)
	start(t, slack)
	id := slack.Send(message{Text: fireMaze})
	answer := slack.AwaitPosts(1)[0]
	release := make(chan struct{})
	defer close(release)
	slack.Inject(chattest.Fault{Route: "chat.postMessage", Hold: release, Times: -1})
	slack.Send(message{Text: iceMaze})
	slack.AwaitCalls("chat.postMessage", 2)

	slack.Slash("rules ice")
	slack.Press(answer, "Times")
	slack.Menu(id)
	for _, post := range slack.AwaitPosts(4)[1:] {
		if inThread := !strings.Contains(post.Text, "20926"); post.Private || (post.ReplyTo == id) != inThread {
			t.Errorf("%+v", post)
		}
	}
}

// The first release posted a section of markup, and put the command in a button's value.
func TestSlackReplyOfTheFirstRelease(t *testing.T) {
	slack := newSlack(t)
	s := start(t, slack, "MAZEBOT_CHANNELS=none")
	id := slack.Send(message{Text: fireMaze})
	s.finish(slack)
	blocks := fmt.Sprintf(`[{"type":"section","block_id":"v1:%s:","text":{"type":"mrkdwn","text":"*4*","verbatim":true}},{"type":"actions","elements":[
		{"type":"button","action_id":"v1:times:en:%[1]s:199967801b052f80","value":"times","text":{"type":"plain_text","text":"Times"}}]}]`, id)
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	resp, err := client.PostForm(slack.URL()+"/api/chat.postMessage",
		url.Values{"token": {chattest.SlackBotToken}, "channel": {"C100"}, "thread_ts": {id}, "text": {"*4*"}, "blocks": {blocks}})
	if err != nil {
		t.Fatal(err)
	}
	resp.Body.Close()
	old := replyTo(t, slack.Posts(), id)

	s = start(t, slack)
	slack.Press(old, "Times")
	wantText(t, slack.AwaitPosts(3)[2].Text, "catches fire")
	slack.Edit(id, iceMaze)
	now := replyTo(t, s.finish(slack), id)
	if now.ID != old.ID || verdict(now) != "14" {
		t.Errorf("%+v", now)
	}
}

func TestSlashWhereSlackBotIsNotAMember(t *testing.T) {
	slack := newSlack(t)
	slack.NotInChannel = true
	start(t, slack)
	slack.Slash(corridor(40))
	post := slack.AwaitPosts(1)[0]
	wantText(t, post.Text, "*39*", "could not attach")
	if post.Private {
		t.Error("the answer is private")
	}
}

func TestSlackButtonsOfTheMenuWorkWhereTheBotCannotRead(t *testing.T) {
	t.Parallel()
	for name, deny := range map[string]func(*chattest.Slack){
		"not a member":     func(s *chattest.Slack) { s.NotInChannel = true },
		"no history scope": func(s *chattest.Slack) { removeScope(s, "channels:history") },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSlackSession(t)
			deny(s.Slack)
			start(t, s, "MAZEBOT_CHANNELS=none")
			s.Menu(s.Send(message{Text: iceMaze}))
			s.Press(s.public("*14*"), "Steps")
			s.Press(s.public("Slide 3"), "Times")
			s.public("cheapest cost")
		})
	}
}

func TestSlackSlashIsAnsweredWhenThePostFails(t *testing.T) {
	slack := newSlack(t)
	start(t, slack)
	for i, fault := range []chattest.Fault{{Status: http.StatusServiceUnavailable}, {Status: 200, Body: `{"ok":false,"error":"restricted_action"}`}} {
		fault.Route = "chat.postMessage"
		slack.Inject(fault)
		slack.Slash(corridor(40))
		post := slack.AwaitPosts(i + 1)[i]
		if verdict(post) != "39" || !post.Private {
			t.Errorf("%+v", post)
		}
	}
}
