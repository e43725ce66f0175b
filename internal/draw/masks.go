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

// masks makes the shapes of one picture, each once. Every mask is centred on its origin.
type masks struct {
	made  map[maskKey]*image.Alpha
	faces map[int]font.Face
}

type maskKey struct {
	shape, text string
	size        int
}

func newMasks() masks { return masks{map[maskKey]*image.Alpha{}, map[int]font.Face{}} }

func (m masks) once(key maskKey, create func() *image.Alpha) *image.Alpha {
	if m.made[key] == nil {
		m.made[key] = create()
	}
	return m.made[key]
}

func (m masks) face(size int) font.Face {
	if m.faces[size] == nil {
		m.faces[size], _ = opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72}) // never fails
	}
	return m.faces[size]
}

func (m masks) text(text string, size int) *image.Alpha {
	return m.once(maskKey{"text", text, size}, func() *image.Alpha {
		d := font.Drawer{Src: image.Opaque, Face: m.face(size)}
		width := d.MeasureString(text)
		mask := image.NewAlpha(image.Rect(-width.Ceil()/2-1, -size*3/4, width.Ceil()/2+1, size*3/4))
		const capHeight = 74 // per cent of the size
		d.Dst, d.Dot = mask, fixed.Point26_6{X: -width / 2, Y: fixed.I((size*capHeight + 100) / 200)}
		d.DrawString(text)
		return mask
	})
}

// letter is centred on its own outline, since * and the small letters sit off the middle of a line.
func (m masks) letter(char byte, size int) *image.Alpha {
	text := string(rune(char))
	return m.once(maskKey{"letter", text, size}, func() *image.Alpha {
		if char == '*' {
			size = size * 8 / 5 // or it would be a speck
		}
		mask := image.NewAlpha(square(2 * size))
		d := font.Drawer{Dst: mask, Src: image.Opaque, Face: m.face(size)}
		bounds, _ := d.BoundString(text)
		d.Dot = d.Dot.Sub(bounds.Min.Add(bounds.Max).Div(fixed.I(2)))
		d.DrawString(text)
		return mask
	})
}

// polygon fills corners given in a square from -1 to 1, turned by an angle.
func polygon(size int, angle float64, corners ...[2]float64) *image.Alpha {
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

func (m masks) disc(size int) *image.Alpha {
	return m.once(maskKey{shape: "disc", size: size}, func() *image.Alpha {
		var corners [48][2]float64
		for i := range corners {
			corners[i][0], corners[i][1] = math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		}
		return polygon(size, 0, corners[:]...)
	})
}

func (m masks) arrow(d solver.Direction, size int) *image.Alpha {
	return m.once(maskKey{"arrow", string(d), size}, func() *image.Alpha {
		step := solver.Cell{}.Step(d)
		return polygon(size, math.Atan2(float64(step.Row), float64(step.Col)), [2]float64{1.1, 0}, [2]float64{-0.7, 1}, [2]float64{-0.7, -1})
	})
}
