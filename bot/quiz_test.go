package bot_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"mazebot/adapters/paste"
	"mazebot/bot"
	"mazebot/internal/command"
	"mazebot/solver"
)

// do plays one step, and returns all that the bot shows.
func (c *channel) do(name, text string) (shown string) {
	for _, f := range c.play(txtar.File{Name: name, Data: []byte(text)}) {
		shown += f.Name + "\n" + string(f.Data)
	}
	return shown
}

func TestAQuizListsItsSolversWithinTheLimit(t *testing.T) {
	for _, side := range []int{5, 20, 24, 28, 60} {
		c := newChannel(t)
		m, input := generated("fire", side, side, 1)
		c.do("quiz ann", "@bot 퀴즈\n"+input)
		want := []string{"ann"}
		for i := range 45 {
			user := fmt.Sprintf("%020d", i)
			c.do("press "+user+" press=quiz+:답", "")
			if shown := c.do("box "+user+" box", m.Judge()); !strings.HasPrefix(shown, "bot, privately\n**맞았습니다") {
				t.Fatal(shown)
			}
			want = append(want, user)
		}
		if got := c.messages["quiz+"].in.Users; !slices.Equal(got, want[:41]) {
			t.Errorf("a side of %d lists %v", side, got)
		}
	}
}

// Every problem can be set, answered and revealed, from nothing but its buttons.
func TestAQuizOfEveryKind(t *testing.T) {
	t.Parallel()
	for _, s := range solver.Spellings() {
		c := newChannel(t)
		set := c.do("quiz ann", fmt.Sprint("@bot quiz ", s.ID, " 8x8 ", uint64(math.MaxUint64)))
		_, input, _ := strings.Cut(set, "```\n")
		input, _, _ = strings.Cut(input, "```")
		clean, _ := paste.Clean(input)
		found := slices.Collect(bot.Scan(clean, s))
		if len(found) != 1 || found[0].Err != nil {
			t.Fatalf("%s: %s", s.ID, set)
		}
		m := found[0].Maze
		c.do("press bob press=quiz+:Answer", "")
		if shown := c.do("wrong bob box", "999"); !strings.HasPrefix(shown, "bot, privately\n**Wrong.** Try again") || strings.Contains(shown, "amends") {
			t.Errorf("%s: %s", s.ID, shown)
		}
		if shown := c.do("right bob box", m.Output()); !strings.Contains(shown, "Solved by 1: <@bob>") || !strings.Contains(shown, input) {
			t.Errorf("%s: %s", s.ID, shown)
		}
		c.do("reveal ann press=quiz+:Reveal", "")
		if shown := c.do("times bob press=reveal+:Times", ""); !strings.HasPrefix(shown, "bot\n**"+m.Judge()+"**") || !strings.Contains(shown, s.Number) {
			t.Errorf("%s: %s", s.ID, shown)
		}
	}
}

// Or the one who asks would be the setter of the same maze, and could reveal it to all.
func TestAQuizInReplyToAQuizIsAnother(t *testing.T) {
	c := newChannel(t)
	c.do("first ann", "@bot quiz\n1 3\nN.D")
	for _, parent := range []string{"first+", "first"} { // the quiz, and the message that set it
		shown := c.do("second bob reply="+parent, "@bot quiz")
		if !strings.Contains(shown, "**Quiz** · Softeer 7726") || strings.Contains(shown, "1 row") {
			t.Error(shown)
		}
	}
}

// The fullest quiz of any size keeps its grid where it was, and stays within the limit.
func TestAQuizWithFullListsKeepsItsLayout(t *testing.T) {
	for _, text := range []string{"quiz", "퀴즈"} {
		for side := 18; side <= 44; side += 2 {
			c := newChannel(t)
			_, input := generated("fire", side, side+1, 1)
			_, rows, _ := strings.Cut(input, "\n")
			swapped := fmt.Sprintf("%d %d\n%s", side+1, side, rows)
			posted := c.do("quiz ann", "@bot "+text+"\n"+swapped)
			quiz := c.messages["quiz+"]
			for i := range 39 {
				quiz.in.Users = append(quiz.in.Users, fmt.Sprintf("%020d", i))
			}
			label := strings.Fields(quiz.buttons[1].Label)[0]
			shown := c.do(fmt.Sprintf("press %020d press=quiz+:%s", 39, label), "")
			_, amended, _ := strings.Cut(shown, "bot amends the quiz")
			if amended == "" || strings.Contains(amended, rows) != strings.Contains(posted, rows+"```") {
				t.Fatalf("%s, a side of %d: the grid has moved:\n%s", text, side, amended)
			}
		}
	}
}

