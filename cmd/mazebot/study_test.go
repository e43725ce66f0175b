package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

// These tests are about what only the chat remembers: a quiz, a choice, a thread.

// A class is a classroom with what its students do together.
type class struct{ classroom }

func inClass(t *testing.T, test func(*testing.T, class)) {
	t.Helper()
	onBoth(t, func(t *testing.T, p chattest.Platform) { test(t, class{p.(classroom)}) })
}

// answerTogether has so many students submit one answer to a quiz at once, and returns them.
func (c class) answerTogether(quiz chattest.Post, first, count int, answer string) (students []string) {
	for n := range count {
		students = append(students, byPlatform(c, "", "U")+strconv.Itoa(first+n))
		c.PressAs(students[n], quiz, "Answer")
	}
	for _, student := range students {
		c.SubmitBoxAs(student, answer)
	}
	return students
}

// awaitListed waits until a quiz names all the students, and returns it.
func (c class) awaitListed(quiz chattest.Post, students []string) chattest.Post {
	c.Await("the list of solvers", func(posts []chattest.Post) bool {
		quiz = posts[slices.IndexFunc(posts, func(p chattest.Post) bool { return p.ID == quiz.ID })]
		return !slices.ContainsFunc(students, func(s string) bool { return !strings.Contains(quiz.Text, "<@"+s+">") })
	})
	return quiz
}

func TestAnEditDoesNotUndoAQuizThatHasBeenSolved(t *testing.T) {
	inClass(t, func(t *testing.T, c class) {
		s := start(t, c)
		id := c.Send(message{Mention: true, Text: "quiz\n" + fenced(iceMaze)})
		quiz := c.AwaitPosts(1)[0]
		solvers := c.answerTogether(quiz, 500, 1, "14")
		c.awaitListed(quiz, solvers)
		c.Edit(id, "quiz!\n"+fenced(iceMaze))
		wantText(t, replyTo(t, s.finish(c), id).Text, "<@"+solvers[0]+">")
	})
}

func TestThirtyAnswersAtOnceAreAllListed(t *testing.T) {
	inClass(t, func(t *testing.T, c class) {
		s := start(t, c)
		c.Send(message{Mention: true, Text: "quiz\n" + fenced(iceMaze)})
		quiz := c.AwaitPosts(1)[0]
		c.answerTogether(quiz, 400, 3, "13")
		right := c.answerTogether(quiz, 500, 30, "14")
		listed := c.awaitListed(quiz, right)
		posts := s.finish(c)
		wantText(t, listed.Text, "Solved by 30:", "T213R")
		if !slices.Equal(listed.Buttons, quiz.Buttons) {
			t.Errorf("the buttons became %v", listed.Buttons)
		}
		if len(posts) != 1+3+30 || slices.ContainsFunc(posts[1:], func(p chattest.Post) bool { return !p.Private }) {
			t.Errorf("want the quiz and a private mark for each: %d posts", len(posts))
		}
	})
}

func TestAQuizSurvivesARestart(t *testing.T) {
	inClass(t, func(t *testing.T, c class) {
		s := start(t, c)
		c.Slash("quiz")
		c.SubmitBox(fireMaze)
		quiz := c.AwaitPosts(1)[0]
		before := c.answerTogether(quiz, 500, 2, "4")
		quiz = c.awaitListed(quiz, before)
		s.finish(c)

		s = start(t, c)
		after := c.answerTogether(quiz, 501, 2, "4") // one of them for the second time
		quiz = c.awaitListed(quiz, append(before, after...))
		wantText(t, quiz.Text, "Solved by 3:")
		c.Press(quiz, "Reveal")
		if reveal := awaitVerdict(c, "4", byPlatform(c, 1, 0)); reveal.Private {
			t.Error("the setter's reveal is private")
		}
		s.finish(c)
	})
}

