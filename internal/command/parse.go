package command

import (
	"cmp"
	"slices"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/naming"
	"mazebot/solver"
)

// Parsed is what the words of a message say, before any maze in it is known.
type Parsed struct {
	Command Command
	Rest    string // the message without the command's words, to be read for mazes
	Signals Signals

	// Assignment holds the arguments of Assign, which has several problems and a free text.
	Assignment Assignment

	// Mentioned is a problem that the message names anywhere, as a hint for a
	// command that names none. It is nil if there is none.
	Mentioned *solver.Spelling

	onlyCommand     bool // the command's line holds nothing else
	problemExplicit bool // the problem is named by number, URL or title, or right after the verb
	isQuestion      bool // the command's line has a question mark, and no word that makes it a request
	tone            tone
	mentionsAnswer  bool // the line has a word such as "answer"
	verbIsDoubtful  bool // the verb's word probably has its everyday meaning
	isImperative    bool // the verb begins an English sentence
}

// Signals are what the words of a message show besides its command. They help to
// answer a message that has no command, or only part of one.
type Signals struct {
	UnknownProblem string // the name of a problem that we do not support
	MayNameProblem bool   // no problem is named, but an unknown word could be some problem's title
	ProgramFails   bool   // the writer says that their program fails
	OverLimit      bool   // the writer says that it runs out of time or memory

	// OtherWords counts the words that the command has no use for: on the command's
	// line or, if there is no command, on all the lines that were read.
	OtherWords int
}

// Parse finds the command in a clean text. It reads only the first and the last
// few lines, and of those it takes the one with the fewest other words.
func Parse(text string) Parsed {
	if parsed, ok := parseAssignment(text); ok {
		return parsed
	}
	parsed := Parsed{Rest: text}
	var best *sentence
	var bestLine lineSpan
	var sentences []*sentence
	for _, line := range outerLines(text) {
		s := parseSentence(text[line.start:line.end])
		sentences = append(sentences, s)
		parsed.collectSignals(s)
		if s.isBetterThan(best) {
			best = s
			bestLine = line
		}
	}
	parsed.collectOtherProblems(sentences)
	if best == nil {
		return parsed
	}

	if len(sentences) > 1 {
		best.extendAnswerToSeveralCases()
	}
	parsed.Command = best.command
	parsed.Signals.OtherWords = best.otherWords()
	parsed.onlyCommand = best.isOnlyCommand()
	parsed.problemExplicit = best.problemExplicit
	parsed.tone = best.tone
	parsed.mentionsAnswer = best.hasToken(func(t token) bool { return t.meaning.usage.has(namesAnswer) })
	parsed.verbIsDoubtful = best.verbIsDoubtful
	parsed.isImperative = best.verbIsFirst && !catalog.ContainsHangul(best.line)
	parsed.isQuestion = strings.Contains(best.line, "?") && best.tone != requestTone
	if best.command.Verb.TakesMaze() && !best.problemExplicit && best.otherWords() > 0 {
		// A name among other words, as in "why does it avoid the wall?", chooses no problem.
		parsed.Command.Problem = nil
	}
	if parsed.isOnlyAHeading() {
		return parsed
	}

	below := text[bestLine.end:]
	if best.command.Verb.definition().arguments == answerArgument {
		parsed.Command.Outputs = text[bestLine.start+best.commandEnd:]
		below = parsed.readOutputsBelow(below)
	}
	if c := parsed.Command; c.Verb == Judge && c.WithAnswerAsProblem("").Answer != "" {
		parsed.Command.Verb = Check // "채점 5" asks to have an answer marked, and not a program
	}
	parsed.Rest = text[:bestLine.start] + best.withoutCommand() + below
	return parsed
}

// ParseBox returns what a user asks for by filling in a box: the box's own
// command, and the text that they entered.
func ParseBox(encoded, entered string) Parsed {
	c := Decode(encoded)
	c.Outputs = entered
	return Parsed{Command: c, Rest: entered, onlyCommand: true}
}

