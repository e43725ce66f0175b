package bot

import (
	"slices"

	"mazebot/internal/command"
)

// A Cost is what a [Reading] takes, as far as that is known before any fetching.
type Cost struct {
	Bytes   int  // the memory that it holds while it waits
	Fetches bool // it may download a file or read another message
	Heavy   bool // it may take long to compute
}

// largeInput is the size in bytes above which an input is heavy to compute.
const largeInput = 32 << 10

// Cost returns what it takes to keep the reading and to respond to it.
func (r *Reading) Cost() Cost {
	const (
		copiesOfText = 3 // the text itself, the text without its command, and the mazes in it
		bytesPerGrid = 200
	)
	in := &r.in
	maySearchHistory := r.asked && (in.Replies || in.InThread) && !r.mazes.HasMaze()
	mayDownload := slices.ContainsFunc(in.Attachments, func(a Attachment) bool { return a.Readable })
	return Cost{
		Bytes:   copiesOfText*len(in.Text.All) + bytesPerGrid*len(r.mazes.Grids),
		Fetches: maySearchHistory || mayDownload || r.needsBotInThread,
		Heavy:   r.parsed.Command.Verb.Costly() || len(in.Text.All) > largeInput,
	}
}

// isHeavy reports whether the reply may take long to compute, now that all is fetched.
func (r *resolution) isHeavy() bool {
	const largeTable = 500 // cells, above which the picture of their times is large
	size := r.inputBytes
	if recipe := r.request.Recipe; recipe != nil {
		rows, cols, _ := recipe.Dimensions()
		size = rows * cols
	}
	verb := r.request.Command.Verb
	return verb.Costly() || size > largeInput || verb == command.Times && size > largeTable
}
