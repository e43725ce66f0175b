package problems

import (
	"fmt"
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var cave = grid.Define(grid.Problem{
	Name:    "cave",
	MinSide: 2,
	MaxSide: 125,
	Family:  grid.Walking,
	Goal:    grid.ToCorner,
	Counts:  grid.CountsCost,
}, grid.Rules{Solve: solveCave})

var boj4485 = declare(
	grid.Spelling{Problem: cave, Judge: "BOJ", Number: "4485", MaxCount: 100, Solvable: true, Limits: limits(1, 256)},
	grid.Details{
		Title:        "녹색 옷 입은 애가 젤다지?",
		EnglishTitle: "Obstacle Course",
		Nicknames:    []string{"동굴", "젤다", "녹색 옷", "zelda"},
		Format: &grid.Format{
			Header:     [][]grid.Field{{grid.Side}},
			Cells:      grid.Spaced,
			EndsInZero: true,
			CaseLabel:  "Problem %d: ",
		},
	},
	grid.Any("0123456789", grid.Cost),
)

// solveCave finds the cheapest route, and lists the first of its costs.
func solveCave(b *grid.Board) *grid.Solution {
	s := search.CheapestWalk(b)
	route := grid.Piece{From: b.Cell(b.Start()), Route: s.Trace.Route}
	cells := len(route.Route) + 1
	s.Trace.Reason = &grid.Fact{Key: "cheapest", Numbers: map[string]int{"cost": s.Result.Time, "cells": cells}}
	s.Trace.Reason.ListItems(cells, func(i int) grid.Fact {
		return grid.Fact{Key: "symbol", Symbol: b.Cells[b.Index(route.After(i))]}
	})
	return s
}

const (
	firstCostWins    = "first_cost_wins"
	firstCellFree    = "first_cell_free"
	infinityTooSmall = "infinity_too_small"
	wrongCaseLabel   = "wrong_case_label" // numbered from 0

	labelAlwaysOne = "label_always_one"
	noCaseLabel    = "no_case_label"
)

// misspeltLabels are the usual slips in writing a case's label. Each is also the name of its model.
var misspeltLabels = []string{
	"Problem %d : ", "Problem %d :", "Problem %d:", "Problem %d ", "Problem%d: ", "Problem #%d: ", "Case %d: ", "Case #%d: ",
}

var caveKit = kit.Kit{
	Spellings: []*grid.Spelling{boj4485},
	Reference: referenceCave,
	Mistakes: []kit.Mistake{
		{Name: rightDownOnly},
		{Name: firstCostWins, OrderDependent: true},
		{Name: firstCellFree},
		{Name: zeroUnreached, Slow: true},
		{Name: infinityTooSmall, ExposedBy: "room"},
		{Name: wrongCaseLabel, Variants: append([]string{labelAlwaysOne, noCaseLabel}, misspeltLabels...)},
	},
	Except:   []string{kit.LateMarking, kit.DeepRecursion}, // Dijkstra's search does mark late, and has no recursive form
	Examples: []string{"29111 19191 11191 99991 47651"},
	Traps: []kit.Trap{
		{Name: "both_ends_cost", Rows: "51 23"},
		{Name: "all_free", Rows: "00 00"},
		{Name: "free_start", Rows: "009 999 991"},
		{Name: "cheap_way_down", Rows: "199 199 111"},
		{Name: "cheap_way_right", Rows: "111 991 991"},
		{Name: "goes_up", Rows: "19111 19191 11191 99991 99991"},
		{Name: "goes_left", Rows: "11199 99199 11199 19999 11111"},
		{Name: "larger_then_smaller", Rows: "111 111 111 / 99 99"},
	},
	Random: func(b *kit.Builder) {
		b.DenseWalls()
		cheap, dear := b.Pick(1, 3, 3, 10), b.Pick(1, 4, 10) // how many digits floor and walls range over
		for i, cell := range b.Cells {
			if cell == '#' {
				b.Cells[i] = '9' - byte(b.Rand.IntN(dear))
			} else {
				b.Cells[i] = '0' + byte(b.Rand.IntN(cheap))
			}
		}
	},
	Degenerate: hasWidePlateau,
	Instructive: func(r *grid.Result) bool {
		return r.Time > 0 && r.Steps() > grid.Manhattan(r.Maze.Start(), r.Exit)
	},
	OpenGrid: func(b *kit.Builder) { b.Fill(kit.At(0, 0), b.Last(), '9') },
	WorstCases: []kit.Shape{
		{Name: "free", Draw: func(*kit.Builder) {}},
		{Name: "snake", Draw: func(b *kit.Builder) {
			cornerSnake(b)
			for _, wall := range b.Find('#') {
				b.Set(wall, '9')
			}
		}},
		{Name: "digits", Draw: func(b *kit.Builder) { fillWithDigits(b, 10) }},
	},
}

// hasWidePlateau reports whether over a quarter of a cave costs the same to reach, as a
// stretch of zeros does. The search takes all of those cells in one round.
func hasWidePlateau(r *grid.Result) bool {
	limit := max(r.Maze.Rows()*r.Maze.Cols()/4, 2)
	costs := grid.TraceOf(r).Runner
	cellsByCost := map[int]int{}
	for at := range costs {
		if cost := costs.At(at); cost != grid.Never {
			cellsByCost[cost]++
			if cellsByCost[cost] > limit {
				return true
			}
		}
	}
	return false
}

func referenceCave(p *kit.Program) string {
	limitSteps(p)
	digit := func(c kit.Point) int { return int(p.At(c) - '0') }
	move := func(from kit.State, step kit.Point, _ int) (kit.State, bool) {
		to := from.Cell.Plus(step)
		return kit.State{Cell: to, Value: digit(to)}, true
	}
	cost := p.Cheapest(move, p.Makes(firstCostWins))
	if !p.Makes(firstCellFree) {
		cost += digit(p.Start())
	}
	if p.Makes(infinityTooSmall) {
		cost = min(cost, 1000)
	}
	if digit(p.Start()) == 0 && (digit(kit.At(0, 1)) == 0 || digit(kit.At(1, 0)) == 0) {
		loopOnFreeCells(p, cost)
	}

	if i := slices.IndexFunc(misspeltLabels, p.Makes); i >= 0 {
		return fmt.Sprintf(misspeltLabels[i], p.Case) + p.Verdict(cost)
	}
	format := grid.FormatOf(p.Spelling)
	switch {
	case p.Makes(wrongCaseLabel):
		return format.Label(p.Case-1) + p.Verdict(cost)
	case p.Makes(labelAlwaysOne):
		return format.Label(1) + p.Verdict(cost)
	case p.Makes(noCaseLabel):
		return p.Verdict(cost)
	default:
		return format.Label(p.Case) + p.Verdict(cost)
	}
}
