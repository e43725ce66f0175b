package draw

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"mazebot/internal/frames"
	"mazebot/internal/grid"
	"mazebot/solver"
)

// A legendEntry is a small sample of the picture, with text on either side.
type legendEntry struct {
	textBefore  string
	textAfter   string
	sampleWidth int
	drawSample  func(left image.Point)
	position    image.Point // of its left end; set by layOutLegend
}

// iconEntry returns an entry whose sample is as wide as a marker.
func iconEntry(label string, drawIcon func(centre image.Point)) legendEntry {
	return legendEntry{
		textAfter:   label,
		sampleWidth: minMarkerSize + 6,
		drawSample:  func(left image.Point) { drawIcon(left.Add(image.Pt(minMarkerSize/2, 0))) },
	}
}

func (f *figure) markerEntry(label string, letter byte, colour colourIndex) legendEntry {
	return iconEntry(label, func(centre image.Point) { f.drawMarker(centre, minMarkerSize, letter, colour) })
}

// legendCellSize is the side of a cell that is shown in the legend.
const legendCellSize = 18

func (f *figure) cellEntry(label string, colour colourIndex) legendEntry {
	return iconEntry(label, func(centre image.Point) { f.drawSquare(centre, legendCellSize, colour) })
}

func (f *figure) scaleEntry(label string, shades scale) legendEntry {
	const swatchWidth = 7
	return legendEntry{
		textBefore:  label + "  0 ",
		textAfter:   strconv.Itoa(shades.maximum),
		sampleWidth: gradientSteps*swatchWidth + 4,
		drawSample: func(left image.Point) {
			f.canvas.fill(image.Rect(-1, -9, gradientSteps*swatchWidth+1, 9).Add(left), grey)
			for i := range gradientSteps {
				swatch := image.Rect(i*swatchWidth, -8, (i+1)*swatchWidth, 8)
				f.canvas.fill(swatch.Add(left), shades.gradient+colourIndex(i))
			}
		},
	}
}

// layOutLegend places the entries from a point on, wrapping them like words. It
// returns the y coordinate of the legend's bottom.
func (f *figure) layOutLegend(entries []legendEntry, at image.Point, pictureWidth int) int {
	for i := range entries {
		entry := &entries[i]
		width := f.textWidth(entry.textBefore, labelSize) + entry.sampleWidth + f.textWidth(entry.textAfter, labelSize)
		if at.X+width > pictureWidth-margin {
			at = image.Pt(margin, at.Y+lineHeight)
		}
		entry.position = at
		at.X += width + margin
	}
	return at.Y + lineHeight
}

func (f *figure) drawLegend(entries []legendEntry) {
	for _, entry := range entries {
		at := entry.position
		f.drawText(entry.textBefore, labelSize, at)
		at.X += f.textWidth(entry.textBefore, labelSize)
		entry.drawSample(at)
		at.X += entry.sampleWidth
		f.drawText(entry.textAfter, labelSize, at)
	}
}

// legend returns an entry for everything that the scene shows.
func (s *scene) legend(animated bool) []legendEntry {
	f := s.figure
	hasRoute := grid.HasRoute(s.spelling)
	var entries []legendEntry
	if hasRoute {
		entries = s.routeEntries(animated)
	} else if animated && s.visitsAnyCell() {
		entries = append(entries, f.cellEntry(s.labels.Frontier, frontierColour))
	}
	for _, role := range s.markedRoles() {
		if symbols, _ := s.symbolsInMaze(role); symbols != nil {
			entries = append(entries, f.markerEntry(s.labels.Roles[role], s.markerLetter(symbols[0]), s.markerColour(symbols[0])))
		}
	}
	for _, highlight := range s.trace().Highlights {
		if s.highlightedCells(highlight) > 0 {
			colour := declaredColour(highlight.Colour, strongColours, itemColour)
			entries = append(entries, f.markerEntry(s.labels.Say(grid.Fact{Key: highlight.Key}), highlight.Mark, colour))
		}
	}
	if hasWalls(s.result.Maze) {
		entries = append(entries, f.cellEntry(s.labels.Roles[solver.Wall], wallColour))
	}
	if regions := s.trace().Regions; regions != nil && len(regions.Letters) > 0 {
		entries = append(entries, s.regionEntries(animated)...)
	}
	if hasRoute && s.drawsRunnerTimes(animated) {
		entries = append(entries, iconEntry(s.labels.Runner, f.drawTimeIcon))
	}
	if s.groundScale.maximum > 0 {
		entries = append(entries, f.scaleEntry(s.labels.Shade, s.groundScale))
	}
	return entries
}

