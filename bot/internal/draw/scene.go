package draw

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"mazebot/solver"
)

// The inks. The colours are Okabe and Ito's, which colour-blind people can tell
// apart, and every marker also has a letter. The paper is opaque, so a picture
// reads the same on a dark theme.
const (
	paper ink = iota
	white
	black
	grey
	slate
	wall
	route
	stand
	exit
	hazard
	firstShade

	shades   = 16
	firstLeg = firstShade + shades // the inks of a route that shows its direction by getting darker
)

func palette(spreads bool, cell int) []color.RGBA {
	colours := []color.RGBA{
		paper: {0xf7, 0xf7, 0xf4, 0xff}, white: {0xff, 0xff, 0xff, 0xff}, black: {0x14, 0x16, 0x1a, 0xff},
		grey: {0xc9, 0xcd, 0xd2, 0xff}, slate: {0x4a, 0x50, 0x5a, 0xff}, route: {0x00, 0x5f, 0xb2, 0xff},
		stand: {0x56, 0xb4, 0xe9, 0xff}, exit: {0x00, 0x80, 0x5e, 0xff}, hazard: {0x9e, 0x2f, 0x00, 0xff},
	}
	// Dark walls of a pixel or two would drown the route.
	if colours[wall] = colours[slate]; cell < 4 {
		colours[wall] = color.RGBA{0xa3, 0xa8, 0xb0, 0xff}
	}
	from, to := color.RGBA{0xff, 0xff, 0xff, 0xff}, color.RGBA{0xa9, 0xcf, 0xe6, 0xff} // slip time
	if spreads {
		from, to = color.RGBA{0xee, 0x7a, 0x2b, 0xff}, color.RGBA{0xff, 0xf3, 0xc4, 0xff} // early to late
	}
	for i := range shades {
		colours = append(colours, mix(from, to, i, shades-1))
	}
	for i := range shades {
		colours = append(colours, mix(colours[stand], color.RGBA{0x00, 0x22, 0x66, 0xff}, i, shades-1))
	}
	return colours
}

// Sizes, in pixels.
const (
	gridArea    = 1_100_000 // what the cells aim to fill
	maxGridSide = 3000
	maxCell     = 64
	minWidth    = 640
	margin      = 20
	titleSize   = 22
	labelSize   = 15
	minMarker   = 22 // so that a marker on a huge grid can be seen
	lineHeight  = 32
	clockWidth  = 170
)

// A scene draws one result, at any time.
type scene struct {
	*canvas
	masks
	result *solver.Result
	labels Labels

	cell      int             // the side of a cell
	grid      image.Rectangle // where the cells are
	gap       int             // around the grid, for a route that leaves it
	lastShade int             // the value that takes the last shade
}

func newScene(r *solver.Result, labels Labels) *scene {
	rows, cols := r.Maze.Rows(), r.Maze.Cols()
	s := &scene{masks: newMasks(), result: r, labels: labels, lastShade: 9}
	s.cell = max(min(int(math.Sqrt(gridArea/float64(rows*cols))), maxGridSide/max(rows, cols), maxCell), 1)
	s.gap = max(s.cell*2/5, minMarker*3/4)
	if r.Spreads() {
		s.lastShade = solver.Never
		s.eachCell(func(c solver.Cell) {
			if r.Maze.At(c) != r.Maze.Spelling().Wall {
				s.lastShade = max(s.lastShade, r.HazardTime(c))
			}
		})
	}

	numbers := s.text(strconv.Itoa(rows), labelSize).Rect.Dx()
	width := max(2*(margin+numbers+s.gap)+cols*s.cell, minWidth, s.text(labels.Title, titleSize).Rect.Dx()+3*margin+clockWidth)
	corner := image.Pt((width-cols*s.cell)/2, margin+lineHeight+labelSize*3/2+s.gap)
	s.grid = image.Rectangle{corner, corner.Add(image.Pt(cols, rows).Mul(s.cell))}
	legend := s.layOutLegend(width)
	s.canvas = newCanvas(image.Pt(width, legend[len(legend)-1].at.Y+lineHeight), palette(r.Spreads(), s.cell))

	s.write(labels.Title, titleSize, image.Pt(margin, margin+lineHeight/3))
	s.drawNumbers()
	for _, entry := range legend {
		entry.draw(entry.at.Add(image.Pt(s.write(entry.before, labelSize, entry.at), 0)))
	}
	return s
}

func (s *scene) eachCell(visit func(solver.Cell)) {
	for row := 1; row <= s.result.Maze.Rows(); row++ {
		for col := 1; col <= s.result.Maze.Cols(); col++ {
			visit(solver.Cell{Row: row, Col: col})
		}
	}
}

func (s *scene) corner(c solver.Cell) image.Point {
	return s.grid.Min.Add(image.Pt(c.Col-1, c.Row-1).Mul(s.cell))
}

func (s *scene) centre(c solver.Cell) image.Point {
	return s.corner(c).Add(image.Pt(s.cell/2, s.cell/2))
}

// write puts text to the right of a point and returns its width.
func (s *scene) write(text string, size int, at image.Point) int {
	mask := s.text(text, size)
	s.stamp(mask, at.Sub(image.Pt(mask.Rect.Min.X, 0)), black)
	return mask.Rect.Dx()
}

// drawNumbers numbers the rows and columns: the first, and every round one that has room.
func (s *scene) drawNumbers() {
	each := func(count, room int, draw func(n int, number *image.Alpha)) {
		step := 1
		for i := 0; step*s.cell < room; i++ {
			step = []int{2, 5, 10, 20, 50, 100}[i]
		}
		for n := 1; n <= count; n++ {
			if n == 1 || n%step == 0 && (n-1)*s.cell >= room {
				draw(n, s.text(strconv.Itoa(n), labelSize))
			}
		}
	}
	rows, cols := s.result.Maze.Rows(), s.result.Maze.Cols()
	each(cols, labelSize*(len(strconv.Itoa(cols))+1)*3/4, func(col int, number *image.Alpha) {
		s.stamp(number, image.Pt(s.centre(solver.Cell{Col: col}).X, s.grid.Min.Y-s.gap-labelSize*3/4), slate)
	})
	each(rows, labelSize*(len(strconv.Itoa(rows))+1)*2/3, func(row int, number *image.Alpha) {
		s.stamp(number, image.Pt(s.grid.Min.X-s.gap-number.Rect.Max.X, s.centre(solver.Cell{Row: row}).Y), slate)
	})
}
