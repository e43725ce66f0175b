// Package search holds the searches that the problems share. Each takes a board
// and the few rules in which problems differ.
//
// Most come in two forms. One returns a [grid.Solution], with the route and every
// cell's time. The other returns only the answer, and is several times as fast.
package search
