package draw

import (
	"image"
	"iter"

	"mazebot/internal/grid"
	"mazebot/solver"
)

// A segment is a straight piece of a route.
type segment struct {
	lastStep  int // the number of its last step in the route, counted from 1
	end       solver.Cell
	direction solver.Direction
	length    int // in steps
}

// runner returns the result's own route.
func (s *scene) runner() grid.Piece {
	return grid.Piece{Symbol: s.spelling.Start, From: s.result.Maze.Start(), Route: s.trace().Route}
}

// routes returns the routes to draw: those of the pieces, if there are any, or else the runner's.
func (s *scene) routes() []grid.Piece {
	if s.trace().Pieces != nil {
		return s.trace().Pieces
	}
	return []grid.Piece{s.runner()}
}

// segments yields a route after firstStep, up to lastStep. A segment ends at
// every turn, and at every step whose number is a multiple of interval.
func segments(route grid.Piece, firstStep, lastStep, interval int) iter.Seq[segment] {
	return func(yield func(segment) bool) {
		var direction solver.Direction // of the previous step
		var previous solver.Cell       // from which that step was taken
		taken := 0
		start := firstStep
		nextBreak := (start/interval + 1) * interval
		for c, next := range grid.Follow(route.From, route.Route) {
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
func (s *scene) drawRoute(route grid.Piece, now snapshot) {
	f := s.figure
	steps := len(route.Route)
	colour := s.symbolColour(route.Symbol, routeColour)
	width := max(f.cellSize/7, 4)
	// On tiny cells the line is wider than its corridor, so that it can be seen.
	// A route so long that it would then hide the maze is drawn thin, in a gradient.
	widerThanCorridor := width+2 > f.cellSize
	hidesMaze := steps > maxGridSide && steps*f.cellSize*width > f.grid.Dx()*f.grid.Dy()/4
	if widerThanCorridor && hidesMaze {
		shades := scale{gradient: routeGradient, maximum: steps}
		s.drawLine(route, now.firstStep, now.lastStep, max(f.cellSize-1, 1), shades.colour)
	} else {
		s.drawLine(route, 0, now.firstStep, width/2, solid(reachableColour))
		s.drawLine(route, now.firstStep, now.lastStep, width+2, solid(white))
		s.drawLine(route, now.firstStep, now.lastStep, width, solid(colour))
	}
	s.drawArrows(route, now, colour)
}

// solid returns a colouring for drawLine that is the same at every step.
func solid(colour colourIndex) func(step int) colourIndex {
	return func(int) colourIndex { return colour }
}

func (s *scene) drawLine(route grid.Piece, firstStep, lastStep, width int, colourAt func(step int) colourIndex) {
	f := s.figure
	stepsPerShade := len(route.Route)/gradientSteps + 1
	for piece := range segments(route, firstStep, lastStep, stepsPerShade) {
		from, to := f.endpoints(piece, piece.length)
		if grid.IsJump(piece.direction) {
			f.drawSlantedLine(from, to, width, colourAt(piece.lastStep))
			continue
		}
		stroke := image.Rectangle{Min: from, Max: to}.Canon().Sub(image.Pt(width/2, width/2))
		stroke.Max = stroke.Max.Add(image.Pt(width, width))
		f.canvas.fill(stroke, colourAt(piece.lastStep))
	}
}

// drawArrows draws arrowheads along the route, far enough apart not to touch,
// and one at the end of a route that leaves the grid.
func (s *scene) drawArrows(route grid.Piece, now snapshot, colour colourIndex) {
	f := s.figure
	steps := len(route.Route)
	size := max(f.cellSize*3/8, 12)
	interval := max((size*2+f.cellSize-1)/f.cellSize, 1)
	if f.cellSize < roomForLetters {
		interval = max(4*size/f.cellSize, steps/60) | 1
	}
	leavesGrid := s.result.Outcome == solver.Escaped && s.spelling.Problem.Goal == solver.OffGrid
	for piece := range segments(route, now.firstStep, now.lastStep, interval) {
		isStepOut := leavesGrid && piece.lastStep == steps
		if piece.lastStep%interval != 0 && !isStepOut || piece.direction == grid.Wait {
			continue
		}
		from, at := f.endpoints(piece, 1)
		if !isStepOut {
			at = from.Add(at).Div(2)
		}
		if f.cellSize < roomForLetters {
			f.drawArrow(at, size+5, piece.direction, white)
		}
		f.drawArrow(at, size, piece.direction, colour)
		if grid.IsJump(piece.direction) && f.cellSize >= roomForLetters { // shows where it lands
			f.drawDisc(f.centre(piece.end), size, colour)
		}
	}
}
