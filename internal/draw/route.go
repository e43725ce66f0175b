package draw

import (
	"image"
	"iter"

	"mazebot/solver"
)

// A stride is a straight piece of a route.
type stride struct {
	number    int // of its last step, counted from 1
	to        solver.Cell
	direction solver.Direction
	steps     int
}

// strides yields the route between two step counts. A piece ends at every turn,
// and after every so many steps of the whole route.
func (s *scene) strides(first, last, every int) iter.Seq[stride] {
	return func(yield func(stride) bool) {
		var heading solver.Direction
		var left solver.Cell
		number, begun, due := 0, first, (first/every+1)*every
		for c, d := range s.result.Route() {
			if number == last {
				break
			}
			if number > begun && (d != heading || number == due) {
				if !yield(stride{number, c, heading, number - begun}) {
					return
				}
				begun, due = number, (number/every+1)*every
			}
			number, left, heading = number+1, c, d
		}
		if number > begun {
			yield(stride{number, left.Step(heading), heading, number - begun})
		}
	}
}

// ends returns where the last steps of a piece are drawn. A step off the grid
// stops short of the coordinates.
func (s *scene) ends(piece stride, steps int) (from, to image.Point) {
	step, reach := solver.Cell{}.Step(piece.direction), s.grid.Inset(-s.gap/2)
	to = s.centre(piece.to)
	from = to.Sub(image.Pt(step.Col, step.Row).Mul(steps * s.cell))
	return from, image.Pt(min(max(to.X, reach.Min.X), reach.Max.X), min(max(to.Y, reach.Min.Y), reach.Max.Y))
}

// drawRoute draws a moment's steps, over a faint trail of those before.
func (s *scene) drawRoute(now moment) {
	// On tiny cells the line is wider than its corridor, so that it can be seen,
	// unless the route is so long that it would then cover the maze.
	width, steps := max(s.cell/7, 4), s.result.Steps()
	if width+2 > s.cell && steps*s.cell*width > s.grid.Dx()*s.grid.Dy()/4 && steps > maxGridSide {
		s.drawLine(now.from, now.to, max(s.cell-1, 1), scale{firstStep, steps}.ink)
	} else {
		s.drawLine(0, now.from, width/2, func(int) ink { return stand })
		s.drawLine(now.from, now.to, width+2, func(int) ink { return white })
		s.drawLine(now.from, now.to, width, func(int) ink { return route })
	}
	s.drawArrows(now)
}

func (s *scene) drawLine(first, last, width int, inkOf func(step int) ink) {
	for piece := range s.strides(first, last, s.result.Steps()/shades+1) {
		from, to := s.ends(piece, piece.steps)
		stroke := image.Rectangle{from, to}.Canon().Sub(image.Pt(width/2, width/2))
		stroke.Max = stroke.Max.Add(image.Pt(width, width))
		s.fill(stroke, inkOf(piece.number))
	}
}

func (s *scene) drawArrows(now moment) {
	size, steps := max(s.cell*3/8, 12), s.result.Steps()
	every := max((size*2+s.cell-1)/s.cell, 1)
	if s.cell < roomForLetters {
		every = max(4*size/s.cell, steps/60) | 1
	}
	leaves := s.result.Outcome == solver.Escaped && s.spelling.Problem.Goal == solver.OffGrid
	for step := range s.strides(now.from, now.to, every) {
		out := leaves && step.number == steps
		if step.number%every != 0 && !out {
			continue
		}
		from, at := s.ends(step, 1)
		if !out {
			at = from.Add(at).Div(2)
		}
		if s.cell < roomForLetters {
			s.stamp(s.arrow(step.direction, size+5), at, white)
		}
		s.stamp(s.arrow(step.direction, size), at, route)
	}
}
