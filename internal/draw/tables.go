package draw

import (
	"strconv"

	"mazebot/internal/frames"
	"mazebot/solver"
)

const (
	maxTableArea      = 10_000_000 // the most pixels that cells may fill, to have room for their numbers
	minNumberSize     = 10         // the smallest font size that can still be read
	numberPadding     = 4          // in pixels
	digitWidthPercent = 60         // of the font size
)

// Tables draws tables of times, each under its caption. The cells are shaded by
// their time, and have it written in them unless they are too many for that.
func Tables(tables []frames.Table, captions []string, labels Labels) ([]byte, error) {
	runnerScale := scale{gradient: runnerGradient}
	hazardScale := scale{gradient: groundGradient}
	digits := 2
	for _, table := range tables {
		if table.Hazard {
			hazardScale.maximum = max(hazardScale.maximum, table.Longest)
		} else {
			runnerScale.maximum = max(runnerScale.maximum, table.Longest)
		}
		digits = max(digits, table.Digits())
	}

	f := newFigure(tables[0].Maze, captions, maxTableArea, digits*labelSize*digitWidthPercent/100+3*numberPadding)
	numberSize := min((f.cellSize-numberPadding)*100/(digits*digitWidthPercent), labelSize)
	numbersFit := numberSize >= minNumberSize
	if !numbersFit {
		f = newFigure(tables[0].Maze, captions, gridArea, roomForLetters)
	}
	var legend []legendEntry
	if hasWalls(f.maze) {
		legend = append(legend, f.cellEntry(labels.Roles[solver.Wall], wallColour))
	}
	if runnerScale.maximum > 0 {
		legend = append(legend, f.scaleEntry(labels.Runner, runnerScale))
	}
	if hazardScale.maximum > 0 {
		legend = append(legend, f.scaleEntry(labels.Shade, hazardScale))
	}
	f.createCanvas(labels, true, legend)
	for i, table := range tables {
		f.selectPanel(i)
		f.maze = table.Maze
		if table.Hazard {
			f.shadeTable(table, hazardScale)
		} else {
			f.shadeTable(table, runnerScale)
		}
		if numbersFit {
			f.drawTableNumbers(table, numberSize)
		}
	}
	return f.canvas.encodePNG()
}

func (f *figure) shadeTable(table frames.Table, shades scale) {
	wall := f.maze.Spelling().Wall
	f.paintCells(func(c solver.Cell, symbol byte) colourIndex {
		time := table.Time(c)
		switch {
		case time != solver.Never:
			return shades.colour(time)
		case symbol == wall:
			return wallColour
		default:
			return white
		}
	})
}

// drawTableNumbers writes the times. A wall that has a time is shaded like the floor, so it gets an outline.
func (f *figure) drawTableNumbers(table frames.Table, size int) {
	f.eachCell(func(c solver.Cell, symbol byte) {
		time := table.Time(c)
		if time == solver.Never {
			return
		}
		if symbol == f.maze.Spelling().Wall {
			f.canvas.outline(square(f.cellSize).Add(f.centre(c)), wallColour)
		}
		f.canvas.drawMask(f.masks.text(strconv.Itoa(time), size), f.centre(c), black)
	})
}
