package draw

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"slices"
)

// transparent marks a pixel through which the previous frame shows.
const transparent colourIndex = maxColours

// A gifBuilder collects the frames of a GIF, each stored as its difference from the previous one.
type gifBuilder struct {
	animation gif.GIF
	previous  []byte // the pixels of the last frame
}

// addFrame appends a frame. The delay is in hundredths of a second.
func (b *gifBuilder) addFrame(frame *image.Paletted, delay int) {
	b.animation.Image = append(b.animation.Image, difference(frame, b.previous))
	b.animation.Delay = append(b.animation.Delay, delay)
	b.animation.Disposal = append(b.animation.Disposal, gif.DisposalNone)
	b.previous = append(b.previous[:0], frame.Pix...)
}

func (b *gifBuilder) setLastDelay(delay int) {
	b.animation.Delay[len(b.animation.Delay)-1] = delay
}

// encode takes the palette from the last frame, since drawing only adds to it.
func (b *gifBuilder) encode(last *image.Paletted) ([]byte, error) {
	colours := slices.Repeat(color.Palette{color.RGBA{A: 0xff}}, maxColours+1)
	copy(colours, last.Palette)
	colours[transparent] = color.RGBA{}
	for _, frame := range b.animation.Image {
		frame.Palette = colours
	}
	b.animation.Config = image.Config{ColorModel: colours, Width: last.Rect.Dx(), Height: last.Rect.Dy()}
	var out bytes.Buffer
	if err := gif.EncodeAll(&out, &b.animation); err != nil {
		return nil, fmt.Errorf("encoding a GIF: %w", err)
	}
	return out.Bytes(), nil
}

// difference returns the rows of a frame that differ from the previous frame, with
// every unchanged pixel transparent. That keeps the GIF of a noisy grid small.
func difference(frame *image.Paletted, previous []byte) *image.Paletted {
	if previous == nil {
		return &image.Paletted{Pix: bytes.Clone(frame.Pix), Stride: frame.Stride, Rect: frame.Rect}
	}
	rowUnchanged := func(y int) bool {
		start := y * frame.Stride
		end := start + frame.Stride
		return bytes.Equal(frame.Pix[start:end], previous[start:end])
	}
	bounds := frame.Rect
	for bounds.Dy() > 1 && rowUnchanged(bounds.Min.Y) {
		bounds.Min.Y++
	}
	for bounds.Dy() > 1 && rowUnchanged(bounds.Max.Y-1) {
		bounds.Max.Y--
	}
	changed := image.NewPaletted(bounds, nil)
	offset := bounds.Min.Y * frame.Stride
	for i := range changed.Pix {
		pixel := frame.Pix[offset+i]
		if pixel == previous[offset+i] {
			pixel = transparent
		}
		changed.Pix[i] = pixel
	}
	return changed
}
