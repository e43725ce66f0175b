package draw

import (
	"strconv"

	"mazebot/internal/frames"
	"mazebot/solver"
)

const (
	tableArea      = 10_000_000 // the most that the cells may fill, to have room for their numbers
	smallestNumber = 10         // the size of type that can still be read
)

// Tables draws tables of times, each under its caption. The cells are shaded by
// their time, and have it written in them unless they are too many for that.
func Tables(r *solver.Result, tables []frames.Table, captions []string, labels Labels) ([]byte, error) {
	runner, spread, digits := scale{first: firstTime}, scale{first: firstShade}, 2
	scaleOf := func(t frames.Table) *scale {
		if t.Hazard {
			return &spread
		}
		return &runner
	}
	for _, t := range tables {
		scaleOf(t).last, digits = max(scaleOf(t).last, t.Longest), max(digits, t.Digits())
	}

	const padding, digitWidth = 4, 60 // in pixels, and in per cent of the size of type
	s := newSheet(r.Maze, captions, tableArea, digits*labelSize*digitWidth/100+3*padding)
	size := min((s.cell-padding)*100/(digits*digitWidth), labelSize)
	if size < smallestNumber {
		s = newSheet(r.Maze, captions, gridArea, roomForLetters)
	}
	legend := []legendEntry{s.cellEntry(labels.Roles[solver.Wall], wall)}
	if runner.last > 0 {
		legend = append(legend, s.scaleEntry(labels.Runner, runner))
	}
	if spread.last > 0 {
		legend = append(legend, s.scaleEntry(labels.Shade, spread))
	}
	s.open(labels.Title, true, legend)
	for i, t := range tables {
		s.grid = s.panels[i]
		s.shadeTable(t, *scaleOf(t))
		if size >= smallestNumber {
			s.writeTable(t, size)
		}
	}
	return s.encode()
}

func (s *sheet) shadeTable(t frames.Table, shade scale) {
	walls := s.maze.Spelling().Wall
	s.paintCells(func(c solver.Cell, symbol byte) ink {
		switch time := t.Time(c); {
		case time != solver.Never:
			return shade.ink(time)
		case symbol == walls:
			return wall
		default:
			return white
		}
	})
}

// writeTable writes the times. A wall that has one is shaded too, so it gets a frame.
func (s *sheet) writeTable(t frames.Table, size int) {
	s.eachCell(func(c solver.Cell, symbol byte) {
		time := t.Time(c)
		if time == solver.Never {
			return
		}
		if symbol == s.maze.Spelling().Wall {
			s.outline(square(s.cell).Add(s.centre(c)), wall)
		}
		s.stamp(s.text(strconv.Itoa(time), size), s.centre(c), black)
	})
}
