package respond

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/solver"
)

func init() {
	register(command.AnswerQuiz, handler{reply: answerQuiz, box: answerBox})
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
	switch problem := c.Problem.Problem; {
	case problem.Routed:
		box.Multiline = true
		box.Placeholder = lang.Label("route_hint")
	case command.HasSeveralNumbers(c.Problem):
		box.Multiline = true
		box.Placeholder = lang.Text("quiz.hint_several")
	default:
		box.Placeholder = lang.Say(catalog.AnswerHint{Success: problem.Success, Failure: problem.Failure})
	}
	return box
}

// answerQuiz marks, in private, the answer that was entered in a quiz's box.
func answerQuiz(req Request) (*Reply, error) {
	reply := markEnteredAnswer(req)
	reply.Audience = AskerOnly
	return reply, nil
}

func markEnteredAnswer(req Request) *Reply {
	found, refusal := quizMaze(req)
	if refusal != nil {
		return refusal
	}
	answer, ok := command.ParseAnswer(req.Command.Outputs, found.Maze.Spelling())
	if !ok {
		reply := usageReply(req, catalog.Text("quiz.no_answer"))
		reply.ProblemName = found.Maze.Spelling().Problem.Name
		return reply
	}
	return markAndList(req, found, answer)
}

// markAndList says whether an answer is right. If it is the right answer to a quiz,
// its author joins the quiz's solvers, or is told why they cannot.
func markAndList(req Request, found solver.Found, answer string) *Reply {
	reply := markAnswer(req, found.Maze, answer)
	quiz := req.Quiz
	// A check may read the quiz's grid as another problem, which is another question.
	if reply.Outcome != Answered || quiz == nil || quiz.Button.Problem != found.Maze.Spelling() {
		return reply
	}
	user := req.Author
	switch {
	case slices.Contains(quiz.Solvers, user):
	case quiz.IsClosed():
		reply.Body.Say(catalog.Text("quiz.unlisted_closed"))
	case slices.Contains(quiz.Revealers, user):
		reply.Body.Say(catalog.Text("quiz.unlisted_revealer"))
	}
	reply.Amendment = amendQuiz(req, found, func(q Quiz) Quiz { return q.withSolver(user) })
	return reply
}
