package main

import (
	"bytes"
	"fmt"
	"image/png"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

type message = chattest.Message

func TestAMazeGetsOneReply(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		fire := p.Send(message{Text: "why is this wrong?\n" + fenced(fireMaze) + "\nany idea?"})
		p.Send(message{Text: "> ```\n> 1 3\n> N.D\n> ```"}) // Slack escapes and links this
		p.Send(message{Text: "a & b" + fenced("2 3\nN.G\n..D"), RichText: true, Mention: true})
		p.Send(message{Text: "8 2\nT111111E\n11111111", Direct: true})
		p.Send(message{Text: fenced(iceMaze), Forward: true})
		posts := s.finish(p)
		wantVerdicts(t, posts, "4", "Yes", "No", "6", "14")
		bold := byPlatform(p, "**", "*")
		want := bold + "4" + bold + " · BOJ 4179 Fire! · 5 rows × 6 columns\n" +
			"J reaches the edge at (4, 6) in minute 3 and steps out in minute 4.\n" +
			"```\n######\n#F...#\n#.#Jv#\n#.#.>>\n######\n```"
		if got := replyTo(t, posts, fire); got.Text != want || len(got.Buttons) != 3 || got.Private {
			t.Errorf("got %+v, want:\n%s", got, want)
		}
	})
}

func TestSilence(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p, "MAZEBOT_MAX_INPUT_BYTES=1000")
		for _, m := range []message{
			{Text: "lunch?\nthe end"},
			{Text: fenced("3 4\nS..X\n.X..\n..XZ")},
			{Text: "quiz: ||" + fenced(fireMaze) + "||"},
			{Text: fireMaze, FromBot: true},
			{Text: fireMaze, FromBot: true, Mention: true},
			{Files: []chattest.File{textFile("Main.java", "import java.util.*;\nclass Main {}")}},
			{Files: []chattest.File{textFile("big.txt", corridor(500))}},
			{Files: []chattest.File{textFile("junk.txt", "\x00\x01\x02")}},
			{Files: []chattest.File{{Name: "shot.png", ContentType: "image/png", Data: []byte(fireMaze)}}},
		} {
			p.Delete(p.Send(message{Text: "oops"}))
			p.Send(m)
		}
		wantVerdicts(t, s.finish(p))
		if downloads, searches := p.Calls("/attachments/"), p.Calls(byPlatform(p, strings.Replace(postRoute(p), "POST", "GET", 1), "conversations.replies")); downloads != 2 || searches != 0 {
			t.Errorf("%d downloads and %d searches, want 2 and 0", downloads, searches)
		}
	})
}

func TestChannelsLimitOnlyUnaskedReplies(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p, "MAZEBOT_CHANNELS=1, 2")
		p.Send(message{Channel: "2", Text: fireMaze})
		p.Send(message{Channel: "3", Text: iceMaze})
		p.Send(message{Channel: "3", Text: ghostMaze, Mention: true})
		wantVerdicts(t, s.finish(p), "4", "Yes")
	})
}

func TestUsersTextComesBackInert(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		p.Send(message{Mention: true, Text: "2 40\n" + strings.Repeat("#", 40) + "\nJ" + strings.Repeat(".", 40)})
		p.Send(message{Mention: true, Files: []chattest.File{textFile("@everyone <!channel> ```\x1b[2J.txt", "\x89PNG\r\n\x1a\n")}})
		p.Send(message{Mention: true, Text: fenced("3 2\nT 1 1\n1 @everyone<!channel>`\x1b[2J E")})
		posts := s.finish(p)
		for _, post := range posts {
			if strings.Contains(post.Text, "@everyone") || strings.Contains(post.Text, "\x1b") || strings.Count(post.Text, "`")%2 != 0 || strings.Contains(post.Text, "```") {
				t.Errorf("not inert: %q", post.Text)
			}
		}
		if len(posts) != 3 {
			t.Errorf("%d replies", len(posts))
		}
	})
}

