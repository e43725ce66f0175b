package catalog

import "bytes"

// Frame is the caption of one round of a search.
type Frame struct {
	*Terms
	Round Count
}

func (Frame) ID() string { return "frame" }

// StepsLegend says what the marks in the frames of a search mean.
type StepsLegend struct {
	*Terms
	drawn [128]bool // by character
}

func (StepsLegend) ID() string { return "steps" }

// NoteMarks records the characters in a grid of one of the frames.
func (m *StepsLegend) NoteMarks(cells []byte) {
	for char := byte('!'); char <= '~'; char++ {
		m.drawn[char] = m.drawn[char] || bytes.IndexByte(cells, char) >= 0
	}
}

// Shows reports whether any frame has one of some marks. A template asks this
// before it names a mark that may be absent.
func (m StepsLegend) Shows(marks Word) bool {
	for _, char := range []byte(marks) {
		if m.drawn[char] {
			return true
		}
	}
	return false
}

// State is the caption of a grid that shows one state of a search.
type State struct {
	Walls Count // the walls broken so far
	Held  Word  // the keys or levers collected so far
}

func (State) ID() string { return "state" }

// Excerpt says how many of some items a view shows, when it cannot show them all.
type Excerpt struct {
	Of           Excerpted
	Shown, Total int
}

func (m Excerpt) ID() string { return "view." + string(m.Of) }

// Excerpted names the items that an [Excerpt] counts.
type Excerpted string

// The items that a view may show only some of.
const (
	TextFrames   Excerpted = "sampled"
	SearchFrames Excerpted = "search_sampled"
	TableRows    Excerpted = "cropped"
	States       Excerpted = "some_states"
)

// NoPicture says that a grid is too large to draw.
type NoPicture struct{ MaxSide int }

func (NoPicture) ID() string { return "view.no_picture" }

// Alt describes a picture to someone who cannot see it.
type Alt struct {
	Picture    string // "still", "moving" or "times"
	Title, Why string
}

func (m Alt) ID() string { return "alt." + m.Picture }

// OutputInFile names the file that holds what the judge expects.
type OutputInFile struct{ Name string }

func (OutputInFile) ID() string { return "view.output_in_file" }
