package main

import (
	"net/http"
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

func (s *slackSession) quiz() chattest.Post {
	s.SlashAs("U1", "", "quiz "+fenced(iceMaze))
	return s.public("T213R")
}

func TestSlackQuiz(t *testing.T) {
	t.Parallel()
	for name, set := range map[string]func(*slackSession) chattest.Post{
		"by a command":      (*slackSession).quiz,
		"outside a channel": (*slackSession).quiz,
		"by a mention": func(s *slackSession) chattest.Post {
			s.Send(message{User: "U1", Mention: true, Text: "quiz\n" + fenced(iceMaze)})
			return s.public()
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSlackSession(t)
			s.NotInChannel = name == "outside a channel"
			bot := start(t, s)
			quiz := set(s)
			answer := func(user, text, verdict string) {
				t.Helper()
				s.PressAs(user, quiz, "Answer")
				s.SubmitBoxAs(user, text)
				post := s.private(verdict)
				if strings.Contains(post.Text, "14") {
					t.Errorf("it tells the answer: %s", post.Text)
				}
			}
			answer("U2", "13", "Wrong")
			answer("U3", "14", "Right")
			quiz = s.awaitText(quiz, "<@U3>")

			bot.stop()
			start(t, s)
			answer("U4", "14", "Right")
			quiz = s.awaitText(quiz, "<@U4>")
			if !strings.Contains(quiz.Text, "<@U3>") || strings.Contains(quiz.Text, "<@U2>") {
				t.Errorf("the list: %s", quiz.Text)
			}
			s.PressAs("U2", quiz, "Reveal")
			s.private("*14*")
			s.PressAs("U1", quiz, "Reveal")
			s.public("*14*")
		})
	}
}

func TestSlackPrivateReplyWithFilesIsADirectMessage(t *testing.T) {
	s := newSlackSession(t)
	start(t, s)
	s.SlashAs("U1", "", "quiz "+fenced(corridor(40)))
	s.PressAs("U2", s.public(), "Reveal")
	direct := s.public("*39*")
	s.private("direct message")
	if direct.Channel != "DU2" || s.awaitFile(direct, "maze.png").Alt == "" {
		t.Errorf("%+v", direct)
	}
}

// Its maze fits a button's value, but with each line break escaped not a box's metadata.
func TestSlackQuizTooLongForItsBox(t *testing.T) {
	s := newSlackSession(t)
	start(t, s)
	s.SlashAs("U1", "", "quiz "+fenced("990 1\nJ"+strings.Repeat("\n.", 989)))
	quiz := s.public()
	s.PressAs("U2", quiz, "Answer")
	s.SubmitBoxAs("U2", "1")
	s.private("Right")
	s.awaitText(quiz, "<@U2>")
}

func TestSlackUpdatedQuizStillFollowsItsMessage(t *testing.T) {
	s := newSlackSession(t)
	bot := start(t, s)
	id := s.Send(message{Mention: true, Text: "quiz\n" + fenced(iceMaze)})
	quiz := s.public()
	s.PressAs("U2", quiz, "Answer")
	s.SubmitBoxAs("U2", "14")
	s.awaitText(quiz, "<@U2>")
	bot.stop()
	start(t, s)
	s.Delete(id)
	awaitDeleted(s, 0)
}

func TestSlackPrivateReplyStaysInItsThread(t *testing.T) {
	s := newSlackSession(t)
	start(t, s)
	id := s.Send(message{User: "U1", Mention: true, Text: "quiz\n" + fenced(iceMaze)})
	quiz := s.public()
	s.PressAs("U2", quiz, "Answer")
	s.SubmitBoxAs("U2", "13")
	wrong := s.private("Wrong")
	if wrong.ReplyTo != id {
		t.Errorf("the reply is not in the quiz's thread: %+v", wrong)
	}

	// If the bot cannot post in the thread, the reply still arrives, in the channel.
	s.Inject(chattest.Fault{Route: "chat.postEphemeral", Status: http.StatusOK, Body: `{"ok":false,"error":"not_in_channel"}`})
	s.PressAs("U2", quiz, "Answer")
	s.SubmitBoxAs("U2", "13")
	s.private("Wrong")
}
