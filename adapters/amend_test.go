package adapters

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"testing"
	"time"

	"mazebot/bot"
)

// A platform that is no Amender cannot change a quiz's buttons, which count its revealers.
func TestWithoutAnAmenderOnlySolversAreListed(t *testing.T) {
	withRelay(t, func(t *testing.T, r *Relay, chat *memoryChat) {
		quiz := responseTo(r, chat, &Interaction{Via: bot.ViaSlash, User: "setter", Message: Message{Text: "quiz\n" + tinyMaze}})
		answer, _ := ParseButton(quiz.ButtonID(quiz.Buttons[0]))
		reveal, _ := ParseButton(quiz.ButtonID(quiz.Buttons[1]))
		pressed := &Message{Ref: Ref{ID: "quiz"}, Own: true, Text: quiz.Input, Button: answer, Users: quiz.Users()}

		var listed []string
		for _, i := range []*Interaction{reveal.Press(pressed, "bob", ""), answer.Submit(Message{Text: "1"}, pressed, "cho")} {
			i.Detached = true
			i.Update = func(_ context.Context, post *Post) error {
				listed = post.Users()
				return nil
			}
			responseTo(r, chat, i)
		}
		r.Close(t.Context())
		if !slices.Equal(listed, []string{"setter", "cho"}) {
			t.Errorf("the quiz names %v", listed)
		}
	})
}

// Where the bot cannot read the channel, each press shows the list as it was before any answer.
func TestAListThatCannotBeReadLosesNobody(t *testing.T) {
	withRelay(t, func(t *testing.T, r *Relay, chat *memoryChat) {
		quiz := responseTo(r, chat, &Interaction{Via: bot.ViaSlash, User: "setter", Message: Message{Text: "quiz\n" + tinyMaze}})
		button, _ := ParseButton(quiz.ButtonID(quiz.Buttons[0]))
		pressed := &Message{Ref: Ref{ID: "quiz"}, Own: true, Text: quiz.Input, Button: button, Users: quiz.Users()}

		var listed []string
		updates := 0
		update := func(ctx context.Context, post *Post) error {
			updates++
			if updates == 2 {
				return errors.ErrUnsupported
			}
			listed = post.Users()
			return sleep(ctx, time.Second)
		}
		want := []string{"setter"}
		for n := range 30 {
			user := strconv.Itoa(n)
			want = append(want, user)
			i := button.Submit(Message{Text: "1"}, pressed, user)
			i.Detached = true
			i.Update = update
			responseTo(r, chat, i)
			time.Sleep(110 * time.Millisecond)
		}
		r.Close(t.Context())
		if !slices.Equal(listed, want) || updates > 6 {
			t.Errorf("after %d updates: %v", updates, listed)
		}
	})
}
