package respond

import (
	"cmp"
	"slices"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/render"
	"mazebot/solver"
)

func init() {
	register(command.Quiz, handler{reply: setQuiz})
	register(command.AnswerQuiz, handler{reply: answerQuiz, box: answerBox})
	register(command.RevealQuiz, handler{reply: revealQuiz})
}

// setQuiz posts a maze with its answer hidden: the request's maze, or else a generated one.
func setQuiz(req Request) (*Reply, error) {
	if req.Quiz != nil && !req.Mazes.Empty() && req.Mazes.Grids[0].Valid() {
		// Setting a quiz's maze again would let someone else reveal it to everyone,
		// so "quiz" in reply to a quiz sets another of the same problem.
		c := req.Command
		c.Problem = req.Mazes.FirstMaze().Spelling()
		return setGeneratedQuiz(req, c), nil
	}
	if !req.Mazes.HasMaze() && req.Command.Problem != nil {
		return setGeneratedQuiz(req, req.Command), nil
	}
	found, refusal := singleMaze(req)
	if refusal != nil {
		return refusal, nil
	}
	// A recipe gives another maze once it is marked as a quiz's, so a maze from gen
	// cannot keep its recipe.
	if req.Recipe != nil && req.Recipe.QuizLanguage != "" {
		return newQuiz(req, req.Recipe.Command(command.AnswerQuiz), found.Maze), nil
	}
	return setPastedQuiz(req, found.Maze), nil
}

// setGeneratedQuiz sets a quiz with the problem, the size and the seed of a command.
func setGeneratedQuiz(req Request, c command.Command) *Reply {
	recipe := newRecipe(c)
	recipe.QuizLanguage = req.Language
	maze := recipe.Maze()
	if maze == nil {
		return usageReply(req, WrongSize(req.Language, recipe.Problem))
	}
	return newQuiz(req, recipe.Command(command.AnswerQuiz), maze)
}

// setPastedQuiz sets a quiz whose maze has no recipe. The quiz carries the maze if it
// can, so that it does not depend on the message that set it.
func setPastedQuiz(req Request, maze *solver.Maze) *Reply {
	reply := newQuiz(req, command.Command{Verb: command.AnswerQuiz, Problem: maze.Spelling()}, maze)
	input := maze.Spelling().Input(maze)
	switch {
	case req.canCarry(input):
		reply.CarriedInput = input
	case !req.Origin.Detached:
		reply.LinksToOrigin = true
	default:
		return usageReply(req, catalog.Text("quiz.too_large"))
	}
	return reply
}

// newQuiz returns the message of a quiz that the request's author sets.
func newQuiz(req Request, button command.Command, maze *solver.Maze) *Reply {
	button.QuizLanguage = req.Language
	quiz := Quiz{Button: button, Setter: req.Author}
	return quiz.message(maze, req.Limits)
}

// answerBox asks for the answer to a quiz.
func answerBox(lang catalog.Language, c command.Command) *Box {
	if c.Problem == nil {
		return nil
	}
	box := &Box{
		Command: c,
		Title:   lang.Text("quiz.title"),
		Label:   lang.Label("answer_field"),
		Submit:  lang.Label("submit"),
	}
	if problem := c.Problem.Problem; problem.Routed {
		box.Multiline = true
		box.Placeholder = lang.Label("route_hint")
	} else {
		box.Placeholder = lang.Say(catalog.AnswerHint{Success: problem.Success, Failure: problem.Failure})
	}
	return box
}

// answerQuiz marks an answer in private. A right one adds its author to the quiz.
func answerQuiz(req Request) (*Reply, error) {
	reply := markQuizAnswer(req)
	reply.Audience = AskerOnly
	if reply.Outcome == Answered {
		reply.Amend = func(users []string) *Reply { return addSolver(req, users) }
	}
	return reply, nil
}

func markQuizAnswer(req Request) *Reply {
	found, refusal := singleMaze(req)
	if refusal != nil {
		return refusal
	}
	outputs := command.SplitOutputs(req.Command.Outputs, found.Maze.Spelling())
	if len(outputs) != 1 || !command.IsOutput(outputs[0]) {
		reply := usageReply(req, catalog.Text("quiz.no_answer"))
		reply.ProblemName = found.Maze.Spelling().Problem.Name
		return reply
	}
	return markAnswer(req, found.Maze, outputs[0])
}

// addSolver returns the quiz's message with the request's author among its solvers,
// given the users that it names now. It returns nil if the list stays as it is.
func addSolver(req Request, users []string) *Reply {
	quiz := ParseQuiz(req.Command, users)
	if len(users) == 0 || len(quiz.Solvers) >= maxSolvers || slices.Contains(quiz.Solvers, req.Author) {
		return nil
	}
	quiz.Solvers = append(slices.Clip(quiz.Solvers), req.Author)
	quiz.Button.QuizLanguage = cmp.Or(quiz.Button.QuizLanguage, req.Language)

	maze := req.Mazes.FirstMaze()
	amended := quiz.message(maze, req.Limits)
	if req.Origin.ByBot && quiz.Button.Recipe() == nil {
		amended.CarriedInput = maze.Spelling().Input(maze)
	}
	return amended
}

// revealQuiz gives the full answer: to everyone if the quiz's setter asks, and
// otherwise in private.
func revealQuiz(req Request) (*Reply, error) {
	asSolve := req
	asSolve.Command.Verb = command.Solve
	reply, err := solve(asSolve, render.OverlayView)
	if req.Quiz == nil || req.Quiz.Setter != req.Author {
		reply.Audience = AskerOnly
		// The view buttons would show the answer to everyone.
		reply.Buttons = nil
		reply.CarriedInput = ""
		reply.LinksToOrigin = false
	}
	return reply, err
}
