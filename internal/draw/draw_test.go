package draw

import (
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mazebot/internal/frames"
	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

var plainLabels = Labels{Round: strconv.Itoa, Say: func(fact grid.Fact) string { return fact.Key }, State: func(*solver.Layer) string { return "a state" }}

// play returns the frames of a result's GIF, each laid over those before.
func play(t *testing.T, r *solver.Result) (shown []*image.Paletted) {
	t.Helper()
	animation, err := GIF(r, plainLabels)
	if err != nil {
		t.Fatal(err)
	}
	movie, err := gif.DecodeAll(bytes.NewReader(animation.Data))
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewPaletted(movie.Image[0].Rect, nil)
	for _, frame := range movie.Image {
		for i, pixel := range frame.Pix {
			if pixel != transparent {
				screen.Pix[frame.Rect.Min.Y*frame.Stride+i] = pixel
			}
		}
		shown = append(shown, &image.Paletted{Pix: bytes.Clone(screen.Pix), Stride: screen.Stride, Rect: screen.Rect})
	}
	return shown
}

func TestTheSearchGrowsBesideTheHazardBeforeTheRouteIsTraced(t *testing.T) {
	r := solver.NewMaze(solver.Lookup("ghost"), []string{"G..N..D"}).Solve()
	f := newFigure(r.Maze, []string{""}, frameArea, maxCellSize)
	f.createCanvas(plainLabels, true, newScene(r, plainLabels, f).legend(true))

	var got []string
	for _, frame := range play(t, r) {
		if outside := f.centre(solver.Cell{}); frame.ColorIndexAt(outside.X, outside.Y) != background {
			t.Errorf("frame %d has something outside the grid", len(got))
		}
		var row string
		f.eachCell(func(c solver.Cell, _ byte) {
			ground := f.corner(c).Add(image.Pt(1, f.cellSize-3))
			edge := f.centre(c).Add(image.Pt(f.cellSize/2-2, 0))
			colour := frame.ColorIndexAt(ground.X, ground.Y)
			switch {
			case frame.ColorIndexAt(edge.X, edge.Y) == routeColour:
				row += ">"
			case colour >= groundGradient:
				row += "G"
			default:
				row += map[colourIndex]string{white: ".", visitedColour: "o", frontierColour: "N"}[colour]
			}
		})
		got = append(got, row)
	}
	if got, want := strings.Join(got, " "), "G..N... GGNoN.. GGGooN. GGGGooN GGG>ooo GGG>>oo GGG>>>o"; got != want {
		t.Errorf("the frames are\n%s, not\n%s", got, want)
	}
}

func TestASmallPictureHasBothTimes(t *testing.T) {
	r := solver.NewMaze(solver.Lookup("fire"), []string{"F..J"}).Solve()
	f := newFigure(r.Maze, []string{""}, gridArea, maxCellSize)
	f.createCanvas(plainLabels, true, nil)
	newScene(r, plainLabels, f).draw(r, snapshot{round: finished})
	picture := f.canvas.image
	has := func(quarter image.Point, colour colourIndex) bool {
		corner := f.corner(solver.Cell{Row: 1, Col: 2}).Add(quarter.Mul(f.cellSize / 2))
		for y := range f.cellSize / 2 {
			if bytes.IndexByte(picture.Pix[picture.PixOffset(corner.X, corner.Y+y):][:f.cellSize/2], colour) >= 0 {
				return true
			}
		}
		return false
	}
	if hazards, runners := has(image.Pt(0, 0), black), has(image.Pt(1, 1), routeColour); !hazards || !runners {
		t.Errorf("the hazard's time: %t; the runner's: %t", hazards, runners)
	}
}

func TestEveryProblemIsDrawnWithinBounds(t *testing.T) {
	var mazes []*solver.Maze
	for _, s := range solver.Spellings() {
		mazes = append(mazes, hunt.Example(s))
	}
	// The most panels that there can be, at their longest.
	pillars := strings.Repeat("01", 10) + strings.Repeat("0", MaxSide-20)
	mazes = append(mazes,
		solver.NewMazeK(solver.Lookup("14442"), []string{pillars}, 10),
		solver.NewMazeK(solver.Lookup("14442"), strings.Split(pillars, ""), 10),
		solver.NewMaze(solver.Lookup("keys"), strings.Split("1FeDcBa0"+strings.Repeat(".", MaxSide-14)+"bAdCfE", "")),
	)
	for i, m := range mazes {
		t.Run(strconv.Itoa(i)+"-"+m.Spelling().ID, func(t *testing.T) {
			t.Parallel()
			r := m.Solve()
			labels := plainLabels
			tables, _ := frames.Tables(r)
			still, _ := PNG(r, labels)
			timed, _ := Tables(tables, slices.Repeat([]string{"a state"}, len(tables)), labels)
			for _, data := range [][]byte{still, timed} {
				if c, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || max(c.Width, c.Height) > maxPictureSide {
					t.Errorf("a PNG of %d×%d: %v", c.Width, c.Height, err)
				}
			}
			shown := play(t, r)
			if side := shown[0].Rect.Max; len(shown) > frames.Max || len(shown)*side.X*side.Y > maxPixels || max(side.X, side.Y) > maxPictureSide {
				t.Errorf("a GIF of %d frames of %v", len(shown), side)
			}
		})
	}
}

func TestALongTitleFitsThePicture(t *testing.T) {
	labels := plainLabels
	labels.Title = strings.Repeat("a long title ", 10)
	f := newFigure(solver.NewMaze(solver.Lookup("fire"), []string{"J"}), []string{""}, gridArea, maxCellSize)
	f.createCanvas(labels, false, nil)
	if width := f.canvas.image.Rect.Dx(); width < f.textWidth(labels.Title, titleSize)+2*margin {
		t.Errorf("the picture is only %d pixels wide", width)
	}
}