func TestFullSizeMazeGoesInAndOutAsFiles(t *testing.T) {
	maze, answer, _ := mazebot(t, nil, "gen", "fire", "--size", "max", "--seed", "1")
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		p.Send(message{Files: []chattest.File{{Name: "message.txt", Data: []byte(fenced(maze))}}})
		p.Await("the files", func(posts []chattest.Post) bool { return len(posts[0].Files) == 2 })
		post := s.finish(p)[0]
		wantText(t, answer, "answer "+verdict(post)+"\n")
		if overlay := post.File("overlay.txt").Data; len(overlay) != 1001*1000 {
			t.Errorf("the overlay has %d bytes", len(overlay))
		}
		if _, err := png.Decode(bytes.NewReader(post.File("maze.png").Data)); err != nil {
			t.Error(err)
		}
	})
}

func TestFilesThatCannotBeRead(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a foreign host was asked") }))
		defer elsewhere.Close()
		s := start(t, p, "MAZEBOT_MAX_INPUT_BYTES=1000")
		send := func(files ...chattest.File) string { return p.Send(message{Mention: true, Files: files}) }
		p.Inject(chattest.Fault{Route: "/attachments/", Status: http.StatusFound, Header: http.Header{"Location": {elsewhere.URL}}})
		want := map[string]string{
			send(textFile("redirected.txt", fireMaze)):                                 "could not download",
			send(chattest.File{Name: "foreign.txt", Size: 10, URL: elsewhere.URL}):     "could not download",
			send(chattest.File{Name: "huge.txt", Size: 1 << 30}):                       "limit of 1000 bytes",
			send(chattest.File{Name: "liar.txt", Size: 10, Data: make([]byte, 1<<20)}): "limit of 1000 bytes",
			send(textFile("a.txt", corridor(200)), textFile("b.txt", corridor(200))):   "`b.txt` takes the input over",
			send(chattest.File{Name: "shot.png", ContentType: "image/png", Size: 10}):  "not a text file",
		}
		p.AwaitPosts(len(want))
		posts := s.finish(p)
		for id, text := range want {
			wantText(t, replyTo(t, posts, id).Text, text)
		}
		if downloads := p.Calls("/attachments/"); downloads != 3 {
			t.Errorf("%d downloads, want the redirected one, the liar and a.txt", downloads)
		}
	})
}

func TestRefusedUploadStillGivesTheVerdict(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		if d, ok := p.(*chattest.Discord); ok {
			d.DenyFiles = true
		}
		s := start(t, p)
		p.Inject(chattest.Fault{Route: "files.getUploadURLExternal", Status: 200, Body: `{"ok":false,"error":"missing_scope"}`})
		p.Inject(chattest.Fault{Route: "files.completeUploadExternal", Status: 200, Body: `{"ok":false,"error":"posting_to_channel_denied"}`})
		p.Send(message{Files: []chattest.File{textFile("a.txt", corridor(900))}})
		p.Send(message{Files: []chattest.File{textFile("b.txt", corridor(1000))}})
		posts := s.finish(p)
		wantVerdicts(t, posts, "899", "999")
		for _, post := range posts {
			wantText(t, post.Text, "could not attach")
			if strings.Contains(post.Text, "overlay.txt") {
				t.Errorf("names a file that is not there: %s", post.Text)
			}
		}
	})
}

func awaitVerdict(p chattest.Platform, want string, files int) chattest.Post {
	posts := p.Await("the verdict "+want, func(posts []chattest.Post) bool {
		last := posts[len(posts)-1]
		return verdict(last) == want && len(last.Files) == files && !last.Deleted
	})
	return posts[len(posts)-1]
}

func awaitDeleted(p chattest.Platform, index int) {
	p.Await("a deletion", func(posts []chattest.Post) bool { return posts[index].Deleted })
}

