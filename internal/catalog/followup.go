package catalog

// Download says where to get the terminal program.
type Download struct {
	Page  string // the address of its releases, if that is known
	Judge string // a command line that judges a program
}

func (Download) ID() string { return "subject.download" }

// LargestInput names the command that generates an input of the largest size.
type LargestInput struct{ Command string }

func (LargestInput) ID() string { return "subject.largest" }
