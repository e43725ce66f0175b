package respond

import (
	"mazebot/internal/catalog"
	"mazebot/internal/command"
)

// A disclosure is how much of a maze's answer a reply may give away.
type disclosure int

const (
	discloseAll          disclosure = iota
	discloseRightOrWrong            // only whether the user's own answer is right
	discloseNothing
)

// allowedDisclosure is the one place that decides what must stay hidden. A quiz's
// answer is hidden from every command but its own, until it is closed. A maze that was
// posted behind spoiler marks may be solved, but checking it does not give it away.
func allowedDisclosure(req Request) disclosure {
	origin := req.Origin
	if req.Quiz != nil && req.Quiz.IsClosed() {
		return discloseAll
	}
	isQuiz := req.Quiz != nil || origin.setsQuiz()
	isHidden := isQuiz || origin.SaysQuiz || origin.Spoilered
	// "Check this" with no answer would otherwise fall back to solving the maze.
	meantToCheck := req.IncompleteVerb == command.Check && origin.Earlier

	verb := req.Command.Verb
	switch {
	case verb.ShowsAnswer() && (isQuiz || isHidden && meantToCheck):
		return discloseNothing
	case verb == command.Check && isHidden:
		return discloseRightOrWrong
	default:
		return discloseAll
	}
}

// setsQuiz reports whether the message asked for a quiz, and so holds the same maze
// as that quiz. If it was reached through the quiz's public answer, whose buttons
// name the problem, it is no secret any more.
func (o Origin) setsQuiz() bool { return o.SaysQuiz && o.Addressed && !o.ProblemChosen }

// refuseToSpoil answers a request for an answer that must stay hidden.
func refuseToSpoil(req Request) (*Reply, error) {
	switch {
	case req.FromMenu && req.Quiz != nil: // choosing the bot in a quiz's menu is like pressing Reveal
		return revealQuiz(req)
	case req.IncompleteVerb == command.Check:
		return checkUsage(req), nil
	default:
		return usageReply(req, catalog.Text("quiz.hidden")), nil
	}
}
