package command

import (
	"slices"
	"strconv"
	"strings"
)

// findAnswer takes the answer to check: the output right after the verb or, if the
// sentence has no other words, its first output.
func (s *sentence) findAnswer() {
	i := slices.IndexFunc(s.unused, func(t token) bool { return t.isOutput() && !s.isOrdinal(t) })
	if i < 0 {
		return
	}
	first := s.unused[i]
	followsVerb := first.start >= s.commandEnd && (i == 0 || s.unused[i-1].start < s.commandEnd)
	// The "no" in "check this, no idea why" is an everyday word, and not a verdict.
	isEverydayWord := isLetter(first.text[0]) && first.text == strings.ToLower(first.text)
	if s.otherWords() > 0 && (!followsVerb || isEverydayWord) {
		return
	}

	// A verdict may go on with the length of a route and the route, or with more numbers.
	severalNumbers := HasSeveralNumbers(s.command.Problem)
	words := []string{first.outputText()}
	end := first.end
	for j := i + 1; j < len(s.unused); j++ {
		next := s.unused[j]
		continuesRoute := !s.beginsHeader(j) && ContinuesRoute(words, next.text)
		continuesNumbers := severalNumbers && next.is(numberToken)
		if !continuesRoute && !continuesNumbers {
			break
		}
		words = append(words, next.text)
		end = next.end
	}
	s.command.Answer = strings.Join(words, " ")
	s.useRange(first.start, end)
}

// extendAnswerToSeveralCases adds the line's other numbers to its answer, if an input of
// its problem can hold several cases. It is only for a message of several lines: in a single
// line, those numbers may be the input itself.
func (s *sentence) extendAnswerToSeveralCases() {
	if !isInteger(s.command.Answer) || !HasSeveralCases(s.command.Problem) {
		return
	}
	isFurtherNumber := func(t token) bool { return t.is(numberToken) && t.start >= s.commandEnd }
	for _, t := range s.unused {
		if isFurtherNumber(t) {
			s.command.Answer += " " + t.text
		}
	}
	s.useIf(isFurtherNumber)
}

// isOrdinal reports whether a number counts something, as the 3 in "3번" does.
func (s *sentence) isOrdinal(number token) bool {
	return slices.ContainsFunc(s.unused, func(next token) bool {
		return next.is(numberSuffixToken) && next.start == number.end
	})
}

// beginsHeader reports whether the unused token at an index is the first of two
// numbers, like those in a maze's header.
func (s *sentence) beginsHeader(i int) bool {
	return i+1 < len(s.unused) && s.unused[i].is(numberToken) && s.unused[i+1].is(numberToken)
}

// findSizeAndSeed takes the size and the seed of a maze to generate. Unless the
// sentence names a problem, its numbers may belong to a pasted maze, and stay.
func (s *sentence) findSizeAndSeed() {
	c := &s.command
	if c.Problem == nil && c.Verb.TakesMaze() {
		return
	}
	if c.Problem != nil && s.beginsHeader(0) {
		rows, cols := s.unused[0], s.unused[1]
		c.Size = rows.text + "x" + cols.text
		s.useRange(rows.start, cols.end)
	}
	if i := slices.IndexFunc(s.unused, func(t token) bool { return t.is(sizeToken) }); i >= 0 && c.Size == "" {
		size := s.unused[i]
		c.Size = size.meaning.value
		s.useRange(size.start, size.end)
	}
	if c.Problem == nil {
		return
	}
	for _, t := range s.unused {
		seed, err := strconv.ParseUint(t.text, 10, 64)
		if t.is(numberToken) && err == nil {
			c.Seed = seed
			c.HasSeed = true
			s.useRange(t.start, t.end)
			return
		}
	}
}
