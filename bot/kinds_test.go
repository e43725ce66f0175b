package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"mazebot/bot"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// forEachKind runs a test for every spelling, in both languages.
func forEachKind(t *testing.T, test func(t *testing.T, s *solver.Spelling, say func(string) bot.Reply)) {
	t.Parallel()
	for _, s := range solver.Spellings() {
		for _, l := range []bot.Language{bot.English, bot.Korean} {
			t.Run(s.ID+"/"+string(l), func(t *testing.T) {
				test(t, s, func(text string) bot.Reply {
					reply, _ := ask(t, "@bot "+text, l)
					checkBounds(t, reply)
					return reply
				})
			})
		}
	}
}

func TestEveryWayToNameAKind(t *testing.T) {
	for i, choice := range bot.Kinds() {
		s := solver.Spellings()[i]
		for _, word := range []string{choice.Value, s.ID, s.URL, s.Judge + " " + s.Number, strings.ToLower(s.Judge) + s.Number + "번"} {
			if got := bot.Kind(word); got != s {
				t.Errorf("%q is %+v, not %s", word, got, s.ID)
			}
		}
	}
}

// Each example in the help works as it stands, with the help's own maze.
func TestTheHelpsExamplesWork(t *testing.T) {
	forEachKind(t, func(t *testing.T, s *solver.Spelling, say func(string) bot.Reply) {
		help := say("help " + s.ID).Parts
		maze := s.URL + "\n```\n" + help[len(help)-1].Code + "\n```"
		for _, part := range help {
			if len(part.Spans) < 2 || part.Spans[0].Text != "• " {
				continue
			}
			command := part.Spans[1].Text
			reply := say(command)
			if reply.Outcome == bot.Usage {
				reply = say(command + "\n" + maze)
			}
			if reply.Outcome != bot.Answered || reply.Kind != "" && reply.Kind != s.Problem.Name {
				t.Errorf("%s: %s", command, show(&reply))
			}
		}
	})
}

func TestOutputsForEveryKindsTraps(t *testing.T) {
	forEachKind(t, func(t *testing.T, s *solver.Spelling, say func(string) bot.Reply) {
		var printed, numbered string
		junk := strings.Repeat(strings.Repeat("가", 99)+"\n", 3)
		traps := hunt.Traps(s)
		for i, trap := range traps {
			printed += trap.Maze.Output() + "\n"
			numbered += fmt.Sprintf("%d. %s ", i+1, strings.ReplaceAll(trap.Maze.Output(), "\n", " "))
		}
		for outputs, want := range map[string]bot.Outcome{
			printed: bot.Answered, numbered: bot.Answered, "```\n" + printed + "```": bot.Answered,
			strings.Repeat("crash ", len(traps)):        bot.Wrong,
			junk + strings.Repeat("\n-7", len(traps)-3): bot.Wrong,
		} {
			if reply := say("check " + s.ID + "\n" + outputs); reply.Outcome != want {
				t.Errorf("%.80q: %s", outputs, show(&reply))
			}
		}
		if reply := say("traps " + s.ID); strings.Count(show(&reply), "```") != 2*len(traps) {
			t.Errorf("some traps are left out: %s", show(&reply))
		}
	})
}
