package draw

import (
	"image"

	"mazebot/internal/frames"
	"mazebot/solver"
)

const (
	// maxPixels is the most pixels in all the frames of a GIF together.
	maxPixels = 32_000_000
	// frameArea is the number of pixels that a frame's cells aim to fill. It is
	// small enough that a GIF can have frames.Max frames.
	frameArea = 400_000
)

// Durations, in hundredths of a second.
const (
	searchDuration   = 800
	minSearchDelay   = 15
	maxSearchDelay   = 70
	pauseAfterSearch = 100
	traceDuration    = 200
	maxTraceDelay    = 25
	pauseAtEnd       = 300
)

// An Animation is a GIF of a search.
type Animation struct {
	Data  []byte
	Shown int // the rounds that have a frame
	Total int // the rounds of the search
}

// GIF draws the search growing beside the hazard, and then traces the route.
func GIF(r *solver.Result, labels Labels) (Animation, error) {
	// A large grid gives up frames to keep its cells at 2×2 pixels, if it can.
	area := max(frameArea, min(4*r.Maze.Rows()*r.Maze.Cols(), gridArea))
	f := newFigure(r.Maze, []string{""}, area, maxCellSize)
	s := newScene(r, labels, f)
	f.createCanvas(labels.Title, r.Spreads(), s.legend(true))
	picture := f.canvas.image

	// The search is what a learner needs to see, so the route gets at most a quarter of the frames.
	frameCount := min(maxPixels/len(picture.Pix), frames.Max)
	lastRound := frames.LastRound(r)
	tracedSteps := frames.Sample(r.Steps(), max(frameCount/4, 1)+1)[1:]
	rounds := frames.Sample(lastRound, frameCount-len(tracedSteps))

	var builder gifBuilder
	for _, round := range rounds {
		s.draw(snapshot{round: round})
		f.drawFrameCaption(labels.Round(round))
		builder.addFrame(picture, min(max(searchDuration/len(rounds), minSearchDelay), maxSearchDelay))
	}
	builder.setLastDelay(pauseAfterSearch)
	for _, step := range tracedSteps {
		s.draw(snapshot{round: lastRound, firstStep: legStart(r, step), lastStep: step})
		f.drawFrameCaption(labels.Tracing)
		builder.addFrame(picture, min(traceDuration/len(tracedSteps), maxTraceDelay))
	}
	builder.setLastDelay(pauseAtEnd)
	data, err := builder.encode(picture)
	return Animation{Data: data, Shown: len(rounds), Total: lastRound + 1}, err
}

// legStart returns the number of steps before the leg that a step belongs to.
func legStart(r *solver.Result, step int) int {
	before := 0
	for _, leg := range r.Legs {
		if before+leg.Steps >= step {
			break
		}
		before += leg.Steps
	}
	return before
}

// drawFrameCaption replaces the text in the top right corner.
func (f *figure) drawFrameCaption(text string) {
	width := f.canvas.image.Rect.Dx()
	right := width - margin
	f.canvas.fill(image.Rect(right-frameCaptionWidth, 0, width, margin+lineHeight), background)
	mask := f.masks.text(text, titleSize)
	f.canvas.drawMask(mask, image.Pt(right-mask.Rect.Max.X, margin+lineHeight/3), routeColour)
}
