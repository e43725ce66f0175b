package main

import (
	"strconv"
	"testing"
	"time"

	"mazebot/adapters/chattest"
)

func TestDiscordTextAndFilesShareAChannelsLimit(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.PostInterval = 400 * time.Millisecond
	start(t, d)
	const each = 8
	for i := range each {
		d.Send(message{User: strconv.Itoa(i), Text: fireMaze})
		d.Send(message{User: strconv.Itoa(i), Files: []chattest.File{textFile("a.txt", fireMaze)}})
	}
	d.AwaitPosts(2 * each)
	if d.InvalidRequests() != 0 {
		t.Errorf("%d invalid requests", d.InvalidRequests())
	}
}

func TestDiscordGlobalLimitLosesNothing(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.GlobalInterval = time.Second
	s := start(t, d)
	const count = 120
	for i := range count {
		d.Send(message{Channel: strconv.Itoa(i), User: strconv.Itoa(i), Text: fireMaze})
	}
	d.AwaitPosts(count)
	// At most 70 are under way at the first 429. Unpaced, they would draw 20 more.
	posts := s.finish(d)
	if len(posts) != count || d.InvalidRequests() > 80 {
		t.Errorf("%d replies and %d invalid requests", len(posts), d.InvalidRequests())
	}
}

func TestDiscordAsksAReadOnlyChannelOnlyOnce(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	s := start(t, d)
	d.SetReadOnly("100", true)
	for range 5 {
		d.Send(message{Text: fireMaze})
	}
	s.awaitLog("(?s)(check the bot's permissions.*){5}")
	if d.InvalidRequests() != 2 { // as a reply, and as a plain message
		t.Errorf("%d invalid requests", d.InvalidRequests())
	}
	d.SetReadOnly("100", false)
	d.Send(message{Text: iceMaze})
	wantVerdicts(t, s.finish(d), "14")
}

func TestDiscordOffersFilesOnlyOnceWhereTheyAreRefused(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.DenyFiles = true
	start(t, d)
	for range 3 {
		d.Send(message{Text: corridor(40)})
	}
	wantVerdicts(t, d.AwaitPosts(3), "39", "39", "39")
	if d.InvalidRequests() != 1 {
		t.Errorf("%d invalid requests", d.InvalidRequests())
	}
}
