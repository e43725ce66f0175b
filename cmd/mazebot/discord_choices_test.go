package main

import (
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"mazebot/adapters/chattest"
	"mazebot/solver"
)

func TestDiscordEveryChoiceOfTheCommandWorks(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	start(t, d)
	var commands []struct {
		Options []struct {
			Choices []struct{ Name, Value string }
		}
	}
	if err := json.Unmarshal([]byte(d.Commands()), &commands); err != nil {
		t.Fatal(err)
	}
	wantText(t, d.Commands(), `"value":"quiz"`, `"value":"problems"`)
	isPrivate := map[string]bool{"help": true, "assign": true} // with no runner, assign only says so
	for i, command := range commands[0].Options[0].Choices {   // a kind that it has no use for does no harm
		text := map[string]string{"check": "4"}[command.Value]
		d.SlashOptions(map[string]string{"command": command.Value, "kind": "fire", "text": text}, textFile("a.txt", fireMaze))
		post := d.AwaitPosts(i + 1)[i]
		if post.Private != isPrivate[command.Value] {
			t.Errorf("%s: %s", command.Value, post.Text)
		}
	}
}

func TestDiscordSuggestsEveryProblemByItsNumber(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	start(t, d)
	next := postReader(t, d)
	for i, s := range solver.Spellings() {
		suggestions := d.TypeOption("kind", s.Judge+" "+s.Number)
		if len(suggestions) != 1 {
			t.Fatalf("%s: %v", s.ID, suggestions)
		}
		d.SlashAs(strconv.Itoa(i+1), "", "rules "+suggestions[0].Value)
		next(false, s.Number, suggestions[0].Name)
	}
}

func TestDiscordSuggestsProblemsAsTheUserTypes(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	d.Locale = "ko"
	start(t, d)
	for typed, want := range map[string][]string{
		"벽부수고":     {"BOJ 2206 벽 부수고 이동하기", "BOJ 14442 벽 부수고 이동하기 2", "BOJ 16933 벽 부수고 이동하기 3"},
		"TOMA":     {"BOJ 7576 토마토", "BOJ 7569 토마토"},
		"백준 5427번": {"BOJ 5427 불"},
		"2468":     nil,
	} {
		var got []string
		for _, suggestion := range d.TypeOption("kind", typed) {
			got = append(got, suggestion.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
	if suggestions := d.TypeOption("kind", ""); len(suggestions) != 25 {
		t.Errorf("with nothing typed, there are %d suggestions", len(suggestions))
	}
}

func TestDiscordButtonsChooseAProblem(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	start(t, d)
	next := postReader(t, d)
	d.Slash("rules") // the server checks the rows
	all := next(true, "Which problem?")
	if len(all.Buttons) != min(len(solver.Problems()), 25) {
		t.Fatalf("buttons: %v", all.Buttons)
	}
	d.Press(all, all.Buttons[11].Label)
	next(true, all.Buttons[11].Label)

	d.Slash("2 2 01 10") // as the client flattens it
	either := next(false)
	for i, want := range []string{"**3**", "**1**"} {
		d.Press(either, either.Buttons[i].Label)
		d.Press(next(false, want), "Times")
		next(false, want)
	}
}
