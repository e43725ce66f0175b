//go:build slow && linux

package main

import (
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

// TestAWeekOfStudy plays a week in Korean with the real runner. With -v it prints all that the bot posts.
func TestAWeekOfStudy(t *testing.T) {
	onBoth(t, func(t *testing.T, p chattest.Platform) {
		c := newJudgingChat(t, p)
		c.bot = start(t, p, "MAZEBOT_JUDGE_SOCKET="+c.socket)
		startRunner(t, c.socket, "gcc")
		c.awaitRunners(1)
		await := func(text string) chattest.Post {
			t.Helper()
			return c.awaitPost(text, func(p chattest.Post) bool { return strings.Contains(p.Text, text) })
		}

		p.Send(message{Mention: true, Text: "과제 2178 4179 2206 금요일까지"})
		assignment := await("A 2178, B 4179, C 2206")

		p.Send(message{User: c.user(1), Mention: true, Text: "2178 어떻게 풀어요?"})
		c.platform.PressAs(c.user(1), await("힌트 1/3"), "다음 힌트")
		if !await("힌트 2/3").Private {
			t.Error("everyone sees the second hint")
		}

		const label = "A. BOJ 2178 미로 탐색"
		c.submit(1, assignment, label, "c\n"+offByOneC)
		report := await("가장 작은 반례:")
		wantText(t, report.Text, "WA", "해결:")
		c.platform.PressAs(c.user(1), report, "움짤")
		c.awaitPost("the animation", func(p chattest.Post) bool { return len(p.Files) > 0 && p.Files[0].Name == "maze.gif" })

		c.submit(1, assignment, label, "c\n"+selfCheckingC)
		await("과제 표에 반영합니다")
		await("`A--`")

		for _, post := range c.bot.finish(p) {
			t.Logf("private: %t, buttons: %q\n%s", post.Private, post.Buttons, post.Text)
		}
	})
}
