package draw

import (
	"image/color"

	"mazebot/internal/grid"
)

// The indexes of the palette. The colours follow Okabe and Ito's, which
// colour-blind people can tell apart, and every marker also has a letter. The
// background is opaque, so a picture reads the same on a dark theme.
const (
	background colourIndex = iota
	white
	black
	grey
	slate
	wallColour
	routeColour
	reachableColour // where a runner with no way out can go, and the route's earlier legs
	visitedColour
	visitedWallColour
	frontierColour
	exitColour
	hazardColour
	itemColour // a key, a lever or a broken wall
	doorColour

	// Three gradients follow, each of gradientSteps colours.
	groundGradient // the times of whatever spreads, or the costs of the floor

	gradientSteps  = 16
	runnerGradient = groundGradient + gradientSteps // the runner's times
	routeGradient  = runnerGradient + gradientSteps // a route that shows its direction by getting darker

	// Red, green and blue follow in three strengths, for symbols that stand for those colours.
	strongColours = routeGradient + gradientSteps
	mediumColours = strongColours + 3
	paleColours   = mediumColours + 3

	regionColours     = paleColours + 3
	regionColourCount = 7
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

func newPalette(spreads bool, cellSize int) []color.RGBA {
	colours := []color.RGBA{
		background:        rgb(0xf7f7f4),
		white:             rgb(0xffffff),
		black:             rgb(0x14161a),
		grey:              rgb(0xc9cdd2),
		slate:             rgb(0x4a505a),
		wallColour:        rgb(0x4a505a),
		routeColour:       rgb(0x005fb2),
		reachableColour:   rgb(0x56b4e9),
		visitedColour:     rgb(0xd2e9f8),
		visitedWallColour: rgb(0x7f9bb3),
		frontierColour:    rgb(0x2f9be0),
		exitColour:        rgb(0x00805e),
		hazardColour:      rgb(0x9e2f00),
		itemColour:        rgb(0xb86e00),
		doorColour:        rgb(0x94407a),
	}
	if cellSize < 4 {
		colours[wallColour] = rgb(0xa3a8b0) // the route could not be seen among tiny dark walls
	}
	if spreads {
		colours = appendGradient(colours, rgb(0xee7a2b), rgb(0xfff3c4)) // early to late
	} else {
		colours = appendGradient(colours, colours[white], rgb(0xa9cfe6)) // low cost to high
	}
	colours = appendGradient(colours, rgb(0x3fa5e3), rgb(0xe4f2fb))
	colours = appendGradient(colours, colours[reachableColour], rgb(0x002266))

	for _, whiteness := range []int{0, 5, 8} { // in tenths
		for _, strong := range []color.RGBA{rgb(0xd02d1e), colours[exitColour], colours[routeColour]} {
			colours = append(colours, interpolate(strong, colours[white], whiteness, 10))
		}
	}
	for _, hex := range [regionColourCount]uint32{0xf2bb55, 0x9ad2f2, 0x6fcfb0, 0xe3a9c8, 0xf3ea7b, 0xee9a6b, 0xb5aee8} {
		colours = append(colours, rgb(hex))
	}
	return colours
}

// declaredColour returns a colour that a problem declares, in one of the three
// strengths, or the fallback if it declares none.
func declaredColour(colour grid.Colour, strength, fallback colourIndex) colourIndex {
	switch colour {
	case grid.NoColour:
		return fallback
	case grid.Black:
		return black
	default:
		return strength + colourIndex(colour-grid.Red)
	}
}

func appendGradient(colours []color.RGBA, from, to color.RGBA) []color.RGBA {
	for i := range gradientSteps {
		colours = append(colours, interpolate(from, to, i, gradientSteps-1))
	}
	return colours
}

// A scale maps the numbers from 0 to a maximum onto one of the gradients.
type scale struct {
	gradient colourIndex
	maximum  int
}

func (s scale) colour(number int) colourIndex {
	return s.gradient + colourIndex(number*(gradientSteps-1)/max(s.maximum, 1))
}
