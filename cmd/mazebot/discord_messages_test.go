package main

import (
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

func TestDiscordRolesThreadsSpoilersAndUnknownEvents(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.Locale = "ko"
	s := start(t, d, "MAZEBOT_CHANNELS=100")
	wantText(t, d.Commands(), `"name":"maze"`, `"ko":"미로"`, `"autocomplete":true`, `"type":11`, `"name":"Solve maze"`)

	d.Dispatch("MESSAGE_CREATE", `{"id":5}`)
	d.Dispatch("INTERACTION_CREATE", `{"id":"6","type":99}`)
	d.Dispatch("SOMETHING_NEW", `[]`)
	d.Dispatch("MESSAGE_CREATE", `{"id":"7","author":{"id":"8","bot":true},"components":[{"type":17,"components":[{"type":10}]}]}`)
	d.Dispatch("THREAD_CREATE", `{"id":"101","parent_id":"100"}`)
	inThread := d.Send(message{Channel: "101", Text: fireMaze})
	d.Send(message{Channel: "5", Text: "<@&" + chattest.DiscordRole + "> N.D"})
	d.Send(message{Files: []chattest.File{textFile("SPOILER_quiz.txt", iceMaze)}})
	d.SlashOptions(map[string]string{"command": "steps", "kind": "ice"}, textFile("a.txt", iceMaze))
	d.SlashOptions(map[string]string{"command": "gen", "kind": "fire", "text": "1x1 5"})
	posts := d.AwaitPosts(4)
	wantText(t, replyTo(t, posts, inThread).Text, "BOJ 4179 불!")
	wantVerdicts(t, posts, "4", "Yes", "14", "1")

	d.Dispatch("MESSAGE_DELETE_BULK", `{"channel_id":"101","ids":["`+inThread+`"]}`)
	wantVerdicts(t, s.finish(d), "Yes", "14", "1")
}

func TestDiscordFlagsAndTitlesOfFiles(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	s := start(t, d)
	hidden := textFile("a.txt", iceMaze)
	hidden.Spoiler = true
	d.Send(message{Files: []chattest.File{hidden}})
	d.Send(message{Mention: true, Files: []chattest.File{{Name: "예제 1.png", ContentType: "image/png", Size: 10}}})
	d.AwaitPosts(1)
	posts := s.finish(d)
	if len(posts) != 1 || !strings.Contains(posts[0].Text, "`예제 1.png`") {
		t.Errorf("%+v", posts)
	}
}
