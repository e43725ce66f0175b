package bot

import (
	"cmp"
	"context"

	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/internal/respond"
	"mazebot/solver"
)

// A resolver works out the command and the maze of a message that asks for a reply.
type resolver struct {
	own *loadedMessage // the message that asks

	command        command.Command
	incompleteVerb command.Verb     // a verb in the message that is not meant, or lacks what it needs
	mentioned      *solver.Spelling // a problem that the message or its history points to
	location       mazeLocation     // the message that asks, until a search finds another

	subject            command.Command // of the bot's message that this one follows; see subject.go
	followUp           command.FollowUp
	trap               *command.Recipe // the trap that the message asks about, or nil
	understoodFollowUp bool            // the subject has made sense of the follow-up
}

// newResolver returns a resolver that knows all that the asking message itself tells.
func newResolver(own *loadedMessage) *resolver {
	reading := own.reading
	r := &resolver{
		own:       own,
		command:   reading.parsed.Command,
		mentioned: reading.parsed.Mentioned,
		location:  mazeLocation{message: own},
	}
	switch {
	case reading.in.Via == ViaMenu:
		// The words of that message are its author's, and no command of the menu's user.
		r.command = command.Command{Problem: reading.mazeProblem()}
		if reading.in.Own {
			r.location.chain = replyChain{}.through(&reading.in, own.source)
		}
	case reading.in.Action == "":
		r.command, r.incompleteVerb = typedCommand(own)
		isSelfContained := r.command.Verb != command.NoVerb && r.command.Verb != command.Traps && !reading.in.Replies && !reading.in.InThread
		if !isSelfContained {
			r.followUp = command.ParseFollowUp(reading.in.Text.All)
		}
	}
	return r
}

// typedCommand returns the command that a message's words give, now that its files
// have been read. If the message's verb turns out not to be a command, that verb is
// returned apart, and the command only solves.
func typedCommand(own *loadedMessage) (c command.Command, incomplete command.Verb) {
	parsed := own.reading.parsed
	if parsed.Command.Verb == command.Judge { // it has no code to judge, but something to check
		parsed.Command.Verb = command.Check
	}
	parsed.Command = withOutputsFromFile(parsed.Command, own)
	c = parsed.Command

	hasMaze := own.mazes.HasMaze()
	if c.Verb != command.NoVerb && !respond.ListsTrapOutputs(c, own.mazes) && !parsed.MeansVerb(hasMaze) {
		if parsed.AttemptsCommand() {
			incomplete = c.Verb
		}
		c.Verb = command.NoVerb
		c.Answer = ""
	}
	// A maze with the word "quiz" anywhere near it asks for a quiz, however it is worded.
	if hasMaze && c.Verb.ShowsAnswer() && command.MentionsQuiz(own.reading.in.Text.All) {
		c.Verb = command.Quiz
		incomplete = command.NoVerb
	}
	return c, incomplete
}

// recipe returns the recipe that generates the request's maze, or nil. It is on the
// button or the box that was used, or on the bot's message that the request is about.
func (r *resolver) recipe() *command.Recipe {
	if r.trap != nil {
		return r.trap
	}
	if recipe := r.location.chain.button.Recipe(); recipe != nil {
		return recipe
	}
	if r.own.reading.in.Action != "" {
		return r.command.Recipe()
	}
	return nil
}

// needsSubject reports whether a typed message may depend on the bot's message that it follows.
func (r *resolver) needsSubject() bool {
	in := &r.own.reading.in
	if in.Via != ViaMessage || !in.Replies && !in.InThread {
		return false
	}
	if !r.own.mazes.HasMaze() {
		return r.command.Problem == nil || r.command.NeedsMaze() || r.command.Verb == command.Hint
	}
	isAmbiguous := len(r.own.mazes.Grids[0].Candidates()) > 0
	return r.followUp.ListsOutputs || isAmbiguous && in.RepliesToBot
}