func TestAFullQuizListsNoRevealerAsASolver(t *testing.T) {
	c := newChannel(t)
	c.do("quiz ann", "@bot quiz\n1 2\nJ.")
	for i := range 41 {
		c.do(fmt.Sprintf("press user%d press=quiz+:Reveal", i), "")
	}
	c.do("press user40 press=quiz+:Answer", "")
	if shown := c.do("box user40 box", "1"); strings.Contains(shown, "amends") {
		t.Error(shown)
	}
}

func TestTheLongestQuizButtonsFit(t *testing.T) {
	for _, s := range solver.Spellings() {
		longest := command.Command{
			Verb:         command.RevealQuiz,
			Problem:      s,
			Size:         fmt.Sprintf("%dx%d", s.MaxSide, s.MaxSide),
			Seed:         math.MaxUint64,
			HasSeed:      true,
			QuizLanguage: "ko",
			// A grid that is in a file only to leave room is thin or small, so its size is shorter.
			QuizFields: command.QuizFields{Revealers: 40, GridInFile: s.MaxSide < 1000},
		}
		newChannel(t).checkAction(longest.Encode())
	}
}

func TestALargeQuizHasAPicture(t *testing.T) {
	for _, s := range solver.Spellings() {
		c := newChannel(t)
		rows := max(s.MinSide, 5)
		if !s.Allows(rows, 40) { // its grids are square
			rows = 40
		}
		shown := c.do("quiz ann", fmt.Sprintf("@bot quiz %s %dx40 1", s.ID, rows))
		if s.MaxSide >= 40 && !strings.Contains(shown, "maze.png") {
			t.Errorf("%s: %s", s.ID, shown)
		}
	}
}

func TestTheDeprecatedAmendStillListsASolver(t *testing.T) {
	c := newChannel(t)
	c.do("quiz ann", "@bot quiz\n1 2\nJ.")
	quiz := c.messages["quiz+"]
	answer := typed("1")
	answer.replyTo(quiz)
	answer.in.Via = bot.ViaBox
	answer.in.Action = quiz.in.Action
	answer.in.Author = "bob"
	amend := answer.respond(t, bot.Read(answer.in)).Amend
	amended, changed := amend([]string{"ann", "cho"})
	if !changed || !slices.Equal(amended.Users(), []string{"ann", "cho", "bob"}) {
		t.Errorf("changed is %t, and the users are %v", changed, amended.Users())
	}
	if _, changed := amend(amended.Users()); changed {
		t.Error("a solver was listed twice")
	}
}

func TestNoReplyOfTheBotsLeadsAroundAQuiz(t *testing.T) {
	c := newChannel(t)
	c.do("set ann", "@bot quiz\n1 3\nN.D")
	c.do("refused bob reply=set", "@bot steps")
	c.do("marked bob reply=set", "@bot check No")
	c.do("ambiguous ann", "@bot quiz\n2 2\n00\n00")
	for parent, text := range map[string]string{"refused+": "@bot steps", "marked+": "@bot solve", "ambiguous+": "@bot solve 1261"} {
		if shown := c.do("again bob reply="+parent, text); !strings.Contains(shown, "keep its answer hidden") {
			t.Errorf("in reply to %s: %s", parent, shown)
		}
	}
}

// Its buttons read the maze from the message that set the quiz.
func TestThePublicAnswerToALongQuizHasWorkingButtons(t *testing.T) {
	c := newChannel(t)
	c.do("set ann carry=5", "@bot quiz\n1 3\nN.D")
	c.do("close ann reply=set+ carry=5", "close")
	if shown := c.do("press bob press=close+:Times", ""); !strings.HasPrefix(shown, "bot\n**Yes**") {
		t.Error(shown)
	}
}
