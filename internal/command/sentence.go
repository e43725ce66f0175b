package command

import (
	"cmp"
	"slices"
	"strings"

	"mazebot/solver/hunt"
)

// A sentence is one line, read as a command whose words may come in any order.
// Reading it moves tokens from unused to used, until only other words are left.
type sentence struct {
	line         string
	used, unused []token

	command         Command
	commandEnd      int  // the offset in the line at which the verb and the problem end
	problemExplicit bool // the problem is named by number, URL or title, or right after the verb
	tone            tone

	verbIsFirst    bool // it begins the line
	verbIsDoubtful bool // the verb's word probably has its everyday meaning

	unknownProblem *token // the name of a problem that we do not support, or nil
	programFails   bool   // the writer says that their program fails
	overLimit      bool   // the writer says that it runs out of time or memory
}

func parseSentence(line string) *sentence {
	const maxTokens = 48
	line = withoutCaseLabels(line)
	s := &sentence{line: line, unused: tokenize(line, maxTokens)}
	s.findFailure()
	s.findVerb()
	s.findProblem()
	s.useIf(func(t token) bool { return t.is(fillerToken) || t.is(verbToken) || t.is(thanksToken) })
	switch s.command.Verb.definition().arguments {
	case answerArgument:
		s.findAnswer()
	case sizeAndSeed:
		s.findSizeAndSeed()
	case noArguments:
	}
	return s
}

// findFailure notes whether the sentence says that a program fails.
func (s *sentence) findFailure() {
	for _, t := range s.unused {
		if t.is(failureToken) || t.is(missingOutputToken) && t.meaning.value != hunt.NoOutput {
			s.programFails = true
		}
		if t.is(missingOutputToken) && t.meaning.value == hunt.Timeout {
			s.overLimit = true
		}
	}
}

// findVerb takes the verb with the highest priority, or the first of several such, and
// notes how it is used.
func (s *sentence) findVerb() {
	best := -1
	for i, t := range s.unused {
		if !t.is(verbToken) {
			continue
		}
		switch {
		case isUnit(s.unused, i):
			s.unused[i].meaning = meaning{}
		case isTitleOfNumberedProblem(s.unused, i):
			s.unused[i].meaning = meaning{class: fillerToken, usage: neutral}
		case best < 0 || t.meaning.verb.definition().priority > s.command.Verb.definition().priority:
			best = i
			s.command.Verb = t.meaning.verb
			s.commandEnd = t.end
		}
	}
	// "Close" is an everyday word, so it yields to every other verb. But "close the
	// quiz" must not set a new one.
	saysClose := s.hasToken(func(t token) bool { return t.meaning.verb == CloseQuiz })
	if s.command.Verb == Quiz && saysClose {
		s.command.Verb = CloseQuiz
	}
	// Traps are small, so "a test case of the largest size" asks for a generated input.
	if s.command.Verb == Traps && s.hasToken(func(t token) bool { return t.is(sizeToken) && t.meaning.value == LargestSize }) {
		s.command.Verb = Generate
	}
	s.tone = toneOf(s.unused, best)
	s.verbIsFirst = best == 0
	s.verbIsDoubtful = best >= 0 && hasEverydayMeaning(s.unused, best)
}

// hasToken reports whether any token of the line matches, used or not.
func (s *sentence) hasToken(matches func(token) bool) bool {
	return slices.ContainsFunc(s.used, matches) || slices.ContainsFunc(s.unused, matches)
}

// useIf moves the tokens that match from unused to used.
func (s *sentence) useIf(matches func(token) bool) {
	kept := s.unused[:0]
	for _, t := range s.unused {
		if matches(t) {
			s.used = append(s.used, t)
		} else {
			kept = append(kept, t)
		}
	}
	s.unused = kept
}

// useRange moves the tokens between two offsets from unused to used.
func (s *sentence) useRange(start, end int) {
	s.useIf(func(t token) bool { return start <= t.start && t.end <= end })
}

// isOnlyCommand reports whether the line holds the command and nothing else.
func (s *sentence) isOnlyCommand() bool { return len(s.unused) == 0 }

// otherWords counts the words that the command has no use for. Pieces of a maze
// are not words.
func (s *sentence) otherWords() int {
	count := 0
	if s.verbIsDoubtful {
		count++
	}
	for _, t := range s.unused {
		if t.isUnknownWord() || t.is(failureToken) || t.is(problemToken) {
			count++
		}
	}
	return count
}

// isBetterThan reports whether the sentence is more likely to be a message's
// command than the best one so far, which may be nil.
func (s *sentence) isBetterThan(best *sentence) bool {
	if s.command.Verb == NoVerb { // a line with only a problem's name says how to read the maze
		return best == nil && s.command.Problem != nil && s.isOnlyCommand()
	}
	return best == nil || best.command.Verb == NoVerb || s.otherWords() < best.otherWords()
}

// withoutCommand returns the line without the command's words, which the maze
// reader could take for a header or a row.
func (s *sentence) withoutCommand() string {
	used := slices.Clone(s.used)
	slices.SortFunc(used, func(a, b token) int { return cmp.Compare(a.start, b.start) })
	var rest strings.Builder
	offset := 0
	for _, t := range used {
		rest.WriteString(s.line[offset:t.start])
		offset = t.end
	}
	rest.WriteString(s.line[offset:])
	if IsBlank(rest.String()) {
		return ""
	}
	return strings.TrimSpace(rest.String())
}