func (p *Parsed) collectSignals(s *sentence) {
	p.Signals.OtherWords += s.otherWords()
	p.Signals.ProgramFails = p.Signals.ProgramFails || s.programFails
	p.Signals.OverLimit = p.Signals.OverLimit || s.overLimit
	if s.problemExplicit || s.command.Verb != NoVerb || s.programFails || s.isOnlyCommand() {
		p.Mentioned = cmp.Or(p.Mentioned, s.command.Problem)
	}
}

// collectOtherProblems sets the signals that the message may be about a problem that we do not support.
func (p *Parsed) collectOtherProblems(sentences []*sentence) {
	anyToken := func(matches func(token) bool) bool {
		return slices.ContainsFunc(sentences, func(s *sentence) bool { return s.hasToken(matches) })
	}
	isOurs := func(t token) bool { return t.mention != nil && t.mention.IsOurs() && t.mention.Form != naming.Nickname }
	hasOurNumber := anyToken(func(t token) bool { return isOurs(t) && t.mention.IsNumbered() })
	p.Signals.MayNameProblem = !anyToken(isOurs) && anyToken(token.mayBeTitleWord)

	for _, s := range sentences {
		name := s.unknownProblem
		if name == nil {
			continue
		}
		// A number alone on one of several lines may be a row or an output. The maze reader can tell.
		isLoneNumber := name.is(numberToken) && len(s.used)+len(s.unused) == 1 && len(sentences) > 1
		// Beside one of our numbers, "벽 인식" is only talk about walls.
		isOutweighed := name.mention.Form == naming.LongerTitle && hasOurNumber
		if !isLoneNumber && !isOutweighed {
			p.Signals.UnknownProblem = name.text
			return
		}
	}
}

// readOutputsBelow completes a check from the lines below it. It returns those
// lines, without an answer that continues into them.
func (p *Parsed) readOutputsBelow(below string) string {
	if solver.Lookup(p.Command.Answer) != nil && looksLikeOutputList(below) {
		p.Command = p.Command.WithAnswerAsProblem(below)
	}
	if p.onlyCommand {
		p.Command.Answer, below = TakeOutput(p.Command.Answer, below)
	}
	return below
}

// isOnlyAHeading reports whether the command is nothing but a problem's number or title. The maze
// reader deals with those: a number could also be a row, and each maze may have its own title.
func (p *Parsed) isOnlyAHeading() bool { return p.Command.Verb == NoVerb && p.problemExplicit }

// MazeProblem returns the problem that the message's mazes are to be read as, or
// nil to leave that to the maze reader.
func (p *Parsed) MazeProblem() *solver.Spelling {
	if !p.Command.Verb.TakesMaze() || p.isOnlyAHeading() {
		return nil
	}
	return p.Command.Problem
}

// MeansVerb reports whether the verb is meant as a command, given whether the
// message has a maze. Beside a maze, "help me with this" and "I ran it three times
// and it fails" only ask for the answer.
func (p *Parsed) MeansVerb(hasMaze bool) bool {
	const fewWords = 2
	c := p.Command
	hasFewOtherWords := p.Signals.OtherWords <= fewWords
	switch {
	case c.Verb == Check:
		return c.Answer != "" || c.Problem != nil && !hasMaze
	case c.Verb == Quiz: // in any sentence, since solving the maze instead would spoil the quiz
		return true
	case c.Verb == Assign:
		return p.onlyCommand && c.Problem == nil
	case c.Verb == CloseQuiz: // it cannot be undone, so "when does it close?" must not do it
		return !hasMaze && p.onlyCommand && !p.isQuestion
	case c.Verb.TakesMaze():
		return hasFewOtherWords && (hasMaze || p.isRequest())
	case c.Verb.Subject() == ProblemSubject: // "이 테케 답 알려주세요" asks for this test case's answer
		return !hasMaze || p.onlyCommand && p.tone.mayAsk() && !p.mentionsAnswer
	case hasMaze:
		return p.onlyCommand && p.tone == bareTone
	default:
		return hasFewOtherWords && !p.Signals.ProgramFails
	}
}

