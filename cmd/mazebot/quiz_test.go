package main

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"mazebot/adapters/chattest"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// These tests try to spoil or corrupt a quiz, on both platforms.

// A quizRoom is a channel with one quiz in it.
type quizRoom struct {
	t       *testing.T
	chat    classroom
	service *service

	setter, bob, cho string // users' IDs

	requestID string // the message that set the quiz; empty after a slash command
	quizID    string
	seen      []string // the IDs of the posts that the test has looked at
}

func inQuizRoom(t *testing.T, test func(*quizRoom)) {
	t.Helper()
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		prefix := byPlatform(p, "", "U")
		test(&quizRoom{
			t:       t,
			chat:    p.(classroom),
			service: start(t, p),
			setter:  prefix + "71",
			bob:     prefix + "72",
			cho:     prefix + "73",
		})
	})
}

// next waits for a post with some text, which the test has not looked at before.
func (r *quizRoom) next(text string) chattest.Post {
	r.t.Helper()
	matches := func(p chattest.Post) bool { return strings.Contains(p.Text, text) && !slices.Contains(r.seen, p.ID) }
	posts := r.chat.Await(text, func(posts []chattest.Post) bool { return slices.ContainsFunc(posts, matches) })
	post := posts[slices.IndexFunc(posts, matches)]
	r.seen = append(r.seen, post.ID)
	return post
}

func (r *quizRoom) nextPrivate(text string) {
	r.t.Helper()
	if post := r.next(text); !post.Private {
		r.t.Errorf("everyone sees: %s", post.Text)
	}
}

// quiz waits until the quiz has all the given texts, and returns it.
func (r *quizRoom) quiz(texts ...string) chattest.Post {
	r.t.Helper()
	var quiz chattest.Post
	r.chat.Await("a quiz with "+strings.Join(texts, ", "), func(posts []chattest.Post) bool {
		quiz = posts[slices.IndexFunc(posts, func(p chattest.Post) bool { return p.ID == r.quizID })]
		return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(quiz.Text, text) })
	})
	return quiz
}

func (r *quizRoom) setByMention(text string) {
	r.t.Helper()
	r.requestID = r.chat.Send(message{User: r.setter, Mention: true, Text: text})
	r.quizID = r.next("Set by").ID
}

// say mentions the bot in a reply to the quiz.
func (r *quizRoom) say(user, text string) {
	parent := r.quizID
	if r.chat.Name() == "slack" && r.requestID != "" {
		parent = r.requestID // the thread that the quiz is in
	}
	r.chat.Send(message{User: user, Mention: true, ReplyTo: parent, Text: text})
}

func (r *quizRoom) answer(user, answer string) {
	r.chat.PressAs(user, r.quiz(), "Answer")
	r.chat.SubmitBoxAs(user, answer)
}

// restart lets the bot finish all that it was sent, and starts one that remembers nothing.
func (r *quizRoom) restart() {
	r.service.finish(r.chat)
	r.service = start(r.t, r.chat)
}

// wantQuizUnchanged stops the bot, and checks that the quiz is still as it was.
func (r *quizRoom) wantQuizUnchanged(before chattest.Post) {
	r.t.Helper()
	r.service.finish(r.chat)
	after := r.quiz()
	if after.Deleted || after.Text != before.Text || !slices.Equal(after.Buttons, before.Buttons) {
		r.t.Errorf("the quiz became %+v", after)
	}
}

func mention(user string) string { return "<@" + user + ">" }

