package bot

import (
	"cmp"
	"slices"
	"strings"

	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/solver"
)

// A Reading is an input that may get a reply, with the command and the mazes of its
// own text. Nothing changes it once [Read] has returned it.
type Reading struct {
	in     Input
	parsed command.Parsed
	mazes  mazes.List

	// asked is set if the input was read as a request, with its spoilers.
	asked bool

	// needsBotInThread is set for a command in a thread that does not mention the
	// bot. It is a request only if the bot turns out to have spoken in that thread.
	needsBotInThread bool

	// mayBeFollowUp is set for a sentence under the bot's message that does not mention the bot, and is
	// no plain command. It gets a reply only if that message's subject makes sense of it.
	mayBeFollowUp bool
}

// Read reads an input, with no I/O. It returns nil if there is surely no reply,
// which for most messages it knows without allocating.
func Read(in Input) *Reading {
	switch {
	case in.Own && in.Via != ViaMenu:
		return nil
	case in.Via != ViaMessage:
		return readAsRequest(in, nil)
	case in.Addressed:
		reading := readAsRequest(in, nil)
		if reading.isMereThanks() {
			return nil
		}
		return reading
	case in.RepliesToBot || in.InThread && (command.BeginsWithVerb(in.Text.All) || command.MayBeFollowUp(in.Text.All)):
		reading := readAsRequest(in, nil)
		continues := reading.continuesConversation()
		reading.mayBeFollowUp = !continues && reading.looksLikeFollowUp()
		if continues || reading.mayBeFollowUp {
			reading.needsBotInThread = !in.RepliesToBot
			return reading
		}
	}
	return readUnprompted(&in)
}

// Asked reports whether someone is waiting for the reply.
func (r *Reading) Asked() bool { return r.asked && !r.needsBotInThread && !r.mayBeFollowUp }

// readAsRequest reads an input that asks the bot for something. If problem is not
// nil, the mazes are read as that problem's, whichever one the input names.
func readAsRequest(in Input, problem *solver.Spelling) *Reading {
	r := &Reading{in: in, asked: true}
	switch {
	case in.Own || in.Via == ViaButton:
		r.parsed = command.Parsed{Command: command.Decode(in.Action), Rest: in.Text.All}
	case in.Via == ViaBox && in.Action != "":
		r.parsed = command.ParseBox(in.Action, in.Text.All)
	default:
		r.parsed = command.Parse(in.Text.All)
	}
	if r.isBareSlashCommand() {
		// With no maze to check an answer against, "/maze check 4179" names a problem.
		r.parsed.Command = r.parsed.Command.WithAnswerAsProblem("")
	}
	if in.Via == ViaBox && r.parsed.Command.Verb.BoxTakesText() {
		return r
	}
	r.mazes = mazes.Find(r.parsed.Rest, cmp.Or(problem, r.mazeProblem()))
	return r
}

// isMereThanks reports whether the message only thanks the bot, and brings no maze or file.
func (r *Reading) isMereThanks() bool {
	return r.mazes.Certainty() == mazes.None && len(r.in.Attachments) == 0 && command.IsMereThanks(r.in.Text.All)
}

// isBareSlashCommand reports whether the input is a slash command with no input of its own.
func (r *Reading) isBareSlashCommand() bool {
	return r.in.Via == ViaSlash && len(r.in.Attachments) == 0 && strings.TrimSpace(r.parsed.Rest) == ""
}

// mazeProblem returns the problem that the input's mazes are to be read as, or nil.
func (r *Reading) mazeProblem() *solver.Spelling {
	if r.in.Own && r.parsed.Command.Choice != command.NoChoice {
		return nil // the first button's problem is only one of several on offer
	}
	return r.parsed.MazeProblem()
}

// continuesConversation reports whether a message with no mention is meant for the
// bot, and is not a thank-you or a remark to the others. In a reply to the bot, a
// command or a new maze is. Elsewhere in a thread, only a command that names its
// problem is, like those that the bot asks for.
func (r *Reading) continuesConversation() bool {
	if r.mazes.Certainty() > mazes.None && command.MentionsQuiz(r.in.Text.All) {
		return false // it is a quiz for the others
	}
	hasMaze := r.mazes.HasMaze()
	isCommand := r.parsed.IsUnmistakable(hasMaze, len(r.in.Attachments) > 0)
	if !r.in.RepliesToBot {
		return isCommand && r.parsed.Command.Problem != nil
	}
	isNewMaze := hasMaze && !r.mazes.IsOverlay() && !r.in.hasSpoiler()
	return isCommand || isNewMaze
}

// looksLikeFollowUp reports whether a message with no mention and no maze of its own has the form of a follow-up.
func (r *Reading) looksLikeFollowUp() bool {
	if len(r.in.Attachments) > 0 || r.in.hasSpoiler() || r.mazes.Certainty() == mazes.Certain {
		return false
	}
	f := command.ParseFollowUp(r.in.Text.All)
	return f.Output != "" || f.Trap > 0 || f.ListsOutputs || f.AsksForFix || f.AsksForTool
}

// readUnprompted reads a message that is not meant for the bot. It returns nil unless
// the message surely has a maze, or has a file that may hold one.
func readUnprompted(in *Input) *Reading {
	if in.Quiet && !in.RepliesToBot {
		return nil
	}
	text := in.Text.Open
	var found mazes.List
	// A single line can hold a whole maze only as rows that follow a header.
	if strings.Contains(text, "\n") || hasTwoNumbersInARow(text) {
		found = mazes.Find(text, nil)
	}
	mayHaveMaze := found.Certainty() == mazes.Certain || slices.ContainsFunc(in.Attachments, Attachment.mayBeReadUnprompted)
	if !mayHaveMaze || command.MentionsQuiz(in.Text.All) {
		return nil
	}
	return &Reading{in: *in, parsed: command.Parsed{Rest: text}, mazes: found}
}

// hasTwoNumbersInARow reports whether one number follows another, as in a header.
func hasTwoNumbersInARow(line string) bool {
	isDigit := func(c byte) bool { return '0' <= c && c <= '9' }
	for i := range len(line) - 2 {
		endsNumber := isDigit(line[i]) && !isDigit(line[i+1])
		if !endsNumber {
			continue
		}
		next := strings.TrimLeft(line[i+1:], " \t,xX×")
		if next != "" && isDigit(next[0]) {
			return true
		}
	}
	return false
}
