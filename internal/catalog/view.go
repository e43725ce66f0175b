package catalog

// Frame is the caption of one round of a search.
type Frame struct {
	*Terms
	Round Count
}

func (Frame) ID() string { return "frame" }

// State is the caption of the table of times for one state of a search.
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
