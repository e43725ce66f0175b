package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

// postReader returns a function that waits for the bot's next post, and checks
// whether it is private and what it says.
func postReader(t *testing.T, d *chattest.Discord) func(private bool, parts ...string) chattest.Post {
	count := 0
	return func(private bool, parts ...string) chattest.Post {
		t.Helper()
		count++
		post := d.AwaitPosts(count)[count-1]
		wantText(t, post.Text, parts...)
		if post.Private != private {
			t.Errorf("private is %v: %s", post.Private, post.Text)
		}
		return post
	}
}

func TestDiscordPasteBoxTakesAFile(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	start(t, d)
	next := postReader(t, d)
	d.SlashAs("201", "", "picture")
	d.SubmitBoxAs("201", "", textFile("a.txt", iceMaze))
	answer := next(false, "**14**", "Asked by <@201>")
	d.PressAs("202", answer, "Animate")
	for _, picture := range []chattest.File{answer.File("maze.png"), new(next(false, "Asked by <@202>")).File("maze.gif")} {
		wantText(t, picture.Alt, "Ice")
	}
}

func TestDiscordBoxKeepsALongCommand(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	start(t, d)
	d.Slash("check " + strings.Repeat("9", 150)) // the server checks the length of a box's ID
	d.AwaitCalls("/callback", 1)
}

func TestDiscordTrapsAndTheirOutputs(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	start(t, d)
	next := postReader(t, d)
	d.SlashOptions(map[string]string{"command": "traps", "kind": "ice"})
	traps := next(false, "10 traps")
	i := slices.IndexFunc(traps.Files, func(f chattest.File) bool { return strings.HasSuffix(f.Name, ".zip") })
	if i < 0 {
		t.Fatal("no zip")
	}
	archive, err := zip.NewReader(bytes.NewReader(traps.Files[i].Data), int64(len(traps.Files[i].Data)))
	if err != nil {
		t.Fatal(err)
	}
	names, _ := fs.Glob(archive, "*.out")
	var outputs []byte
	for _, name := range names {
		output, _ := fs.ReadFile(archive, name)
		outputs = append(outputs, output...)
	}
	d.Press(traps, "Enter outputs")
	d.SubmitBox(string(outputs))
	next(false, "10 of 10 right")
}

func TestDiscordQuiz(t *testing.T) {
	t.Parallel()
	for name, outside := range map[string]bool{"as a member": false, "under a user install": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := chattest.NewDiscord(t)
			d.UserInstall, d.Outside = outside, outside
			s := start(t, d)
			next := postReader(t, d)
			answer := func(user, text, want string) {
				t.Helper()
				d.PressAs(user, d.Posts()[0], "Answer")
				d.SubmitBoxAs(user, text)
				next(true, want)
			}
			awaitList := func(list string) chattest.Post {
				return d.Await(list, func(posts []chattest.Post) bool { return strings.HasSuffix(posts[0].Text, list) })[0]
			}
			d.SlashAs("1", "", "quiz")
			d.SubmitBoxAs("1", iceMaze)
			quiz := next(false, "Set by <@1>")
			answer("2", "13", "Wrong.")
			answer("3", "14", "Right.")
			awaitList("1: <@3>")
			s.stop()

			start(t, d)
			answer("2", "14", "Right.")
			listed := awaitList("2: <@3> <@2>")
			if !slices.Equal(listed.Buttons, quiz.Buttons) || len(listed.Files) != len(quiz.Files) {
				t.Errorf("%+v became %+v", quiz, listed)
			}
			d.PressAs("4", listed, "Reveal")
			next(true, "**14**")
			d.PressAs("1", listed, "Reveal")
			next(false, "**14**")
		})
	}
}

func TestDiscordPressOnAPrivateReplyIsPrivate(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	start(t, d)
	next := postReader(t, d)
	d.Slash("traps")
	question := next(true)
	d.Press(question, "BOJ 20926 Ice Maze")
	d.Press(next(true, "10 traps"), "Enter outputs")
	d.SubmitBox(strings.Repeat("1\n", 10))
	next(true)
}

func TestDiscordThreadsLatestMazeOrItsStarter(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	start(t, d, "MAZEBOT_CHANNELS=none")
	next := postReader(t, d)
	thread := d.StartThread(d.Send(message{Text: iceMaze}))
	for range 60 { // more than a page
		d.Send(message{Channel: thread, Text: "hmm"})
	}
	d.Send(message{Channel: thread, Text: ghostMaze, FromBot: true})
	d.Send(message{Channel: thread, Text: "steps", Mention: true})
	d.Press(next(false, "**14**"), "Times")
	next(false, "**14**")

	d.Send(message{Channel: thread, Text: fireMaze})
	d.Send(message{Channel: thread, Text: "check 4", Mention: true})
	next(false, "Right.")

	d.Slash("gen fire 3x3 1")
	generated := next(false)
	d.Send(message{Channel: d.StartThread(generated.ID), Text: "solve", Mention: true})
	next(false, "**"+verdict(generated)+"**", "3 rows × 3 columns")

	d.Send(message{Text: "steps", Mention: true}) // a channel is no thread
	next(false, "no maze")
}
