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
// answer is hidden from every command but the quiz's own buttons. A maze that was
// posted behind spoiler marks may be solved, but checking it does not give it away.
func allowedDisclosure(req Request) disclosure {
	origin := req.Origin
	// The message that set a quiz holds the same maze as the quiz itself.
	setQuiz := origin.SaysQuiz && origin.Addressed && !origin.Answered
	isQuiz := req.Quiz != nil || setQuiz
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

// refuseToSpoil answers a request for an answer that must stay hidden.
func refuseToSpoil(req Request) (*Reply, error) {
	switch {
	case req.FromMenu: // choosing the bot in a quiz's menu is like pressing Reveal
		return revealQuiz(req)
	case req.IncompleteVerb == command.Check:
		return checkUsage(req), nil
	default:
		return usageReply(req, catalog.Text("quiz.hidden")), nil
	}
}
