package respond

import (
	"mazebot/internal/grid"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
	"mazebot/solver"
)

// casesOfOneInput returns the mazes of a list if they are all the cases of a single input,
// which a program answers in one run. Otherwise, and for a single case, it returns nil.
func casesOfOneInput(list mazes.List) []*solver.Maze {
	if len(list.Grids) < 2 || list.Skipped > 0 {
		return nil
	}
	var cases []*solver.Maze
	for i, g := range list.Grids {
		if !g.Valid() || grid.CaseNumber(g.Found.Maze) != i+1 {
			return nil
		}
		cases = append(cases, g.Found.Maze)
	}
	return cases
}

// checkCases says whether an output is right for an input of several cases.
func checkCases(req Request, cases []*solver.Maze) *Reply {
	input := grid.Join(cases...)
	reply := newReply(req, Answered)
	reply.ProblemName = input.Spelling().Problem.Name
	reply.addCheckResult(input, asOutput(req.Command.WholeAnswer(), input))
	lastCase := req.Mazes.Grids[len(cases)-1].Found // it has the warnings about the whole input
	reply.Body.Add(render.Remarks(req.Language, lastCase)...)
	return reply
}
