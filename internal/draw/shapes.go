package draw

import (
	"image"

	"mazebot/solver"
)

func (f *figure) textWidth(text string, size int) int { return f.masks.text(text, size).Rect.Dx() }

// drawText writes in black, to the right of a point.
func (f *figure) drawText(text string, size int, left image.Point) {
	mask := f.masks.text(text, size)
	f.canvas.drawMask(mask, left.Sub(image.Pt(mask.Rect.Min.X, 0)), black)
}

// drawBadge writes in the route's colour on a white box.
func (f *figure) drawBadge(text string, size int, bottomRight image.Point) {
	mask := f.masks.text(text, size)
	box := image.Rectangle{Min: bottomRight.Sub(image.Pt(mask.Rect.Dx()+2, size+1)), Max: bottomRight}
	f.canvas.fill(box, white)
	f.canvas.drawMask(mask, box.Min.Add(box.Max).Div(2), routeColour)
}

func (f *figure) drawSquare(centre image.Point, size int, colour colourIndex) {
	f.canvas.fill(square(size).Add(centre), colour)
}

func (f *figure) drawDisc(centre image.Point, size int, colour colourIndex) {
	f.canvas.drawMask(f.masks.disc(size), centre, colour)
}

func (f *figure) drawArrow(centre image.Point, size int, direction solver.Direction, colour colourIndex) {
	f.canvas.drawMask(f.masks.arrow(direction, size), centre, colour)
}

// drawMarker draws a disc, or for a door a square, with a white rim. The letter may be 0, for none.
func (f *figure) drawMarker(centre image.Point, size int, letter byte, colour colourIndex) {
	if colour == doorColour {
		f.drawSquare(centre, size+2, white)
		f.drawSquare(centre, size, colour)
	} else {
		f.drawDisc(centre, size+3, white)
		f.drawDisc(centre, size, colour)
	}
	if letter != 0 {
		f.canvas.drawMask(f.masks.letter(letter, size*2/3), centre, white)
	}
}

// drawSlantedLine draws a line at any angle, as a row of overlapping discs.
func (f *figure) drawSlantedLine(from, to image.Point, width int, colour colourIndex) {
	span := to.Sub(from)
	pixels := max(span.X, -span.X, span.Y, -span.Y, 1)
	for i := 0; i <= pixels; i += 2 {
		f.drawDisc(from.Add(span.Mul(i).Div(pixels)), width, colour)
	}
}
