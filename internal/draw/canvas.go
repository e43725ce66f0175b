package draw

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
)

// A colourIndex is an index into a canvas's palette.
type colourIndex = uint8

// A canvas is a paletted image with anti-aliased edges: it adds to its palette
// the few blended colours that they need. One byte per pixel keeps a picture
// fast to encode, and makes a GIF possible.
type canvas struct {
	image  *image.Paletted
	blends map[blend]colourIndex
}

// A blend is one colour laid over another, with an opacity from 0 to blendLevels.
type blend struct {
	under, over colourIndex
	opacity     uint8
}

const (
	blendLevels = 5
	maxColours  = 255 // a GIF needs one more, for transparency
	// blendTolerance is the distance within which a colour of the palette can stand in for a blend.
	blendTolerance = 12
)

func newCanvas(size image.Point, colours []color.RGBA) *canvas {
	c := &canvas{
		image:  image.NewPaletted(image.Rectangle{Max: size}, nil),
		blends: map[blend]colourIndex{},
	}
	for _, colour := range colours {
		c.image.Palette = append(c.image.Palette, colour)
	}
	return c
}

// blendIndex returns the index of a blended colour, which it adds to the palette if there is room.
func (c *canvas) blendIndex(b blend) colourIndex {
	if index, ok := c.blends[b]; ok {
		return index
	}
	colour := interpolate(c.rgba(b.under), c.rgba(b.over), int(b.opacity), blendLevels)
	index := colourIndex(c.image.Palette.Index(colour))
	if len(c.image.Palette) < maxColours && colourDistance(c.rgba(index), colour) > blendTolerance {
		index = colourIndex(len(c.image.Palette))
		c.image.Palette = append(c.image.Palette, colour)
	}
	c.blends[b] = index
	return index
}

func (c *canvas) rgba(index colourIndex) color.RGBA {
	r, g, b, _ := c.image.Palette[index].RGBA()
	return color.RGBA{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8), 0xff}
}

// interpolate returns the colour that is part/whole of the way from one to another.
func interpolate(from, to color.RGBA, part, whole int) color.RGBA {
	between := func(a, b uint8) uint8 { return uint8((int(a)*(whole-part) + int(b)*part) / whole) }
	return color.RGBA{between(from.R, to.R), between(from.G, to.G), between(from.B, to.B), 0xff}
}

func colourDistance(a, b color.RGBA) int {
	apart := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return apart(a.R, b.R) + apart(a.G, b.G) + apart(a.B, b.B)
}

// row returns the pixels of row y that are within a rectangle's columns.
func (c *canvas) row(y int, r image.Rectangle) []colourIndex {
	return c.image.Pix[y*c.image.Stride:][r.Min.X:r.Max.X]
}

func (c *canvas) fill(r image.Rectangle, colour colourIndex) {
	r = r.Intersect(c.image.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.row(y, r)
		for x := range row {
			row[x] = colour
		}
	}
}

// drawMask paints through a mask whose origin is put at a point.
func (c *canvas) drawMask(mask *image.Alpha, at image.Point, colour colourIndex) {
	r := mask.Rect.Add(at).Intersect(c.image.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		alphas := mask.Pix[mask.PixOffset(r.Min.X-at.X, y-at.Y):]
		row := c.row(y, r)
		for x, under := range row {
			opacity := uint8((int(alphas[x])*blendLevels + 127) / 255)
			switch opacity {
			case 0:
			case blendLevels:
				row[x] = colour
			default:
				row[x] = c.blendIndex(blend{under: under, over: colour, opacity: opacity})
			}
		}
	}
}

// outline draws a line just inside a rectangle.
func (c *canvas) outline(r image.Rectangle, colour colourIndex) {
	const width = 2
	c.fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+width), colour)
	c.fill(image.Rect(r.Min.X, r.Max.Y-width, r.Max.X, r.Max.Y), colour)
	c.fill(image.Rect(r.Min.X, r.Min.Y, r.Min.X+width, r.Max.Y), colour)
	c.fill(image.Rect(r.Max.X-width, r.Min.Y, r.Max.X, r.Max.Y), colour)
}

func (c *canvas) encodePNG() ([]byte, error) {
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&out, c.image); err != nil {
		return nil, fmt.Errorf("encoding a PNG: %w", err)
	}
	return out.Bytes(), nil
}

// square returns a square that is centred on the origin.
func square(side int) image.Rectangle { return image.Rect(-side/2, -side/2, side/2, side/2) }
