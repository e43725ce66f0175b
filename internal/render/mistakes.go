package render

import (
	"strings"
	"unicode/utf8"

	"mazebot/internal/catalog"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// Fault returns the line that says why a judge would reject an output.
func Fault(lang catalog.Language, fault *solver.Fault) Part {
	return Line(lang, catalog.Fault{
		Kind: string(fault.Kind),
		Got:  Sanitize(fault.Got),
		Want: fault.Want,
		Step: fault.Step,
		At:   position(fault.At),
	})
}

// Mistakes lists the known mistakes that would explain a wrong output, each with its
// fix. There must be at least one match, and each is either one mistake or a pair of them.
func Mistakes(lang catalog.Language, matches [][]hunt.Mistake) []Part {
	const (
		maxMistakes = 6
		maxLength   = 850 // in characters, which leaves half of a Discord message for the answer
	)
	parts := []Part{Line(lang, catalog.WouldGive{Mistakes: len(matches)})}
	length := 0
	for i, match := range matches {
		item := mistakeItem(lang, match)
		length += utf8.RuneCountInString(unstyled(item))
		if length > maxLength || (i+1)*len(match) > maxMistakes {
			return append(parts, Bullet(lang.Say(catalog.OtherMistakes{Unlisted: len(matches) - i})))
		}
		parts = append(parts, item)
	}
	return parts
}

// Fixes says how to fix each of some mistakes. It returns nothing if there are none.
func Fixes(lang catalog.Language, mistakes []hunt.Mistake) []Part {
	if len(mistakes) == 0 {
		return nil
	}
	parts := []Part{Line(lang, catalog.Text("subject.fixes"))}
	for _, mistake := range mistakes {
		parts = append(parts, mistakeItem(lang, []hunt.Mistake{mistake}))
	}
	return parts
}

// mistakeItem returns an item of a list that words one mistake or a pair, with the fix.
func mistakeItem(lang catalog.Language, match []hunt.Mistake) Part {
	return Bullet(describeMatch(lang, match) + "\n  " + describeFix(lang, match))
}

// describeMatch words one mistake, or a pair that are made together.
func describeMatch(lang catalog.Language, match []hunt.Mistake) string {
	first := lang.Text("mistake." + string(match[0]))
	if len(match) == 1 {
		return first
	}
	return lang.Say(catalog.BothMistakes{First: first, Second: lang.Text("mistake." + string(match[1]))})
}

// describeFix says how to fix one mistake, or each of a pair.
func describeFix(lang catalog.Language, match []hunt.Mistake) string {
	fixes := make([]string, len(match))
	for i, mistake := range match {
		fixes[i] = lang.Text("fix." + string(mistake))
	}
	return lang.Say(catalog.Fix{Fixes: strings.Join(fixes, " ")})
}
