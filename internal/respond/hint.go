package respond

import (
	"mazebot/internal/command"
	"mazebot/internal/render"
)

func init() {
	register(command.Hint, handler{reply: hint})
}

// hint gives one of a problem's hints, with a button for the next. Under a reply that named
// some mistakes, it first says how to fix those. It never looks at a maze,
// so it cannot give away the answer to a quiz.
func hint(req Request) (*Reply, error) {
	problem := req.Command.Problem
	step := min(max(req.Command.Step, 1), render.HintCount)
	reply := newReply(req, Answered)
	reply.ProblemName = problem.Problem.Name
	reply.Body.Add(render.Fixes(req.Language, req.NamedMistakes)...)
	reply.Body.Add(render.Hint(req.Language, problem, step)...)
	if step > 1 {
		reply.Audience = AskerOnly // the others may want to go on thinking
	}
	if step < render.HintCount {
		reply.addButton(command.Command{Verb: command.Hint, Problem: problem, Step: step + 1})
	}
	return reply, nil
}