func TestReplyFollowsItsMessage(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		id := p.Send(message{Text: "hello"})
		p.Edit(id, "3 4\n####\n#J.\n####")
		first := awaitVerdict(p, "Not answered.", 0)
		p.Edit(id, corridor(40))
		awaitVerdict(p, "39", 1)
		p.Edit(id, corridor(50))
		awaitVerdict(p, "49", 1)
		p.Preview(id)
		p.Edit(id, fireMaze)
		if last := awaitVerdict(p, "4", 0); last.ID != first.ID || last.Edits != 3 {
			t.Errorf("want the first reply, edited three times: %+v", last)
		}

		p.Edit(id, "never mind")
		awaitDeleted(p, 0)
		p.Edit(id, iceMaze)
		p.Delete(awaitVerdict(p, "14", 0).ID) // by a moderator
		p.Edit(id, corridor(40))
		awaitVerdict(p, "39", 1)
		p.Delete(id)
		wantVerdicts(t, s.finish(p))
		if left := p.Posts()[2].Files; p.Name() == "slack" && len(left) != 0 {
			t.Error("the deleted reply's upload was left behind")
		}
	})
}

func TestEditOvertakesTheFirstReply(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		release := make(chan struct{})
		p.Inject(chattest.Fault{Route: postRoute(p), Hold: release, Times: 2})
		edited, deleted := p.Send(message{Text: fireMaze}), p.Send(message{Channel: "2", Text: fireMaze})
		p.AwaitCalls(postRoute(p), 2)
		p.Edit(edited, ghostMaze)
		p.Edit(edited, iceMaze)
		p.Delete(deleted)
		close(release)
		wantVerdicts(t, s.finish(p), "14")
	})
}

func TestRestartForgetsNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		var ids [5]string
		for i := range ids {
			ids[i] = p.Send(message{Text: corridor(40 + i)})
		}
		p.Slash(ghostMaze)
		p.AwaitPosts(6)
		before := s.finish(p)
		edited, deleted, emptied, previewed, kept := ids[0], ids[1], ids[2], ids[3], ids[4]

		s = start(t, p)
		p.Edit(edited, fireMaze)
		p.Delete(deleted)
		p.Edit(emptied, "solved it")
		p.Preview(previewed)
		p.Press(replyTo(t, before, kept), "Times")
		p.Press(replyTo(t, before, ""), "Animate")
		p.AwaitPosts(9)
		after := s.finish(p)
		wantVerdicts(t, after, "4", "42", "43", "43", "Yes", "Yes")
		if got := replyTo(t, after, edited); got.ID != replyTo(t, before, edited).ID || len(got.Files) != 0 || replyTo(t, after, previewed).Edits != 0 {
			t.Errorf("after the restart: %+v", after)
		}
		if last := after[len(after)-1]; last.File("maze.gif").Data == nil || !strings.Contains(after[len(after)-2].Text, "catches fire") {
			t.Errorf("the buttons gave %+v", after[len(after)-2:])
		}
	})
}

func TestButtonOfAChangedOrDeletedMessage(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		id := p.Send(message{Text: fireMaze})
		old := p.AwaitPosts(1)[0]
		p.Edit(id, iceMaze)
		awaitVerdict(p, "14", 0)
		p.Press(old, "Steps")
		changed := p.AwaitPosts(2)[1]

		id = p.Send(message{Text: "N.D"})
		p.Menu(id)
		answer := p.AwaitPosts(3)[2]
		p.Delete(id)
		p.Press(answer, "Steps")
		gone := p.AwaitPosts(4)[3]
		s.finish(p)
		wantText(t, changed.Text, "has changed")
		wantText(t, gone.Text, "is gone")
		if !changed.Private || !gone.Private || verdict(answer) != "Yes" {
			t.Errorf("%+v", p.Posts())
		}
	})
}

func TestMentionInAReply(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		id := p.Send(message{Text: fireMaze})
		answer := p.AwaitPosts(1)[0]
		p.Send(message{ReplyTo: answer.ID, Text: "thanks!"})
		p.Send(message{ReplyTo: id, Mention: true, Text: "check 3"})
		wantText(t, p.AwaitPosts(2)[1].Text, "Wrong.", "last step out")
		p.Send(message{ReplyTo: answer.ID, Mention: true, Text: "단계"})
		steps := p.AwaitPosts(3)[2]
		wantText(t, steps.Text, "3분")
		p.Press(steps, "시간")
		wantText(t, p.AwaitPosts(4)[3].Text, "불이 붙는 시간")
		p.Send(message{ReplyTo: id, Mention: true, Text: iceMaze})
		wantVerdicts(t, s.finish(p), "4", "Wrong.", "4", "4", "14")
	})
}

