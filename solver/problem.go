package solver

import (
	"mazebot/internal/grid"
	"mazebot/solver/internal/problems"
)

// Spellings returns every spelling, each problem's usual one before its others.
// The list only ever grows at its end.
func Spellings() []*Spelling { return problems.Spellings() }

// Problems returns every problem, in an order to learn them.
func Problems() []*Problem { return problems.Course() }

// Lookup returns the spelling with this ID or alias, or the usual one of the
// problem with this name, or nil.
func Lookup(name string) *Spelling { return problems.Lookup(name) }

type (
	// A Problem is one set of rules.
	Problem = grid.Problem
	// A Family is a group of problems whose results are explained in the same way.
	Family = grid.Family
	// A Goal is where a route must end.
	Goal = grid.Goal
	// A Measure is what a problem's answer counts.
	Measure = grid.Measure
	// A Spelling is how one judge writes a problem's input.
	Spelling = grid.Spelling
	// A Symbol is a character that a cell may hold, and how many cells may hold it.
	Symbol = grid.Symbol
	// A Role is what a symbol stands for.
	Role = grid.Role
	// An Argument is the form of a grid that is passed to a function.
	Argument = grid.Argument
	// Limits are what a judge allows a program in C++.
	Limits = grid.Limits
)

// The families.
const (
	Walking  = grid.Walking
	Racing   = grid.Racing
	Breaking = grid.Breaking
	Fetching = grid.Fetching
	Sliding  = grid.Sliding
)

// The goals.
const (
	ToExit   = grid.ToExit
	ToCorner = grid.ToCorner
	ToBorder = grid.ToBorder
	OffGrid  = grid.OffGrid
)

// The measures.
const (
	CountsSteps  = grid.CountsSteps
	CountsCells  = grid.CountsCells
	CountsWalls  = grid.CountsWalls
	CountsCost   = grid.CountsCost
	CountsSlides = grid.CountsSlides
	CountsTurns  = grid.CountsTurns
)

// The roles.
const (
	NoRole = grid.NoRole
	Floor  = grid.Floor
	Wall   = grid.Wall
	Start  = grid.Start
	Exit   = grid.Exit
	Hazard = grid.Hazard
	Cost   = grid.Cost
	Lever  = grid.Lever
	Key    = grid.Key
	Door   = grid.Door
)

// The forms of an argument.
const (
	NoArgument = grid.NoArgument
	NumberRows = grid.NumberRows
	StringRows = grid.StringRows
)

// Many is the Most of a [Symbol] that has no bound.
const Many = grid.Many