// isRequest reports whether the verb's line is worded as a request, which "nice picture" is not.
func (p *Parsed) isRequest() bool {
	return !p.verbIsDoubtful && (p.Signals.OtherWords == 0 || p.tone == requestTone || p.isImperative)
}

// AttemptsCommand reports whether a verb that is not meant as a command still seems an attempt
// at one, as "check" with no answer does, and not a word in a remark.
func (p *Parsed) AttemptsCommand() bool {
	return p.isRequest() || !p.Command.Verb.TakesMaze() && !p.verbIsDoubtful
}

// IsUnmistakable reports whether the words could be nothing but a command, as they
// must be for the bot to obey them without a mention.
func (p *Parsed) IsUnmistakable(hasMaze, hasFiles bool) bool {
	c := p.Command
	if c.Verb == NoVerb || !p.MeansVerb(hasMaze) || p.Signals.OtherWords > 0 || p.tone == statementTone {
		return false
	}
	if c.Verb == Check { // "check the fire" is a remark, since it gives nothing to check
		hasSomethingToCheck := c.Answer != "" || !IsBlank(c.Outputs) || !IsBlank(p.Rest) || hasFiles
		return hasSomethingToCheck || p.tone == bareTone
	}
	return (p.onlyCommand || hasMaze) && p.tone.mayAsk()
}

// BeginsWithVerb reports whether a text begins with a command's word. It is far
// cheaper than [Parse], and does not allocate.
func BeginsWithVerb(text string) bool {
	meaning, _ := loadVocabulary().longestPrefix(strings.TrimLeftFunc(text, IsSeparator))
	return meaning.class == verbToken
}

// MentionsQuiz reports whether the word for a quiz is anywhere in a text.
func MentionsQuiz(text string) bool { return mentionsVerb(text, Quiz) }

// mentionsVerb reports whether a verb's word, in either language, is anywhere in a text.
func mentionsVerb(text string, verb Verb) bool {
	return strings.Contains(text, verb.Word(catalog.Korean)) ||
		strings.Contains(strings.ToLower(text), verb.Word(catalog.English))
}

// A lineSpan is the byte offsets of a line in a text, without its line break.
type lineSpan struct{ start, end int }

// outerLines returns the first and the last few lines that are neither blank nor
// source code. A request comes before a maze or a program, or after it.
func outerLines(text string) []lineSpan {
	const linesAtEachEnd = 3
	var first, last []lineSpan
	start, end := 0, len(text)
	for start < end && len(first) < linesAtEachEnd {
		line, _, _ := strings.Cut(text[start:], "\n")
		if !IsBlank(line) {
			first = append(first, lineSpan{start, start + len(line)})
		}
		start += len(line) + 1
	}
	for start < end && len(last) < linesAtEachEnd {
		lineStart := start + strings.LastIndexByte(text[start:end], '\n') + 1
		if !IsBlank(text[lineStart:end]) {
			last = append(last, lineSpan{lineStart, end})
		}
		end = lineStart - 1
	}
	slices.Reverse(last)
	return slices.DeleteFunc(append(first, last...), func(line lineSpan) bool {
		return isCode(text[line.start:line.end])
	})
}

// isCode reports whether a line belongs to a program, where any word may be a name.
func isCode(line string) bool {
	isIndented := strings.HasPrefix(line, "\t") || strings.HasPrefix(line, "  ")
	line = strings.TrimSpace(line)
	if strings.Contains(line, "://") || catalog.ContainsHangul(line) {
		return false
	}
	parenthesis := strings.IndexByte(line, '(')
	hasCall := parenthesis > 0 && isLetter(line[parenthesis-1])
	// Only its indentation tells this statement from the name of a problem.
	isKeyword := isIndented && line == "break"
	return isKeyword || hasCall || strings.HasSuffix(line, ";") || strings.Contains(line, " = ")
}
