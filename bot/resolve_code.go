package bot

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"mazebot/internal/command"
	"mazebot/internal/judge"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
	"mazebot/internal/respond"
	"mazebot/internal/snippet"
	"mazebot/solver"
)

// This file resolves a request for the verdict on a program. Its subject is source code,
// and not a maze, so it has a search of its own.

// asksForVerdict reports whether a message that addresses the bot wants its code judged.
func asksForVerdict(own *loadedMessage) bool {
	in := &own.reading.in
	if in.Via == ViaMenu || in.Action != "" {
		return !in.Own && command.Decode(in.Action).Verb == command.Judge
	}
	parsed := own.parsedProse()
	c := parsed.Command
	hasMaze := own.mazes.HasMaze()
	// A program's table of directions can pass for a grid of digits, but not for a certain maze.
	hasAnswer := c.WithAnswerAsProblem("").Answer != ""
	checksMaze := hasMaze && (hasAnswer || own.mazes.Certainty() == mazes.Certain)
	hasProgram := len(snippet.Programs(own.code)) > 0
	switch {
	case c.Verb == command.Judge:
		// Koreans also say 채점 to have an answer or a list of outputs checked.
		outputs := command.SplitOutputs(c.WithAnswerAsProblem("").Outputs, nil)
		hasSomethingToCheck := hasMaze || own.nonMazeFile != "" || len(outputs) > 1
		return len(own.code) > 0 || own.hasProgram() || !hasSomethingToCheck
	case !hasProgram:
		return false
	case c.Verb == command.Check && !checksMaze: // or the lines of the program would be taken for outputs
		return true
	case !in.CanJudge:
		return false
	default:
		isOtherCommand := c.Verb != command.NoVerb && c.Verb != command.Help && parsed.MeansVerb(hasMaze)
		return !isOtherCommand || c.NeedsMaze() && !hasMaze
	}
}

// resolveCode finds the code that a request wants judged, and the problem that it solves.
func resolveCode(ctx context.Context, own *loadedMessage, earlier *history) (*resolution, error) {
	search := codeSearch{holder: own}
	search.examine(own)
	var err error
	if !search.isComplete() {
		err = search.examineEarlier(ctx, own, earlier)
	}

	holder := search.holder
	resolved := newResolution(own, mazeLocation{message: holder})
	isGone := errors.Is(err, ErrGone) || errors.Is(err, ErrChanged)
	switch {
	case err != nil && !isGone:
		return nil, err
	case isGone && len(holder.code) == 0:
		resolved.obstacle = render.CodeGone
	case holder.codeMayBeSplit():
		resolved.obstacle = render.CodeMayBeSplit
	}

	req := &resolved.request
	req.Code = holder.codeToJudge()
	req.Command = command.Command{Verb: command.Judge, Problem: search.problem, Language: chosenLanguage(own, holder, req.Code)}
	req.Notices = holder.notices
	req.LikelyProblem = search.problem
	req.Signals = own.parsedProse().Signals
	req.Signals.UnknownProblem = search.otherProblem
	req.HasProgram = own.hasProgram()
	req.PassesTraps = command.ParseFollowUp(own.prose).PassesTraps
	return resolved, nil
}

// resolveSubmission resolves the code that was entered in the box of an assignment's button.
func resolveSubmission(ctx context.Context, own *loadedMessage, earlier *history) (*resolution, error) {
	resolved := newResolution(own, mazeLocation{message: own})
	req := &resolved.request
	req.Command = command.Command{Verb: command.Submit, Problem: own.reading.parsed.Command.Problem}
	req.Code = own.codeToJudge()

	pressed, ok, err := earlier.parent(ctx)
	if err != nil && !errors.Is(err, ErrGone) {
		return nil, err
	}
	if in := pressed.Input; ok && in.Own {
		req.Assignment = respond.ParseAssignment(Record{Action: in.Action, Users: in.Users, Literals: in.Literals})
		resolved.record = pressed.Source
	}
	return resolved, nil
}

// codeToJudge returns a message's whole programs or, if it has none, its excerpts.
func (m *loadedMessage) codeToJudge() []snippet.Snippet {
	if programs := snippet.Programs(m.code); len(programs) > 0 {
		return programs
	}
	return m.code
}

// chosenLanguage returns the language that the user chose for their code, by a button or
// by the word "pypy", or "" if they chose none.
func chosenLanguage(own, holder *loadedMessage, code []snippet.Snippet) judge.Language {
	if language := own.reading.parsed.Command.Language; language != "" {
		return language
	}
	mayBePython := len(code) == 1 && slices.Contains(code[0].Languages, judge.Python)
	if mayBePython && strings.Contains(strings.ToLower(own.prose+holder.prose), "pypy") {
		return judge.PyPy
	}
	return ""
}

