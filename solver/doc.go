// Package solver turns text into mazes, and mazes into results.
//
// [Scan] finds the mazes in a piece of text. [Maze.Judge] gives the judge's
// verdict as fast as it can, and [Maze.Solve] gives the same verdict with the
// route, the reason for a failure and every cell's arrival times. [Check] tells
// whether a judge would accept a program's output.
//
// Each [Problem] and each [Spelling] of it declares all that a caller needs, so
// that no caller has to know one by name: its symbols' roles, its format and
// limits, and the [Family] of facts that prove its results.
//
// The package returns facts and never sentences: a user's mistake is an
// [InputError] with a position, for the caller to word. It allocates only in
// proportion to the text that is there, never from what a header promises.
package solver
