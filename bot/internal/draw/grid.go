package draw

import (
	"image"
	"strconv"
	"strings"

	"mazebot/solver"
)

// The cell sizes from which there is room for more detail.
const (
	roomForLines   = 10
	roomForLetters = 16
	roomForNumbers = 28
)

// drawGrid draws the maze after so many steps.
func (s *scene) drawGrid(now int) {
	s.fill(s.grid.Inset(-s.gap), paper)
	s.fill(s.grid.Inset(-1), grey)
	s.drawCells(now)
	runner := s.drawRoute(now)
	s.drawMarkers(now, runner)
}

// look returns a cell's ink, and the number that its shade stands for, if any.
func (s *scene) look(c solver.Cell, symbol byte, now int) (colour ink, number int) {
	spelling := s.result.Maze.Spelling()
	number = s.result.HazardTime(c)
	switch {
	case symbol == spelling.Wall:
		return wall, solver.Never
	case symbol == spelling.Hazard && s.cell < roomForLetters:
		return hazard, solver.Never
	case '0' <= symbol && symbol <= '9':
		number = int(symbol - '0')
	case number == solver.Never || number > now:
		return white, solver.Never
	}
	return firstShade + ink(number*(shades-1)/max(s.lastShade, 1)), number
}

// stands reports whether to show that a runner with no way out can be on a cell by now.
func (s *scene) stands(c solver.Cell, now int) bool {
	if s.result.Outcome != solver.NoWay {
		return false
	}
	moves := s.result.Moves(c)
	if s.result.Spreads() {
		moves = s.result.RunnerTime(c) // as in the overlay, only walls count
	}
	return moves != solver.Never && moves <= now
}

func (s *scene) drawCells(now int) {
	size := s.cell
	if s.cell >= roomForLines {
		size--
	}
	for row := 1; row <= s.result.Maze.Rows(); row++ {
		top := s.corner(solver.Cell{Row: row, Col: 1})
		line := s.Pix[s.PixOffset(top.X, top.Y):][:s.grid.Dx()]
		for i, symbol := range []byte(s.result.Maze.Row(row)) {
			c := solver.Cell{Row: row, Col: i + 1}
			colour, _ := s.look(c, symbol, now)
			if s.cell < roomForLines && s.stands(c, now) {
				colour = stand
			}
			for x := range size {
				line[i*s.cell+x] = colour
			}
		}
		for y := 1; y < size; y++ {
			copy(s.Pix[s.PixOffset(top.X, top.Y+y):], line)
		}
	}
	if s.cell < roomForLines {
		return
	}
	s.eachCell(func(c solver.Cell) {
		if s.stands(c, now) {
			s.stamp(s.disc(s.cell*2/5+2), s.centre(c), stand)
		}
		symbol := s.result.Maze.At(c)
		if _, number := s.look(c, symbol, now); number != solver.Never && s.cell >= roomForNumbers && symbol != s.result.Maze.Spelling().Hazard {
			s.write(strconv.Itoa(number), s.cell/5+5, s.corner(c).Add(image.Pt(s.cell/16, s.cell/10+4)))
		}
	})
}

// drawRoute draws the first steps of the route, and returns the cell where they end.
func (s *scene) drawRoute(steps int) (runner solver.Cell) {
	r := s.result
	walk := func(visit func(step int, from, to image.Point, d solver.Direction)) {
		runner = r.Maze.Start()
		step := 0
		for c, d := range r.Route() {
			if step++; step > steps {
				return
			}
			runner = c.Step(d)
			to, reach := s.centre(runner), s.grid.Inset(-s.gap/2)
			to = image.Pt(min(max(to.X, reach.Min.X), reach.Max.X), min(max(to.Y, reach.Min.Y), reach.Max.Y))
			visit(step, s.centre(c), to, d)
		}
	}
	line := func(width int, first ink, inks int) {
		walk(func(step int, from, to image.Point, _ solver.Direction) {
			stroke := image.Rectangle{from, to}.Canon().Sub(image.Pt(width/2, width/2))
			stroke.Max = stroke.Max.Add(image.Pt(width, width))
			s.fill(stroke, first+ink((step-1)*inks/r.Steps()))
		})
	}

	// On tiny cells the line is wider than its corridor, so that it can be seen,
	// unless the route is so long that it would then cover the maze.
	width := max(s.cell/7, 4)
	if width+2 > s.cell && r.Steps()*s.cell*width > s.grid.Dx()*s.grid.Dy()/4 && r.Steps() > maxGridSide {
		line(max(s.cell-1, 1), firstLeg, shades)
	} else {
		line(width+2, white, 1)
		line(width, route, 1)
	}

	size := max(s.cell*3/8, 12)
	every := max((size*2+s.cell-1)/s.cell, 1)
	if s.cell < roomForLetters {
		every = max(4*size/s.cell, r.Steps()/60) | 1
	}
	walk(func(step int, from, to image.Point, d solver.Direction) {
		leaves := !to.In(s.grid)
		if step%every != 0 && !leaves {
			return
		}
		if !leaves {
			to = from.Add(to).Div(2)
		}
		if s.cell < roomForLetters {
			s.stamp(s.arrow(d, size+5), to, white)
		}
		s.stamp(s.arrow(d, size), to, route)
	})
	return runner
}

func (s *scene) drawMarkers(now int, runner solver.Cell) {
	r, m, spelling := s.result, s.result.Maze, s.result.Maze.Spelling()
	size := max(s.cell*9/16, minMarker)
	const few = 30 // hazards that can each have a marker larger than their cell
	if hazards := strings.Count(m.String(), string(spelling.Hazard)); s.cell >= roomForLetters || hazards <= few {
		hazardSize := size
		if hazards > few {
			hazardSize = min(size, s.cell-2)
		}
		for row := 1; row <= m.Rows(); row++ {
			for i, symbol := range []byte(m.Row(row)) {
				if symbol == spelling.Hazard {
					s.marker(s.centre(solver.Cell{Row: row, Col: i + 1}), hazardSize, string(symbol), hazard)
				}
			}
		}
	}
	if c := s.exitCell(); c != (solver.Cell{}) {
		s.marker(s.centre(c), size, s.exitLetter(), exit)
	}
	s.marker(s.centre(m.Start()), size, string(spelling.Start), route)
	switch {
	case 0 < now && now < r.Steps():
		s.marker(s.centre(runner), size*3/4, "", route)
	case now >= r.Steps() && r.Outcome == solver.TooLate:
		s.marker(s.centre(r.Cut), size, "X", black)
	}
}

func (s *scene) marker(at image.Point, size int, letter string, colour ink) {
	s.stamp(s.disc(size+3), at, white)
	s.stamp(s.disc(size), at, colour)
	s.stamp(s.text(letter, size*2/3), at, white)
}

// exitCell returns the exit to mark: the maze's own, or the one narrowly missed.
func (s *scene) exitCell() solver.Cell {
	m := s.result.Maze
	if at := strings.IndexByte(m.String(), m.Spelling().Exit); at >= 0 {
		return solver.Cell{Row: at/(m.Cols()+1) + 1, Col: at%(m.Cols()+1) + 1}
	}
	if s.result.Outcome == solver.TooLate && s.result.Exit != s.result.Cut {
		return s.result.Exit
	}
	return solver.Cell{}
}

func (s *scene) exitLetter() string {
	return strings.Trim(string(s.result.Maze.Spelling().Exit), "\x00")
}
