package respond

import (
	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/render"
	"mazebot/solver"
)

func init() {
	register(command.RevealQuiz, handler{reply: revealQuiz})
	register(command.CloseQuiz, handler{reply: closeQuiz})
}

// revealQuiz gives a quiz's full answer. For its setter it does so in public, which
// closes the quiz. Anyone else sees it in private, and is noted on the quiz.
func revealQuiz(req Request) (*Reply, error) {
	found, refusal := quizMaze(req)
	if refusal != nil {
		refusal.Audience = AskerOnly
		return refusal, nil
	}
	if req.Quiz.Setter == req.Author && !req.Quiz.IsClosed() {
		return revealAndClose(req, found)
	}
	user := req.Author
	reply, err := revealPrivately(req)
	reply.Amendment = amendQuiz(req, found, func(q Quiz) Quiz { return q.withRevealer(user) })
	return reply, err
}

// closeQuiz is the setter's Reveal, as a typed command. It shows nobody else the
// answer, since the reply to a typed command may be public.
func closeQuiz(req Request) (*Reply, error) {
	found, refusal := quizMaze(req)
	switch {
	case refusal != nil:
		return refusal, nil
	case req.Quiz.IsClosed():
		return usageReply(req, catalog.Text("quiz.closed")), nil
	case req.Quiz.Setter != req.Author:
		return usageReply(req, catalog.Text("quiz.not_setter")), nil
	default:
		return revealAndClose(req, found)
	}
}

// guideToClose answers a message that has the word "close" among others. Unless it
// is about a quiz, that word was no command.
func guideToClose(req Request) *Reply {
	if req.Quiz == nil {
		return suggestCommands(req)
	}
	reply := usageReply(req, catalog.Text("help.usage"))
	reply.Body.Add(synopsis(req.Language, command.CloseQuiz, exampleProblem(req)))
	return reply
}

func revealAndClose(req Request, found solver.Found) (*Reply, error) {
	reply, err := solveQuizMaze(req)
	reply.Amendment = amendQuiz(req, found, Quiz.closed)
	return reply, err
}

// revealPrivately shows the answer to a hidden maze to the request's author alone.
func revealPrivately(req Request) (*Reply, error) {
	reply, err := solveQuizMaze(req)
	reply.Audience = AskerOnly
	// The view buttons would show the answer to everyone.
	reply.Buttons = nil
	reply.CarriedInput = ""
	reply.LinksToOrigin = false
	return reply, err
}

func solveQuizMaze(req Request) (*Reply, error) {
	req.Command.Verb = command.Solve
	return solve(req, render.OverlayView)
}
