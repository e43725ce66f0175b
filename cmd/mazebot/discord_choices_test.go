package main

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"mazebot/adapters/chattest"
	"mazebot/solver"
)

func TestDiscordEveryChoiceOfTheCommandWorks(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	start(t, d)
	next := postReader(t, d)
	var commands []struct {
		Options []struct {
			Choices []struct{ Name, Value string }
		}
	}
	if err := json.Unmarshal([]byte(d.Commands()), &commands); err != nil {
		t.Fatal(err)
	}
	wantText(t, d.Commands(), `"value":"quiz"`, `"value":"problems"`, `"value":"robot"`)
	for i, kind := range commands[0].Options[1].Choices {
		d.SlashAs(strconv.Itoa(i+1), "", "rules "+kind.Value)
		name, source, _ := strings.Cut(strings.TrimSuffix(kind.Name, ")"), " (")
		next(false, name, source)
	}
	for i, command := range commands[0].Options[0].Choices { // a kind that it has no use for does no harm
		d.SlashOptions(map[string]string{"command": command.Value, "kind": "fire", "text": map[string]string{"check": "4"}[command.Value]}, textFile("a.txt", fireMaze))
		posts := d.AwaitPosts(len(commands[0].Options[1].Choices) + i + 1)
		if post := posts[len(posts)-1]; post.Private != (command.Value == "help") {
			t.Errorf("%s: %+v", command.Value, post)
		}
	}
}

func TestDiscordButtonsChooseAProblem(t *testing.T) {
	t.Parallel()
	d := chattest.NewDiscord(t)
	start(t, d)
	next := postReader(t, d)
	d.Slash("rules") // the server checks the rows
	all := next(true, "Which problem?")
	if len(all.Buttons) != len(solver.Problems()) {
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
