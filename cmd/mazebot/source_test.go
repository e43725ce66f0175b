package main

import (
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

// These tests are about which maze a request is answered for.

func TestAReplysOwnInputComesBeforeItsParents(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p, "MAZEBOT_CHANNELS=none")
		screenshot := chattest.File{Name: "shot.png", ContentType: "image/png", Size: 10}
		for i, test := range []struct {
			m    message
			want string
		}{
			{message{Text: "NGD"}, "Softeer 7726"},
			{message{Text: "why does `#.#J.#` not get out?"}, "5 rows"},
			{message{Text: "times J"}, "5 rows"},
			{message{Files: []chattest.File{screenshot}}, "I cannot read `shot.png`, so this is about the maze"},
			{message{Text: "check 4", Files: []chattest.File{screenshot}}, "I cannot read `shot.png`"},
			{message{Files: []chattest.File{screenshot, {Name: "big.txt", Size: 1 << 30}}}, "`big.txt` takes the input over"},
			{message{Text: "check 4"}, byPlatform(p, "Right.", "the thread's first message")},
		} {
			test.m.ReplyTo, test.m.Mention = p.Send(message{Text: fireMaze}), true
			p.Send(test.m)
			wantText(t, p.AwaitPosts(i + 1)[i].Text, test.want)
		}
		s.finish(p)
	})
}

func TestAGeneratedMazeHasButtons(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		p.Send(message{Mention: true, Text: "gen ice 4x5 1"})
		p.Press(p.AwaitPosts(1)[0], "Times")
		wantText(t, p.AwaitPosts(2)[1].Text, "4 rows × 5 columns", "cheapest cost")
		s.finish(p)
	})
}

func TestAReplyToAGeneratedMazeMeansNoEarlierOne(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	s := start(t, d)
	d.Send(message{Text: fireMaze})
	first := d.AwaitPosts(1)[0]
	for i, test := range [][2]string{{"4x5", "4 rows × 5 columns"}, {"100x100", "100 rows × 100 columns"}} {
		d.Send(message{ReplyTo: first.ID, Text: "gen ice " + test[0]})
		d.Send(message{ReplyTo: d.AwaitPosts(2*i + 2)[2*i+1].ID, Text: "solve"})
		wantText(t, d.AwaitPosts(2*i + 3)[2*i+2].Text, test[1])
	}
	s.finish(d)
}

func TestASpoilerStaysHidden(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	s := start(t, d)
	hidden := "try this: ||" + fenced(iceMaze) + "||"
	d.Send(message{Text: hidden + fenced(fireMaze), Files: []chattest.File{textFile("SPOILER_q.txt", ghostMaze)}})
	answer := d.AwaitPosts(1)[0]
	d.Press(answer, "Times")
	d.Send(message{ReplyTo: answer.ID, Text: "steps"})
	d.Send(message{ReplyTo: answer.ID, Text: hidden})
	d.Send(message{ReplyTo: answer.ID, Text: "why this way?\n######\n#F...#\n#.#Jv#\n#.#.>>\n######"})
	d.Send(message{ReplyTo: answer.ID, Text: strings.ToLower(corridor(10))})
	d.Send(message{ReplyTo: answer.ID, Text: "so `#.#J.#` is the row"})
	d.AwaitPosts(4)
	wantVerdicts(t, s.finish(d), "4", "4", "4", "9")
}

func TestAFullPasteBoxIsNotAnswered(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		rows := "#########\n#J......#\n" + strings.Repeat("#.......#\n", 500) + "#########"
		p.Slash("")
		p.SubmitBox(strings.TrimSpace(rows[:byPlatform(p, 4000, 3000)]))
		if post := p.AwaitPosts(1)[0]; !post.Private || !strings.Contains(post.Text, "may have been cut") {
			t.Errorf("%+v", post)
		}
		s.finish(p)
	})
}
