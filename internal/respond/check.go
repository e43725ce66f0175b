package respond

import (
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/render"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func init() {
	register(command.Check, handler{reply: check, box: checkBox})
}

// check says whether an answer to a maze is right. If it is not, it names the known
// mistakes that would give that answer.
func check(req Request) (*Reply, error) {
	if req.Command.Answer == "" {
		return checkUsage(req), nil
	}
	input := req.Mazes.OnlyInput()
	if input == nil {
		_, refusal := singleMaze(req)
		return refusal, nil
	}
	answer := givenAnswer(req, input)
	if isPartOfAnswer(answer, input) {
		return usageReply(req, catalog.Text("check.several_numbers")), nil
	}
	// The last case has the warnings about the whole input.
	found := req.Mazes.Grids[len(req.Mazes.Grids)-1].Found
	if allowedDisclosure(req) == discloseRightOrWrong {
		found.Maze = input
		return markAndList(req, found, answer), nil
	}

	reply := newReply(req, Answered)
	reply.ProblemName = found.Maze.Spelling().Problem.Name
	// The buttons name the problem, so that a follow-up knows it.
	withProblem := req
	withProblem.Command.Problem = found.Maze.Spelling()
	reply.addMazeButtons(withProblem)
	reply.addCheckResult(input, asOutput(answer, input))

	if len(req.Mazes.Grids) > 1 { // an overlay for each case would bury the result
		reply.Body.Add(render.Remarks(req.Language, found)...)
		return reply, nil
	}
	if reply.Body.Unlimited() { // a terminal has room for it all, and no use for files
		reply.Body.AddAnswerText(found, req.answerNotes())
		return reply, nil
	}
	if err := reply.Body.AddAnswer(found, render.OverlayView, req.answerNotes()); err != nil {
		return nil, err
	}
	return reply, nil
}

// addCheckResult says whether an output is right for a maze and, if not, what may be wrong.
func (r *Reply) addCheckResult(maze *solver.Maze, output string) {
	fault := solver.Check(output, maze)
	if fault == nil {
		r.Body.Say(rightAnswer(maze, output))
		return
	}
	r.Outcome = Wrong
	r.Body.Add(explainFault(r.Body.Language(), fault)...)
	if fault.Kind != solver.Misspelt && fault.Kind != solver.NoRoute {
		r.addDiagnosis([]*solver.Maze{maze}, []string{output})
	}
}

// checkBox asks for the outputs of the traps, if the command names a problem and no answer.
func checkBox(lang catalog.Language, c command.Command) *Box {
	if c.NeedsMaze() {
		return nil
	}
	return outputsBox(lang, c)
}

// checkUsage shows how to give check an answer.
func checkUsage(req Request) *Reply {
	reply := usageReply(req, catalog.Text("help.usage"))
	reply.Body.Add(synopsis(req.Language, command.Check, defaultProblem()))
	return reply
}

// rightAnswer returns the sentence that accepts an answer.
func rightAnswer(maze *solver.Maze, answer string) catalog.Right {
	if !maze.Spelling().Problem.Routed {
		return catalog.Right{Answer: render.Sanitize(render.OneLine(answer))}
	}
	verdict := maze.Judge()
	return catalog.Right{Answer: verdict, Walked: answer != verdict}
}

// explainFault says that an answer is wrong, and in what way.
func explainFault(lang catalog.Language, fault *solver.Fault) []render.Part {
	wrongAnswer := render.Line(lang, catalog.Wrong{Answer: fault.Want, Given: render.Sanitize(fault.Got)})
	switch fault.Kind {
	case solver.WrongAnswer:
		return []render.Part{wrongAnswer}
	case solver.Misspelt:
		return []render.Part{wrongAnswer, render.Fault(lang, fault)}
	default:
		return []render.Part{render.Line(lang, catalog.Text("check.wrong_route")), render.Fault(lang, fault)}
	}
}

// addDiagnosis offers the known mistakes that would give these outputs for these mazes. The
// reply must already have its buttons, since the first one remembers those mistakes.
func (r *Reply) addDiagnosis(mazes []*solver.Maze, outputs []string) {
	matches, tried := hunt.Diagnose(mazes, outputs)
	switch {
	case !tried:
		r.Body.Say(catalog.Text("check.not_tried"))
	case matches == nil:
		r.Body.Say(catalog.Text("check.no_match"))
	default:
		r.Body.Add(render.Mistakes(r.Body.Language(), matches)...)
		r.rememberMistakes(matches)
	}
}

// markAnswer says only whether an answer is right, and nothing that tells the right
// one. Case does not matter, since a person wrote the answer and not a program.
func markAnswer(req Request, maze *solver.Maze, answer string) *Reply {
	problem := maze.Spelling().Problem
	answer = asOutput(strings.ToUpper(answer), maze)
	isRight := solver.Check(answer, maze) == nil || !problem.Routed && strings.EqualFold(render.OneLine(answer), render.OneLine(maze.Output()))

	reply := newReply(req, Answered)
	reply.ProblemName = problem.Name
	if isRight {
		reply.Body.Say(catalog.Text("quiz.right"))
	} else {
		reply.Outcome = Wrong
		reply.Body.Say(catalog.NotRight{Routed: problem.Routed})
	}
	return reply
}
