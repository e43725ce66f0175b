package respond

import "mazebot/internal/render"

// confirmProblem answers a request whose maze may be the input of a problem that we do not
// support. It gives no verdict, and offers a button for each of our problems that the maze fits.
func confirmProblem(req Request) *Reply {
	fits := req.Mazes.Grids[0].Fits()
	reply := newReply(req, Refused)
	if name := req.Signals.UnknownProblem; name != "" {
		reply.Body.Add(render.NotSupported(req.Language, name, fits))
	} else {
		reply.Body.Add(render.Unconfirmed(req.Language, fits))
	}
	reply.offerProblems(req, fits)
	return reply
}
