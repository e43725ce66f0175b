package catalog

import "strings"

// A Fact is a grid.Fact with its parts in words. A problem's own templates for its
// reason, its captions and its highlights all take one, and [Terms.Say] says it.
type Fact struct {
	*Terms
	Key string

	N         map[string]Count // the fact's numbers, as in {{.N.days.Of "day"}}
	At        string           // its cells: "(1, 2), (3, 4)"
	From, To  string           // the first and the last of them
	Symbol    Word
	Direction string
	Items     Items
	Unlisted  Count // how many more items or cells there are
}

func (m Fact) ID() string { return m.Key }

// Items are the phrases that a fact lists. A template that names them gets them separated by commas.
type Items []string

func (items Items) String() string { return items.Join(", ") }

// Join returns the items with another separator.
func (items Items) Join(separator string) string { return strings.Join(items, separator) }
