package main

import (
	"net/http"
	"testing"

	"mazebot/adapters/chattest"
)

func TestSlashCheckOfAFileIgnoresTheKind(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	start(t, d)
	d.SlashOptions(map[string]string{"command": "check", "kind": "fire", "text": "4"}, textFile("a.txt", fireMaze))
	wantVerdicts(t, d.AwaitPosts(1), "Right.")
}

func TestDiscordButtonsWorkWhereTheBotCannotRead(t *testing.T) {
	t.Parallel()
	for name, deny := range map[string]func(*chattest.Discord){
		"user install": func(d *chattest.Discord) { d.UserInstall, d.Outside = true, true },
		"no history":   func(d *chattest.Discord) { d.DenyHistory = true },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := chattest.NewDiscord(t)
			deny(d)
			wantButtonsWorkWithoutReading(t, d)
		})
	}
}

// wantButtonsWorkWithoutReading checks that the answer to "Solve maze" has working
// buttons, although the bot makes no call in the channel.
func wantButtonsWorkWithoutReading(t *testing.T, d *chattest.Discord) {
	t.Helper()
	start(t, d, "MAZEBOT_CHANNELS=none")
	d.Menu(d.Send(message{Text: iceMaze}))
	d.Press(d.AwaitPosts(1)[0], "Steps")
	d.Press(d.AwaitPosts(2)[1], "Times")
	wantVerdicts(t, d.AwaitPosts(3), "14", "14", "14")
	if reads := d.Calls("/channels/"); reads != 0 {
		t.Errorf("%d calls in the channel", reads)
	}
}

func TestDiscordSlowErrorIsPrivate(t *testing.T) {
	t.Parallel()
	for name, denyFiles := range map[string]bool{"with its file": false, "without it": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := chattest.NewDiscord(t)
			release := make(chan struct{})
			d.DenyFiles = denyFiles
			s := start(t, d)
			d.Inject(chattest.Fault{Route: "/attachments/", Hold: release})
			d.SlashOptions(nil, textFile("a.txt", "3 2\nT1O\n1RE"))
			d.AwaitCalls("/callback", 1)
			close(release)
			d.AwaitCalls("DELETE", 1)
			posts := s.finish(d)
			if len(posts) != 1 || !posts[0].Private || verdict(posts[0]) != "Not answered." {
				t.Errorf("%+v", posts)
			}
		})
	}
}

func TestDiscordLogsALostFollowUp(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	s := start(t, d)
	d.Inject(chattest.Fault{Route: "/webhooks/", Times: -1, Status: http.StatusNotFound, Body: `{"code":10008}`})
	d.Send(message{Text: fireMaze})
	d.Press(d.AwaitPosts(1)[0], "Animate")
	s.awaitLog("request failed.*code 10008")
}
