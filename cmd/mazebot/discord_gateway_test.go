package main

import (
	"strings"
	"testing"
	"time"

	"mazebot/adapters/chattest"
)

func TestDiscordResumes(t *testing.T) {
	t.Parallel()
	for name, disrupt := range map[string]func(*chattest.Discord){
		"dropped socket":      (*chattest.Discord).Drop,
		"op 7":                func(d *chattest.Discord) { d.Disrupt(chattest.Reconnect) },
		"op 7 as first frame": func(d *chattest.Discord) { d.Script(chattest.Reconnect); d.Drop() },
		"resumable op 9":      func(d *chattest.Discord) { d.Disrupt(chattest.Mishap{Frame: `{"op":9,"d":true}`}) },
		"close 4000":          func(d *chattest.Discord) { d.Disrupt(chattest.Mishap{Close: 4000}) },
		"missed heartbeats":   func(d *chattest.Discord) { d.Disrupt(chattest.Mishap{Mute: true}) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := chattest.NewDiscord(t)
			d.Heartbeat = 500 * time.Millisecond
			s := start(t, d)
			d.Send(message{Text: fireMaze})
			d.AwaitPosts(1)
			disrupt(d)
			d.Send(message{Text: iceMaze}) // while it is away
			s.awaitLog(`(?s)"connected".*"connected"`)
			_, metrics := s.get("/metrics")
			wantVerdicts(t, s.finish(d), "4", "14")
			if d.Identifies() != 1 || strings.Contains(metrics, `mazebot_reconnects_total{platform="discord"} 0`) {
				t.Errorf("%d identifies, and these metrics:\n%s", d.Identifies(), metrics)
			}
		})
	}
}

func TestDiscordKeepsAHealthyConnection(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.Heartbeat = 500 * time.Millisecond
	start(t, d)
	d.AwaitCalls("heartbeat", 3)
	if d.Calls("/resume") != 0 {
		t.Error("it reconnected")
	}
}

func TestDiscordHeartbeatsWhenAsked(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.Heartbeat = 1000 * time.Hour
	start(t, d)
	d.RequestHeartbeat()
	d.AwaitCalls("heartbeat", 1)
}

func TestDiscordKeepsTheDaysLastSession(t *testing.T) {
	t.Parallel()
	soon, tomorrow := chattest.NewDiscord(t), chattest.NewDiscord(t)
	soon.SessionsLeft = 1
	soon.SessionsReset = time.Second
	tomorrow.SessionsLeft = 1
	start(t, soon) // the server fails the test if that is before the reset

	s := launch(t, []chattest.Platform{tomorrow})
	s.awaitLog(`waiting to start a session.*"sessions_left_today":1`)
	status := s.stop()
	if status != 0 || tomorrow.Identifies() != 0 {
		t.Errorf("exit status %d, after %d identifies", status, tomorrow.Identifies())
	}
}

func TestDiscordStatusNamesTheCommand(t *testing.T) {
	t.Parallel()
	for language, want := range map[string]string{"auto": "type /maze", "ko": "/maze를"} {
		d := chattest.NewDiscord(t)
		start(t, d, "MAZEBOT_LANG="+language)
		wantText(t, d.Status(), want)
	}
}
