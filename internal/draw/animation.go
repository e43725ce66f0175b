package draw

import (
	"image"

	"mazebot/internal/frames"
	"mazebot/internal/grid"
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

	States frames.States
}

// GIF draws the search growing beside the hazard, and then traces the route. A
// problem with no route ends with its answer instead. A search that has states gets
// a panel for each, and the route is traced through them.
func GIF(r *solver.Result, labels Labels) (Animation, error) {
	states := frames.StatesOf(r)
	panels := animatedPanels(r, states)
	// A large grid gives up frames to keep its cells at 2×2 pixels, if it can.
	area := max(frameArea, min(4*r.Maze.Rows()*r.Maze.Cols()*max(len(states.Panels), 1), gridArea))
	f := newFigure(panels[0].Result.Maze, labels.captions(panels), area, maxCellSize)
	s := newScene(r, labels, f)
	s.statesApart = states.Panels != nil
	f.createCanvas(labels, s.spreads(), s.legend(true))
	picture := f.canvas.image
	drawPanels := func(now snapshot) {
		for i, panel := range panels {
			f.selectPanel(i)
			s.draw(panel.Result, now.inPanel(panel))
		}
	}

	// The search is what a learner needs to see, so the ending gets only some of the frames.
	frameCount := max(min(maxPixels/len(picture.Pix), frames.Max), 3)
	_, lastRound := frames.Rounds(r)
	ending := endingFrames(r, labels, lastRound, frameCount)
	rounds, allRounds := frames.SampleRounds(r, frameCount-len(ending))

	var builder gifBuilder
	for _, round := range rounds {
		drawPanels(snapshot{round: round})
		f.drawFrameCaption(labels.Round(round))
		builder.addFrame(picture, min(max(searchDuration/len(rounds), minSearchDelay), maxSearchDelay))
	}
	builder.setLastDelay(pauseAfterSearch)
	for _, frame := range ending {
		if frame.result == nil {
			drawPanels(frame.now)
		} else {
			s.draw(frame.result, frame.now)
		}
		f.drawFrameCaption(frame.caption)
		builder.addFrame(picture, frame.delay)
	}
	builder.setLastDelay(pauseAtEnd)
	data, err := builder.encode(picture)
	return Animation{Data: data, Shown: len(rounds), Total: allRounds, States: states}, err
}

// animatedPanels returns the panels in which a GIF shows a result's search.
func animatedPanels(r *solver.Result, states frames.States) []grid.Panel {
	switch {
	case states.Panels != nil:
		return states.Panels
	case grid.HasRoute(r.Maze.Spelling()):
		return []grid.Panel{grid.WholePanel(r)}
	default:
		return grid.SearchPanels(r)
	}
}

// inPanel returns a snapshot as one panel shows it. The panel of a state has
// only the part of the route that is walked in that state.
func (now snapshot) inPanel(panel grid.Panel) snapshot {
	if panel.State == nil {
		return now
	}
	now.movedOn = now.lastStep > panel.LastStep
	now.firstStep = panel.FirstStep
	now.lastStep = min(now.lastStep, panel.LastStep)
	if now.lastStep < now.firstStep { // the route has not come to this state
		now.firstStep = 0
		now.lastStep = 0
	}
	return now
}

// An endingFrame is a frame that follows the search.
type endingFrame struct {
	result  *solver.Result // what to draw, or nil for the panels of the search
	now     snapshot
	caption string
	delay   int
}

// endingFrames returns the frames that follow a result's search, out of so many in all.
func endingFrames(r *solver.Result, labels Labels, lastRound, frameCount int) (ending []endingFrame) {
	switch {
	case !grid.HasRoute(r.Maze.Spelling()):
		return []endingFrame{{now: snapshot{round: finished}}}
	case grid.TraceOf(r).AnswerPanels != nil:
		return panelFrames(grid.AnswerPanels(r), labels, frameCount*3/4)
	}
	steps := frames.Sample(0, r.Steps(), max(frameCount/4, 1)+1)[1:]
	for _, step := range steps {
		ending = append(ending, endingFrame{
			now:     snapshot{round: lastRound, firstStep: legStart(r, step), lastStep: step, tracing: true},
			caption: labels.Tracing,
			delay:   min(traceDuration/len(steps), maxTraceDelay),
		})
	}
	return ending
}

// panelFrames plays the moves of one panel after another, in about so many frames,
// with a pause at the end of each.
func panelFrames(panels []grid.Panel, labels Labels, frameCount int) (ending []endingFrame) {
	for _, panel := range panels {
		for _, step := range frames.Sample(0, panel.LastStep, max(frameCount/len(panels), 1)+1)[1:] {
			frame := endingFrame{
				result:  panel.Result,
				now:     snapshot{round: finished, lastStep: step},
				caption: labels.Say(*panel.Caption),
				delay:   minSearchDelay,
			}
			if step == panel.LastStep {
				frame.delay = maxSearchDelay
			}
			ending = append(ending, frame)
		}
	}
	return ending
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

// drawFrameCaption replaces the text at the right end of the subtitle's line.
func (f *figure) drawFrameCaption(text string) {
	width := f.canvas.image.Rect.Dx()
	right := width - margin
	f.canvas.fill(image.Rect(right-frameCaptionWidth, subtitleMiddle-lineHeight/2, width, subtitleMiddle+lineHeight/2), background)
	mask := f.masks.text(text, titleSize)
	f.canvas.drawMask(mask, image.Pt(right-mask.Rect.Max.X, subtitleMiddle), routeColour)
}