// visitsAnyCell reports whether the search has anywhere to start, as a blank sheet has not.
func (s *scene) visitsAnyCell() bool {
	return slices.ContainsFunc(grid.SearchPanels(s.result), func(p grid.Panel) bool {
		return slices.ContainsFunc(grid.TraceOf(p.Result).Round, func(round int32) bool { return round != 0 })
	})
}

func hasWalls(m *solver.Maze) bool {
	wall := m.Spelling().Wall
	return wall != 0 && strings.IndexByte(m.String(), wall) >= 0
}

// drawsRunnerTimes reports whether any cell has the runner's time written in it.
func (s *scene) drawsRunnerTimes(animated bool) bool {
	cellSize := s.figure.cellSize
	switch {
	case cellSize < roomForNumbers:
		return false
	case cellSize < roomForMarkerAndNumber && !grid.ReachesFloor(s.result):
		return false
	case s.hasStates():
		return s.statesApart || s.result.Steps() > 0
	default:
		return animated || s.trace().AnswerPanels == nil
	}
}

// routeEntries returns the entries for the runner, its search and its route.
func (s *scene) routeEntries(animated bool) []legendEntry {
	f := s.figure
	marks := s.spelling.Marks()
	start := cmp.Or(s.spelling.Start, marks.Start)
	colour := s.symbolColour(start, routeColour)
	entries := []legendEntry{f.markerEntry(s.labels.Roles[solver.Start], start, colour)}
	if animated {
		entries = append(entries, f.cellEntry(s.labels.Frontier, frontierColour))
		if first, last := frames.Rounds(s.result); last > first || s.result.Steps() > 0 {
			entries = append(entries, iconEntry(s.labels.Visited, s.drawVisitedIcon))
		}
	}
	if s.result.Steps() > 0 {
		entries = append(entries, iconEntry(s.labels.Route, func(centre image.Point) { f.drawRouteIcon(centre, colour) }))
	}
	if s.isStuck() && !animated && grid.ReachesFloor(s.result) {
		entries = append(entries, iconEntry(s.labels.Stand, f.drawReachableIcon))
	}
	if exit, ok := s.implicitExit(); ok && exit != s.result.Maze.Start() { // the start's marker would hide it
		entries = append(entries, f.markerEntry(s.labels.Roles[solver.Exit], cmp.Or(s.spelling.Exit, marks.Exit), exitColour))
	}
	if s.result.Outcome == solver.TooLate {
		entries = append(entries, f.markerEntry(s.labels.Cut, marks.Cut, black))
	}
	if len(s.result.Broken) > 0 {
		entries = append(entries, f.markerEntry(s.labels.Broken, marks.Broken, itemColour))
	}
	return entries
}

// regionEntries returns the entries for a region, its size, and a cell that is not yet in one.
func (s *scene) regionEntries(animated bool) []legendEntry {
	f := s.figure
	filled := grid.FirstSymbol(s.spelling, grid.Filled)
	colour := declaredColour(grid.DetailsOf(s.spelling).Colours[filled], mediumColours, regionColours)
	entries := []legendEntry{f.cellEntry(s.labels.Say(grid.Fact{Key: "legend_region"}), colour)}
	if animated {
		entries = append(entries, f.cellEntry(s.labels.Say(grid.Fact{Key: "legend_unvisited"}), s.groundColours[filled]))
	}
	if f.cellSize >= roomForNumbers {
		entries = append(entries, iconEntry(s.labels.Say(grid.Fact{Key: "legend_size"}), f.drawTimeIcon))
	}
	return entries
}

func (f *figure) drawRouteIcon(centre image.Point, colour colourIndex) {
	f.canvas.fill(image.Rect(-11, -2, 2, 2).Add(centre), colour)
	f.drawArrow(centre.Add(image.Pt(3, 0)), 14, solver.Right, colour)
}

func (f *figure) drawReachableIcon(centre image.Point) {
	f.drawDisc(centre, 14, reachableColour)
}

func (f *figure) drawTimeIcon(centre image.Point) {
	f.drawBadge("0", labelSize, centre.Add(image.Pt(6, 8)))
}

func (s *scene) drawVisitedIcon(centre image.Point) {
	s.figure.drawSquare(centre, legendCellSize, s.searchColour(white, solver.Visited))
	if s.figure.cellSize >= roomForLines {
		s.figure.drawDisc(centre, 7, routeColour)
	}
}
