package adapters

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"mazebot/bot"
)

// answerWithButton posts a message, and returns its answer's button with the given label.
func answerWithButton(t *testing.T, r *Relay, chat *memoryChat, m Message, label string) Button {
	answers := make(chan *Post, 1)
	chat.beforePut = func(_ context.Context, _ *Message, post *Post) error {
		answers <- post
		return nil
	}
	chat.messages[m.ID] = m
	r.Handle(chat, &Event{Message: m})
	answer := <-answers
	for _, b := range answer.Buttons {
		if b.Label == label {
			button, _ := ParseButton(answer.ButtonID(b))
			return button
		}
	}
	t.Fatalf("no %s among %v", label, answer.Buttons)
	return Button{}
}

func TestAPressChecksItsMessage(t *testing.T) {
	const fileSize = len(tinyMaze)
	for _, c := range []struct {
		name      string
		change    func(*memoryChat)
		want      string
		downloads int
	}{
		{"unchanged", func(*memoryChat) {}, "1", 1},
		{"deleted", func(c *memoryChat) { delete(c.messages, "m") }, "is gone", 0},
		{"text edited", func(c *memoryChat) {
			m := c.messages["m"]
			m.Text = "edited"
			c.messages["m"] = m
		}, "has changed", 0},
		{"file edited in place", func(c *memoryChat) { c.files["a.txt"] = "1 2\n.J" }, "has changed", 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			withRelay(t, func(t *testing.T, r *Relay, chat *memoryChat) {
				m := postedFile("c", "ann", "m", File{ID: "f", Name: "a.txt", Size: fileSize}).Message
				button := answerWithButton(t, r, chat, m, "Steps")
				c.change(chat)
				chat.downloadedBytes.Store(0)

				i := button.Press(&Message{Ref: Ref{Channel: "c", ID: "reply"}}, "bob", "")
				response := responseTo(r, chat, i)
				if got := firstSpan(response); !strings.Contains(got, c.want) {
					t.Errorf("the response begins %q", got)
				}
				if got := int(chat.downloadedBytes.Load()) / fileSize; got != c.downloads {
					t.Errorf("%d downloads, want %d", got, c.downloads)
				}
			})
		})
	}
}

func TestTheBotIsNeverGivenAChangedFile(t *testing.T) {
	withRelay(t, func(t *testing.T, r *Relay, chat *memoryChat) {
		m := postedFile("c", "ann", "m", File{ID: "f", Name: "a.txt"}).Message
		button := answerWithButton(t, r, chat, m, "Steps")
		chat.files["a.txt"] = "1 2\n.J"

		i := button.Press(&Message{Ref: Ref{Channel: "c", ID: "reply"}}, "bob", "")
		reply, err := r.newPressRequest(chat, i, time.Now()).source.Parent(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if _, err := reply.Source.Parent(t.Context()); !errors.Is(err, bot.ErrChanged) {
			t.Errorf("got %v, want %v", err, bot.ErrChanged)
		}
	})
}
