package catalog

// HintHeading says which of a problem's hints follows.
type HintHeading struct {
	Step, Steps    int
	Topic, Problem string
}

func (HintHeading) ID() string { return "hint.heading" }

// NextHint gives the terminal command that prints the next hint.
type NextHint struct{ Command string }

func (NextHint) ID() string { return "hint.next" }
