// Package draw makes the PNG and the GIF of a result.
package draw

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"math"
	"slices"

	"mazebot/bot/internal/frames"
	"mazebot/solver"
)

// MaxSide is the most rows or columns of a grid that can be drawn.
const MaxSide = 1000

// maxPixels bounds all the frames of a GIF together.
const maxPixels = 32_000_000

// Labels are the words in a picture.
type Labels struct {
	Title                          string
	Start, Exit, Route, Cut, Stand string
	Wall, Hazard, Shade            string
	Clock                          func(time int) string // only a GIF has a clock
}

// PNG draws the whole route, over the hazard's whole spread.
func PNG(r *solver.Result, labels Labels) ([]byte, error) {
	s := newScene(r, labels)
	s.drawGrid(math.MaxInt)
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&out, s.Paletted); err != nil {
		return nil, fmt.Errorf("encoding a PNG: %w", err)
	}
	return out.Bytes(), nil
}

// An Animation is a GIF that shows some of the frames of a run, or all.
type Animation struct {
	Data         []byte
	Shown, Total int
}

// GIF draws the runner moving as the hazard spreads.
func GIF(r *solver.Result, labels Labels) (Animation, error) {
	s := newScene(r, labels)
	last := r.Steps()
	s.eachCell(func(c solver.Cell) {
		for s.stands(c, math.MaxInt) && !s.stands(c, last) {
			last++
		}
	})
	times := frames.Sample(last, maxPixels/len(s.Pix))

	var movie gif.GIF
	var before []byte
	for _, now := range times {
		s.drawGrid(now)
		s.drawClock(now)
		movie.Image = append(movie.Image, changes(s.Paletted, before))
		movie.Delay = append(movie.Delay, min(max(600/len(times), 12), 70)) // in hundredths of a second
		before = append(before[:0], s.Pix...)
	}
	movie.Delay[len(times)-1] = 250

	colours := slices.Repeat(color.Palette{color.RGBA{A: 0xff}}, maxInks+1)
	copy(colours, s.Palette)
	colours[unchanged] = color.RGBA{}
	for _, frame := range movie.Image {
		frame.Palette = colours
	}
	movie.Config = image.Config{ColorModel: colours, Width: s.Rect.Dx(), Height: s.Rect.Dy()}
	movie.Disposal = bytes.Repeat([]byte{gif.DisposalNone}, len(times))
	var out bytes.Buffer
	if err := gif.EncodeAll(&out, &movie); err != nil {
		return Animation{}, fmt.Errorf("encoding a GIF: %w", err)
	}
	return Animation{out.Bytes(), len(times), last + 1}, nil
}

// unchanged is the transparent ink, through which the frame before shows.
const unchanged ink = maxInks

// changes returns the rows of a frame that differ from the frame before, with
// every other pixel transparent. That is what keeps a noisy grid's GIF small.
func changes(frame *image.Paletted, before []byte) *image.Paletted {
	if before == nil {
		return &image.Paletted{Pix: bytes.Clone(frame.Pix), Stride: frame.Stride, Rect: frame.Rect}
	}
	same := func(y int) bool {
		return bytes.Equal(frame.Pix[y*frame.Stride:][:frame.Stride], before[y*frame.Stride:][:frame.Stride])
	}
	r := frame.Rect
	for r.Dy() > 1 && same(r.Min.Y) {
		r.Min.Y++
	}
	for r.Dy() > 1 && same(r.Max.Y-1) {
		r.Max.Y--
	}
	changed, offset := image.NewPaletted(r, nil), r.Min.Y*frame.Stride
	for i := range changed.Pix {
		if changed.Pix[i] = frame.Pix[offset+i]; changed.Pix[i] == before[offset+i] {
			changed.Pix[i] = unchanged
		}
	}
	return changed
}

// drawClock shows the time after so many steps. On ice, that is the digits passed.
func (s *scene) drawClock(steps int) {
	time := steps
	if s.result.Slides != nil {
		time = 0
		for c, d := range s.result.Route() {
			if steps--; steps < 0 {
				break
			}
			if symbol := s.result.Maze.At(c.Step(d)); '0' <= symbol && symbol <= '9' {
				time += int(symbol - '0')
			}
		}
	}
	right := s.Rect.Dx() - margin
	s.fill(image.Rect(right-clockWidth, 0, s.Rect.Dx(), margin+lineHeight), paper)
	mask := s.text(s.labels.Clock(time), titleSize)
	s.stamp(mask, image.Pt(right-mask.Rect.Max.X, margin+lineHeight/3), route)
}
