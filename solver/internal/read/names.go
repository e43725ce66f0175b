package read

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"mazebot/internal/grid"
	"mazebot/internal/naming"
	"mazebot/solver/internal/problems"
)

var nameIndex = sync.OnceValue(func() *naming.Index { return naming.NewIndex(problems.Spellings()) })

// names are the problems that some prose names by number, URL or title.
type names struct {
	ours []*grid.Spelling
	set  spellingSet // those of ours that are in spellings

	other       string // the name of a problem that we do not support, if there is one
	otherNumber string // the same, if it is named by its number or URL
}

func (n names) isEmpty() bool { return len(n.ours) == 0 && n.other == "" }

// with returns the names of both pieces of prose together.
func (n names) with(more names) names {
	for _, s := range more.ours {
		n.addOurs(s)
	}
	n.other = cmp.Or(n.other, more.other)
	n.otherNumber = cmp.Or(n.otherNumber, more.otherNumber)
	return n
}

func (n *names) addOurs(s *grid.Spelling) {
	if !slices.Contains(n.ours, s) {
		n.ours = append(slices.Clip(n.ours), s)
		n.set |= spellingsWhere(func(known *grid.Spelling) bool { return known == s })
	}
}

// ifOneProblem returns the names without ours if those are of several problems.
func (n names) ifOneProblem() names {
	if slices.ContainsFunc(n.ours, func(s *grid.Spelling) bool { return s.Problem != n.ours[0].Problem }) {
		n.ours = nil
		n.set = 0
	}
	return n
}

// A place is where prose stands. It decides what a number alone on a line means.
type place int

const (
	belowGrid      place = iota // it is an expected output
	aboveLaterGrid              // it is a title if it is one of our numbers, and otherwise an output
	aboveFirstGrid              // it is a title
)

// namesIn returns the problems that some prose names. It searches only the beginning
// and the end of a very long text, since nobody writes that much about a maze.
func namesIn(prose string, where place) names {
	const searchedBytes = 16 << 10
	if len(prose) > 2*searchedBytes {
		head, tail := prose[:searchedBytes], prose[len(prose)-searchedBytes:]
		head = head[:strings.LastIndexAny(head, " \n")+1]
		tail = tail[max(strings.IndexAny(tail, " \n"), 0):]
		prose = head + "\n" + tail
	}

	var found names
	var hasOurNumber bool
	var longerTitle string
	for text := range strings.Lines(prose) {
		text = strings.TrimSpace(text)
		for _, m := range nameIndex().Find(text) {
			switch {
			case !countsAsName(m, text, where):
			case m.IsOurs():
				hasOurNumber = hasOurNumber || m.IsNumbered()
				for _, s := range m.Spellings {
					found.addOurs(s)
				}
			case m.Form == naming.LongerTitle:
				longerTitle = cmp.Or(longerTitle, text[m.Start:m.End])
			case m.IsNumbered():
				found.otherNumber = cmp.Or(found.otherNumber, text[m.Start:m.End])
			default:
				found.other = cmp.Or(found.other, text[m.Start:m.End])
			}
		}
	}
	found.other = cmp.Or(found.otherNumber, found.other)
	if !hasOurNumber { // beside a number, "벽 인식" is only talk about walls
		found.other = cmp.Or(found.other, longerTitle)
	}
	return found
}

// countsAsName reports whether a mention on a line of prose says what problem a grid is.
func countsAsName(m naming.Mention, text string, where place) bool {
	switch m.Form {
	case naming.Nickname:
		// Nicknames are ordinary words, and so are the shortest titles. Those count as a heading.
		return slices.ContainsFunc(m.Spellings, func(s *grid.Spelling) bool {
			details := grid.DetailsOf(s)
			return text == details.Title || text == details.EnglishTitle
		})
	case naming.BareNumber:
		value, labelled := parseOutput(text)
		if value != text[m.Start:m.End] {
			return true
		}
		return !labelled && (where == aboveFirstGrid || where == aboveLaterGrid && m.IsOurs())
	default:
		return true
	}
}

// isName reports whether a line is only a problem's name, with at most punctuation
// around it. Such a line is never a row, even if it is as wide as the grid beside it.
func (l *line) isName() bool {
	const shortest, longest = len("2178"), 80
	if len(l.text) < shortest || len(l.text) > longest || l.separated || !l.kinds.has(digit|lowerCase) {
		return false
	}
	if l.kinds == digit { // an unknown number beside a grid may be a mistyped row
		return problems.Lookup(l.text) != nil
	}
	mentions := nameIndex().Find(l.text)
	if len(mentions) == 0 || !countsAsName(mentions[0], l.text, aboveFirstGrid) {
		return false
	}
	first, last := mentions[0], mentions[len(mentions)-1]
	if first.Form == naming.BareNumber && !first.IsOurs() && len(mentions) == 1 {
		return false
	}
	const punctuation = "[]()<>*:!? "
	before := strings.TrimPrefix(l.text[:first.Start], "#")
	after := strings.TrimPrefix(l.text[last.End:], ".")
	return strings.Trim(before, punctuation) == "" && strings.Trim(after, punctuation) == ""
}
