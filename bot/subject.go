package bot

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// Each of the bot's messages has a subject, which a reply to it inherits. The subject is the
// command of the message's first button: it names the problem, a generated maze or a trap, and
// the mistakes that the message has named. A message with no button has the problem of the
// message that it answered.

// findSubject returns the subject of the bot's message that an input replies to or, in a thread,
// of the bot's latest message there. It is the zero Command if there is none. A message that cannot
// be fetched has no subject, and the search for the maze reports why.
func findSubject(ctx context.Context, earlier *history) command.Command {
	if parent, ok, _ := earlier.parent(ctx); ok && parent.Input.Own {
		if button, ok := subjectButton(&parent.Input); ok {
			return button
		}
		if parent.Input.Replies {
			if answered, err := parent.Source.Parent(ctx); err == nil {
				return subjectOfRequest(answered)
			}
		}
	}
	messages, _ := earlier.thread(ctx)
	for i, m := range messages {
		if button, ok := subjectButton(&m.Input); ok && m.Input.Own {
			return button
		}
		answersNext := m.Input.Own && i+1 < len(messages) && !messages[i+1].Input.Own
		if answersNext {
			if subject := subjectOfRequest(messages[i+1]); subject.Problem != nil {
				return subject
			}
		}
	}
	return command.Command{}
}

// subjectButton returns the command of the first button on one of the bot's messages. It reports
// false if there is none, or only a choice of problems, which tells nothing.
func subjectButton(own *Input) (command.Command, bool) {
	button := command.Decode(own.Action)
	return button, button.Verb != command.NoVerb && button.Choice == command.NoChoice
}

// mayQuoteOpenQuiz reports whether a message with a maze, but no mention or command, replies to
// a quiz whose answer is still hidden. Solving that maze would probably give the answer away.
func mayQuoteOpenQuiz(ctx context.Context, own *loadedMessage, earlier *history) bool {
	reading := own.reading
	if !reading.in.RepliesToBot || reading.in.Addressed || reading.parsed.Command.Verb != command.NoVerb || !own.mazes.HasMaze() {
		return false
	}
	parent, ok, _ := earlier.parent(ctx)
	if !ok || !parent.Input.Own {
		return false
	}
	quiz := replyChain{}.through(&parent.Input, parent.Source).quiz
	return quiz != nil && !quiz.IsClosed()
}

// subjectOfRequest returns the problem that a user's message names, as a subject.
func subjectOfRequest(m Message) command.Command {
	parsed := command.Parse(m.Input.Text.All)
	return command.Command{Problem: cmp.Or(parsed.Command.Problem, parsed.Mentioned)}
}

// inherit completes the request from the subject of the message that it follows.
func (r *resolver) inherit(subject command.Command) {
	r.subject = subject
	if subject.Problem == nil || r.own.reading.parsed.Signals.UnknownProblem != "" {
		return
	}
	if r.listsTrapOutputs() {
		r.command = command.Command{Verb: command.CheckOutputs, Problem: subject.Problem, Outputs: r.own.reading.in.Text.All}
		r.understoodFollowUp = true
		return
	}
	if isAboutTraps(subject) && isCheckOfTraps(r.command, subject.Problem) && !r.own.mazes.HasMaze() && r.followUp.Trap == 0 {
		r.command.Problem = subject.Problem
	}
	if r.own.mazes.HasMaze() {
		r.readAsSubjectsProblem()
		return
	}
	if r.command.Verb == command.Hint && subject.Verb == command.Hint && r.command.Problem == nil {
		r.command.Step = subject.Step // a hint's button gives the next one
	}
	r.mentioned = cmp.Or(r.mentioned, subject.Problem)
	r.takeTrap()
}

// isAboutTraps reports whether a subject is a list of traps, or one of them.
func isAboutTraps(subject command.Command) bool {
	return subject.Verb == command.CheckOutputs || subject.Trap > 0
}

// listsTrapOutputs reports whether the message is nothing but outputs for its subject's traps.
// Unless there is one for each trap, they could be a maze, or a remark to the others.
func (r *resolver) listsTrapOutputs() bool {
	if !isAboutTraps(r.subject) || !r.followUp.ListsOutputs || r.command.Verb != command.NoVerb {
		return false
	}
	in := &r.own.reading.in
	hasOneForEach := len(command.SplitOutputs(in.Text.All, r.subject.Problem)) == len(hunt.Traps(r.subject.Problem))
	return hasOneForEach || in.Addressed && !r.own.mazes.HasMaze()
}

