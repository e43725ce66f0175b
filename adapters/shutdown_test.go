package adapters

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"mazebot/adapters/internal/fair"
	"mazebot/bot"
)

func TestCloseGivesUpAtItsDeadline(t *testing.T) {
	withRelay(t, func(t *testing.T, r *Relay, chat *memoryChat) {
		chat.beforePut = func(ctx context.Context, to *Message, _ *Post) error {
			if to.Channel == "stuck" {
				return sleep(ctx, time.Hour)
			}
			return nil
		}
		r.Handle(chat, postedMaze("stuck", "first", false))
		began := time.Now()
		ctx, cancel := context.WithTimeout(t.Context(), 7*time.Second)
		defer cancel()
		r.Close(ctx)
		synctest.Wait()
		r.Handle(chat, postedMaze("calm", "late", true))
		replies := chat.settledReplies()
		if time.Since(began) != 7*time.Second || len(replies) != 0 {
			t.Errorf("after %v: %v", time.Since(began), replies)
		}
	})
}

func TestCloseTellsWhoIsLeft(t *testing.T) {
	withRelay(t, func(t *testing.T, r *Relay, chat *memoryChat) {
		// Each channel takes about one post a second.
		var lines fair.Lines
		notices := make(chan string, 100)
		chat.beforePut = func(ctx context.Context, to *Message, post *Post) error {
			if to.ID == "" {
				notices <- fmt.Sprint(to.Channel, " ", post.Private(), " ", post.Parts)
			}
			return lines.Do(ctx, to.Channel, func() error { return sleep(ctx, 1001*time.Millisecond) })
		}
		for n := range 30 {
			r.Handle(chat, postedMaze("busy", strconv.Itoa(n), n%2 == 0))
		}
		hung := File{Name: "hung", Size: len(tinyMaze)}
		r.Handle(chat, postedMaze("calm", "answered", false))
		r.Handle(chat, postedFile("calm", "u", "perhaps a log", hung))
		var response *Post
		r.Interact(chat, &Interaction{
			Via:     bot.ViaSlash,
			Channel: "calm",
			Message: Message{Files: []File{hung}},
			Respond: func(ctx context.Context, post *Post) error {
				response = post
				return ctx.Err()
			},
		})

		ctx, cancel := context.WithTimeout(t.Context(), 24*time.Second)
		defer cancel()
		r.Close(ctx)
		replies := chat.settledReplies()
		if len(notices) != 1 || ctx.Err() != nil || len(replies) != 20+2 {
			t.Fatalf("%d notices and %d replies: %v", len(notices), len(replies), ctx.Err())
		}
		notice := <-notices
		if !strings.HasPrefix(notice, "busy false") || !strings.Contains(notice, "10 requests") {
			t.Errorf("the notice: %s", notice)
		}
		if response == nil || !response.Private() || !strings.Contains(fmt.Sprint(response.Parts), "restarting") {
			t.Errorf("the response: %+v", response)
		}
	})
}
