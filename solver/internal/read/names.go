package read

import (
	"strings"
	"unicode"

	"mazebot/internal/grid"
)

// namedIn returns the spellings whose problem numbers appear in some prose. A number
// alone on its line is a title if the prose is above a grid, and otherwise an expected output.
func namedIn(prose string, aboveGrid bool) (named spellingSet) {
	const fewestDigits = 4
	if len(prose) < fewestDigits {
		return 0
	}
	for text := range strings.Lines(prose) {
		for number := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsDigit(r) }) {
			if len(number) < fewestDigits {
				continue
			}
			numbered := spellingsWhere(func(s *grid.Spelling) bool { return s.Number == number })
			if numbered&^named == 0 {
				continue
			}
			value, labelled := parseOutput(strings.TrimSpace(text))
			if value != number || aboveGrid && !labelled {
				named |= chooseJudge(text, numbered)
			}
		}
	}
	return named
}

// chooseJudge picks, among spellings with the same number, the one whose judge a line
// mentions, or else the one that the bare number stands for.
func chooseJudge(text string, numbered spellingSet) spellingSet {
	text = strings.ToLower(text[:min(len(text), 1000)])
	for bit, s := range numbered.all() {
		if s.ID != s.Number && strings.Contains(text, strings.ToLower(s.Judge)) {
			return bit
		}
	}
	return numbered.prefer(spellingsWhere(func(s *grid.Spelling) bool { return s.ID == s.Number }))
}