// takeTrap makes a trap the request's maze, if the message gives its number under a list of traps.
func (r *resolver) takeTrap() {
	number := r.followUp.Trap
	problem := r.subject.Problem
	namesAnotherProblem := r.command.Problem != nil && r.command.Problem != problem
	if !isAboutTraps(r.subject) || number == 0 || number > len(hunt.Traps(problem)) || namesAnotherProblem {
		return
	}
	if r.command.Verb == command.Traps { // the word only says what the number counts
		r.command.Verb = command.NoVerb
	}
	if !r.command.NeedsMaze() {
		return
	}
	r.trap = &command.Recipe{Problem: problem, Trap: number}
	// "3번 해 봤는데요" counts attempts, and "2번 출구에서 볼까요?" is about a station. So without
	// a mention there must be a question, and it must be about nothing else.
	isPlainQuestion := strings.Contains(r.own.reading.in.Text.All, "?") && r.own.reading.parsed.Signals.OtherWords == 0
	isQuestion := r.followUp.AsksWhy || isPlainQuestion
	r.understoodFollowUp = r.command.Verb != command.NoVerb || isQuestion
}

// readAsSubjectsProblem reads the message's grids as its subject's problem, if each of them is
// valid for several problems and that is one of them.
func (r *resolver) readAsSubjectsProblem() {
	problem := r.subject.Problem
	isOther := func(g mazes.Grid) bool { return !slices.Contains(g.Candidates(), problem) || g.NotesOtherProblem() }
	if r.own.reading.parsed.Signals.MayNameProblem || slices.ContainsFunc(r.own.mazes.Grids, isOther) {
		return
	}
	reread := *r.own
	reread.mazes = mazes.List{}
	for _, text := range r.own.texts() {
		reread.mazes = reread.mazes.With(text, problem)
	}
	r.own = &reread
	r.location.message = r.own
}

// takeFollowUp turns a sentence with no command into the command that it implies, now that its
// maze is known.
func (r *resolver) takeFollowUp() {
	if r.command.Verb != command.NoVerb {
		return
	}
	// Unless it is asked to, the bot must not tell everyone that a guess at a quiz is right.
	isGuessAtQuiz := r.location.chain.quiz != nil && r.own.reading.mayBeFollowUp
	asksAboutMistake := r.followUp.AsksForFix && r.subject.Problem != nil || r.followUp.AsksWhy && r.subject.Mistakes != ""
	switch {
	case r.canCheckReportedOutput() && !isGuessAtQuiz:
		r.command.Verb = command.Check
		r.command.Answer = r.followUp.Output
	case r.followUp.AsksForTool && !r.own.mazes.HasMaze():
		r.command.Verb = command.Download
	case asksAboutMistake && r.trap == nil && !r.own.mazes.HasMaze():
		r.command.Verb = command.Hint
	default:
		return
	}
	r.incompleteVerb = command.NoVerb
	r.understoodFollowUp = true
}

// canCheckReportedOutput reports whether the message reports an output, and there is one input that it must be for.
func (r *resolver) canCheckReportedOutput() bool {
	output := r.followUp.Output
	if output == "" {
		return false
	}
	mentioned := r.own.reading.parsed.Mentioned
	if recipe := r.recipe(); recipe != nil {
		return isOutputFor(output, recipe.Problem, mentioned)
	}
	input := r.location.message.mazes.OnlyInput()
	return input != nil && isOutputFor(output, input.Spelling(), mentioned)
}

// isOutputFor reports whether a reported output can be a problem's, given the problem that
// its sentence mentions, if any.
func isOutputFor(output string, problem, mentioned *solver.Spelling) bool {
	hasSeveralNumbers := strings.Contains(output, " ")
	if hasSeveralNumbers && !command.HasSeveralNumbers(problem) && !command.HasSeveralCases(problem) {
		return false
	}
	return output != "" && (mentioned == nil || mentioned == problem)
}