func TestNoEditChangesAQuizWithAnyoneListed(t *testing.T) {
	edits := []string{"solved, thanks\n" + fenced(iceMaze), "hello", "quiz\n" + fenced(fireMaze)}
	for name, list := range map[string]func(*quizRoom){
		"a solver": func(r *quizRoom) {
			r.answer(r.bob, "14")
			r.quiz(mention(r.bob))
		},
		"a revealer": func(r *quizRoom) {
			r.chat.PressAs(r.bob, r.quiz(), "Reveal")
			r.quiz(mention(r.bob))
		},
		"closed": func(r *quizRoom) {
			r.chat.PressAs(r.setter, r.quiz(), "Reveal")
			r.quiz("closed")
		},
	} {
		t.Run(name, func(t *testing.T) {
			inQuizRoom(t, func(r *quizRoom) {
				r.setByMention("quiz\n" + fenced(iceMaze))
				list(r)
				before := r.quiz()
				// The first edit reaches the process that posted the quiz, and the others do not.
				for _, edit := range edits {
					r.chat.Edit(r.requestID, edit)
					r.restart()
				}
				r.wantQuizUnchanged(before)
			})
		})
	}
}

func TestAnEditThatDropsTheMentionDoesNotDeleteASolvedQuiz(t *testing.T) {
	inQuizRoom(t, func(r *quizRoom) {
		// A reply to the bot needs no mention, so its edit to chatter calls for no reply at all.
		mazeID := r.chat.Send(message{User: r.setter, Text: fenced(iceMaze)})
		answer := r.next("14")
		r.requestID = r.chat.Send(message{User: r.setter, ReplyTo: byPlatform(r.chat, answer.ID, mazeID), Text: "quiz ice 5x5 1"})
		r.quizID = r.next("Set by").ID
		r.answer(r.bob, hunt.Quiz(solver.Lookup("ice"), 5, 5, 1).Judge())
		before := r.quiz(mention(r.bob))
		r.chat.Edit(r.requestID, "hello")
		r.wantQuizUnchanged(before)
	})
}

func TestAnAnswerToAnEarlierVersionOfAQuizAltersNothing(t *testing.T) {
	generated := hunt.Quiz(solver.Lookup("ice"), 5, 5, 1).Judge()
	for name, c := range map[string]struct{ before, answer, after, shows string }{
		"pasted":           {"quiz\n" + fenced(corridor(5)), "4", "quiz\n" + fenced(fireMaze), "#F...#"}, // the answer is the same
		"generated":        {"quiz ice 5x5 1", generated, "quiz ice 6x6 2", "6 rows"},
		"no longer a quiz": {"quiz ice 5x5 1", generated, "rules fire", "4179"},
	} {
		t.Run(name, func(t *testing.T) {
			inQuizRoom(t, func(r *quizRoom) {
				r.setByMention(c.before)
				r.chat.PressAs(r.bob, r.quiz(), "Answer")
				r.chat.AwaitCalls(byPlatform(r.chat, "/callback", "views.open"), 1)
				r.chat.Edit(r.requestID, c.after)
				edited := r.quiz(c.shows)
				r.chat.SubmitBoxAs(r.bob, c.answer)
				r.nextPrivate("has changed")
				r.wantQuizUnchanged(edited)
			})
		})
	}
}

func TestWhoeverRevealedAQuizCannotSolveIt(t *testing.T) {
	inQuizRoom(t, func(r *quizRoom) {
		r.setByMention("quiz\n" + fenced(iceMaze))
		r.chat.PressAs(r.bob, r.quiz(), "Reveal")
		r.nextPrivate("3 slides")
		r.quiz("Saw the answer: " + mention(r.bob))
		r.restart()

		r.answer(r.bob, "14")
		r.nextPrivate("already seen")
		r.answer(r.cho, "14")
		r.quiz("Solved by 1: "+mention(r.cho)+"\n", "Saw the answer: "+mention(r.bob))
	})
}

func TestARevealCountsEvenIfTheQuizCouldNotBeUpdated(t *testing.T) {
	inQuizRoom(t, func(r *quizRoom) {
		r.setByMention("quiz\n" + fenced(iceMaze))
		r.chat.Inject(chattest.Fault{Route: byPlatform(r.chat, "PATCH", "chat.update"), Status: http.StatusBadRequest})
		r.chat.PressAs(r.bob, r.quiz(), "Reveal")
		r.service.awaitLog("request failed")
		r.answer(r.bob, "14")
		r.nextPrivate("already seen")
		r.quiz("Saw the answer: " + mention(r.bob))
	})
}

