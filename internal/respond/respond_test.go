package respond

import (
	"strings"
	"testing"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
	"mazebot/solver"
)

// fireMaze has the answer 3.
const fireMaze = "4 4\n####\n#JF#\n#..#\n#..#"

// A verb that lacks its handler or its words in the catalog fails here.
func TestEveryVerbAnswersInBothLanguages(t *testing.T) {
	for _, verb := range command.Verbs() {
		for _, lang := range []catalog.Language{catalog.English, catalog.Korean} {
			t.Run(string(verb)+"/"+string(lang), func(t *testing.T) {
				if handlers[verb].reply == nil {
					t.Fatal("no file registers a handler for the verb")
				}
				c := command.Command{Verb: verb, Problem: solver.Lookup("fire"), Answer: "3", Outputs: "3"}
				reply, err := Run(Request{Command: c, Mazes: mazes.Find(fireMaze, nil), Language: lang})
				if err != nil || len(reply.Body.Parts()) == 0 {
					t.Errorf("there is no reply: %v", err)
				}
			})
		}
	}
}

func TestWhatStaysHidden(t *testing.T) {
	quiz := &Quiz{Setter: "ann"}
	for name, test := range map[string]struct {
		verb    command.Verb
		request Request
		want    disclosure
	}{
		"solving a maze":                   {command.Solve, Request{}, discloseAll},
		"checking a maze":                  {command.Check, Request{}, discloseAll},
		"solving a spoilered maze":         {command.Solve, Request{Origin: Origin{Spoilered: true}}, discloseAll},
		"checking a spoilered maze":        {command.Check, Request{Origin: Origin{Spoilered: true}}, discloseRightOrWrong},
		"checking it without an answer":    {command.NoVerb, Request{IncompleteVerb: command.Check, Origin: Origin{Spoilered: true, Earlier: true}}, discloseNothing},
		"a bare reply to a quiz":           {command.NoVerb, Request{Quiz: quiz}, discloseNothing},
		"a view of a quiz":                 {command.Animate, Request{Quiz: quiz}, discloseNothing},
		"checking a quiz":                  {command.Check, Request{Quiz: quiz}, discloseRightOrWrong},
		"a quiz's Reveal button":           {command.RevealQuiz, Request{Quiz: quiz}, discloseAll},
		"solving the message that set one": {command.Solve, Request{Origin: Origin{SaysQuiz: true, Addressed: true}}, discloseNothing},
	} {
		req := test.request
		req.Command = command.Command{Verb: test.verb, Answer: "2"}
		req.Mazes = mazes.Find(fireMaze, nil)
		if got := allowedDisclosure(req); got != test.want {
			t.Errorf("%s: the disclosure is %d, want %d", name, got, test.want)
		}
		reply, err := Run(req)
		if err != nil {
			t.Fatal(err)
		}
		text := render.PlainText(reply.Body.Parts()...)
		if shown := strings.Contains(text, "steps out in minute 3"); shown != (test.want == discloseAll) {
			t.Errorf("%s:\n%s", name, text)
		}
	}
}
