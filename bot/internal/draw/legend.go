package draw

import (
	"image"
	"strconv"
	"strings"

	"mazebot/solver"
)

// A legendEntry is a line of text and then a sample, drawn from a point at its left.
type legendEntry struct {
	before string
	width  int // of the sample
	draw   func(image.Point)
	at     image.Point
}

func (s *scene) layOutLegend(width int) []legendEntry {
	r, spelling := s.result, s.result.Maze.Spelling()
	var entries []legendEntry
	add := func(wanted bool, label string, sample func(centre image.Point)) {
		if wanted {
			entries = append(entries, legendEntry{width: minMarker + 6 + s.text(label, labelSize).Rect.Dx(), draw: func(at image.Point) {
				sample(at.Add(image.Pt(minMarker/2, 0)))
				s.write(label, labelSize, at.Add(image.Pt(minMarker+6, 0)))
			}})
		}
	}
	marker := func(letter string, colour ink) func(image.Point) {
		return func(at image.Point) { s.marker(at, minMarker, letter, colour) }
	}
	add(true, s.labels.Start, marker(string(spelling.Start), route))
	add(r.Outcome != solver.NoWay, s.labels.Route, func(at image.Point) {
		s.fill(image.Rect(-11, -2, 2, 2).Add(at), route)
		s.stamp(s.arrow(solver.Right, 14), at.Add(image.Pt(3, 0)), route)
	})
	add(r.Outcome == solver.NoWay, s.labels.Stand, func(at image.Point) { s.stamp(s.disc(14), at, stand) })
	add(s.exitCell() != solver.Cell{}, s.labels.Exit, marker(s.exitLetter(), exit))
	add(r.Outcome == solver.TooLate, s.labels.Cut, marker("X", black))
	add(true, s.labels.Wall, func(at image.Point) { s.fill(image.Rect(-9, -9, 9, 9).Add(at), wall) })
	add(strings.Contains(r.Maze.String(), string(spelling.Hazard)), s.labels.Hazard, marker(string(spelling.Hazard), hazard))
	if s.lastShade > 0 {
		entries = append(entries, s.shadeEntry())
	}

	at := image.Pt(margin, s.grid.Max.Y+s.gap+lineHeight/2)
	for i := range entries {
		e := &entries[i]
		size := s.text(e.before, labelSize).Rect.Dx() + e.width
		if at.X+size > width-margin {
			at = image.Pt(margin, at.Y+lineHeight)
		}
		e.at, at.X = at, at.X+size+margin
	}
	return entries
}

func (s *scene) shadeEntry() legendEntry {
	const swatch = 7
	last := strconv.Itoa(s.lastShade)
	return legendEntry{
		before: s.labels.Shade + "  0 ",
		width:  shades*swatch + 4 + s.text(last, labelSize).Rect.Dx(),
		draw: func(at image.Point) {
			s.fill(image.Rect(-1, -9, shades*swatch+1, 9).Add(at), grey)
			for i := range shades {
				s.fill(image.Rect(i*swatch, -8, (i+1)*swatch, 8).Add(at), firstShade+ink(i))
			}
			s.write(last, labelSize, at.Add(image.Pt(shades*swatch+4, 0)))
		},
	}
}
