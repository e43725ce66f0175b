// Package grid holds what every problem is made of: its declaration ([Problem]
// and [Spelling]), a valid [Maze], and a [Result] with its proof.
//
// Package solver exports these types by alias, so their exported fields and
// methods are public API. What only this module needs is therefore on types that
// solver does not export, such as [Board] and [Solution], or is a function of
// this package, such as [DetailsOf].
package grid
