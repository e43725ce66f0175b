// Package respond writes the reply to a request.
//
// A [Request] is a plain value: a command, the mazes that it is about, and a few
// facts about where they came from. [Run] hands it to the handler of its verb, and
// returns a [Reply]. The package does no I/O and keeps no state, so the chat bot
// and the terminal use it alike.
//
// Each command has a file of its own, which registers its handler. A message that
// has no command, or not what its command needs, is answered in guide.go.
package respond

import (
	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
)

// A handler is the behaviour of one verb.
type handler struct {
	// reply answers a request that has the maze or the problem that the verb needs.
	// Its error is our own fault, and never the user's.
	reply func(Request) (*Reply, error)

	// box, if not nil, returns a box that asks for more input before the reply,
	// or nil if the command needs none. See [BoxFor].
	box func(catalog.Language, command.Command) *Box

	// checkOutputs, if not nil, says what is wrong with the outputs that were
	// entered in the verb's box, so that the box can stay open. See [RefuseEntry].
	checkOutputs func(catalog.Language, command.Command) []render.Part
}

// handlers holds each verb's handler. It is complete once the package is initialised.
var handlers = map[command.Verb]handler{}

// register sets a verb's handler. Each command's file calls it from init.
func register(verb command.Verb, h handler) { handlers[verb] = h }

// Run returns the reply to a request. An error is our own fault, and never the user's.
func Run(req Request) (*Reply, error) {
	if req.Recipe != nil {
		req.Mazes = mazes.Of(req.Recipe.Maze())
	}
	lacksMaze := req.Command.NeedsMaze() && req.Mazes.Empty()
	switch {
	case req.Command.Verb.NeedsRunner(): // its subject is code, and its handler asks for what is missing
		return handlers[req.Command.Verb].reply(req)
	case req.Command.Verb.IsAboutQuiz(): // its handler says what is wrong if there is no quiz
		return handlers[req.Command.Verb].reply(req)
	case lacksMaze || req.Command.LacksProblem() || req.IsRemark:
		return guide(req)
	case req.MayBeOtherProblem:
		return confirmProblem(req), nil
	case allowedDisclosure(req) == discloseNothing:
		return refuseToSpoil(req)
	default:
		return handlers[req.Command.Verb].reply(req)
	}
}
