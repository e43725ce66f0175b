package draw

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"slices"

	"mazebot/internal/frames"
	"mazebot/solver"
)

const (
	maxPixels = 32_000_000 // in all the frames of a GIF together
	frameArea = 400_000    // what its cells aim to fill, so that it can have all of its frames
)

// An Animation is a GIF that shows some of the rounds of a search, or all.
type Animation struct {
	Data         []byte
	Shown, Total int
}

// GIF draws the search growing beside the hazard, and then traces the route.
func GIF(r *solver.Result, labels Labels) (Animation, error) {
	area := max(frameArea, min(4*r.Maze.Rows()*r.Maze.Cols(), gridArea)) // cells of one pixel are the last resort
	s := newScene(r, labels, newSheet(r.Maze, []string{""}, area, maxCell))
	s.open(labels.Title, r.Spreads(), s.legend(true))

	// The search is the lesson, so the route has at most a quarter of the frames.
	room, last := min(maxPixels/len(s.Pix), frames.Max), frames.LastRound(r)
	traced := frames.Sample(r.Steps(), max(room/4, 1)+1)[1:]
	rounds := frames.Sample(last, room-len(traced))

	var f film
	for _, round := range rounds {
		s.draw(moment{round: round})
		s.drawClock(labels.Round(round))
		f.add(s.Paletted, min(max(800/len(rounds), 15), 70))
	}
	for _, steps := range traced {
		s.draw(moment{last, legStart(r, steps), steps})
		s.drawClock(labels.Tracing)
		f.add(s.Paletted, min(200/len(traced), 25))
	}
	f.Delay[len(rounds)-1], f.Delay[len(f.Delay)-1] = 100, 300
	data, err := f.encode(s.Paletted)
	return Animation{data, len(rounds), last + 1}, err
}

// legStart returns the steps before the leg that a step belongs to.
func legStart(r *solver.Result, step int) (before int) {
	for _, leg := range r.Legs {
		if before+leg.Steps >= step {
			break
		}
		before += leg.Steps
	}
	return before
}

func (s *scene) drawClock(text string) {
	right := s.Rect.Dx() - margin
	s.fill(image.Rect(right-clockWidth, 0, s.Rect.Dx(), margin+lineHeight), paper)
	mask := s.text(text, titleSize)
	s.stamp(mask, image.Pt(right-mask.Rect.Max.X, margin+lineHeight/3), route)
}

// A film collects the frames of a GIF.
type film struct {
	gif.GIF
	before []byte
}

// add appends a frame, which stays for so many hundredths of a second.
func (f *film) add(frame *image.Paletted, delay int) {
	f.Image, f.Delay = append(f.Image, changes(frame, f.before)), append(f.Delay, delay)
	f.Disposal = append(f.Disposal, gif.DisposalNone)
	f.before = append(f.before[:0], frame.Pix...)
}

// encode takes the palette from the last frame, since drawing only adds to it.
func (f *film) encode(last *image.Paletted) ([]byte, error) {
	colours := slices.Repeat(color.Palette{color.RGBA{A: 0xff}}, maxInks+1)
	copy(colours, last.Palette)
	colours[unchanged] = color.RGBA{}
	for _, frame := range f.Image {
		frame.Palette = colours
	}
	f.Config = image.Config{ColorModel: colours, Width: last.Rect.Dx(), Height: last.Rect.Dy()}
	var out bytes.Buffer
	if err := gif.EncodeAll(&out, &f.GIF); err != nil {
		return nil, fmt.Errorf("encoding a GIF: %w", err)
	}
	return out.Bytes(), nil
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
