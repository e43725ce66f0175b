package respond

import (
	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
	"mazebot/solver"
)

func init() {
	register(command.NoVerb, solveHandler(render.OverlayView))
	register(command.Solve, solveHandler(render.OverlayView))
	register(command.Steps, solveHandler(render.StepsView))
	register(command.Times, solveHandler(render.TimesView))
	register(command.Picture, solveHandler(render.PictureView))
	register(command.Animate, solveHandler(render.AnimationView))
}

// solveHandler returns a handler that solves mazes and shows them in a view.
func solveHandler(view render.View) handler {
	return handler{reply: func(req Request) (*Reply, error) { return solve(req, view) }}
}

// solve answers every maze of a request, and says what is wrong with every other grid.
func solve(req Request, view render.View) (*Reply, error) {
	reply := newReply(req, Answered)
	grids := make([]solver.Found, len(req.Mazes.Grids))
	for i, g := range req.Mazes.Grids {
		grids[i] = g.Found
		if !g.Valid() {
			reply.Outcome = Refused
		}
	}
	if first := req.Mazes.FirstMaze(); first != nil {
		reply.ProblemName = first.Spelling().Problem.Name
	}
	reply.addMazeButtons(req)

	notes := req.answerNotes()
	if req.Mazes.Skipped > 0 {
		more := catalog.MoreMazes{Skipped: catalog.Count(req.Mazes.Skipped), Limit: mazes.Max}
		notes = append(notes, render.Line(req.Language, more))
	}
	if err := reply.Body.AddAnswers(grids, view, notes); err != nil {
		return nil, err
	}
	return reply, nil
}

// singleMaze returns the request's maze, for a command that takes exactly one. If
// there are several grids, or the only one is not valid, it returns a refusal instead.
func singleMaze(req Request) (found solver.Found, refusal *Reply) {
	grids := req.Mazes.Grids
	if len(grids) > 1 {
		return solver.Found{}, usageReply(req, catalog.OneMaze{
			Command: req.Command.Verb.Word(req.Language),
			Mazes:   len(grids) + req.Mazes.Skipped,
		})
	}
	if !grids[0].Valid() {
		refusal = newReply(req, Refused)
		refusal.Body.Add(render.Remarks(req.Language, grids[0].Found)...)
		refusal.addMazeButtons(req)
		return solver.Found{}, refusal
	}
	return grids[0].Found, nil
}
