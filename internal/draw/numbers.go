package draw

import (
	"image"
	"strconv"

	"mazebot/solver"
)

// drawNumbers writes a cell's two times in opposite corners, so that they can be
// compared: the hazard's (or the floor's cost) above, and the runner's below.
func (s *scene) drawNumbers(now moment) {
	s.eachCell(func(c solver.Cell, symbol byte) {
		if symbol == s.spelling.Hazard {
			return
		}
		if number := s.shaded(c, symbol, now.round); number != solver.Never && symbol != s.spelling.Wall {
			s.write(strconv.Itoa(number), s.numberSize(), s.corner(c).Add(image.Pt(s.cell/16, s.cell/10+4)))
		}
		if !s.hasStates() && (now.round == finished || s.result.Visit(c, now.round) != solver.Unseen) {
			s.drawRunnerTime(c, s.result.RunnerTime(c))
		}
	})
	if s.hasStates() {
		for step := range s.strides(now.from, now.to, 1) {
			s.drawRunnerTime(step.to, step.number)
		}
	}
}

// shaded returns the number that a cell's shade stands for, or Never.
func (s *scene) shaded(c solver.Cell, symbol byte, round int) int {
	if s.spelling.Role(symbol) == solver.Cost {
		return int(symbol - '0')
	}
	if time := s.result.HazardTime(c); time <= round {
		return time
	}
	return solver.Never
}

// hasStates reports whether a cell has a time for each state of the runner's. The
// earliest would then mislead, so only the route is timed.
func (s *scene) hasStates() bool {
	return s.result.Allowed > 0 || s.spelling.Problem.Family == solver.Fetching
}

func (s *scene) numberSize() int { return s.cell/5 + 5 }

func (s *scene) drawRunnerTime(c solver.Cell, time int) {
	marked := markerInks[s.spelling.Role(s.maze.At(c))] != paper || c == s.maze.Start() || c == s.result.Cut
	if time == solver.Never || marked && s.cell < roomForBoth {
		return
	}
	far := s.cell - 1
	if !marked {
		far -= s.cell / 16 // or it could be taken for the next cell's
	}
	s.tag(strconv.Itoa(time), s.numberSize(), s.corner(c).Add(image.Pt(far, far)))
}

// tag writes in the runner's colour on white, above and to the left of a point.
func (s *sheet) tag(text string, size int, at image.Point) {
	mask := s.text(text, size)
	box := image.Rectangle{at.Sub(image.Pt(mask.Rect.Dx()+2, size+1)), at}
	s.fill(box, white)
	s.stamp(mask, box.Min.Add(box.Max).Div(2), route)
}
