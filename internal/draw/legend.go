package draw

import (
	"cmp"
	"image"
	"strconv"

	"mazebot/solver"
)

// A legendEntry is a sample between two texts. It is drawn from a point at its left.
type legendEntry struct {
	before, after string
	width         int // of the sample
	draw          func(image.Point)
	at            image.Point
}

// sample returns an entry whose sample is as wide as a marker, and is drawn from its centre.
func sample(label string, draw func(centre image.Point)) legendEntry {
	return legendEntry{after: label, width: minMarker + 6, draw: func(at image.Point) { draw(at.Add(image.Pt(minMarker/2, 0))) }}
}

func (s *sheet) markerEntry(label string, letter byte, colour ink) legendEntry {
	return sample(label, func(at image.Point) { s.marker(at, minMarker, letter, colour) })
}

func (s *sheet) cellEntry(label string, colour ink) legendEntry {
	return sample(label, func(at image.Point) { s.fill(square(18).Add(at), colour) })
}

func (s *sheet) scaleEntry(label string, shade scale) legendEntry {
	const swatch = 7
	return legendEntry{before: label + "  0 ", after: strconv.Itoa(shade.last), width: shades*swatch + 4, draw: func(at image.Point) {
		s.fill(image.Rect(-1, -9, shades*swatch+1, 9).Add(at), grey)
		for i := range shades {
			s.fill(image.Rect(i*swatch, -8, (i+1)*swatch, 8).Add(at), shade.first+ink(i))
		}
	}}
}

// layOutLegend flows the entries from a point, and returns the height of the picture.
func (s *sheet) layOutLegend(entries []legendEntry, at image.Point, width int) int {
	for i := range entries {
		e := &entries[i]
		size := s.text(e.before, labelSize).Rect.Dx() + e.width + s.text(e.after, labelSize).Rect.Dx()
		if at.X+size > width-margin {
			at = image.Pt(margin, at.Y+lineHeight)
		}
		e.at, at.X = at, at.X+size+margin
	}
	return at.Y + lineHeight
}

func (s *sheet) drawLegend(entries []legendEntry) {
	for _, e := range entries {
		at := e.at.Add(image.Pt(s.write(e.before, labelSize, e.at), 0))
		e.draw(at)
		s.write(e.after, labelSize, at.Add(image.Pt(e.width, 0)))
	}
}

// legend explains what the scene has, and for an animation the search too.
func (s *scene) legend(animated bool) (entries []legendEntry) {
	r, marks, labels := s.result, s.spelling.Marks(), &s.labels
	add := func(wanted bool, entry legendEntry) {
		if wanted {
			entries = append(entries, entry)
		}
	}
	add(true, s.markerEntry(labels.Roles[solver.Start], cmp.Or(s.spelling.Start, marks.Start), route))
	add(animated, s.cellEntry(labels.Frontier, frontier))
	add(animated, sample(labels.Visited, s.visitedSample))
	add(r.Steps() > 0, sample(labels.Route, func(at image.Point) {
		s.fill(image.Rect(-11, -2, 2, 2).Add(at), route)
		s.stamp(s.arrow(solver.Right, 14), at.Add(image.Pt(3, 0)), route)
	}))
	add(r.Outcome == solver.NoWay && !animated, sample(labels.Stand, func(at image.Point) { s.stamp(s.disc(14), at, stand) }))
	_, unwritten := s.unwrittenExit()
	add(unwritten, s.markerEntry(labels.Roles[solver.Exit], cmp.Or(s.spelling.Exit, marks.Exit), exit))
	add(r.Outcome == solver.TooLate, s.markerEntry(labels.Cut, marks.Cut, black))
	add(len(r.Broken) > 0, s.markerEntry(labels.Broken, marks.Broken, item))
	for _, role := range markedRoles {
		if chars, _ := s.symbols(role); chars != nil {
			add(true, s.markerEntry(labels.Roles[role], chars[0], markerInks[role]))
		}
	}
	add(true, s.cellEntry(labels.Roles[solver.Wall], wall))
	add(s.cell >= roomForNumbers && (!s.hasStates() || r.Steps() > 0), sample(labels.Runner, func(at image.Point) {
		s.tag("0", labelSize, at.Add(image.Pt(6, 8)))
	}))
	add(s.shade.last > 0, s.scaleEntry(labels.Shade, s.shade))
	return entries
}

func (s *scene) visitedSample(at image.Point) {
	s.fill(square(18).Add(at), s.searchedOver(white, solver.Visited))
	if s.cell >= roomForLines {
		s.stamp(s.disc(7), at, route)
	}
}
