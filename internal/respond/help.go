package respond

import (
	"cmp"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/render"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func init() {
	register(command.Help, handler{reply: help})
}

// help says what the bot does.
func help(req Request) (*Reply, error) {
	reply := newReply(req, Help)
	reply.Body.Add(HelpText(req.Language, req.LikelyProblem, req.CanJudge)...)
	return reply, nil
}

// HelpText lists the commands and gives a maze to try. Its examples are for the
// given problem, which may be nil. It leaves out what needs a runner unless there is one.
func HelpText(lang catalog.Language, problem *solver.Spelling, canJudge bool) []render.Part {
	problem = cmp.Or(problem, defaultProblem())
	parts := []render.Part{
		render.Line(lang, catalog.Intro{Problems: len(solver.Problems())}),
		render.Line(lang, catalog.Text("help.commands")),
	}
	for _, verb := range command.Verbs() {
		if verb.CanBeTyped() && verb != command.Help && (canJudge || !verb.NeedsRunner()) {
			parts = append(parts, synopsis(lang, verb, problem))
		}
	}
	return append(parts, mazeToTry(lang, problem)...)
}

// defaultProblem returns the problem that examples use, unless the user names another.
func defaultProblem() *solver.Spelling { return solver.Spellings()[0] }

// synopsis shows a command by an example that works for a problem.
func synopsis(lang catalog.Language, verb command.Verb, problem *solver.Spelling) render.Part {
	rows := max(problem.MinSide, 8)
	return render.Bullet(lang.Say(catalog.Synopsis{
		Verb:     string(verb),
		Word:     verb.Word(lang),
		WithKind: verb.WithProblem(lang, problem),
		Answer:   render.OneLine(hunt.Example(problem).Output()),
		Rows:     rows,
		Cols:     rows + 4,
	}))
}

// mazeToTry gives a problem's example, with the command that must come before it
// if its grid alone does not tell the problem.
func mazeToTry(lang catalog.Language, problem *solver.Spelling) []render.Part {
	invitation := catalog.Try{Problem: render.Title(lang, problem)}
	if !problem.Problem.Unasked {
		invitation.Solve = command.Solve.WithProblem(lang, problem)
	}
	return []render.Part{render.Line(lang, invitation), render.Example(problem)}
}
