package adapters

import (
	"context"
	"strconv"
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
