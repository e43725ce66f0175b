// Package draw makes the pictures of a result: a PNG of its route, a PNG of its
// tables of times, and a GIF of its search.
//
// What is drawn follows from the roles in the spelling's legend and from the
// result, so a new problem needs nothing here.
package draw

import (
	"bytes"
	"fmt"
	"image/png"

	"mazebot/solver"
)

// MaxSide is the most rows or columns of a grid that can be drawn.
const MaxSide = 1000

// gridArea is what the cells of a still picture aim to fill, in pixels.
const gridArea = 1_100_000

// Labels are the words in a picture.
type Labels struct {
	Title                     string
	Roles                     map[solver.Role]string
	Route, Cut, Stand, Broken string
	Runner, Shade             string // what the runner's numbers and the shades stand for

	// Legs has a caption for each leg, if each is to be drawn apart.
	Legs []string

	// The rest is for a GIF.
	Visited, Frontier string
	Round             func(int) string
	Tracing           string
}

// PNG draws the whole route, over the hazard's whole spread.
func PNG(r *solver.Result, labels Labels) ([]byte, error) {
	captions, moments := []string{""}, []moment{{finished, 0, r.Steps()}}
	if labels.Legs != nil {
		captions, moments = labels.Legs, nil
		steps := 0
		for _, leg := range r.Legs {
			moments = append(moments, moment{finished, steps, steps + leg.Steps})
			steps += leg.Steps
		}
	}
	s := newScene(r, labels, newSheet(r.Maze, captions, gridArea*min(len(captions), 3), maxCell))
	s.open(labels.Title, r.Spreads(), s.legend(false))
	for i, now := range moments {
		s.grid = s.panels[i]
		s.draw(now)
	}
	return s.encode()
}

func (s *sheet) encode() ([]byte, error) {
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&out, s.Paletted); err != nil {
		return nil, fmt.Errorf("encoding a PNG: %w", err)
	}
	return out.Bytes(), nil
}
