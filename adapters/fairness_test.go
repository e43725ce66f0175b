package adapters

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestHungDownloadsTakeOnlyTheirShare(t *testing.T) {
	for name, place := range map[string]func(n string) (channel, user string){
		"one user":    func(n string) (string, string) { return n, "greedy" },
		"one channel": func(n string) (string, string) { return "busy", n },
	} {
		t.Run(name, func(t *testing.T) {
			withRelay(t, func(t *testing.T, r *Relay, chat *memoryChat) {
				for n := range 2000 {
					channel, user := place(strconv.Itoa(n % 1000))
					r.Handle(chat, postedFile(channel, user, strconv.Itoa(n), File{Name: "hung", Size: inputLimit}))
				}
				synctest.Wait()
				held := chat.downloadedBytes.Load()
				r.Handle(chat, postedFile("calm", "patient", "wanted", File{Size: inputLimit}))
				replies := chat.settledReplies()
				if replies["wanted"] != "1" || held > 3*inputLimit {
					t.Errorf("the hung downloads hold %d bytes, and the replies are %v", held, replies)
				}
			})
		})
	}
}

func TestDownloadsAreBoundedInBytes(t *testing.T) {
	withRelay(t, func(t *testing.T, r *Relay, chat *memoryChat) {
		for n := range 100 {
			id := strconv.Itoa(n)
			r.Handle(chat, postedFile(id, id, id, File{Name: "hung", Size: inputLimit}))
		}
		synctest.Wait()
		held := chat.downloadedBytes.Load()
		r.Handle(chat, postedFile("0", "patient", "small", File{Size: len(tinyMaze)}))
		replies := chat.settledReplies()
		if held != 5*inputLimit || replies["small"] != "1" {
			t.Errorf("%d bytes are held, and the replies are %v", held, replies)
		}
	})
}

func TestLimitedChannelsDelayOnlyThemselvesAndLoseNothing(t *testing.T) {
	withRelay(t, func(t *testing.T, r *Relay, chat *memoryChat) {
		const channels = 200
		chat.beforePut = func(ctx context.Context, to *Message, _ *Post) error {
			if to.Channel == "calm" {
				return nil
			}
			return sleep(ctx, time.Hour)
		}
		for n := range channels {
			r.Handle(chat, postedMaze(strconv.Itoa(n), strconv.Itoa(n), false))
		}
		r.Handle(chat, postedMaze("calm", "wanted", false))
		if replies := chat.settledReplies(); len(replies) != 1 {
			t.Errorf("at once: %v", replies)
		}
		r.Close(t.Context())
		if replies := chat.settledReplies(); len(replies) != channels+1 {
			t.Errorf("%d replies in the end", len(replies))
		}
	})
}

// A computation cannot be paused on a fake clock, so reservations stand for those in progress.
func TestASmallRequestDoesNotWaitForLargeOnes(t *testing.T) {
	withRelay(t, func(t *testing.T, r *Relay, chat *memoryChat) {
		computing := r.resources.NewReservation("first", "c")
		if err := computing.AcquireForReply(t.Context(), inputLimit, false); err != nil {
			t.Fatal(err)
		}
		chat.files["large.txt"] = "1 40000\nJ" + strings.Repeat(".", 39999)
		for n := range 100 {
			id := fmt.Sprint("large", n)
			r.Handle(chat, postedFile("c", id, id, File{Name: "large.txt", Size: len(chat.files["large.txt"])}))
		}
		r.Handle(chat, postedCommand("generated", "gen fire max"))
		synctest.Wait()

		small := []string{"gen fire", "quiz fire 9x9", "traps fire"}
		for _, verb := range []string{"solve", "steps", "times", "picture", "animate", "check 1", "quiz"} {
			small = append(small, verb+"\n"+tinyMaze)
		}
		for _, text := range small {
			r.Handle(chat, postedCommand(text, text))
		}
		answered := slices.Sorted(maps.Keys(chat.settledReplies()))
		slices.Sort(small)
		if !slices.Equal(answered, small) {
			t.Errorf("answered while a large input is being computed: %q", answered)
		}
	})
}

func TestASmallAnimationGoesAheadOfLargerOnes(t *testing.T) {
	withRelay(t, func(t *testing.T, r *Relay, chat *memoryChat) {
		drawing := r.resources.NewReservation("first", "c")
		if err := drawing.AcquireForReply(t.Context(), 1000, true); err != nil {
			t.Fatal(err)
		}
		for n := range 3 {
			r.Handle(chat, postedCommand(fmt.Sprint("larger", n), "animate\n1 900\nJ"+strings.Repeat(".", 899)))
		}
		synctest.Wait()
		r.Handle(chat, postedCommand("small", "animate\n"+tinyMaze))
		r.Handle(chat, postedCommand("picture", "picture\n"+tinyMaze))
		if replies := chat.settledReplies(); len(replies) != 1 || replies["picture"] != "1" {
			t.Errorf("while an animation is being drawn: %v", replies)
		}

		// This takes the slot next after the small animation, and keeps the larger ones waiting.
		go func() { _ = r.resources.NewReservation("next", "c").AcquireForReply(t.Context(), 500, true) }()
		synctest.Wait()
		drawing.Release()
		if replies := chat.settledReplies(); len(replies) != 2 || replies["small"] != "1" {
			t.Errorf("after one animation: %v", replies)
		}
	})
}