// A codeSearch looks for a program and its problem, from the message that asks backwards.
// For each of the two, the first that it finds stands.
type codeSearch struct {
	holder       *loadedMessage // the message with the code or, until there is one, the message that asks
	problem      *solver.Spelling
	otherProblem string // the name of a problem that we do not support, in place of problem
}

func (s *codeSearch) hasCode() bool { return len(s.holder.code) > 0 || s.holder.hasUnreadFile() }

func (s *codeSearch) hasProblem() bool { return s.problem != nil || s.otherProblem != "" }

func (s *codeSearch) isComplete() bool { return s.hasCode() && s.hasProblem() }

// examine takes from a message whatever the search still lacks.
func (s *codeSearch) examine(m *loadedMessage) {
	if !s.hasCode() && len(m.code) > 0 {
		s.holder = m
	}
	if !s.hasProblem() {
		s.problem, s.otherProblem = problemNamedIn(m)
	}
}

// examineEarlier examines the message that a request replies to and, if that is the bot's,
// the one that it answered. In a thread it goes on to the asker's latest code, and the starter.
func (s *codeSearch) examineEarlier(ctx context.Context, own *loadedMessage, earlier *history) error {
	const maxParents = 3
	m := own
	for range maxParents {
		in := &m.reading.in
		if !in.Replies || s.isComplete() || m != own && !in.Own && s.hasCode() {
			break
		}
		parent, err := m.source.Parent(ctx)
		if err != nil {
			return err
		}
		m = loadEarlier(ctx, parent, nil, false)
		s.examine(m)
	}
	if s.isComplete() {
		return nil
	}

	messages, err := earlier.thread(ctx)
	for i, message := range messages {
		isStarter := i == len(messages)-1
		mayHaveAskersCode := !s.hasCode() && message.Input.Author == own.reading.in.Author
		if s.isComplete() || !isStarter && !mayHaveAskersCode {
			continue
		}
		if loaded := loadEarlier(ctx, message, nil, false); isStarter || len(loaded.code) > 0 {
			s.examine(loaded)
		}
	}
	return err
}

// problemNamedIn returns the problem that a message names: by its button, in its prose, in
// the name of its code's file, in that code's opening comment, or by being a maze. If that
// problem is not one of ours, it returns its name as other.
func problemNamedIn(m *loadedMessage) (problem *solver.Spelling, other string) {
	in := &m.reading.in
	if in.Via != ViaMenu && in.Action != "" {
		button := command.Decode(in.Action)
		isOneOfSeveral := in.Own && button.Choice != command.NoChoice
		if button.Problem != nil && !isOneOfSeveral {
			return button.Problem, ""
		}
	}
	if problem, other := problemInProse(m); problem != nil || other != "" {
		return problem, other
	}
	for _, code := range m.code {
		if problem, other := problemOfCode(code); problem != nil || other != "" {
			return problem, other
		}
	}
	if maze := m.mazes.FirstMaze(); maze != nil && len(m.code) == 0 && m.mazes.WasPostedAsMaze() {
		return maze.Spelling(), ""
	}
	return nil, ""
}

// problemInProse returns the problem that a message's words name, or another problem's name.
func problemInProse(m *loadedMessage) (problem *solver.Spelling, other string) {
	parsed := m.parsedProse()
	if parsed.Signals.UnknownProblem != "" {
		return nil, parsed.Signals.UnknownProblem
	}
	// The parser takes the number in "채점 2206" for an answer, so numbers are looked for again.
	problem, other = command.ProblemInOpening(m.prose)
	if other != "" {
		return nil, other
	}
	return cmp.Or(parsed.Command.Problem, problem, parsed.Mentioned), ""
}

// problemOfCode returns the problem in the name of some code's file or in its opening comment,
// or another problem's name.
func problemOfCode(code snippet.Snippet) (problem *solver.Spelling, other string) {
	problem, other = command.ProblemInPath(code.FileName)
	if problem != nil || other != "" {
		return problem, other
	}
	return command.ProblemInOpening(code.OpeningComments())
}

// codeInText returns the source code in an input's own text, and the prose around it. What is
// entered in a box, or carried by the bot's own message, needs no code block.
func codeInText(in *Input) (code []snippet.Snippet, prose string) {
	code, prose = snippet.InMessage(in.Text.Raw)
	if code == nil && (in.Via == ViaBox || in.Own) {
		return snippet.InText(in.Text.Raw), ""
	}
	return code, prose
}

// parsedProse returns what a message's words say. If it has source code, that is left out,
// since a comment or a name in a program may be any word.
func (m *loadedMessage) parsedProse() command.Parsed {
	if len(m.code) == 0 {
		return m.reading.parsed
	}
	return command.Parse(m.prose)
}

// codeMayBeSplit reports whether the message's text has code, and is so long that the platform
// may have moved the end of it into another message.
func (m *loadedMessage) codeMayBeSplit() bool {
	return m.reading.in.Full && slices.ContainsFunc(m.code, func(s snippet.Snippet) bool { return s.FileName == "" })
}
