package naming

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"mazebot/internal/grid"
)

// A pathName is one file's or folder's name in a path, with what it says.
type pathName struct {
	text     string
	mentions []Mention
	judges   []string
}

// InPath returns the problem that a source file's path names. The name nearest to the
// file wins, and it must be a problem of the nearest judge that the path names.
//
// If the problem is not one of ours, InPath returns its name as other. It returns
// neither result if the path names no problem, or two in one place.
func (x *Index) InPath(path string) (problem *grid.Spelling, other string) {
	names := x.splitPath(path)
	for i, name := range names {
		if len(name.mentions) == 0 {
			continue
		}
		m, ok := name.choose()
		if !ok {
			return nil, ""
		}
		// A folder such as "5427. 불" gives the number of the title in its file's name.
		if folder, numbered, ok := numberedFolder(names[i+1:], name, m); ok {
			name, m = folder, numbered
		}
		if !m.IsOurs() {
			return nil, name.text[m.Start:m.End]
		}
		return chooseByJudge(name, m, names)
	}
	return nil, ""
}

// splitPath returns the names in a path, the file's own first and without its extension.
func (x *Index) splitPath(path string) []pathName {
	// macOS stores Hangul decomposed, and BaekjoonHub writes full-width punctuation and narrow spaces.
	path = norm.NFKC.String(strings.TrimSuffix(path, filepath.Ext(path)))
	var names []pathName
	for _, text := range slices.Backward(strings.Split(filepath.ToSlash(path), "/")) {
		s := scanner{index: x, line: text, inPath: true}
		name := pathName{text: text}
		for _, m := range s.scan() {
			if name.counts(m) {
				name.mentions = append(name.mentions, m)
			}
		}
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !isLetter(r) }) {
			if judge, _ := x.judgeAt(word); judge != "" {
				name.judges = append(name.judges, judge)
			}
		}
		names = append(names, name)
	}
	return names
}

// counts reports whether a mention in a path names a problem. Nicknames are ordinary
// words, as in fire.py, so they count only where they are a judge's title exactly.
func (n pathName) counts(m Mention) bool {
	if m.Inner != nil {
		return m.Inner.Form == Title || isHangul(firstRune(n.text[m.Inner.Start:]))
	}
	return m.Form != Nickname || n.withExactTitle(m) != nil
}

// withExactTitle returns the mentioned problem whose title the name spells out, or nil. Of 불 and 불! the longer wins.
func (n pathName) withExactTitle(m Mention) *grid.Spelling {
	var best *grid.Spelling
	bestLength := 0
	text := strings.ToLower(n.text[m.Start:])
	for _, s := range m.Spellings {
		title := grid.DetailsOf(s).Title
		if len(title) > bestLength && strings.Contains(text, strings.ToLower(title)) {
			best = s
			bestLength = len(title)
		}
	}
	return best
}

// choose returns the mention that decides what the name is about: a number rather than
// a title. It reports false if there are two of that kind that differ.
func (n pathName) choose() (Mention, bool) {
	candidates := n.mentions
	if slices.ContainsFunc(candidates, Mention.IsNumbered) {
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(m Mention) bool { return !m.IsNumbered() })
	}
	first := candidates[0]
	differs := func(m Mention) bool { return !slices.Equal(m.Spellings, first.Spellings) }
	return first, !slices.ContainsFunc(candidates, differs)
}

// numberedFolder returns the nearest folder that names a problem, with the mention of its
// number, if that is the number of the title m in the name of a file within.
func numberedFolder(folders []pathName, file pathName, m Mention) (pathName, Mention, bool) {
	i := slices.IndexFunc(folders, func(n pathName) bool { return len(n.mentions) > 0 })
	if i < 0 || m.IsNumbered() || m.Form == Sequel {
		return pathName{}, Mention{}, false
	}
	folder := folders[i]
	numbered, ok := folder.choose()
	if !ok || !numbered.IsNumbered() {
		return pathName{}, Mention{}, false
	}
	title := *cmp.Or(m.Inner, &m)
	if numbered.IsOurs() {
		return folder, numbered, slices.Contains(title.Spellings, numbered.Spellings[0])
	}
	return folder, numbered, strings.Contains(folder.text, file.text[title.Start:title.End])
}

// chooseByJudge returns the mentioned problem that is on the nearest judge in the path.
// If that judge has none of them, it returns the judge and the name as another problem.
func chooseByJudge(name pathName, m Mention, names []pathName) (problem *grid.Spelling, other string) {
	if i := slices.IndexFunc(names, func(n pathName) bool { return len(n.judges) > 0 }); i >= 0 {
		var available []*grid.Spelling
		for _, judge := range names[i].judges {
			available = append(available, onJudge(m.Spellings, judge)...)
		}
		if len(available) == 0 {
			return nil, names[i].judges[0] + " " + name.text[m.Start:m.End]
		}
		m.Spellings = slices.DeleteFunc(slices.Clone(m.Spellings), func(s *grid.Spelling) bool {
			return !slices.Contains(available, s)
		})
	}
	if m.IsNumbered() {
		return m.Spellings[0], ""
	}
	return cmp.Or(name.withExactTitle(m), m.Spellings[0]), ""
}
