package naming

import (
	"strconv"
	"strings"

	"mazebot/internal/grid"
)

// Problem numbers have this many digits. After a judge's name, one fewer is enough.
const (
	minDigits = 4
	maxDigits = 6
)

// scanNumber examines the digits at an offset, and returns the offset to go on from.
func (s *scanner) scanNumber(start int) int {
	end := len(s.line) - len(strings.TrimLeftFunc(s.line[start:], isDigit))
	number := s.line[start:end]
	if s.inPath {
		number = strings.TrimLeft(number, "0") // 02178.cpp sorts before 14442.cpp
	}
	afterJudge := s.judge != "" && s.onlyPunctuation(s.judgeEnd, start)
	longEnough := len(number) >= minDigits || afterJudge && len(number) == minDigits-1
	if !longEnough || len(number) > maxDigits || number[0] == '0' {
		return end
	}

	m := Mention{Start: start, End: end, Form: BareNumber, Spellings: s.withNumber(number)}
	if afterJudge {
		m.Start = s.judgeStart
		m.Form = MarkedNumber
	}
	if length := numberSuffixLength(s.line[end:]); length > 0 {
		m.End += length
		m.Form = MarkedNumber
	}
	if afterJudge && !beginsWithUnit(s.line[end:]) || s.isProblemNumber(m, number) {
		s.add(m)
	}
	return m.End
}

// withNumber returns the problem with a number. If a judge is named just before the
// number, the problem must be that judge's. Otherwise a judge named anywhere on the
// line chooses between problems that share the number.
func (s *scanner) withNumber(number string) []*grid.Spelling {
	var numbered []*grid.Spelling
	for _, spelling := range s.index.spellings {
		switch {
		case spelling.Number != number:
		case spelling.ID == number: // the bare number is its own
			numbered = append([]*grid.Spelling{spelling}, numbered...)
		default:
			numbered = append(numbered, spelling)
		}
	}
	if s.judge != "" {
		return onJudge(numbered, s.judge)
	}
	if len(numbered) < 2 || s.inPath { // in a path, the folders may name the judge
		return numbered
	}
	nearby := strings.ToLower(s.line[:min(len(s.line), 1000)])
	for _, spelling := range numbered[1:] {
		if strings.Contains(nearby, strings.ToLower(spelling.Judge)) {
			return []*grid.Spelling{spelling}
		}
	}
	return numbered[:1]
}

// numberSuffixLength returns the length of the 번 ("number") that begins a text, or 0.
func numberSuffixLength(text string) int {
	rest, ok := strings.CutPrefix(strings.TrimPrefix(text, " "), "번")
	if !ok || strings.HasPrefix(rest, "째") || text[0] == ' ' && !isOrdinarySuffix(gluedSuffix(rest, 0)) {
		return 0
	}
	return len(text) - len(rest)
}

// isProblemNumber reports whether a number with no judge before it names a problem.
// One of ours does unless it is plainly a value. Any other must also not look like
// a year, a limit or a row of a maze.
func (s *scanner) isProblemNumber(m Mention, number string) bool {
	before, after := s.line[:m.Start], s.line[m.End:]
	switch {
	case m.Form == MarkedNumber:
		return m.IsOurs() || !isRound(number) // "1000번" is "a thousand times"
	case s.inPath:
		return m.IsOurs() || !isYear(number) && !isDate(number)
	case isValue(before, after):
		return false
	case m.IsOurs():
		return true
	}
	isBinary := strings.Trim(number, "01") == ""
	if isBinary || isYear(number) || isDate(number) || isRound(number) {
		return false
	}
	inWord := isLatin(lastRune(before)) || isLatin(firstRune(after))
	inRow := strings.HasSuffix(before, ".") || strings.HasPrefix(after, "#")
	return !inWord && !inRow && !isAmongNumbers(before, after) && !s.isSourceCode()
}

