package grid

// Details are the parts of a spelling's declaration that package solver does not export.
type Details struct {
	Title        string // the judge's own title
	EnglishTitle string // its translation, or empty if Title is in English
	// Nicknames are what people type for the problem, in any language, besides its
	// Name. Only a problem's usual spelling has them.
	Nicknames []string

	// Unit is the part of the course that the problem belongs to. The list of problems sets it.
	Unit string

	// Format is the layout of the input and the output. Every new spelling has one.
	Format *Format
	// Promises are what the judge guarantees of its inputs, besides their sizes and symbols.
	Promises []Promise
	// Colours gives the symbols that stand for a colour, so that pictures can use it.
	Colours map[byte]Colour
}

// DetailsOf returns a spelling's details, which are read-only.
func DetailsOf(s *Spelling) *Details { return s.details }

// A Promise is something that a judge guarantees of every input. Generated and
// shrunk inputs keep it, and a user's input that breaks it gets a warning.
type Promise struct {
	Key      string // of the sentence that states it, in the problem's table of the catalog
	Holds    func(*Board) bool
	Required bool // the problem makes no sense without it, so an input that breaks it is refused
}

// BrokenPromise returns the first promise that a board breaks, or nil. A required
// promise comes before any other.
func BrokenPromise(b *Board) *Promise {
	promises := b.Spelling.details.Promises
	for _, required := range []bool{true, false} {
		for i := range promises {
			if promises[i].Required == required && !promises[i].Holds(b) {
				return &promises[i]
			}
		}
	}
	return nil
}

// A Colour is one in which a picture can draw a symbol or a highlight.
type Colour int

// The colours.
const (
	NoColour Colour = iota // the picture chooses
	Red
	Green
	Blue
	Black
)