func TestOnlyTheSetterClosesAQuiz(t *testing.T) {
	for name, closeQuiz := range map[string]func(r *quizRoom){
		"Reveal": func(r *quizRoom) { r.chat.PressAs(r.setter, r.quiz(), "Reveal") },
		"close":  func(r *quizRoom) { r.say(r.setter, "close") },
		"퀴즈 마감":  func(r *quizRoom) { r.say(r.setter, "퀴즈 마감") },
		"정답 공개":  func(r *quizRoom) { r.say(r.setter, "정답 공개") },
	} {
		t.Run(name, func(t *testing.T) {
			inQuizRoom(t, func(r *quizRoom) {
				r.setByMention("quiz\n" + fenced(iceMaze))
				r.say(r.bob, "close")
				r.next("Only the one who set")
				r.chat.PressAs(r.cho, r.quiz(), "Answer")

				closeQuiz(r)
				if reveal := r.next("*14*"); reveal.Private {
					r.t.Error("the setter's reveal is private")
				}
				closed := r.quiz("closed", "T213R")
				if len(closed.Buttons) != 1 {
					r.t.Errorf("the buttons are %v", closed.Buttons)
				}
				r.restart()
				r.chat.SubmitBoxAs(r.cho, "14")
				r.nextPrivate("list stays as it is")
				r.wantQuizUnchanged(closed)
			})
		})
	}
}

func TestTypedCommandsUpdateAQuizFromASlashCommand(t *testing.T) {
	inQuizRoom(t, func(r *quizRoom) {
		r.chat.SlashAs(r.setter, "", "quiz")
		r.chat.SubmitBoxAs(r.setter, corridor(40))
		r.quizID = r.next("Set by").ID
		r.say(r.bob, "check 38")
		r.next("Wrong")
		r.say(r.cho, "check 39")
		r.next("Right")
		r.quiz("Solved by 1: " + mention(r.cho))
		r.restart()

		r.say(r.setter, "close")
		r.next("*39*")
		closed := r.quiz("closed", "Solved by 1: "+mention(r.cho))
		if picture := closed.File("maze.png"); !strings.Contains(picture.Alt, "no route") {
			r.t.Errorf("the quiz's picture is described as %q", picture.Alt)
		}
	})
}

func TestTheSetterIsWhoeverAskedForTheQuiz(t *testing.T) {
	inQuizRoom(t, func(r *quizRoom) {
		r.chat.Send(message{User: r.setter, Mention: true, Text: "quiz"})
		question := r.next("quiz fire")
		r.chat.PressAs(r.bob, question, question.Buttons[0].Label)
		r.quizID = r.next("Set by " + mention(r.setter)).ID
		r.chat.PressAs(r.bob, r.quiz(), "Reveal")
		r.quiz("Saw the answer: " + mention(r.bob))
	})
}

// The IDs are those with which commit 9214228 posted these quizzes.
func TestReleasedQuizzesStillWork(t *testing.T) {
	for name, c := range map[string]struct{ request, fields, answer string }{
		"pasted":    {"quiz\n" + fenced(iceMaze), "k=20926 q=en", "14"},
		"generated": {"quiz ice 5x5 1", "k=20926 g=5x5 s=1 q=en", hunt.Quiz(solver.Lookup("ice"), 5, 5, 1).Judge()},
	} {
		t.Run(name, func(t *testing.T) {
			inQuizRoom(t, func(r *quizRoom) {
				r.setByMention(c.request)
				r.chat.(interface{ SetButtonIDs(string, ...string) }).SetButtonIDs(r.quizID,
					"v2:answer "+c.fields+":en::", "v2:reveal "+c.fields+":en::")
				r.restart()

				r.answer(r.bob, c.answer)
				r.quiz("Solved by 1: " + mention(r.bob))
				r.chat.PressAs(r.cho, r.quiz(), "Reveal")
				r.quiz("Solved by 1: "+mention(r.bob), "Saw the answer: "+mention(r.cho))
				r.say(r.setter, "close")
				r.quiz("closed", mention(r.bob), mention(r.cho))
			})
		})
	}
}
