package adapters

import (
	"strings"
	"testing"
)

func TestNeedsBox(t *testing.T) {
	for _, c := range []struct {
		message Message
		words   string
		ok      bool
	}{
		{Message{}, "", true},
		{Message{Text: "steps"}, "steps", true},
		{Message{Text: "help"}, "", false},
		{Message{Text: "steps\n" + tinyMaze}, "", false},
		{Message{Files: []File{{Name: "a.txt"}}}, "", false},
	} {
		words, ok := NeedsBox(&c.message)
		if words != c.words || ok != c.ok {
			t.Errorf("%+v: got %q and %t", c.message, words, ok)
		}
	}
}

func TestRefusal(t *testing.T) {
	r, _ := newTestRelay(new(strings.Builder))
	if text, refused := r.Refusal(&Interaction{Message: Message{Text: tinyMaze}}); refused {
		t.Errorf("refused a valid maze: %s", text)
	}
	text, refused := r.Refusal(&Interaction{Message: Message{Text: "2 3\nJ..\n.."}})
	if !refused || !strings.Contains(strings.ToLower(text), "row 2") {
		t.Errorf("a short row: got %q and %t", text, refused)
	}
	text, refused = r.Refusal(&Interaction{Message: Message{Text: tinyMaze}, BoxFull: true, Locale: "ko"})
	if !refused || !strings.Contains(text, "파일") {
		t.Errorf("a full box: got %q and %t", text, refused)
	}
}

func TestInteractionsWithoutVia(t *testing.T) {
	maze := Message{Ref: Ref{Channel: "c", ID: "m"}, Text: tinyMaze}
	for _, c := range []struct {
		name        string
		interaction Interaction
		want        string
		carries     bool
	}{
		{"slash command", Interaction{Message: Message{Text: tinyMaze}}, "1", true},
		{"box", Interaction{Words: "solve", Message: Message{Text: tinyMaze}}, "1", true},
		{"menu", Interaction{Words: "solve", Message: maze}, "1", false},
		{"press", Interaction{Words: "solve", Message: Message{Ref: maze.Ref}, Digest: textDigest(&maze)}, "1", false},
		{"stale press", Interaction{Words: "solve", Message: Message{Ref: maze.Ref}, Digest: "0123"}, "has changed", false},
	} {
		withRelay(t, func(t *testing.T, r *Relay, chat *memoryChat) {
			chat.messages[maze.ID] = maze
			response := responseTo(r, chat, &c.interaction)
			if !strings.Contains(firstSpan(response), c.want) || (response.Input != "") != c.carries {
				t.Errorf("%s: the response begins %q, and carries %q", c.name, firstSpan(response), response.Input)
			}
		})
	}
}

func TestAPressStillHasItsOldFields(t *testing.T) {
	reply := &Message{Ref: Ref{Channel: "c", ID: "reply"}, Text: tinyMaze}
	i := Button{Command: "steps", Message: "m", Digest: "0123"}.Press(reply, "ann", "")
	if i.Digest != "0123" || i.Message.Ref != (Ref{Channel: "c", ID: "m"}) || i.Message.Text != "" {
		t.Errorf("with its maze in another message: %+v", i)
	}
	i = Button{Command: "steps"}.Press(reply, "ann", "")
	if i.Message.Text != tinyMaze {
		t.Errorf("with its maze in the reply: %+v", i)
	}
}