// isValue reports whether the text around a number makes it a quantity, an answer, a
// seed or part of an expression.
func isValue(before, after string) bool {
	if beginsWithUnit(after) || beginsWithTimes(strings.TrimPrefix(after, " ")) {
		return true
	}
	// As in 3.1415, 12,000, 12/2178 and 2178.5.
	if len(before) > 1 && strings.IndexByte(".,/:", before[len(before)-1]) >= 0 && isDigit(rune(before[len(before)-2])) {
		return true
	}
	if len(after) > 1 && strings.IndexByte(".:", after[0]) >= 0 && isDigit(rune(after[1])) {
		return true
	}
	if name, isIndex := strings.CutSuffix(before, "["); isIndex && (isLatin(lastRune(name)) || strings.HasSuffix(name, "]")) {
		return true
	}

	before = strings.TrimRight(before, " ")
	if endsInOperator(before) {
		return true
	}
	before = strings.TrimSuffix(strings.TrimRight(before, ": "), " is")
	stem, _ := cutParticle(trailingWord(before))
	nextWord := leadingWord(strings.TrimPrefix(after, " "))
	return wordsBeforeValue().has(stem) || wordsAfterValue().hasPrefixOf(nextWord)
}

// endsInOperator reports whether a text ends in a sign that takes a value after it, as "N =" and "1000 x" do.
func endsInOperator(text string) bool {
	if strings.HasSuffix(text, "x") {
		return isDigit(lastRune(strings.TrimRight(text[:len(text)-1], " ")))
	}
	if operand, ok := strings.CutSuffix(text, "*"); ok { // and not a bullet, or bold text
		return isLetterOrDigit(lastRune(strings.TrimRight(operand, " ")))
	}
	return strings.ContainsRune("=≤≥×%^+~", lastRune(text))
}

// beginsWithTimes reports whether a text goes on with the other side of a size, as "x1000" does.
func beginsWithTimes(text string) bool {
	rest := strings.TrimLeft(text, "xX×*")
	return rest != text && isDigit(firstRune(strings.TrimPrefix(rest, " ")))
}

// beginsWithUnit reports whether the text after a number begins with a unit, such as 칸 or " ms".
func beginsWithUnit(text string) bool {
	if strings.HasPrefix(text, "%") {
		return true
	}
	word := leadingWord(strings.TrimPrefix(text, " "))
	if !isHangul(firstRune(word)) {
		return units().has(word)
	}
	// A Korean unit is written onto its number, and may have any ending. But 2178시간 초과
	// ("2178 times out") has no unit, although 시 is one.
	if text[0] == ' ' {
		return false
	}
	isShortUnit := units().has(word[:syllableBytes]) && !ordinaryWords().hasPrefixOf(word)
	return isShortUnit || units().hasPrefixOf(word)
}

// isAmongNumbers reports whether a number is part of a header or of a list of numbers.
// In "check 2665 3" and "2665 3 3" it is not: what follows is an answer, or a header.
func isAmongNumbers(before, after string) bool {
	const separators = " ,\t"
	before = strings.TrimRight(before, separators)
	after = strings.TrimLeft(after, separators)
	rest := strings.TrimLeftFunc(after, isDigit)
	nextDigits := len(after) - len(rest)
	isPair := before == "" && nextDigits > 0 && rest == ""
	return isDigit(lastRune(before)) || isPair || nextDigits >= minDigits-1
}

// isSourceCode reports whether the line is a statement of a program, and no comment.
func (s *scanner) isSourceCode() bool {
	line := strings.TrimSpace(s.line[:min(len(s.line), 200)])
	for _, mark := range []string{"//", "/*", "* ", "# "} {
		if strings.HasPrefix(line, mark) {
			return false
		}
	}
	if strings.HasPrefix(line, "#define") {
		return true
	}
	call := strings.IndexByte(line, '(')
	hasCall := call > 0 && isLatin(rune(line[call-1]))
	return (hasCall || strings.ContainsAny(line, "=;{")) && !strings.ContainsFunc(line, isHangul)
}

func isRound(number string) bool {
	return strings.HasSuffix(number, "000") || strings.HasSuffix(number, "500")
}

func isYear(number string) bool {
	year, _ := strconv.Atoi(number)
	return 2015 <= year && year <= 2040
}

// isDate reports whether a number is a recent date written as YYMMDD.
func isDate(number string) bool {
	return len(number) == len("YYMMDD") && isYear("20"+number[:2]) && number[0] == '2' &&
		"01" <= number[2:4] && number[2:4] <= "12" && "01" <= number[4:] && number[4:] <= "31"
}
