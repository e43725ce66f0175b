package bot_test

import (
	"strings"
	"testing"

	"mazebot/bot"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func TestAHintIsTheSameUnderAQuiz(t *testing.T) {
	for _, s := range solver.Spellings() {
		set := mention(t, "quiz "+s.ID)
		quiz := posted(set.respond(t, bot.Read(set.in)), set)
		alone := mention(t, "hint "+s.ID)
		want := show(alone.respond(t, bot.Read(alone.in)))
		for _, text := range []string{"hint", "how do I solve this?"} {
			m := mention(t, text)
			m.replyTo(quiz)
			if got := show(m.respond(t, bot.Read(m.in))); got != want {
				t.Errorf("%q under a quiz of %s gave:\n%s", text, s.ID, got)
			}
		}
	}
}

func TestACheckWithItsFixesFitsAMessage(t *testing.T) {
	fixes := 0
	for _, s := range solver.Spellings() {
		for _, trap := range hunt.Traps(s) {
			for _, output := range []string{s.Problem.Failure, "0", hunt.Crash, hunt.Timeout} {
				m := mention(t, "check "+s.ID+" "+output+"\n```\n"+s.Input(trap.Maze)+"```")
				reply := m.respond(t, bot.Read(m.in))
				checkBounds(t, *reply)
				fixes += strings.Count(show(reply), "Fix: ")
			}
		}
	}
	if fixes == 0 {
		t.Error("no reply had a fix")
	}
}
