package main

import (
	"path/filepath"
	"slices"
	"strings"

	"mazebot/solver"
)

// problemInPath returns the problem whose number is in a file's name, or else in that
// of the nearest folder around it. It returns nil for none, and for two in one name.
func problemInPath(path string) *solver.Spelling {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	for _, name := range slices.Backward(strings.Split(path, string(filepath.Separator))) {
		var named []*solver.Spelling
		for digits := range strings.FieldsFuncSeq(name, func(r rune) bool { return r < '0' || r > '9' }) {
			if s := spellingNumbered(strings.TrimLeft(digits, "0"), strings.ToLower(path)); s != nil && !slices.Contains(named, s) {
				named = append(named, s)
			}
		}
		if len(named) > 1 {
			return nil
		}
		if len(named) == 1 {
			return named[0]
		}
	}
	return nil
}

// spellingNumbered lets the path choose between judges that share a number: cses/1194.cpp.
func spellingNumbered(digits, path string) (nearest *solver.Spelling) {
	nearest, at := solver.Lookup(digits), -1
	for _, s := range solver.Spellings() {
		if i := strings.LastIndex(path, strings.ToLower(s.Judge)); s.Number == digits && i > at {
			nearest, at = s, i
		}
	}
	return nearest
}
