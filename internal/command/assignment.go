package command

import (
	"slices"
	"strings"

	"mazebot/internal/naming"
	"mazebot/solver"
)

// An Assignment is what a message that sets an assignment says.
type Assignment struct {
	Problems []*solver.Spelling // in the order given, each once
	Note     string             // whatever else it says, such as a deadline
}

// parseAssignment reads a message such as "과제 2178 7576 금요일까지". It reports false if the
// message is no such command: the word is an everyday one, as in "과제 2206 다 풀었어요". If the
// message names a problem that we do not support, that name is in the result's Signals.
func parseAssignment(text string) (Parsed, bool) {
	const (
		maxBytes  = 2000
		maxTokens = 200
	)
	if len(text) > maxBytes || !mentionsVerb(text, Assign) || strings.Contains(text, "?") {
		return Parsed{}, false
	}
	line := strings.Join(strings.Fields(text), " ")
	tokens := tokenize(line, maxTokens)
	names := problemNames(tokens)
	verb := slices.IndexFunc(tokens, func(t token) bool { return t.is(verbToken) && t.meaning.verb == Assign })
	if verb < 0 || len(names) == 0 {
		return Parsed{}, false
	}

	// Fillers that touch the verb or a name, as in "과제는 2178번입니다", go with it.
	used := append([]token{tokens[verb]}, names...)
	for _, t := range tokens {
		if t.is(fillerToken) && slices.ContainsFunc(used, func(before token) bool { return before.end == t.start }) {
			used = append(used, t)
		}
	}
	rest := sentence{line: line, used: used}
	note := strings.Trim(strings.Join(strings.FieldsFunc(rest.withoutCommand(), IsSeparator), " "), " :-·/")
	if !isAssignmentNote(note, len(names)) {
		return Parsed{}, false
	}

	parsed := Parsed{Command: Command{Verb: Assign}, Assignment: Assignment{Note: note}, onlyCommand: true}
	for i, name := range names {
		if name.mention == nil || !name.mention.IsOurs() {
			parsed.Signals.UnknownProblem = name.text
			break
		}
		problem := name.mention.Spellings[0]
		isTitleOfPrevious := i > 0 && !name.mention.IsNumbered() && names[i-1].mention.Spellings[0].Problem == problem.Problem
		if !isTitleOfPrevious && !slices.Contains(parsed.Assignment.Problems, problem) {
			parsed.Assignment.Problems = append(parsed.Assignment.Problems, problem)
		}
	}
	return parsed, true
}

// isAssignmentNote reports whether the words beside so many problems still make the message a
// command, and not a report on someone's homework or a request for something else.
func isAssignmentNote(note string, problems int) bool {
	patterns := loadFollowUpPatterns()
	s := parseSentence(note)
	switch {
	case s.programFails || s.hasToken(func(t token) bool { return t.is(thanksToken) }) || patterns.finished.MatchString(note):
		return false
	case patterns.deadline.MatchString(note):
		return true
	default:
		return s.command.Verb == NoVerb && (problems > 1 || s.otherWords() == 0 || s.tone == requestTone)
	}
}

// problemNames returns the tokens that name an assignment's problems, ours or not. A nickname
// such as 벽 ("wall") is an everyday word, so it counts only until other words begin.
func problemNames(tokens []token) []token {
	const minDigits = 4
	var names []token
	inList := true
	for _, t := range tokens {
		// Package naming takes no unknown number for a problem's if another number is beside it.
		isUnknownNumber := t.mention == nil && t.is(numberToken) && len(t.text) >= minDigits
		isNickname := t.mention != nil && t.mention.Form == naming.Nickname
		switch {
		case isUnknownNumber || isNickname:
			if inList {
				names = append(names, t)
			}
		case t.mention != nil:
			names = append(names, t)
		case t.isUnknownWord() && names != nil:
			inList = false
		}
	}
	return names
}
