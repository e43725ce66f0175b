package adapters

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"mazebot/adapters/internal/queue"
)

func TestFullQueueDropsUnaskedWorkFirst(t *testing.T) {
	withRelay(t, func(t *testing.T, r *Relay, chat *memoryChat) {
		r.queue = queue.New(8 * (taskOverhead + len(tinyMaze)))
		chat.beforePut = func(ctx context.Context, _ *Message, _ *Post) error { return sleep(ctx, time.Second) }
		r.Handle(chat, postedMaze("c", "running", false))
		for n := range 12 {
			r.Handle(chat, postedMaze("c", fmt.Sprint("unasked", n), false))
		}
		for n := range 9 {
			r.Handle(chat, postedMaze("c", fmt.Sprint("asked", n), true))
		}
		r.Close(t.Context())

		replies := chat.settledReplies()
		if len(replies) != 10 || replies["asked7"] != "1" || !strings.Contains(replies["asked8"], "too much to do") {
			t.Errorf("want the first, the eight that fit and one notice: %v", replies)
		}
	})
}

func TestPanicSpoilsOnlyItsRequest(t *testing.T) {
	var log strings.Builder
	r, chat := newTestRelay(&log)
	for id, addressed := range map[string]bool{"asked": true, "unasked": false} {
		e := postedMaze("c", id, addressed)
		e.Message.Files = []File{{Name: "private.txt"}}
		r.Handle(chat, e)
	}
	r.Handle(chat, postedMaze("c", "next", false))
	r.Close(t.Context())
	if len(chat.replies) != 2 || chat.replies["next"] != "1" || !strings.Contains(chat.replies["asked"], "Sorry") {
		t.Errorf("replies: %v", chat.replies)
	}
	if !strings.Contains(log.String(), "panic") || strings.Contains(log.String(), "private") {
		t.Errorf("the log: %s", &log)
	}
}

func TestOnlyMessagesThatDrawAReplyAreThrottled(t *testing.T) {
	for _, addressed := range []bool{false, true} {
		withRelay(t, func(t *testing.T, r *Relay, chat *memoryChat) {
			chat.files["build.log"] = "nothing to solve here"
			for n := range 30 {
				r.Handle(chat, postedFile("c", "ann", fmt.Sprint("log", n), File{Name: "build.log"}))
			}
			synctest.Wait()
			for n := range 30 {
				e := postedMaze("c", fmt.Sprint(n), addressed)
				e.Message.Author = "ann"
				r.Handle(chat, e)
			}
			replies := chat.settledReplies()
			if len(replies) != 21 || replies["19"] != "1" || !strings.HasPrefix(replies["20"], "That is more") {
				t.Errorf("addressed %t: want 20 answers and one notice: %v", addressed, replies)
			}

			edit := postedMaze("c", "0", addressed)
			edit.Kind = Updated
			edit.Message.Author = "ann"
			edit.Message.Text = "3 3\n###\n#J.\n###"
			r.Handle(chat, edit)
			if reply := chat.settledReplies()["0"]; reply != "2" {
				t.Errorf("addressed %t: the reply to an edit is %q", addressed, reply)
			}
		})
	}
}

func BenchmarkChatter(b *testing.B) {
	r, chat := newTestRelay(new(strings.Builder))
	const (
		english = "I think the trouble is in my BFS: it visits each cell twice, then times out on test 3. "
		korean  = "BFS에서 방문 처리를 큐에 넣을 때 해야 시간 초과가 안 나요. 3번 다시 제출해 봤어요.\n"
		code    = "if (map[x][y] == 'J' && !seen[x][y]) {\n    q.add(new int[]{x, y});\n}\n"
	)
	for _, c := range []struct{ name, text string }{
		{"one line", strings.Repeat(english, 3)[:200]},
		{"three lines", strings.Repeat(english+"\n", 3)[:200]},
		{"Korean", strings.Repeat(korean, 4)},
		{"source code", "```\n" + strings.Repeat(code, 3)[:192] + "\n```"},
	} {
		b.Run(c.name, func(b *testing.B) {
			m := Message{Text: c.text}
			b.ReportAllocs()
			for b.Loop() {
				r.languages.observe(chat, &m)
				if r.readMessage(chat, &m, false) != nil {
					b.Fatal("it would reply")
				}
			}
		})
	}
}
