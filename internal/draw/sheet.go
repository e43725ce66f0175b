package draw

import (
	"image"
	"math"
	"strconv"

	"mazebot/solver"
)

// Sizes, in pixels.
const (
	maxPictureSide = 4096
	maxGridSide    = 3000
	maxCell        = 64
	minWidth       = 640
	margin         = 20
	titleSize      = 22
	labelSize      = 15
	minMarker      = 22 // so that a marker on a huge grid can be seen
	lineHeight     = 32
	clockWidth     = 190
)

// The cell sizes from which there is room for more detail.
const (
	roomForLines   = 10
	roomForLetters = 16
	roomForNumbers = 28
	roomForBoth    = 44 // a marker and a number
)

// A sheet is a picture with a title, a legend, and one or more panels, each of
// which has the maze's grid.
type sheet struct {
	*canvas
	masks
	maze     *solver.Maze
	captions []string // one for each panel, which may be empty if it is alone

	cell   int         // the side of a cell
	gap    int         // around a grid, for a route that leaves it
	pitch  image.Point // from one panel to the next
	across int         // panels in a row

	panels []image.Rectangle
	grid   image.Rectangle // the panel that is being drawn
}

// newSheet lays out the panels, with cells that fill about an area between them
// and are no larger than given.
func newSheet(m *solver.Maze, captions []string, area, largest int) *sheet {
	s := &sheet{masks: newMasks(), maze: m, captions: captions}
	filling := int(math.Sqrt(float64(area) / float64(len(captions)*m.Rows()*m.Cols())))
	s.cell = max(min(filling, maxGridSide/max(m.Rows(), m.Cols()), largest), 1)
	for s.arrange() > maxPictureSide-8*lineHeight && s.cell > 1 {
		s.cell--
	}
	return s
}

// arrange puts the panels as near to a square as they go, and returns its side.
func (s *sheet) arrange() (side int) {
	s.gap = max(s.cell*2/5, minMarker*3/4)
	numbers := s.text(strconv.Itoa(s.maze.Rows()), labelSize).Rect.Dx()
	s.pitch = image.Pt(2*(numbers+s.gap)+s.maze.Cols()*s.cell, labelSize*3/2+2*s.gap+s.maze.Rows()*s.cell)
	if s.captions[0] != "" {
		s.pitch.Y += lineHeight
		for _, caption := range s.captions {
			s.pitch.X = max(s.pitch.X, s.text(caption, labelSize).Rect.Dx()+margin)
		}
	}
	side = math.MaxInt
	for across := 1; across <= len(s.captions); across++ {
		if longer := max(across*s.pitch.X, s.down(across)*s.pitch.Y); longer < side {
			s.across, side = across, longer
		}
	}
	return side
}

func (s *sheet) down(across int) int { return (len(s.captions) + across - 1) / across }

// open makes the canvas, with all on it but the cells.
func (s *sheet) open(title string, spreads bool, legend []legendEntry) {
	width := max(2*margin+s.across*s.pitch.X, minWidth, s.text(title, titleSize).Rect.Dx()+3*margin+clockWidth)
	top, size := margin+lineHeight, image.Pt(s.maze.Cols(), s.maze.Rows()).Mul(s.cell)
	bottom := s.layOutLegend(legend, image.Pt(margin, top+s.down(s.across)*s.pitch.Y+lineHeight/2), width)
	s.canvas = newCanvas(image.Pt(width, bottom), palette(spreads, s.cell))
	s.write(title, titleSize, image.Pt(margin, margin+lineHeight/3))
	s.drawLegend(legend)

	first := image.Pt((width-(s.across-1)*s.pitch.X-size.X)/2, top+s.pitch.Y-s.gap-size.Y)
	for i, caption := range s.captions {
		corner := first.Add(image.Pt(i%s.across*s.pitch.X, i/s.across*s.pitch.Y))
		s.grid = image.Rectangle{corner, corner.Add(size)}
		s.panels = append(s.panels, s.grid)
		s.stamp(s.text(caption, labelSize), corner.Add(image.Pt(size.X/2, -s.gap-labelSize*3/2-lineHeight/2)), black)
		s.drawCoordinates()
	}
}

// drawCoordinates numbers the rows and columns: the first, and every round one that has room.
func (s *sheet) drawCoordinates() {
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
	rows, cols := s.maze.Rows(), s.maze.Cols()
	each(cols, labelSize*(len(strconv.Itoa(cols))+1)*3/4, func(col int, number *image.Alpha) {
		s.stamp(number, image.Pt(s.centre(solver.Cell{Col: col}).X, s.grid.Min.Y-s.gap-labelSize*3/4), slate)
	})
	each(rows, labelSize*(len(strconv.Itoa(rows))+1)*2/3, func(row int, number *image.Alpha) {
		s.stamp(number, image.Pt(s.grid.Min.X-s.gap-number.Rect.Max.X, s.centre(solver.Cell{Row: row}).Y), slate)
	})
}

// paintCells clears the panel, and fills each cell with its ink.
func (s *sheet) paintCells(inkOf func(c solver.Cell, symbol byte) ink) {
	s.fill(s.grid.Inset(-s.gap), paper)
	s.fill(s.grid.Inset(-1), grey)
	size := s.cell
	if s.cell >= roomForLines {
		size--
	}
	for row := 1; row <= s.maze.Rows(); row++ {
		top := s.corner(solver.Cell{Row: row, Col: 1})
		line := s.Pix[s.PixOffset(top.X, top.Y):][:s.grid.Dx()]
		for i, symbol := range []byte(s.maze.Row(row)) {
			colour := inkOf(solver.Cell{Row: row, Col: i + 1}, symbol)
			for x := range size {
				line[i*s.cell+x] = colour
			}
		}
		for y := 1; y < size; y++ {
			copy(s.Pix[s.PixOffset(top.X, top.Y+y):], line)
		}
	}
}

func (s *sheet) eachCell(visit func(c solver.Cell, symbol byte)) {
	for row := 1; row <= s.maze.Rows(); row++ {
		for i, symbol := range []byte(s.maze.Row(row)) {
			visit(solver.Cell{Row: row, Col: i + 1}, symbol)
		}
	}
}

func (s *sheet) corner(c solver.Cell) image.Point {
	return s.grid.Min.Add(image.Pt(c.Col-1, c.Row-1).Mul(s.cell))
}

func (s *sheet) centre(c solver.Cell) image.Point {
	return s.corner(c).Add(image.Pt(s.cell/2, s.cell/2))
}

// write puts text to the right of a point and returns its width.
func (s *sheet) write(text string, size int, at image.Point) int {
	mask := s.text(text, size)
	s.stamp(mask, at.Sub(image.Pt(mask.Rect.Min.X, 0)), black)
	return mask.Rect.Dx()
}
