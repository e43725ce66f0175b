package draw

import (
	"image"
	"image/color"
)

// An ink is an index into a canvas's palette.
type ink = uint8

// A canvas is a paletted image with smooth edges: it adds to its palette the
// few blends that they need. One byte a pixel is what keeps a picture fast to
// encode and a GIF possible.
type canvas struct {
	*image.Paletted
	blends map[blend]ink
}

type blend struct {
	under, over ink
	level       uint8
}

const (
	blendLevels = 5
	maxInks     = 255 // a GIF needs one more, for transparency
)

func newCanvas(size image.Point, colours []color.RGBA) *canvas {
	c := &canvas{image.NewPaletted(image.Rectangle{Max: size}, nil), map[blend]ink{}}
	for _, colour := range colours {
		c.Palette = append(c.Palette, colour)
	}
	return c
}

func mix(from, to color.RGBA, part, whole int) color.RGBA {
	between := func(a, b uint8) uint8 { return uint8((int(a)*(whole-part) + int(b)*part) / whole) }
	return color.RGBA{between(from.R, to.R), between(from.G, to.G), between(from.B, to.B), 0xff}
}

func (c *canvas) blend(b blend) ink {
	mixed, ok := c.blends[b]
	if ok {
		return mixed
	}
	rgba := func(i ink) color.RGBA {
		r, g, b, _ := c.Palette[i].RGBA()
		return color.RGBA{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8), 0xff}
	}
	colour := mix(rgba(b.under), rgba(b.over), int(b.level), blendLevels)
	mixed = ink(c.Palette.Index(colour))
	if len(c.Palette) < maxInks && distance(rgba(mixed), colour) > 12 {
		mixed = ink(len(c.Palette))
		c.Palette = append(c.Palette, colour)
	}
	c.blends[b] = mixed
	return mixed
}

func distance(a, b color.RGBA) int {
	apart := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return apart(a.R, b.R) + apart(a.G, b.G) + apart(a.B, b.B)
}

func (c *canvas) fill(r image.Rectangle, with ink) {
	r = r.Intersect(c.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.Pix[y*c.Stride:][r.Min.X:r.Max.X]
		for x := range row {
			row[x] = with
		}
	}
}

// stamp paints through a mask whose origin is put at a point.
func (c *canvas) stamp(mask *image.Alpha, at image.Point, with ink) {
	r := mask.Rect.Add(at).Intersect(c.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		cover := mask.Pix[mask.PixOffset(r.Min.X-at.X, y-at.Y):]
		row := c.Pix[y*c.Stride:][r.Min.X:r.Max.X]
		for x, under := range row {
			switch level := uint8((int(cover[x])*blendLevels + 127) / 255); level {
			case 0:
			case blendLevels:
				row[x] = with
			default:
				row[x] = c.blend(blend{under, with, level})
			}
		}
	}
}

// outline draws a line just inside a rectangle.
func (c *canvas) outline(r image.Rectangle, with ink) {
	const width = 2
	c.fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+width), with)
	c.fill(image.Rect(r.Min.X, r.Max.Y-width, r.Max.X, r.Max.Y), with)
	c.fill(image.Rect(r.Min.X, r.Min.Y, r.Min.X+width, r.Max.Y), with)
	c.fill(image.Rect(r.Max.X-width, r.Min.Y, r.Max.X, r.Max.Y), with)
}
