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
	found, refusal := singleMaze(req)
	if refusal != nil {
		return refusal, nil
	}
	if allowedDisclosure(req) == discloseRightOrWrong {
		return markAndList(req, found, req.Command.Answer), nil
	}

	reply := newReply(req, Answered)
	reply.ProblemName = found.Maze.Spelling().Problem.Name
	// The buttons name the problem, so that a follow-up knows it.
	withProblem := req
	withProblem.Command.Problem = found.Maze.Spelling()
	reply.addMazeButtons(withProblem)
	answer := withoutStrayLength(req.Command.Answer, found.Maze)
	if fault := solver.Check(answer, found.Maze); fault != nil {
		reply.Outcome = Wrong
		reply.Body.Add(explainFault(req.Language, fault)...)
		if fault.Kind != solver.Misspelt && fault.Kind != solver.NoRoute {
			reply.addDiagnosis([]*solver.Maze{found.Maze}, []string{answer})
		}
	} else {
		verdict := found.Maze.Judge()
		reply.Body.Say(catalog.Right{Answer: verdict, Walked: answer != verdict})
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

// withoutStrayLength drops a number that the parser took for the length of a route,
// if the maze's problem turns out to print no route.
func withoutStrayLength(answer string, maze *solver.Maze) string {
	verdict, length, _ := strings.Cut(answer, " ")
	if !maze.Spelling().Problem.Routed && command.ContinuesRoute([]string{verdict}, length) {
		return verdict
	}
	return answer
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
	answer = withoutStrayLength(strings.ToUpper(answer), maze)
	isRight := solver.Check(answer, maze) == nil || !problem.Routed && strings.EqualFold(answer, maze.Judge())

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