func TestTwoReplicasKeepOneList(t *testing.T) {
	t.Parallel()
	slack := chattest.NewSlack(t)
	c := class{slack}
	start(t, c)
	start(t, c)
	c.Send(message{Mention: true, Text: "quiz\n" + fenced(iceMaze)})
	quiz := c.AwaitPosts(1)[0]
	release := make(chan struct{})
	c.Inject(chattest.Fault{Route: "chat.update", Hold: release, Times: 2})
	students := c.answerTogether(quiz, 500, 10, "14") // the connections take turns
	c.AwaitCalls("chat.update", 2)                    // both have read the empty list
	close(release)
	c.awaitListed(quiz, students)
}

func TestButtonsRememberTheChosenProblem(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		p.Send(message{Mention: true, Text: fenced("3 3\n010\n110\n000")})
		question := p.AwaitPosts(1)[0]
		choice := question.Buttons[slices.IndexFunc(question.Buttons, func(b chattest.Button) bool { return strings.Contains(b.Label, "1261") })]
		p.Press(question, choice.Label)
		answer := p.AwaitPosts(2)[1]
		s.finish(p)

		s = start(t, p)
		p.Press(answer, "Times")
		for _, post := range []chattest.Post{answer, p.AwaitPosts(4)[3]} {
			wantText(t, post.Text, "1261")
			if verdict(post) != "1" {
				t.Errorf("got %s", post.Text)
			}
		}
		s.finish(p)
	})
}

func TestACommandInAThreadMeansItsLatestMaze(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p, "MAZEBOT_CHANNELS=none")
		thread := message{ReplyTo: p.Send(message{Text: fireMaze})}
		if d, ok := p.(*chattest.Discord); ok {
			thread = message{Channel: d.StartThread(thread.ReplyTo)}
		}
		say := func(text string, mention bool) {
			thread.Text, thread.Mention = text, mention
			p.Send(thread)
		}
		say("steps", true)
		p.Press(p.AwaitPosts(1)[0], "Times") // the starter may lie in another channel
		p.AwaitPosts(2)
		say(iceMaze, false)
		say("any idea?", false)
		say("steps", true)
		p.AwaitPosts(3)
		wantVerdicts(t, s.finish(p), "4", "4", "14")
	})
}

func TestButtonOfAFileThatWasEditedInPlace(t *testing.T) {
	t.Parallel()
	slack := chattest.NewSlack(t)
	s := start(t, slack)
	id := slack.Send(message{Files: []chattest.File{textFile("a.txt", fireMaze)}})
	answer := slack.AwaitPosts(1)[0]
	slack.EditSnippet(id, iceMaze, false)
	slack.Press(answer, "Steps")
	wantText(t, slack.AwaitPosts(2)[1].Text, "has changed")
	s.finish(slack)
}

func TestABareMazeTakesItsChannelsLanguage(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		s := start(t, p)
		want := map[string]string{}
		for _, test := range [][3]string{{"1", "오늘은 불 문제 풀어요", "불"}, {"2", "", "Fire"}, {"1", "", "불"}, {"1", "let us switch to English now", "Fire"}} {
			p.Send(message{Channel: test[0], User: "300", Text: test[1]})
			want[p.Send(message{Channel: test[0], Text: fenced(fireMaze)})] = test[2]
		}
		posts := s.finish(p)
		for id, name := range want {
			wantText(t, replyTo(t, posts, id).Text, "BOJ 4179 "+name)
		}
	})
}

func TestACommandFollowsItsUsersLocaleAndNamesThem(t *testing.T) {
	inClass(t, func(t *testing.T, c class) {
		user := byPlatform(c, "71", "U71")
		c.classroom.(interface{ SetLocale(user, locale string) }).SetLocale(user, byPlatform(c, "ko", "ko-KR"))
		s := start(t, c)
		c.SlashAs(user, "", "")
		c.SubmitBoxAs(user, "", textFile("a.txt", fireMaze))
		wantText(t, c.AwaitPosts(1)[0].Text, "BOJ 4179 불!", fmt.Sprintf("<@%s>", user))
		s.finish(c)
	})
}
