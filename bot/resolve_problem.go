package bot

import (
	"slices"
	"strings"

	"mazebot/internal/grid"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
	"mazebot/internal/respond"
	"mazebot/solver"
)

// guardAgainstOtherProblem keeps a request's mazes from being answered as ours if its words
// suggest another problem. The maze reader does that for a name in the maze's own text. This
// covers a name in the message that asks about an earlier maze, and words that may be a title.
func (r *resolver) guardAgainstOtherProblem(req *respond.Request) {
	if req.Command.Problem != nil || req.Recipe != nil || req.Quiz != nil || req.Mazes.Empty() {
		return
	}
	grids := req.Mazes.Grids
	if slices.ContainsFunc(grids, mazes.Grid.NotesOtherProblem) {
		return
	}
	isGuess := func(g mazes.Grid) bool { return g.IsOnlyDigits() && g.Found.Confidence < solver.Sure }

	if name := req.Signals.UnknownProblem; name != "" {
		isAmbiguous := len(grids[0].Candidates()) > 0
		if isAmbiguous || slices.ContainsFunc(grids, mazes.Grid.IsOnlyDigits) {
			req.MayBeOtherProblem = true
		} else if slices.ContainsFunc(grids, mazes.Grid.MayBeForeign) {
			req.Notices = append(req.Notices, Notice{Topic: render.NotOurs, File: name})
		}
		return
	}
	// Once the bot has answered the maze as some problem's, the question is settled.
	mayNameProblem := req.Signals.MayNameProblem || r.location.message.reading.parsed.Signals.MayNameProblem
	// A title such as 그림 ("picture") is too common a word to name its problem, but is a reason to ask.
	hasTitle := func(s *solver.Spelling) bool {
		return strings.Contains(r.own.reading.in.Text.All, grid.DetailsOf(s).Title)
	}
	mayNameProblem = mayNameProblem || slices.ContainsFunc(grids[0].AlsoFits(), hasTitle)
	req.MayBeOtherProblem = mayNameProblem && !req.Origin.ProblemChosen && slices.ContainsFunc(grids, isGuess)
}
