package draw

import (
	"image"
	"strconv"

	"mazebot/solver"
)

// drawNumbers writes a cell's two times in opposite corners, so that they can be
// compared: the hazard's (or the floor's cost) above, and the runner's below.
func (s *scene) drawNumbers(now snapshot) {
	f := s.figure
	topLeftInset := image.Pt(f.cellSize/16, f.cellSize/10+4)
	f.eachCell(func(c solver.Cell, symbol byte) {
		if symbol == s.spelling.Hazard {
			return
		}
		number := s.groundNumber(c, symbol, now.round)
		if number != solver.Never && symbol != s.spelling.Wall {
			f.drawText(strconv.Itoa(number), s.numberSize(), f.corner(c).Add(topLeftInset))
		}
		if !s.hasStates() && (now.round == finished || s.result.Visit(c, now.round) != solver.Unseen) {
			s.drawRunnerTime(c, s.result.RunnerTime(c))
		}
	})
	if s.hasStates() {
		for step := range segments(s.runner(), now.firstStep, now.lastStep, 1) {
			s.drawRunnerTime(step.end, step.lastStep)
		}
	}
}

// groundNumber returns the number that a cell's shade stands for: its cost, the
// hazard's time if the hazard has reached it by this round, or else Never.
func (s *scene) groundNumber(c solver.Cell, symbol byte, round int) int {
	if s.spelling.Role(symbol) == solver.Cost {
		return int(symbol - '0')
	}
	if time := s.result.HazardTime(c); time <= round {
		return time
	}
	return solver.Never
}

// hasStates reports whether the runner has states (walls broken, keys held), each
// with its own time for a cell. The earliest would mislead, so only the route gets times.
func (s *scene) hasStates() bool {
	return s.trace().States != nil
}

// drawSpreadTimes writes in each cell when the spread reached it, if the cells have room.
func (s *scene) drawSpreadTimes(now snapshot) {
	f := s.figure
	digits := max(len(strconv.Itoa(s.groundScale.maximum)), 2)
	size := min((f.cellSize-numberPadding)*100/(digits*digitWidthPercent), f.cellSize/4+8)
	if size < minNumberSize {
		return
	}
	f.eachCell(func(c solver.Cell, _ byte) {
		time := s.spreadTimes().At(s.index(c))
		if time > 0 && time <= now.round && !s.isHighlighted(c, now) {
			f.canvas.drawMask(f.masks.text(strconv.Itoa(time), size), f.centre(c), black)
		}
	})
}

func (s *scene) numberSize() int { return s.figure.cellSize/5 + 5 }

func (s *scene) drawRunnerTime(c solver.Cell, time int) {
	f := s.figure
	role := s.spelling.Role(s.result.Maze.At(c))
	hasMarker := markerColours[role] != background || c == s.result.Maze.Start() || c == s.result.Cut
	if time == solver.Never || hasMarker && f.cellSize < roomForMarkerAndNumber {
		return
	}
	offset := f.cellSize - 1
	if !hasMarker {
		offset -= f.cellSize / 16 // at the very edge, it could be taken for the next cell's
	}
	f.drawBadge(strconv.Itoa(time), s.numberSize(), f.corner(c).Add(image.Pt(offset, offset)))
}
