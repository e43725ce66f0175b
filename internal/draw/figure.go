package draw

import (
	"image"
	"math"
	"strconv"

	"mazebot/solver"
)

// Sizes, in pixels.
const (
	maxPictureSide    = 4096
	maxGridSide       = 3000
	maxCellSize       = 64
	minWidth          = 640
	margin            = 20
	titleSize         = 22
	labelSize         = 15
	minMarkerSize     = 22 // so that a marker on a huge grid can be seen
	lineHeight        = 32
	frameCaptionWidth = 190

	titleMiddle    = margin + lineHeight/3 // from the top
	subtitleMiddle = titleMiddle + lineHeight
)

// The smallest cell sizes that have room for each kind of detail.
const (
	roomForLines           = 10
	roomForLetters         = 16
	roomForNumbers         = 28
	roomForMarkerAndNumber = 44
)

// A figure is a picture with a title, a legend, and one or more panels, each of
// which shows the maze's grid.
type figure struct {
	canvas   *canvas // nil until createCanvas
	masks    *maskCache
	maze     *solver.Maze // of the panel that is being drawn; all have the same size
	captions []string     // one for each panel; a single panel's may be empty

	cellSize     int
	padding      int         // around a grid, for a route that leaves it
	panelSpacing image.Point // from one panel to the next
	panelColumns int

	panels []image.Rectangle // where each panel's cells are
	grid   image.Rectangle   // the one of them that is being drawn
}

// newFigure lays out a panel for each caption. All their cells together fill
// about area pixels, and no cell is wider than largestCell.
func newFigure(m *solver.Maze, captions []string, area, largestCell int) *figure {
	f := &figure{masks: newMaskCache(), maze: m, captions: captions}
	cells := len(captions) * m.Rows() * m.Cols()
	sizeToFillArea := int(math.Sqrt(float64(area) / float64(cells)))
	f.cellSize = max(min(sizeToFillArea, maxGridSide/max(m.Rows(), m.Cols()), largestCell), 1)
	f.arrangePanels()
	for f.longerSide(f.panelColumns) > maxPictureSide-8*lineHeight && f.cellSize > 1 {
		f.cellSize--
		f.arrangePanels()
	}
	return f
}

// arrangePanels spaces the panels for the current cell size, and chooses the
// number of columns that makes them nearest to a square.
func (f *figure) arrangePanels() {
	f.padding = max(f.cellSize*2/5, minMarkerSize*3/4)
	rowNumberWidth := f.textWidth(strconv.Itoa(f.maze.Rows()), labelSize)
	f.panelSpacing.X = 2*(rowNumberWidth+f.padding) + f.maze.Cols()*f.cellSize
	f.panelSpacing.Y = labelSize*3/2 + 2*f.padding + f.maze.Rows()*f.cellSize
	if f.captions[0] != "" {
		f.panelSpacing.Y += lineHeight
		for _, caption := range f.captions {
			f.panelSpacing.X = max(f.panelSpacing.X, f.textWidth(caption, labelSize)+margin)
		}
	}
	f.panelColumns = 1
	for columns := 2; columns <= len(f.captions); columns++ {
		if f.longerSide(columns) < f.longerSide(f.panelColumns) {
			f.panelColumns = columns
		}
	}
}

// longerSide returns the width or the height, whichever is more, of the panels in so many columns.
func (f *figure) longerSide(columns int) int {
	return max(columns*f.panelSpacing.X, f.panelRows(columns)*f.panelSpacing.Y)
}

func (f *figure) panelRows(columns int) int { return (len(f.captions) + columns - 1) / columns }

