package respond

import (
	"cmp"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/render"
	"mazebot/solver"
)

// guide answers a message that has no command, or not what its command needs. It
// offers whatever is most likely to help.
func guide(req Request) (*Reply, error) {
	wanted := cmp.Or(req.Command.Verb, req.IncompleteVerb)
	isDebugging := req.Signals.ProgramFails || req.HasProgram
	// Among other words, "solve" is seldom a command that lacks its maze.
	isChatAboutSolving := wanted == command.Solve && req.Signals.OtherWords > 0
	lacksMaze := wanted != command.NoVerb && wanted.TakesMaze() && req.Mazes.Empty()
	switch {
	case mazeMayBeInUnreadFile(req, isDebugging):
		reply := newReply(req, Refused)
		reply.Body.Add(render.NoticeLines(req.Language, req.Notices)...)
		return reply, nil
	case req.Signals.UnknownProblem != "" && req.LikelyProblem == nil:
		return unknownProblem(req), nil
	case req.FromBox && !isDebugging:
		reply := newReply(req, Usage)
		reply.Body.Add(render.NoticeLine(req.Language, render.Notice{Topic: render.NoMaze}))
		reply.Body.Add(render.Example(exampleProblem(req)))
		return reply, nil
	case wanted.Subject() == command.ProblemSubject:
		reply := newReply(req, Usage)
		reply.askForProblem(wanted)
		return reply, nil
	case isDebugging:
		return adviseOnFailingProgram(req)
	case lacksMaze && !isChatAboutSolving && wanted == command.Solve && req.Command.Problem != nil:
		return hint(req) // with no maze to solve, the question is how to solve the problem
	case wanted == command.CloseQuiz:
		return guideToClose(req), nil
	case lacksMaze && !isChatAboutSolving:
		return showUsage(req, wanted), nil
	default:
		return suggestCommands(req), nil
	}
}

// unknownProblem says that the problem which a request names is not one of ours.
func unknownProblem(req Request) *Reply {
	return usageReply(req, catalog.UnknownProblem{
		Name:    render.Sanitize(req.Signals.UnknownProblem),
		Command: command.Problems.Word(req.Language),
	})
}

// mazeMayBeInUnreadFile reports whether there is no maze, perhaps only because a file
// could not be read. A screenshot from someone who is debugging shows no maze, though.
func mazeMayBeInUnreadFile(req Request, isDebugging bool) bool {
	return req.Mazes.Empty() && (req.Origin.HasUnreadFile || len(req.Notices) > 0 && !isDebugging)
}

// exampleProblem returns the problem for the examples in the reply to a request.
func exampleProblem(req Request) *solver.Spelling { return cmp.Or(req.LikelyProblem, defaultProblem()) }

// askForProblem asks which problem a verb is for, with a button for each.
func (r *Reply) askForProblem(verb command.Verb) {
	r.Body.Say(catalog.WhichProblem{Example: verb.WithProblem(r.Body.Language(), defaultProblem())})
	r.addProblemButtons(command.Command{Verb: verb, Choice: command.ChoiceForCommand}, render.UsualSpellings())
}

// showUsage shows how to give a verb its maze.
func showUsage(req Request, verb command.Verb) *Reply {
	reply := usageReply(req, catalog.Text("help.usage"))
	reply.Body.Add(synopsis(req.Language, verb, exampleProblem(req)))
	if verb == command.Quiz { // it can generate its maze, so a problem is enough
		reply.Audience = Everyone // the buttons of a private reply would set a private quiz
		reply.addProblemButtons(quizChoice(req, command.ChoiceForCommand), render.UsualSpellings())
		return reply
	}
	reply.Body.Say(catalog.Text("answer.no_maze"))
	reply.Body.Add(render.Example(exampleProblem(req)))
	return reply
}

// suggestCommands offers the three likeliest commands: for the maze at hand if there
// is one, and otherwise for a problem.
func suggestCommands(req Request) *Reply {
	verbs := []command.Verb{command.Steps, command.Check, command.Traps}
	if req.Mazes.Empty() {
		verbs = []command.Verb{command.Traps, command.Rules, command.Help}
	}
	reply := usageReply(req, catalog.Text("help.likeliest"))
	for _, verb := range verbs {
		reply.Body.Add(synopsis(req.Language, verb, exampleProblem(req)))
	}
	if req.Mazes.Empty() {
		reply.Body.Add(mazeToTry(req.Language, exampleProblem(req))...)
	}
	return reply
}

// NoMaze returns the reply for a file that should hold a maze and does not: an
// example of one, and the list of the problems.
func NoMaze(req Request) *Reply {
	reply := usageReply(req, catalog.Text("answer.no_maze"))
	reply.Body.Add(render.Example(defaultProblem()), render.Styled(render.KnownProblems(req.Language)))
	return reply
}
