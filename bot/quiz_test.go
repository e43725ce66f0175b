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
		set := c.do("quiz ann", fmt.Sprint("@bot quiz ", s.ID, " 7x9 ", uint64(math.MaxUint64)))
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
	if shown := c.do("second bob reply=first+", "@bot quiz"); !strings.Contains(shown, "**Quiz** · Softeer 7726") || strings.Contains(shown, "1 row") {
		t.Error(shown)
	}
}
