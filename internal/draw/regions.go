package draw

import (
	"image"
	"strconv"

	"mazebot/internal/grid"
	"mazebot/solver"
)

// drawRegions paints the cells of a result that has regions. A cell that the search
// has reached gets its region's colour and letter. In a still picture, the first cell
// of each region also gets the region's size.
func (s *scene) drawRegions(now snapshot) {
	f := s.figure
	regions := s.trace().Regions
	colours := grid.DetailsOf(s.spelling).Colours
	var declared [256]grid.Colour
	for symbol, colour := range colours {
		declared[symbol] = colour
	}
	f.paintCells(func(c solver.Cell, symbol byte) colourIndex {
		switch s.result.Visit(c, now.round) {
		case solver.Unseen:
			return s.groundColours[symbol]
		case solver.Frontier:
			return frontierColour
		default:
			number := regions.Number.At(s.index(c))
			return declaredColour(declared[symbol], mediumColours, regionColours+colourIndex((number-1)%regionColourCount))
		}
	})
	if f.cellSize < roomForLetters {
		return
	}
	f.eachCell(func(c solver.Cell, _ byte) {
		if s.result.Visit(c, now.round) != solver.Unseen {
			f.canvas.drawMask(f.masks.letter(regions.LetterAt(s.index(c)), f.cellSize/4+8), f.centre(c), black)
		}
	})
	if now.round == finished && f.cellSize >= roomForNumbers {
		s.drawRegionSizes(regions)
	}
}

func (s *scene) drawRegionSizes(regions *grid.Regions) {
	f := s.figure
	sizes := make([]int, len(regions.Letters)+1)
	for at := range regions.Number {
		sizes[max(regions.Number.At(at), 0)]++
	}
	next := 1 // regions are numbered in reading order
	f.eachCell(func(c solver.Cell, _ byte) {
		if regions.Number.At(s.index(c)) == next {
			f.drawBadge(strconv.Itoa(sizes[next]), s.numberSize(), f.corner(c).Add(image.Pt(f.cellSize-2, f.cellSize-2)))
			next++
		}
	})
}
