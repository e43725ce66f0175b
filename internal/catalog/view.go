package catalog

// A Frame is the caption of one round of a search.
type Frame struct {
	*Terms
	Round Count
}

func (Frame) ID() string { return "frame" }

// A State tells one table of times from another.
type State struct {
	Walls Count // broken
	Held  Word
}

func (State) ID() string { return "state" }

// Excerpt says how much of something a view shows.
type Excerpt struct {
	Of           Excerpted
	Shown, Total int
}

func (m Excerpt) ID() string { return "view." + string(m.Of) }

// Excerpted is what a view may show only some of.
type Excerpted string

// The things that are excerpted.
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