// createCanvas makes the canvas, and draws everything on it but the cells.
func (f *figure) createCanvas(labels Labels, spreads bool, legend []legendEntry) {
	panelsWidth := 2*margin + f.panelColumns*f.panelSpacing.X
	titleWidth := f.textWidth(labels.Title, titleSize) + 2*margin
	subtitleWidth := f.textWidth(labels.Subtitle, labelSize) + 3*margin + frameCaptionWidth
	width := max(panelsWidth, titleWidth, subtitleWidth, minWidth)
	panelsTop := subtitleMiddle + lineHeight/2
	panelsBottom := panelsTop + f.panelRows(f.panelColumns)*f.panelSpacing.Y
	height := f.layOutLegend(legend, image.Pt(margin, panelsBottom+lineHeight/2), width)

	f.canvas = newCanvas(image.Pt(width, height), newPalette(spreads, f.cellSize))
	f.drawText(labels.Title, titleSize, image.Pt(margin, titleMiddle))
	f.drawText(labels.Subtitle, labelSize, image.Pt(margin, subtitleMiddle))
	f.drawLegend(legend)

	gridSize := image.Pt(f.maze.Cols(), f.maze.Rows()).Mul(f.cellSize)
	firstCorner := image.Point{
		X: (width - (f.panelColumns-1)*f.panelSpacing.X - gridSize.X) / 2,
		Y: panelsTop + f.panelSpacing.Y - f.padding - gridSize.Y,
	}
	captionOffset := image.Pt(gridSize.X/2, -f.padding-labelSize*3/2-lineHeight/2)
	for i, caption := range f.captions {
		corner := firstCorner.Add(image.Pt(i%f.panelColumns*f.panelSpacing.X, i/f.panelColumns*f.panelSpacing.Y))
		f.panels = append(f.panels, image.Rectangle{Min: corner, Max: corner.Add(gridSize)})
		f.selectPanel(i)
		f.canvas.drawMask(f.masks.text(caption, labelSize), corner.Add(captionOffset), black)
		f.drawCoordinates()
	}
}

// selectPanel makes a panel the one that is drawn in.
func (f *figure) selectPanel(index int) { f.grid = f.panels[index] }

// drawCoordinates numbers the columns and the rows of the selected panel.
func (f *figure) drawCoordinates() {
	labelWidth := labelSize * (len(strconv.Itoa(f.maze.Cols())) + 1) * 3 / 4
	for _, col := range f.ticks(f.maze.Cols(), labelWidth) {
		at := image.Pt(f.centre(solver.Cell{Col: col}).X, f.grid.Min.Y-f.padding-labelSize*3/4)
		f.canvas.drawMask(f.masks.text(strconv.Itoa(col), labelSize), at, slate)
	}
	labelHeight := labelSize * (len(strconv.Itoa(f.maze.Rows())) + 1) * 2 / 3
	for _, row := range f.ticks(f.maze.Rows(), labelHeight) {
		number := f.masks.text(strconv.Itoa(row), labelSize)
		at := image.Pt(f.grid.Min.X-f.padding-number.Rect.Max.X, f.centre(solver.Cell{Row: row}).Y)
		f.canvas.drawMask(number, at, slate)
	}
}

// ticks returns which of the numbers from 1 to count get a label: 1, and round
// numbers that are at least minSpacing pixels apart.
func (f *figure) ticks(count, minSpacing int) []int {
	var interval int
	for _, interval = range []int{1, 2, 5, 10, 20, 50, 100} {
		if interval*f.cellSize >= minSpacing {
			break
		}
	}
	ticks := []int{1}
	for n := interval; n <= count; n += interval {
		if (n-1)*f.cellSize >= minSpacing {
			ticks = append(ticks, n)
		}
	}
	return ticks
}

// paintCells clears the selected panel, and fills each cell with its colour.
func (f *figure) paintCells(colourOf func(c solver.Cell, symbol byte) colourIndex) {
	f.canvas.fill(f.grid.Inset(-f.padding), background)
	f.canvas.fill(f.grid.Inset(-1), grey)
	filledSize := f.cellSize
	if f.cellSize >= roomForLines {
		filledSize-- // the grey that is left makes the grid lines
	}
	for row := 1; row <= f.maze.Rows(); row++ {
		top := f.corner(solver.Cell{Row: row, Col: 1}).Y
		line := f.canvas.row(top, f.grid)
		for i, symbol := range []byte(f.maze.Row(row)) {
			colour := colourOf(solver.Cell{Row: row, Col: i + 1}, symbol)
			for x := range filledSize {
				line[i*f.cellSize+x] = colour
			}
		}
		for y := 1; y < filledSize; y++ {
			copy(f.canvas.row(top+y, f.grid), line)
		}
	}
}

func (f *figure) eachCell(visit func(c solver.Cell, symbol byte)) {
	for row := 1; row <= f.maze.Rows(); row++ {
		for i, symbol := range []byte(f.maze.Row(row)) {
			visit(solver.Cell{Row: row, Col: i + 1}, symbol)
		}
	}
}

// corner returns the top left pixel of a cell in the selected panel.
func (f *figure) corner(c solver.Cell) image.Point {
	return f.grid.Min.Add(image.Pt(c.Col-1, c.Row-1).Mul(f.cellSize))
}

func (f *figure) centre(c solver.Cell) image.Point {
	return f.corner(c).Add(image.Pt(f.cellSize/2, f.cellSize/2))
}
