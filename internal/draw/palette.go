package draw

import "image/color"

// The inks. The colours follow Okabe and Ito's, which colour-blind people can
// tell apart, and every marker also has a letter. The paper is opaque, so a
// picture reads the same on a dark theme.
const (
	paper ink = iota
	white
	black
	grey
	slate
	wall
	route
	stand
	visited
	breached // a visited wall
	frontier
	exit
	hazard
	item // a key, a lever or a broken wall
	door
	firstShade // the hazard's times, or the costs of the floor

	shades    = 16
	firstTime = firstShade + shades // the runner's times
	firstStep = firstTime + shades  // a route that shows its direction by getting darker
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

func palette(spreads bool, cell int) []color.RGBA {
	colours := []color.RGBA{
		paper: rgb(0xf7f7f4), white: rgb(0xffffff), black: rgb(0x14161a), grey: rgb(0xc9cdd2), slate: rgb(0x4a505a),
		route: rgb(0x005fb2), stand: rgb(0x56b4e9), visited: rgb(0xd2e9f8), breached: rgb(0x7f9bb3),
		frontier: rgb(0x2f9be0), exit: rgb(0x00805e), hazard: rgb(0x9e2f00), item: rgb(0xb86e00), door: rgb(0x94407a),
	}
	// Dark walls of a pixel or two would drown the route.
	if colours[wall] = colours[slate]; cell < 4 {
		colours[wall] = rgb(0xa3a8b0)
	}
	shade := [2]color.RGBA{colours[white], rgb(0xa9cfe6)} // cheap to dear
	if spreads {
		shade = [2]color.RGBA{rgb(0xee7a2b), rgb(0xfff3c4)} // early to late
	}
	for _, ends := range [][2]color.RGBA{shade, {rgb(0x3fa5e3), rgb(0xe4f2fb)}, {colours[stand], rgb(0x002266)}} {
		for i := range shades {
			colours = append(colours, mix(ends[0], ends[1], i, shades-1))
		}
	}
	return colours
}

// A scale shades the numbers from 0 to its last.
type scale struct {
	first ink
	last  int
}

func (s scale) ink(number int) ink { return s.first + ink(number*(shades-1)/max(s.last, 1)) }