func TestSlashCommandAndPasteBox(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		count := 0
		next := func(private bool, parts ...string) chattest.Post {
			t.Helper()
			count++
			post := p.AwaitPosts(count)[count-1]
			wantText(t, post.Text, parts...)
			if post.Private != private {
				t.Errorf("private is %v: %s", post.Private, post.Text)
			}
			return post
		}
		p.Slash("help")
		next(true, "`traps fire`")
		p.Slash("traps lava")
		next(true, "Which problem?")
		p.Slash("traps ice")
		next(false, "10 traps")
		p.Slash("")
		p.SubmitBox(iceMaze)
		answer := next(false, "14")
		p.Press(answer, "Steps")
		next(false, "Slide 3")
		p.Send(message{ReplyTo: answer.ID, Mention: true, Text: "check 14"})
		next(false, "Right.")
		p.Slash("확인 13")
		p.SubmitBox(iceMaze)
		next(false, "틀렸습니다")
		p.Slash("")
		p.SubmitBox("3 2\nT1O\n1RE")
		// The channel last wrote in Korean.
		if refusal := next(true, "1행 3열"); p.Name() == "discord" && refusal.File("maze.txt").Data == nil {
			t.Error("what was typed into the box is lost")
		}
		s.finish(p)
	})
}

func TestSlowInteractionIsAcknowledgedInTime(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p, "MAZEBOT_CHANNELS=none")
		release := make(chan struct{})
		p.Inject(chattest.Fault{Route: "/attachments/", Hold: release, Times: -1})
		p.Menu(p.Send(message{Files: []chattest.File{textFile("a.txt", fireMaze)}}))
		p.Menu(p.Send(message{Files: []chattest.File{textFile("b.txt", "no maze")}}))
		if slack, ok := p.(*chattest.Slack); ok {
			slack.AwaitAcknowledgements()
		} else {
			p.AwaitCalls("/callback", 2)
		}
		close(release)
		p.AwaitPosts(2)
		posts := s.finish(p)
		// The two downloads end in either order.
		isAnswer := func(post chattest.Post) bool { return verdict(post) == "4" && !post.Private }
		isUsage := func(post chattest.Post) bool { return post.Private }
		if len(posts) != 2 || !slices.ContainsFunc(posts, isAnswer) || !slices.ContainsFunc(posts, isUsage) {
			t.Errorf("%+v", posts)
		}
	})
}

func TestLanguage(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		for setting, want := range map[string][]string{"auto": {"Fire", "불"}, "en": {"Fire", "Fire"}, "ko": {"불", "불"}} {
			s := start(t, p, "MAZEBOT_LANG="+setting)
			plain, hangul := p.Send(message{Text: fireMaze}), p.Send(message{Text: "왜 틀리죠?\n" + fireMaze})
			posts := s.finish(p)
			wantText(t, replyTo(t, posts, plain).Text, want[0])
			wantText(t, replyTo(t, posts, hangul).Text, want[1])
		}
	})
}

func TestOneUserIsThrottled(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		for i := range 60 {
			p.Send(message{Text: fmt.Sprint("chatter ", i)})
			p.Send(message{Text: fireMaze})
		}
		p.Send(message{User: "201", Text: iceMaze})
		p.Await("the other user's answer and the notice", func(posts []chattest.Post) bool {
			return strings.Contains(fmt.Sprint(posts), "BOJ 20926") && strings.Contains(fmt.Sprint(posts), "That is more")
		})
		counts := map[string]int{}
		for _, post := range s.finish(p) {
			counts[verdict(post)[:min(len(verdict(post)), 12)]]++
		}
		// A slow machine earns the user a few more.
		if counts["4"] < 20 || counts["4"] > 30 || counts["That is more"] != 1 || counts["14"] != 1 {
			t.Errorf("replies: %v", counts)
		}
	})
}
