package main

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

// Button IDs live on in old messages. Those below were written by the released
// programs, with MESSAGE in place of the ID of the message that holds the maze.

// pressOld presses a button with an old ID on a post, as a user who has not pressed before.
func pressOld(c classroom, post chattest.Post, id string, number int) (user string) {
	user = byPlatform(c, "", "U") + strconv.Itoa(500+number)
	post.Buttons = []chattest.Button{{Label: "old", ID: id}}
	c.PressAs(user, post, "old")
	return user
}

func TestReleasedButtons(t *testing.T) {
	t.Parallel()
	const ambiguous = "3 3\n010\n110\n000" // valid for 1261 and for 2206
	type press struct {
		id    string
		typed string // into the box that the button opens
		want  string // part of the reply
	}
	for _, test := range []struct {
		name    string
		sent    message
		presses []press
	}{
		{"version 1", message{Text: fenced(fireMaze)}, []press{
			{id: "v1:steps:en:MESSAGE:199967801b052f80", want: "Minute 3"},
			{id: "v1:times:en:MESSAGE:199967801b052f80", want: "# 0 1 2 3 #"},
			{id: "v1:times:ko:MESSAGE:199967801b052f80", want: "5행"},
			{id: "v1:animate:en:MESSAGE:199967801b052f80", want: "5 rows × 6 columns"},
			{id: "v1:steps:en:MESSAGE:0000000000000000", want: "has changed"},
		}},
		{"views", message{Text: fenced(fireMaze)}, []press{
			{id: "v2:steps:en:MESSAGE:199967801b052f80", want: "Minute 3"},
			{id: "v2:times:en:MESSAGE:199967801b052f80", want: "# 0 1 2 3 #"},
			{id: "v2:animate:ko:MESSAGE:199967801b052f80", want: "5행"},
			{id: "v2:steps:en:MESSAGE:0000000000000000", want: "has changed"},
		}},
		{"choice of problem", message{Text: fenced(ambiguous)}, []press{
			{id: "v2:solve k=1261 c=m:en:MESSAGE:cd685770be5cbafc", want: "*1*"},
			{id: "v2:solve k=2206 c=m:en:MESSAGE:cd685770be5cbafc", want: "*5*"},
			{id: "v2:steps k=2206 c=m:en:MESSAGE:cd685770be5cbafc", want: "*5*"},
			{id: "v2:times k=1261:en:MESSAGE:cd685770be5cbafc", want: "*1*"},
		}},
		{"choice for check", message{Text: "check 1\n" + fenced(ambiguous)}, []press{
			{id: "v2:check k=1261 c=m a=1:en:MESSAGE:70c6b74594da96b9", want: "*Right"},
			{id: "v2:check k=2206 c=m a=1:en:MESSAGE:70c6b74594da96b9", want: "*Wrong"},
		}},
		{"choice for quiz", message{Text: "quiz\n" + fenced(ambiguous)}, []press{
			{id: "v2:quiz k=1261 c=m:en:MESSAGE:3286fc2199aa5964", want: "*Quiz*"},
		}},
		{"choice for a command", message{Text: "traps"}, []press{
			{id: "v2:rules k=20926 c=c:en::", want: "slides"},
			{id: "v2:quiz k=4179 c=c:en::", want: "*Quiz*"},
		}},
		{"outputs for the traps", message{Text: "traps ghost"}, []press{
			{id: "v2:outputs k=7726:en::", typed: "Yes No No No No Yes No Yes Yes Yes", want: "9 of 10 right"},
		}},
		{"generated maze", message{Text: "gen 2178 77"}, []press{
			{id: "v2:steps k=2178 s=25:en::", want: "*21*"},
			{id: "v2:times k=20926 g=4x5 s=25:en::", want: "*-1*"},
		}},
		// A quiz on a pasted maze needs its old IDs on the message too: see TestReleasedQuizzesStillWork.
		{"generated quiz", message{Text: "quiz ice 4x5 77"}, []press{
			{id: "v2:answer k=20926 g=4x5 s=25 q=en:en::", typed: "15", want: "Right"},
			{id: "v2:reveal k=20926 g=4x5 s=25 q=en:en::", want: "*15*"},
		}},
	} {
		t.Run(test.name, func(t *testing.T) {
			onBoth(t, func(t *testing.T, p chattest.Platform) {
				c := p.(classroom)
				start(t, c)
				sent := test.sent
				sent.Mention = true
				messageID := c.Send(sent)
				answer := c.AwaitPosts(1)[0]
				for i, press := range test.presses {
					user := pressOld(c, answer, strings.Replace(press.id, "MESSAGE", messageID, 1), i)
					if press.typed != "" {
						c.SubmitBoxAs(user, press.typed)
					}
					if reply := c.AwaitPosts(i + 2)[i+1].Text; !strings.Contains(reply, press.want) {
						t.Errorf("%s: no %q in:\n%s", press.id, press.want, reply)
					}
				}
			})
		})
	}
}

// The digest in this ID covers the file's ID, which the local Discord always
// numbers alike, and after the dot the file's bytes.
func TestReleasedButtonOnAFile(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	start(t, d)
	messageID := d.Send(message{Mention: true, Files: []chattest.File{textFile("a.txt", fireMaze)}})
	answer := d.AwaitPosts(1)[0]
	pressOld(d, answer, "v2:steps:en:"+messageID+":35007eab.e589473", 0)
	wantText(t, d.AwaitPosts(2)[1].Text, "Minute 3")
	pressOld(d, answer, "v2:steps:en:"+messageID+":35007eab.0000000", 1)
	wantText(t, d.AwaitPosts(3)[2].Text, "has changed")
}

// On Slack these replies, which have files, would go to a direct message.
func TestReleasedButtonsThatSendFiles(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	start(t, d)
	d.Send(message{Mention: true, Text: "gen"})
	question := d.AwaitPosts(1)[0]
	pressOld(d, question, "v2:gen k=2178 c=c:en::", 0)
	wantText(t, d.AwaitPosts(2)[1].Text, "2178", "A random input")
	pressOld(d, question, "v2:traps k=7726 c=c:en::", 1)
	wantText(t, d.AwaitPosts(3)[2].Text, "7726", "10 traps")
}

// The buttons of a generated quiz hold only its problem, size and seed.
func TestReleasedQuizSeeds(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	start(t, d)
	var facts []string
	posts := 0
	for _, id := range releasedIDs {
		for _, size := range []string{"", "5x7"} {
			posts++
			d.Send(message{Mention: true, User: strconv.Itoa(1000 + posts), Channel: strconv.Itoa(posts), Text: "quiz " + id + " " + size + " 77"})
			quiz := d.AwaitPosts(posts)[posts-1]

			recipe := "k=" + id
			if size != "" {
				recipe += " g=" + size
			}
			button := "v2:reveal " + recipe + " s=25 q=en:en::" // 25 is 77 in base 36
			posts++
			pressOld(d, quiz, button, posts)
			reveal := d.AwaitPosts(posts)[posts-1]
			_, overlay, _ := strings.Cut(reveal.Text, "```")
			overlay, _, _ = strings.Cut(overlay, "```")
			facts = append(facts, fmt.Sprintf("%s reveals %s on %s", button, verdict(reveal), strings.Fields(overlay)))
		}
	}
	wantReleased(t, "quizzes", facts)
}
