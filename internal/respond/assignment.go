package respond

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/record"
	"mazebot/internal/render"
	"mazebot/solver"
)

func init() {
	register(command.Assign, handler{reply: assign})
	register(command.Submit, handler{reply: submit, box: programBox})
}

// assign posts a set of problems, with a button to submit code for each.
func assign(req Request) (*Reply, error) {
	problems := req.NewAssignment.Problems
	switch {
	case !req.CanJudge:
		return usageReply(req, catalog.Text("assignment.needs_runner")), nil
	case req.Signals.UnknownProblem != "":
		return unknownProblem(req), nil
	case len(problems) == 0 || len(problems) > maxAssignedProblems:
		example := command.Assign.WithProblem(req.Language, defaultProblem())
		return usageReply(req, catalog.AssignmentUsage{Command: example, Most: maxAssignedProblems}), nil
	}
	assignment := Assignment{
		Language: req.Language,
		Setter:   req.Author,
		Note:     render.Sanitize(req.NewAssignment.Note),
		Problems: problems,
	}
	return assignment.message(req.Limits), nil
}

// submit has a member's code for an assignment judged, in private. If it is accepted, the
// assignment's table gets a mark.
func submit(req Request) (*Reply, error) {
	problem := req.Command.Problem
	if !req.CanJudge {
		return usageReply(req, catalog.Text("assignment.needs_runner")), nil
	}
	if req.Assignment == nil || !slices.Contains(req.Assignment.Problems, problem) {
		return usageReply(req, catalog.Text("assignment.changed")), nil
	}
	code, refusal := singleProgram(req)
	if refusal != nil {
		return refusal, nil
	}
	language := languageOf(req.Command, code)
	if language == "" {
		return usageReply(req, catalog.Text("assignment.which_language")), nil
	}

	reply := replyWithJob(req, problem, language, code)
	reply.Job.audience = AskerOnly
	reply.Job.onAccepted = markSolved(*req.Assignment, req.Author, problem, req.Limits)
	return reply, nil
}

// markSolved returns the function that makes a verdict's reply mark a user's problem in an assignment.
func markSolved(before Assignment, user string, problem *solver.Spelling, limits render.Limits) func(*Reply) {
	change := func(state record.State) record.State {
		if current := ParseAssignment(state); current != nil {
			return current.withSolved(user, problem).state()
		}
		return state
	}
	rewrite := func(state record.State) *Reply {
		if current := ParseAssignment(state); current != nil {
			return current.message(limits)
		}
		return nil
	}
	return func(reply *Reply) {
		if !before.hasRoomFor(user) {
			reply.Body.Say(catalog.Text("assignment.no_room"))
			return
		}
		reply.Body.Say(catalog.Text("assignment.marked"))
		reply.Amendment = &Amendment{Change: change, Rewrite: rewrite}
	}
}
