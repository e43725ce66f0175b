package command

import (
	"cmp"
	"slices"
	"strings"

	"mazebot/solver"
)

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

// ProblemInOpening returns the first problem that is numbered or linked to near the
// beginning of a text, as in the opening comment of a program, or nil.
func ProblemInOpening(text string) *solver.Spelling {
	const openingBytes = 2000
	for line := range strings.Lines(text[:min(len(text), openingBytes)]) {
		if s := parseSentence(line); s.problemExplicit {
			return s.command.Problem
		}
	}
	return nil
}

// findProblem takes the problem that the sentence names. A number or a URL comes
// before a name, because it also tells the judge.
func (s *sentence) findProblem() {
	s.findProblemNumber()
	if s.unknownProblem != "" { // "9328 열쇠" is not our problem of that name
		return
	}
	numbered := s.command.Problem != nil
	s.findProblemName()

	d := s.command.Verb.definition()
	if d.subject == ProblemSubject && d.arguments == noArguments && s.namesAnotherProblem(numbered) {
		s.command.Problem = nil
		s.problemExplicit = false
	}
}

// findProblemNumber takes the first number or URL that is one of our problems'. If
// there is none, it notes the first that seems to be some other problem's.
func (s *sentence) findProblemNumber() {
	unknown := ""
	for i, t := range s.unused {
		if !t.is(numberToken) && !t.is(urlToken) {
			continue
		}
		ref := s.referenceAt(i)
		problem := t.meaning.problem
		if t.is(numberToken) && (ref.marked || s.mayBeProblemNumber(i)) {
			problem = problemWithNumber(ref.judge, t.text)
		}
		if problem != nil {
			s.command.Problem = problem
			s.problemExplicit = true
			s.commandEnd = max(s.commandEnd, ref.end)
			s.useRange(ref.start, ref.end)
			return
		}
		if unknown == "" && (ref.judge != "" || s.looksLikeProblemNumber(i, ref.marked)) {
			unknown = strings.TrimSpace(ref.judge + " " + t.text)
		}
	}
	s.unknownProblem = unknown
}

// A reference is a number or a URL, with the words around it that say what it is.
type reference struct {
	start, end int    // its offsets in the line
	judge      string // the judge that is named before it, if any
	marked     bool   // it is a URL, or has a judge before it or a suffix such as 번 after it
}

// referenceAt returns the reference around the unused token at an index.
func (s *sentence) referenceAt(i int) reference {
	t := s.unused[i]
	ref := reference{start: t.start, end: t.end, marked: t.is(urlToken)}
	if i > 0 && s.unused[i-1].is(judgeToken) {
		ref.judge = s.unused[i-1].meaning.value
		ref.start = s.unused[i-1].start
		ref.marked = true
	}
	if i+1 < len(s.unused) && s.unused[i+1].is(numberSuffixToken) {
		ref.end = s.unused[i+1].end
		ref.marked = true
	}
	return ref
}

// mayBeProblemNumber reports whether the bare number at an index could name a
// problem, and is not one of the verb's arguments.
func (s *sentence) mayBeProblemNumber(i int) bool {
	arguments := s.command.Verb.definition().arguments
	for _, earlier := range s.unused[:i] {
		if earlier.is(numberToken) || earlier.is(problemToken) && arguments != noArguments {
			return false
		}
	}
	if arguments != answerArgument {
		return true
	}
	// The number in "check 4179" is the answer, unless something else follows to check.
	const fewTokens = 5
	later := s.unused[i+1:]
	return len(later) > fewTokens || slices.ContainsFunc(later, token.isOutput)
}

// looksLikeProblemNumber reports whether the number or URL at an index, which is
// none of our problems', was meant to name a problem.
func (s *sentence) looksLikeProblemNumber(i int, marked bool) bool {
	const minDigits = 4
	if len(s.unused[i].text) < minDigits {
		return false
	}
	if marked {
		return true
	}
	mayBeHeader := slices.ContainsFunc(s.unused[i+1:], func(t token) bool { return t.is(numberToken) })
	if mayBeHeader || !s.mayBeProblemNumber(i) {
		return false
	}
	// As in "7576 토마토", where a space sets the title apart from the number.
	titleFollows := i == 0 && len(s.unused) > 1 && s.unused[1].isUnknownWord() && s.unused[1].start > s.unused[0].end
	return s.command.Verb != NoVerb || s.programFails || titleFollows
}

// findProblemName takes every name of the sentence's problem. If no number has
// chosen that problem, the first name does.
func (s *sentence) findProblemName() {
	for _, t := range slices.Clone(s.unused) {
		if !t.is(problemToken) {
			continue
		}
		s.command.Problem = cmp.Or(s.command.Problem, t.meaning.problem)
		if t.meaning.problem.Problem != s.command.Problem.Problem {
			continue
		}
		if s.command.Verb != NoVerb && t.start == s.commandEnd+len(" ") {
			s.problemExplicit = true
		}
		s.commandEnd = max(s.commandEnd, t.end)
		s.useRange(t.start, t.end)
	}
}

// namesAnotherProblem reports whether the unused tokens point to a different
// problem, as a second number or name does, or the 3 after a title. If the problem
// was chosen by its number, only another number counts against it.
func (s *sentence) namesAnotherProblem(numbered bool) bool {
	for _, t := range s.unused {
		if t.is(numberToken) && solver.Lookup(t.text) != nil {
			return true
		}
		if !numbered && (t.is(problemToken) || s.isSequelNumber(t)) {
			return true
		}
	}
	return false
}

// isSequelNumber reports whether a token is a number that goes on from a title, as
// in "벽 부수고 이동하기 3". A number with a unit, as in "불 3개", does not.
func (s *sentence) isSequelNumber(t token) bool {
	followsTitle := slices.ContainsFunc(s.used, func(name token) bool {
		return name.is(problemToken) && name.end+len(" ") == t.start
	})
	hasUnit := slices.ContainsFunc(s.unused, func(next token) bool { return next.start == t.end })
	return t.is(numberToken) && followsTitle && !hasUnit
}

// problemWithNumber returns the problem with a number, or nil. The judge may be empty.
func problemWithNumber(judge, number string) *solver.Spelling {
	if judge == "" {
		return solver.Lookup(number)
	}
	for _, s := range solver.Spellings() {
		if s.Judge == judge && s.Number == number {
			return s
		}
	}
	return nil
}

// problemAtURL returns the problem whose page a URL links to, or nil.
func problemAtURL(url string) *solver.Spelling {
	for _, s := range solver.Spellings() {
		_, page, _ := strings.Cut(strings.Replace(s.URL, "www.", "", 1), "://")
		page = strings.TrimSuffix(page, "/")
		_, rest, found := strings.Cut(url, page)
		if page != "" && found && (rest == "" || !isDigit(rest[0])) {
			return s
		}
	}

	// A page has other addresses too, such as boj.kr/4179. They end in the
	// problem's number and name its judge, or end in its alias.
	path, _, _ := strings.Cut(url, "?")
	path = strings.TrimRight(path, closingPunctuation+"/")
	s := solver.Lookup(path[strings.LastIndexByte(path, '/')+1:])
	if s == nil {
		return nil
	}
	if strings.Contains(strings.ToLower(path), strings.ToLower(s.Judge)) || strings.HasSuffix(path, "/"+s.Alias) {
		return s
	}
	return nil
}
