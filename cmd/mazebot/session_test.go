package main

import (
	"slices"
	"strings"
	"testing"

	"mazebot/adapters/chattest"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// A classroom is a platform on which several people act.
type classroom interface {
	chattest.Platform
	SlashAs(user, channel, command string)
	PressAs(user string, post chattest.Post, label string)
	SubmitBoxAs(user, text string, files ...chattest.File)
}

// A whole study session in Korean, from a first question to a revealed quiz.
// With -v it prints what the group sees.
func TestAStudySession(t *testing.T) {
	onBoth(t, func(t *testing.T, platform chattest.Platform) {
		p, s := platform.(classroom), start(t, platform)
		seen := 0
		next := func(private bool, says ...string) chattest.Post {
			t.Helper()
			seen++
			post := p.AwaitPosts(seen)[seen-1]
			wantText(t, post.Text, says...)
			if post.Private != private {
				t.Errorf("private is %v:\n%s", post.Private, post.Text)
			}
			t.Log("\n" + post.Text)
			return post
		}
		leader, student := byPlatform(platform, "71", "U71"), byPlatform(platform, "72", "U72")
		fire := solver.Lookup("fire")

		question := p.Send(message{User: student, Mention: true, Text: "4179 왜 틀렸나요?\n" + fenced("import sys\nprint(bfs(read()))")})
		traps := next(false, "mazebot judge 4179", "`확인 4179`")

		var outputs []string
		for _, trap := range hunt.Traps(fire) {
			outputs = append(outputs, trap.Maze.Judge())
		}
		p.Send(message{User: student, ReplyTo: byPlatform(platform, traps.ID, question), Text: "확인 4179 IMPOSSIBLE " + strings.Join(outputs[1:], " ")})
		next(false, "10개 중 9개 정답", "반례 1")
		p.PressAs(student, traps, "출력 제출")
		p.SubmitBoxAs(student, strings.Join(outputs, "\n"))
		next(false, "10개 중 10개 정답", "<@"+student+">")

		maze := p.Send(message{User: student, Text: fenced(fireMaze)}) // in the language of the channel
		answer := next(false, "BOJ 4179 불!")
		p.Send(message{User: student, Mention: true, ReplyTo: byPlatform(platform, answer.ID, maze), Text: "확인 3 맞나요?"})
		next(false, "틀렸습니다", "마지막")

		p.SlashAs(leader, "", "퀴즈 4179 6x8 1")
		quiz := next(false, "퀴즈", "<@"+leader+">")
		right := hunt.Quiz(fire, 6, 8, 1).Judge()
		for _, given := range []string{"99", right} {
			p.PressAs(student, quiz, "답 제출")
			p.SubmitBoxAs(student, given)
			next(true, map[bool]string{false: "틀렸습니다", true: "맞았습니다"}[given == right])
		}
		p.Await("the list of solvers", func(posts []chattest.Post) bool {
			return slices.ContainsFunc(posts, func(post chattest.Post) bool {
				return post.ID == quiz.ID && strings.Contains(post.Text, "맞힌 사람 1명: <@"+student+">")
			})
		})
		p.PressAs(student, quiz, "정답 보기")
		private := next(true)
		p.PressAs(leader, quiz, "정답 보기")
		wantVerdicts(t, []chattest.Post{private, next(false)}, right, right)
		s.finish(platform)
	})
}
