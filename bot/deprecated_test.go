package bot_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mazebot/adapters/paste"
	"mazebot/bot"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func TestParse(t *testing.T) {
	for _, test := range []struct {
		text, command      string
		needsMaze, hasMaze bool
	}{
		{fireMaze, "", true, true},
		{"단계\n" + fireMaze, "steps", true, true},
		{"```\n" + fireMaze + "\n```\ncheck -1", "check -1", true, true},
		{"times J.", "times", true, true},
		{"check this\n" + fireMaze, "", true, true},
		{"steps are hard", "", true, false},
		{"traps", "", false, false},
		{"gen 5427 5x7 1", "gen 5427 5x7 1", false, false},
		{"check ice 10, 4\n-1", "check ice 10 4 -1", false, false},
	} {
		c, blocks := bot.Parse(paste.Blocks(test.text))
		if c.String() != test.command || c.NeedsMaze() != test.needsMaze || bot.HasMaze(blocks) != test.hasMaze {
			t.Errorf("%q: %q, needs a maze %v, blocks %q", test.text, c, c.NeedsMaze(), blocks)
		}
	}
}

// Answer says what Respond does, for a message that points to nothing.
func TestAnswerAgreesWithRespond(t *testing.T) {
	for _, text := range []string{fireMaze, "times\n" + fireMaze, "check 2\n" + fireMaze, "gen ice 4x4 1", "traps ghost", "check ice 1 2", "help", "rules 5427", "gen"} {
		req := bot.Request{Addressed: true, Limits: markdown.Limits(2000)}
		req.Command, req.Blocks = bot.Parse(paste.Blocks(text))
		got, err := bot.Answer(req)
		want, _ := ask(t, "@bot "+text, bot.English)
		if err != nil || markdown.Render(got.Parts...) != markdown.Render(want.Parts...) {
			t.Errorf("%q: %v\n%s", text, err, markdown.Render(got.Parts...))
		}
		if slices.ContainsFunc(got.Buttons, func(b bot.Button) bool { return strings.Contains(b.Command, "=") }) {
			t.Errorf("%q: Parse cannot read the buttons %v", text, got.Buttons)
		}
		if strings.HasPrefix(text, "gen ") && !bot.Speaks([]string{got.Input}) {
			t.Errorf("%q: its buttons have no maze in %q", text, got.Input)
		}
	}
}

func TestMazesReadsEveryBlock(t *testing.T) {
	var verdicts []string
	for found := range bot.Mazes([]string{fireMaze, "1 3\nN.D"}) {
		verdicts = append(verdicts, found.Maze.Judge())
	}
	if !slices.Equal(verdicts, []string{"3", "Yes"}) {
		t.Errorf("the verdicts are %q", verdicts)
	}
}

func TestOutputs(t *testing.T) {
	if got := bot.Outputs("10, 4\n`-1`"); !slices.Equal(got, []string{"10", "4", "-1"}) {
		t.Errorf("the outputs are %q", got)
	}
}

func TestCostly(t *testing.T) {
	if !(bot.Command{Name: "animate"}).Costly() || (bot.Command{Name: "rules"}).Costly() {
		t.Error("only animate is costly")
	}
}

func TestReportAndPassed(t *testing.T) {
	maze, _ := generated("fire", 4, 4, 1)
	crash := &bot.Counterexample{Mazes: []*solver.Maze{maze}, Failure: hunt.Crash, Detail: "exit status 1", Case: 7, Seed: 42, Repeat: "again"}
	report := markdown.Render(bot.English.Report(crash)...)
	for _, want := range []string{"**Crash** (exit status 1)", maze.String(), "42", "again"} {
		if !strings.Contains(report, want) {
			t.Errorf("no %q in:\n%s", want, report)
		}
	}
	if passed := markdown.Render(bot.English.Passed(210, 42, time.Second)); !strings.Contains(passed, "210") || !strings.Contains(passed, "42") {
		t.Error(passed)
	}
}
