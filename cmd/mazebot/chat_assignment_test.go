package main

import (
	"strings"
	"testing"

	"mazebot/adapters/chattest"
)

// submit has a user press one of an assignment's buttons, and enter a program in its box.
func (c *judgingChat) submit(user int, assignment chattest.Post, label, code string) {
	c.platform.PressAs(c.user(user), assignment, label)
	c.platform.SubmitBoxAs(c.user(user), code)
}

// awaitRows waits until an assignment's table has a row so many times, and returns the assignment.
func (c *judgingChat) awaitRows(row string, count int) chattest.Post {
	c.t.Helper()
	return c.awaitPost("the assignment's table", func(p chattest.Post) bool {
		return strings.Contains(p.Text, "Assignment") && strings.Count(p.Text, "`"+row+"`") == count
	})
}

func TestThirtyMembersReachAnAssignmentsTableAcrossARestart(t *testing.T) {
	onBothJudging(t, func(t *testing.T, c *judgingChat) {
		const label = "B. BOJ 2178 Maze Search"
		c.startScriptedRunners(3)
		request := c.platform.Send(message{Mention: true, Text: "assign 2206 2178 by Friday & no <later>"})
		assignment := c.awaitRows("A 2206, B 2178", 1)

		c.submit(99, assignment, label, pythonProgram("wrong"))
		c.nextJob().reject()
		if rejection := c.awaitPost("the verdict", func(p chattest.Post) bool { return verdict(p) == "WA" }); !rejection.Private {
			t.Error("everyone sees the verdict")
		}

		submitTogether := func(firstUser int) {
			for user := firstUser; user < firstUser+15; user++ {
				c.submit(user, assignment, label, pythonProgram("right")) // from the message as it first was
			}
			for range 15 {
				c.nextJob().accept()
			}
		}
		submitTogether(0)
		c.awaitRows("-B", 15)
		c.bot.stop()
		c.startBot()
		c.awaitRunners(3)
		submitTogether(15)
		table := c.awaitRows("-B", 30)
		wantText(t, table.Text, "by Friday & no <later>")

		c.platform.Edit(request, "hello")
		c.platform.Edit(request, "assign 4179")
		for _, post := range c.bot.finish(c.platform) {
			if !post.Private && (post.Deleted || post.Text != table.Text) {
				t.Errorf("everyone sees %+v", post)
			}
		}
	})
}
