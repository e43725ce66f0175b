//go:build slow

package main

// In each of these tests the bot identifies twice, and has to wait the five
// seconds that Discord requires in between.

import (
	"testing"

	"mazebot/adapters/chattest"
)

func TestDiscordStartsANewSession(t *testing.T) {
	t.Parallel()
	for name, mishap := range map[string]chattest.Mishap{"op 9": chattest.InvalidSession, "4007": {Close: 4007}, "4009": {Close: 4009}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := chattest.NewDiscord(t)
			s := start(t, d)
			d.Send(message{Text: fireMaze})
			d.Disrupt(mishap)
			d.AwaitConnections(2)
			d.Send(message{Text: iceMaze})
			wantVerdicts(t, s.finish(d), "4", "14")
			if d.Identifies() != 2 || d.Calls("/resume") != 0 || d.Calls("/commands") != 1 {
				t.Errorf("%d identifies, %d resumes, %d registrations", d.Identifies(), d.Calls("/resume"), d.Calls("/commands"))
			}
		})
	}
}

func TestDiscordShardsTakeTurns(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.MaxConcurrency = 1
	start(t, d, "DISCORD_SHARD_ID=0", "DISCORD_SHARD_COUNT=2")
	start(t, d, "DISCORD_SHARD_ID=1", "DISCORD_SHARD_COUNT=2")
	if d.Identifies() != 2 {
		t.Errorf("%d identifies", d.Identifies())
	}
}

func TestDiscordWithoutItsIntentOrPermissions(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.DenyContentIntent, d.DenyHistory = true, true
	s := start(t, d)
	s.awaitLog("turn on Message Content Intent")
	s.awaitLog(`oauth2/authorize\?client_id=901`)
	d.Send(message{Text: iceMaze})
	d.Send(message{Text: fireMaze, Mention: true})
	wantVerdicts(t, s.finish(d), "4")
}

func TestDiscordButtonsOfAMentionNeedNoContentIntent(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.DenyContentIntent = true
	start(t, d)
	d.Send(message{Text: iceMaze, Mention: true})
	d.Press(d.AwaitPosts(1)[0], "Steps")
	wantVerdicts(t, d.AwaitPosts(2), "14", "14")
}

func TestDiscordButtonsOfTheMenuNeedNoContentIntent(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.DenyContentIntent = true
	wantButtonsWorkWithoutReading(t, d)
}
