package solver

import (
	"strings"

	"mazebot/internal/grid"
)

// NewMaze returns the maze with exactly these rows, or nil if they make none. If
// the header has a K, it is 1. To read what a person wrote, and learn what is
// wrong with it, use [Scan].
func NewMaze(s *Spelling, rows []string) *Maze { return NewMazeK(s, rows, min(s.MaxK, 1)) }

// NewMazeK is [NewMaze] with the header's third number, which is 0 if it has none.
func NewMazeK(s *Spelling, rows []string, k int) *Maze {
	if len(rows) == 0 {
		return nil
	}
	return grid.New(s, strings.Join(rows, "\n"), len(rows), len(rows[0]), k)
}

type (
	// A Maze is a valid grid. It is immutable.
	Maze = grid.Maze
	// A Cell is a position, counted from 1.
	Cell = grid.Cell
	// A Direction is a way to move. Its value is its mark in an overlay.
	Direction = grid.Direction
)

// The four directions.
const (
	Up    = grid.Up
	Down  = grid.Down
	Left  = grid.Left
	Right = grid.Right
)
