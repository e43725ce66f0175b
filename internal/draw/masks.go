package draw

import (
	_ "embed"
	"fmt"
	"image"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"mazebot/solver"
)

// fontFile holds ASCII and the Hangul that pictures use; font/README.md says how to make it.
//
//go:embed font/labels.otf
var fontFile []byte

var typeface = sync.OnceValue(func() *opentype.Font {
	f, err := opentype.Parse(fontFile)
	if err != nil {
		panic(fmt.Errorf("embedded font: %w", err))
	}
	return f
})

// A maskCache rasterizes the texts and shapes of one picture, each once. Every
// mask is centred on its origin.
type maskCache struct {
	masks map[maskKey]*image.Alpha
	faces map[int]font.Face
}

type maskKey struct {
	shape, text string
	size        int
}

func newMaskCache() *maskCache {
	return &maskCache{masks: map[maskKey]*image.Alpha{}, faces: map[int]font.Face{}}
}

func (m *maskCache) cached(key maskKey, create func() *image.Alpha) *image.Alpha {
	if m.masks[key] == nil {
		m.masks[key] = create()
	}
	return m.masks[key]
}

func (m *maskCache) face(size int) font.Face {
	if m.faces[size] == nil {
		m.faces[size], _ = opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72}) // never fails
	}
	return m.faces[size]
}

func (m *maskCache) text(text string, size int) *image.Alpha {
	return m.cached(maskKey{shape: "text", text: text, size: size}, func() *image.Alpha {
		d := font.Drawer{Src: image.Opaque, Face: m.face(size)}
		width := d.MeasureString(text)
		mask := image.NewAlpha(image.Rect(-width.Ceil()/2-1, -size*3/4, width.Ceil()/2+1, size*3/4))
		const capHeightPercent = 74
		d.Dst = mask
		d.Dot = fixed.Point26_6{X: -width / 2, Y: fixed.I((size*capHeightPercent + 100) / 200)}
		d.DrawString(text)
		return mask
	})
}

// letter returns the mask of one character. It is centred on its own outline,
// since * and the small letters are not in the middle of a line.
func (m *maskCache) letter(char byte, size int) *image.Alpha {
	text := string(rune(char))
	return m.cached(maskKey{shape: "letter", text: text, size: size}, func() *image.Alpha {
		if char == '*' {
			size = size * 8 / 5 // the font's asterisk is tiny
		}
		mask := image.NewAlpha(square(2 * size))
		d := font.Drawer{Dst: mask, Src: image.Opaque, Face: m.face(size)}
		bounds, _ := d.BoundString(text)
		d.Dot = d.Dot.Sub(bounds.Min.Add(bounds.Max).Div(fixed.I(2)))
		d.DrawString(text)
		return mask
	})
}

// polygon returns the mask of a polygon, rotated by an angle. Its corners are
// given in coordinates from -1 to 1, which span size pixels.
func polygon(size int, angle float64, corners [][2]float64) *image.Alpha {
	half := size*3/4 + 1
	raster := vector.NewRasterizer(2*half, 2*half)
	sin, cos := math.Sincos(angle)
	for i, c := range corners {
		x := float32(float64(half) + (c[0]*cos-c[1]*sin)*float64(size)/2)
		y := float32(float64(half) + (c[0]*sin+c[1]*cos)*float64(size)/2)
		if i == 0 {
			raster.MoveTo(x, y)
		} else {
			raster.LineTo(x, y)
		}
	}
	raster.ClosePath()
	mask := image.NewAlpha(raster.Bounds())
	raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = mask.Rect.Sub(image.Pt(half, half))
	return mask
}

func (m *maskCache) disc(size int) *image.Alpha {
	return m.cached(maskKey{shape: "disc", size: size}, func() *image.Alpha {
		var corners [48][2]float64
		for i := range corners {
			corners[i][0], corners[i][1] = math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		}
		return polygon(size, 0, corners[:])
	})
}

func (m *maskCache) arrow(d solver.Direction, size int) *image.Alpha {
	return m.cached(maskKey{shape: "arrow", text: string(d), size: size}, func() *image.Alpha {
		step := solver.Cell{}.Step(d)
		angle := math.Atan2(float64(step.Row), float64(step.Col))
		return polygon(size, angle, [][2]float64{{1.1, 0}, {-0.7, 1}, {-0.7, -1}})
	})
}
