package adapters

import (
	"strings"
	"testing"

	"mazebot/bot"
)

// Buttons that are already in people's chats have IDs like this one.
func TestVersion1ButtonsStillWork(t *testing.T) {
	m := &Message{Text: "```\n1 2\nJ.\n```", Files: []File{{ID: "F1"}}}
	got, ok := ParseButton("v1:steps:ko:1700000000.000100:deb3eaf0ad6510f1")
	want := Button{Command: "steps", Language: bot.Korean, Message: "1700000000.000100", Digest: textDigest(m)}
	if !ok || got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if _, ok := ParseButton("v9:steps:ko::"); ok {
		t.Error("read a version that it does not know")
	}
}

func TestTheLongestButtonIDFits(t *testing.T) {
	const (
		longestCommand = 56
		longestID      = "18446744073709551615"
		discordLimit   = 100
	)
	want := Button{
		Command:  strings.Repeat("c", longestCommand),
		Language: bot.Korean,
		Message:  longestID,
		Digest:   textDigest(&Message{}),
	}
	id := (&Post{buttonBase: want}).ButtonID(bot.Button{Command: want.Command})
	if got, _ := ParseButton(id); got != want || len(id) > discordLimit {
		t.Errorf("%s, of %d characters, reads as %+v", id, len(id), got)
	}
}
