package draw

import (
	"image"
	"iter"

	"mazebot/solver"
)

// A segment is a straight piece of a route.
type segment struct {
	lastStep  int // the number of its last step in the route, counted from 1
	end       solver.Cell
	direction solver.Direction
	length    int // in steps
}

// segments yields the route after firstStep, up to lastStep. A segment ends at
// every turn, and at every step whose number is a multiple of interval.
func (s *scene) segments(firstStep, lastStep, interval int) iter.Seq[segment] {
	return func(yield func(segment) bool) {
		var direction solver.Direction // of the previous step
		var previous solver.Cell       // from which that step was taken
		taken := 0
		start := firstStep
		nextBreak := (start/interval + 1) * interval
		for c, next := range s.result.Route() {
			if taken == lastStep {
				break
			}
			if taken > start && (next != direction || taken == nextBreak) {
				if !yield(segment{lastStep: taken, end: c, direction: direction, length: taken - start}) {
					return
				}
				start = taken
				nextBreak = (start/interval + 1) * interval
			}
			taken++
			previous = c
			direction = next
		}
		if taken > start {
			yield(segment{lastStep: taken, end: previous.Step(direction), direction: direction, length: taken - start})
		}
	}
}

// endpoints returns the pixels between which the last steps of a segment are
// drawn. A step off the grid stops short of the row and column numbers.
func (f *figure) endpoints(piece segment, steps int) (from, to image.Point) {
	delta := solver.Cell{}.Step(piece.direction)
	to = f.centre(piece.end)
	from = to.Sub(image.Pt(delta.Col, delta.Row).Mul(steps * f.cellSize))
	bounds := f.grid.Inset(-f.padding / 2)
	to.X = min(max(to.X, bounds.Min.X), bounds.Max.X)
	to.Y = min(max(to.Y, bounds.Min.Y), bounds.Max.Y)
	return from, to
}

// drawRoute draws a snapshot's steps, and the steps before them as a faint trail.
func (s *scene) drawRoute(now snapshot) {
	f := s.figure
	steps := s.result.Steps()
	width := max(f.cellSize/7, 4)
	// On tiny cells the line is wider than its corridor, so that it can be seen.
	// A route so long that it would then hide the maze is drawn thin, in a gradient.
	widerThanCorridor := width+2 > f.cellSize
	hidesMaze := steps > maxGridSide && steps*f.cellSize*width > f.grid.Dx()*f.grid.Dy()/4
	if widerThanCorridor && hidesMaze {
		shades := scale{gradient: routeGradient, maximum: steps}
		s.drawLine(now.firstStep, now.lastStep, max(f.cellSize-1, 1), shades.colour)
	} else {
		s.drawLine(0, now.firstStep, width/2, solid(reachableColour))
		s.drawLine(now.firstStep, now.lastStep, width+2, solid(white))
		s.drawLine(now.firstStep, now.lastStep, width, solid(routeColour))
	}
	s.drawArrows(now)
}

// solid returns a colouring for drawLine that is the same at every step.
func solid(colour colourIndex) func(step int) colourIndex {
	return func(int) colourIndex { return colour }
}

func (s *scene) drawLine(firstStep, lastStep, width int, colourAt func(step int) colourIndex) {
	stepsPerShade := s.result.Steps()/gradientSteps + 1
	for piece := range s.segments(firstStep, lastStep, stepsPerShade) {
		from, to := s.figure.endpoints(piece, piece.length)
		stroke := image.Rectangle{Min: from, Max: to}.Canon().Sub(image.Pt(width/2, width/2))
		stroke.Max = stroke.Max.Add(image.Pt(width, width))
		s.figure.canvas.fill(stroke, colourAt(piece.lastStep))
	}
}

// drawArrows draws arrowheads along the route, far enough apart not to touch,
// and one at the end of a route that leaves the grid.
func (s *scene) drawArrows(now snapshot) {
	f := s.figure
	steps := s.result.Steps()
	size := max(f.cellSize*3/8, 12)
	interval := max((size*2+f.cellSize-1)/f.cellSize, 1)
	if f.cellSize < roomForLetters {
		interval = max(4*size/f.cellSize, steps/60) | 1
	}
	leavesGrid := s.result.Outcome == solver.Escaped && s.spelling.Problem.Goal == solver.OffGrid
	for piece := range s.segments(now.firstStep, now.lastStep, interval) {
		isStepOut := leavesGrid && piece.lastStep == steps
		if piece.lastStep%interval != 0 && !isStepOut {
			continue
		}
		from, at := f.endpoints(piece, 1)
		if !isStepOut {
			at = from.Add(at).Div(2)
		}
		if f.cellSize < roomForLetters {
			f.drawArrow(at, size+5, piece.direction, white)
		}
		f.drawArrow(at, size, piece.direction, routeColour)
	}
}
