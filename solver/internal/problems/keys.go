package problems

import (
	"math/bits"
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var keys = grid.Define(grid.Problem{
	Name: "keys", MinSide: 1, MaxSide: 50, Failure: "-1",
	Family: grid.Fetching, Lesson: 9,
}, grid.Rules{Solve: search.Fetch})

var boj1194 = declare(grid.Spelling{Problem: keys, Judge: "BOJ", Number: "1194", MaxCells: 250 * 250, Limits: limits(2, 128)}, grid.Details{Title: "달이 차오른다, 가자.", EnglishTitle: "The Moon Is Rising, Let's Go"},
	corridors, grid.One('0', grid.Start), grid.Some('1', grid.Exit), grid.Any("abcdef", grid.Key), grid.Any("ABCDEF", grid.Door))

const (
	visitedIgnoresKeys = "visited_ignores_keys"
	visitedCountsKeys  = "visited_counts_keys"
	firstExitOnly      = "first_exit_only"
	lastExitOnly       = "last_exit_only"
	secondPickUpDrops  = "second_pickup_drops"
)

var keysKit = kit.Kit{
	Spellings: []*grid.Spelling{boj1194},
	Nicknames: []string{"열쇠", "달이 차오른다", "달차가", "keys and doors"},
	Reference: referenceKeys,
	Mistakes: []kit.Mistake{
		{Name: visitedIgnoresKeys, AnyOrder: true}, {Name: visitedCountsKeys, AnyOrder: true}, {Name: startIsWall},
		{Name: firstExitOnly}, {Name: lastExitOnly}, {Name: secondPickUpDrops},
	},
	MaxCells: 50 * 50,
	Example:  "a..0.A.b ####.### 1.B..###",
	Traps: []kit.Trap{
		{Name: "key_in_dead_end", Rows: "0.A1 #.## #a## ####"},
		{Name: "back_over_start", Rows: "a0A ##1 ###"},
		{Name: "wrong_key_first", Rows: "0a.B1 .#.## .b.## ##### #####"},
		{Name: "first_exit_nearer", Rows: "1.0 ##. 1.."},
		{Name: "last_exit_nearer", Rows: "1.. ##. 1.0"},
		{Name: "same_key_twice", Rows: "0aa ##A ##1"},
		{Name: "door_without_key", Rows: "0bA ##. ##1"},
		{Name: "six_keys", Rows: "0abcd ####e BCDEf A#### F1###"},
		{Name: "wide", Rows: "0a.A1 #####"},
		{Name: "tall", Rows: "0# f# .# F# 1#"},
	},
	Random: randomKeys,
	Twist:  kit.Matters(grid.Door),
	Room: func(s *kit.Sketch) { // every set of keys, in every cell
		for i := range 6 {
			s.Set(kit.At(1+i/3*2, 1+i%3*2), 'a'+byte(i))
			s.Set(kit.At(s.Rows-1, s.Cols-2-i), 'A'+byte(i))
		}
		s.Fill(kit.At(s.Rows-2, s.Cols-7), kit.At(s.Rows-2, s.Cols), '#')
		s.Set(kit.At(0, 0), '0')
		s.Set(s.Last(), '1')
	},
	Shapes: []kit.Shape{{Name: "snake", Draw: shuttle}},
}

// shuttle is a corridor in which each key lies at the far end from its door.
func shuttle(s *kit.Sketch) {
	end := s.Snake()
	for i, symbol := range []byte("1FeDcBa0") {
		s.Set(kit.At(1, 1+i), symbol)
	}
	inward := kit.At(0, 1)
	if end.Col > 0 {
		inward.Col = -1
	}
	for _, symbol := range []byte("fEdCbA") {
		s.Set(end, symbol)
		end = end.Plus(inward)
	}
}

func referenceKeys(p *kit.Program) string {
	exits := p.Input.Find(p.Spelling.Exit)
	switch {
	case p.Makes(firstExitOnly):
		exits = exits[:1]
	case p.Makes(lastExitOnly):
		exits = exits[len(exits)-1:]
	}
	for s, time := range walk(p, carryKeys(p)) {
		if p.At(s.Point) == p.Spelling.Exit && slices.Contains(exits, s.Point) {
			return p.Verdict(time)
		}
	}
	return p.Verdict(kit.Never)
}

// carryKeys is the move that carries a bit for each key.
func carryKeys(p *kit.Program) kit.Move {
	return func(s kit.State, step kit.Point, _ int) (kit.State, bool) {
		s.Point = s.Plus(step)
		switch cell := p.At(s.Point); p.Spelling.Role(cell) {
		case grid.Key:
			if !p.Makes(secondPickUpDrops) {
				s.Carried &^= 1 << (cell - 'a')
			}
			s.Carried ^= 1 << (cell - 'a')
		case grid.Door:
			if s.Carried&(1<<(cell-'A')) == 0 {
				return s, false
			}
		default:
			if !p.Open(s.Point) || cell == p.Spelling.Start && p.Makes(startIsWall) {
				return s, false
			}
		}
		switch s.Layer = s.Carried; {
		case p.Makes(visitedIgnoresKeys):
			s.Layer = 0
		case p.Makes(visitedCountsKeys):
			s.Layer = bits.OnesCount(uint(s.Carried))
		}
		return s, true
	}
}

// randomKeys puts doors on a shortest route, and most keys where they can be
// reached before their door.
func randomKeys(s *kit.Sketch) {
	s.LayMaze()
	exit, _ := s.PlaceEnds('0', '1')
	start := s.Find('0')[0]
	s.Connect(exit, start)
	out, back := s.Distances(start, '#'), s.Distances(exit, '#')
	place := func(symbol byte, fits func(kit.Point) bool) {
		if cells := slices.DeleteFunc(s.Find('.'), func(c kit.Point) bool { return !fits(c) }); len(cells) > 0 {
			s.Set(cells[s.Rand.IntN(len(cells))], symbol)
		}
	}
	for range s.Pick(1, 1, 2, 2, 3, 6) + len(s.Cells)/200 {
		letter := byte(s.Rand.IntN(6))
		place('A'+letter, func(c kit.Point) bool { return out.At(c)+back.At(c) == out.At(exit) })
		before, anywhere := s.Distances(start, 'A'+letter, '#'), s.Chance(150)
		for range s.Pick(0, 1, 1, 1, 1, 1, 1, 2) {
			place('a'+letter, func(c kit.Point) bool { return anywhere || before.At(c) != kit.Never })
		}
	}
	for range s.Pick(0, 0, 1, 2) {
		place('1', func(c kit.Point) bool { return 2*out.At(c) > out.At(exit) || out.At(c) == kit.Never })
	}
}
