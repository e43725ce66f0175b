package respond

import (
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/render"
)

func init() {
	register(command.Rules, handler{reply: rules})
}

// rules states a problem, and names the other judges that have it.
func rules(req Request) (*Reply, error) {
	problem := req.Command.Problem
	reply := newReply(req, Answered)
	reply.ProblemName = problem.Problem.Name
	reply.Body.Add(render.Rules(req.Language, problem)...)

	var others []string
	for _, other := range spellingsOf(problem.Problem) {
		if other != problem {
			others = append(others, render.JudgeAndNumber(other)+" (`"+command.Rules.WithProblem(req.Language, other)+"`)")
		}
	}
	if others != nil {
		reply.Body.Say(catalog.OtherSpellings{Sources: strings.Join(others, ", ")})
	}
	return reply, nil
}
