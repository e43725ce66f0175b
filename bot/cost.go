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
		Bytes:   copiesOfText*len(in.Text.All) + bytesPerGrid*len(r.mazes.Grids) + r.mazes.DescribedCells(),
		Fetches: maySearchHistory || mayDownload || r.needsBotInThread,
		Heavy:   r.parsed.Command.Verb.Costly() || max(len(in.Text.All), r.mazes.DescribedCells()) > largeInput,
	}
}

// Work describes what a reply takes to compute, once all is fetched.
type Work struct {
	Size       int  // of the input, in bytes or in cells, whichever is more
	SlowToDraw bool // the view takes far longer than the search, even for a small maze
}

// work returns what the reply takes to compute.
func (r *resolution) work() Work {
	req := &r.request
	cells := 0
	for _, grid := range req.Mazes.Grids {
		if maze := grid.Found.Maze; maze != nil {
			cells += maze.Rows() * maze.Cols()
		}
	}
	// The maze may have yet to be generated, from a button's recipe or at a typed size.
	cells += generatedCells(req.Recipe)
	if req.LikelyProblem != nil {
		cells = max(cells, generatedCells(&command.Recipe{Problem: req.LikelyProblem, Size: req.Command.Size}))
	}
	return Work{Size: max(r.inputBytes, cells), SlowToDraw: req.Command.Verb.SlowToDraw()}
}

// generatedCells returns the number of cells that a recipe asks for. The recipe may be nil.
func generatedCells(recipe *command.Recipe) int {
	if recipe == nil {
		return 0
	}
	rows, cols, allowed := recipe.Dimensions()
	if !allowed {
		return 0
	}
	return rows * cols
}

// isHeavy reports whether the reply may take long to compute, for [Host.Admit].
func (r *resolution) isHeavy() bool {
	const largeTable = 500 // cells, above which the picture of their times is large
	work := r.work()
	return r.request.Command.Verb.Costly() || work.Size > largeInput || work.SlowToDraw && work.Size > largeTable
}
