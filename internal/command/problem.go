package command

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"sync"

	"mazebot/internal/grid"
	"mazebot/internal/naming"
	"mazebot/solver"
)

// problemIndex holds the names of all our problems.
var problemIndex = sync.OnceValue(func() *naming.Index { return naming.NewIndex(solver.Spellings()) })

// LookupProblem returns the problem that a text names, or nil. The text may be a
// short name, a Korean name, a title, a number with or without its judge, or a URL.
func LookupProblem(text string) *solver.Spelling {
	if s := solver.Lookup(strings.ToLower(text)); s != nil {
		return s // without the cost of loading the vocabulary
	}
	s := parseSentence(text)
	if !s.isOnlyCommand() || s.command.Verb != NoVerb {
		return nil
	}
	return s.command.Problem
}

// ProblemWord returns the shortest English word that [LookupProblem] takes for a problem.
func ProblemWord(s *solver.Spelling) string {
	if solver.Lookup(s.Problem.Name) == s {
		return s.Problem.Name
	}
	return s.ID
}

// ProblemInPath returns the problem that a source file's path names. If that is a problem
// that we do not support, it returns its name as other. See [naming.Index.InPath].
func ProblemInPath(path string) (problem *solver.Spelling, other string) {
	return problemIndex().InPath(path)
}

// ProblemInOpening returns the problem that is named by number, URL or title near the beginning
// of a text, as in the opening comment of a program. It returns neither result if there is none,
// or two. If a problem that we do not support comes first, it returns that one's name as other.
func ProblemInOpening(text string) (problem *solver.Spelling, other string) {
	for m, name := range mentionsInOpening(text) {
		switch {
		case m.IsOurs() && problem == nil:
			problem = m.Spellings[0]
		case m.IsOurs() && m.Spellings[0].Problem != problem.Problem:
			return nil, ""
		case !m.IsOurs() && problem == nil && m.Form != naming.LongerTitle: // which may be our name and some word
			return nil, name
		}
	}
	return problem, ""
}

// NamesInOpening returns the numbers, URLs and titles of problems near the beginning of a
// text, as they are written there, whether or not we support those problems.
func NamesInOpening(text string) []string {
	var names []string
	for _, name := range mentionsInOpening(text) {
		names = append(names, name)
	}
	return names
}

// mentionsInOpening yields each mention but a nickname near the beginning of a text, with its words.
func mentionsInOpening(text string) iter.Seq2[naming.Mention, string] {
	const openingBytes = 2000
	return func(yield func(naming.Mention, string) bool) {
		for line := range strings.Lines(text[:min(len(text), openingBytes)]) {
			for _, m := range problemIndex().Find(strings.TrimRight(line, "\n")) {
				if m.Form != naming.Nickname && !yield(m, line[m.Start:m.End]) {
					return
				}
			}
		}
	}
}

// findProblem takes the problem that the sentence names. It takes none if the sentence
// names two, or one that we do not support.
func (s *sentence) findProblem() {
	s.separateArgumentFromName()
	var names []token
	for i, t := range s.unused {
		if t.mention == nil || s.isArgument(i) || s.mayBeLongerTitle(i) {
			continue
		}
		if !t.mention.IsOurs() {
			s.unknownProblem = &t
			return
		}
		names = append(names, t)
	}
	chosen, ok := chooseName(names)
	if !ok {
		return
	}

	problem := chosen.mention.Spellings[0]
	s.command.Problem = problem
	followsVerb := s.command.Verb != NoVerb && chosen.start == s.commandEnd+len(" ")
	s.problemExplicit = chosen.mention.Form != naming.Nickname || followsVerb
	for _, t := range names {
		if t.mention.Spellings[0].Problem == problem.Problem {
			s.commandEnd = max(s.commandEnd, t.end)
			s.useRange(t.start, t.end)
		}
	}
}

// isTitleOfNumberedProblem reports whether the verb's word at an index is the title of a problem
// that the sentence numbers, and another verb is the command, as in "1926 그림 반례".
func isTitleOfNumberedProblem(tokens []token, i int) bool {
	word := tokens[i]
	hasOtherVerb := slices.ContainsFunc(tokens, func(t token) bool { return t.is(verbToken) && t.start != word.start })
	return hasOtherVerb && slices.ContainsFunc(tokens, func(t token) bool {
		return t.mention != nil && t.mention.IsOurs() && grid.DetailsOf(t.mention.Spellings[0]).Title == word.text
	})
}

// chooseName returns the first of the most exact names: a number is more exact than a title,
// and a title than a nickname. It reports false if two such names are of different problems.
func chooseName(names []token) (token, bool) {
	exactness := func(t token) int {
		switch {
		case t.mention.IsNumbered():
			return 2
		case t.mention.Form == naming.Title:
			return 1
		default:
			return 0
		}
	}
	if len(names) == 0 {
		return token{}, false
	}
	best := slices.MaxFunc(names, func(a, b token) int { return cmp.Compare(exactness(a), exactness(b)) })
	conflicts := slices.ContainsFunc(names, func(t token) bool {
		first, other := best.mention.Spellings[0], t.mention.Spellings[0]
		differs := other.Problem != first.Problem || other != first && exactness(t) > 0
		return exactness(t) == exactness(best) && differs
	})
	return best, !conflicts
}

// separateArgumentFromName splits a token such as "fire 5" into a name and a number if the verb
// takes a number. It leaves "벽 부수고 이동하기 4" whole, since that title is known to have sequels.
func (s *sentence) separateArgumentFromName() {
	i := slices.IndexFunc(s.unused, func(t token) bool { return t.mention != nil && t.mention.Form == naming.Sequel })
	if i < 0 || s.command.Verb.definition().arguments == noArguments {
		return
	}
	whole := s.unused[i]
	name := *whole.mention.Inner
	followsVerb := whole.start >= s.commandEnd
	if name.Form == naming.Title && (!followsVerb || problemIndex().HasSequels(name.Spellings[0])) {
		return
	}
	parts := []token{mentionToken(s.line, name, whole.start)}
	parts = appendWords(parts, s.line[:whole.end], parts[0].end, 2)
	s.unused = slices.Replace(s.unused, i, i+1, parts...)
}

// isArgument reports whether the token at an index is a bare number that is the verb's
// answer, size or seed, although it could be a problem's number.
func (s *sentence) isArgument(i int) bool {
	arguments := s.command.Verb.definition().arguments
	if !s.unused[i].is(numberToken) || arguments == noArguments {
		return false
	}
	if slices.ContainsFunc(s.unused[:i], func(t token) bool { return t.is(numberToken) || t.is(problemToken) }) {
		return true
	}
	if s.unused[i].end < s.commandEnd { // "2665 확인해 주세요" gives no answer
		return false
	}
	// The number in "check 4179" is the answer, unless something else follows to check.
	const fewTokens = 5
	later := s.unused[i+1:]
	return arguments == answerArgument && len(later) <= fewTokens && !slices.ContainsFunc(later, token.isOutput)
}

// mayBeLongerTitle reports whether the token at an index is an English name next to an unknown
// word, as in "robot vacuum". Without capitals, package naming cannot tell if that is a title.
func (s *sentence) mayBeLongerTitle(i int) bool {
	name := s.unused[i]
	if name.mention.IsNumbered() || !name.mention.IsOurs() || !isLetter(name.text[0]) {
		return false
	}
	for _, t := range s.unused[max(i-1, 0):min(i+2, len(s.unused))] {
		if t.mayBeTitleWord() && isLetter(t.text[0]) {
			return true
		}
	}
	return false
}
