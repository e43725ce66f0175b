package bot

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/solver"
)

// phoneCols is the widest grid that does not wrap on a phone. A wider one gets a picture too.
const phoneCols = 32

// solve answers the mazes of a request, in the view that its verb names.
func solve(w *writer, req *request) error {
	var found []solver.Found
	for _, g := range req.grids.list {
		found = append(found, g.Found)
		if !g.valid() {
			w.reply.Outcome = Refused
		} else if w.reply.Kind == "" {
			w.reply.Kind = g.Maze.Spelling().Problem.Name
		}
	}
	closing := w.closing(req)
	if req.grids.skipped > 0 {
		closing = append(closing, w.line(catalog.MoreMazes{Skipped: catalog.Count(req.grids.skipped), Limit: maxMazes}))
	}
	w.offer(req)
	if len(found) == 1 {
		return w.solveOne(found[0], req.view(), closing)
	}
	return w.solveSeveral(found, req.view(), closing)
}

func (w *writer) solveOne(f solver.Found, view string, closing []Part) error {
	a, r := w.answer(f, view)
	w.add(slices.Concat(a.head, a.why, a.remarks, closing)...)
	if r == nil {
		return nil
	}
	return w.addBody(a, r, view)
}