// needsHistory reports whether the maze, or the problem, may be in an earlier message.
func (r *resolver) needsHistory() bool {
	in := &r.own.reading.in
	switch {
	case !in.Replies && !in.InThread, r.own.mazes.HasMaze(), r.own.hasUnreadFile():
		return false
	case r.command.LacksProblem():
		return r.likelyProblem() == nil && r.own.reading.parsed.Signals.UnknownProblem == ""
	case r.recipe() != nil:
		return r.command.Verb.IsAboutQuiz() // only the quiz's message tells its state
	default:
		return r.command.NeedsMaze() && !respond.ListsTrapOutputs(r.command, r.own.mazes)
	}
}

// searchHistory looks for the request's maze in earlier messages, and takes what it finds.
func (r *resolver) searchHistory(ctx context.Context, earlier *history) error {
	search := historySearch{problem: r.command.Problem, start: r.location.chain}
	if r.own.reading.in.Own { // the user chose the bot in the menu of one of its replies
		search.problem = r.location.chain.button.Problem
	}
	if r.own.mazes.Certainty() == mazes.SingleRow {
		search.quotedRow = r.own.mazes
	}
	location, err := search.find(ctx, earlier)
	switch {
	case location != nil:
		r.location = *location
		return nil
	case !search.quotedRow.Empty(): // the row quotes nothing, so it is a maze of its own
		return nil
	default:
		return err
	}
}

// likelyProblem returns the problem that the request seems to be about, or nil.
func (r *resolver) likelyProblem() *solver.Spelling {
	if problem := cmp.Or(r.command.Problem, r.mentioned); problem != nil {
		return problem
	}
	if r.own.reading.parsed.Signals.UnknownProblem != "" {
		return nil
	}
	if recipe := r.recipe(); recipe != nil {
		return recipe.Problem
	}
	if maze := r.location.message.mazes.FirstMaze(); maze != nil {
		return maze.Spelling()
	}
	// A program often names its problem in its file's name, or in its opening comment.
	in := &r.own.reading.in
	for _, attachment := range in.Attachments {
		if problem, other := command.ProblemInPath(attachment.Name); problem != nil || other != "" {
			return problem
		}
	}
	inText, _ := command.ProblemInOpening(in.Text.All)
	inFile, _ := command.ProblemInOpening(r.own.nonMazeFile)
	return cmp.Or(inText, inFile)
}

// isRemark reports whether a message with no command asks for something other than the
// answer to the maze at hand. It may be about a failing program, or be a comment on an
// answer that the bot has already given.
func (r *resolver) isRemark() bool {
	if r.command.Verb != command.NoVerb || r.own.reading.in.Via == ViaMenu || r.trap != nil {
		return false
	}
	signals := r.own.reading.parsed.Signals
	if r.location.message == r.own {
		return signals.ProgramFails && !r.own.mazes.Empty() && r.own.mazes.Grids[0].InProgram
	}
	commentsOnAnswer := r.location.chain.answered && signals.OtherWords > 0 && r.own.mazes.Certainty() == mazes.None
	return signals.OverLimit || r.own.hasProgram() || commentsOnAnswer
}

// resolution returns all that the resolver has found out.
func (r *resolver) resolution() *resolution {
	resolved := newResolution(r.own, r.location)
	req := &resolved.request
	req.Command = asCheckOfOutputs(r.command, r.own)
	req.Recipe = r.recipe()
	req.IncompleteVerb = r.incompleteVerb
	req.LikelyProblem = r.likelyProblem()
	req.Signals = r.own.reading.parsed.Signals
	req.NewAssignment = r.own.reading.parsed.Assignment
	req.HasProgram = r.own.hasProgram()
	req.IsRemark = r.isRemark()
	req.PassesTraps = r.followUp.PassesTraps
	if req.LikelyProblem == r.subject.Problem {
		req.NamedMistakes = respond.NamedMistakes(r.subject)
	}

	if req.Signals.UnknownProblem == "" && req.Command.LacksProblem() {
		req.Command.Problem = req.LikelyProblem
	}
	r.guardAgainstOtherProblem(req)
	return resolved
}
