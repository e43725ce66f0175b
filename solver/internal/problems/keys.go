package problems

import (
	"math/bits"
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var keys = grid.Define(grid.Problem{
	Name:    "keys",
	MinSide: 1,
	MaxSide: 50,
	Failure: "-1",
	Family:  grid.Fetching,
}, grid.Rules{
	Solve: search.Fetch,
})

var boj1194 = declare(
	grid.Spelling{
		Problem:  keys,
		Judge:    "BOJ",
		Number:   "1194",
		MaxCells: 250 * 250,
		Limits:   limits(2, 128),
	},
	grid.Details{
		Title:        "달이 차오른다, 가자.",
		EnglishTitle: "The Moon Is Rising, Let's Go",
		Nicknames:    []string{"열쇠", "달이 차오른다", "달차가", "keys and doors"},
	},
	hashesAndDots,
	grid.One('0', grid.Start),
	grid.Some('1', grid.Exit),
	grid.Any("abcdef", grid.Key),
	grid.Any("ABCDEF", grid.Door),
)

const (
	visitedIgnoresKeys = "visited_ignores_keys"
	visitedCountsKeys  = "visited_counts_keys"
	firstExitOnly      = "first_exit_only"
	lastExitOnly       = "last_exit_only"
	secondPickUpDrops  = "second_pickup_drops"
)

var keysKit = kit.Kit{
	Spellings: []*grid.Spelling{boj1194},
	Reference: referenceKeys,
	Mistakes: []kit.Mistake{
		{Name: visitedIgnoresKeys, OrderDependent: true},
		{Name: visitedCountsKeys, OrderDependent: true},
		{Name: startIsWall},
		{Name: firstExitOnly},
		{Name: lastExitOnly},
		{Name: secondPickUpDrops},
	},
	MaxCells: 50 * 50,
	Examples: []string{"a..0.A.b ####.### 1.B..###"},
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
	Random:      randomKeys,
	Instructive: kit.RoleMatters(grid.Door),
	OpenGrid: func(b *kit.Builder) { // the search reaches every cell with every set of keys
		for i := range 6 {
			b.Set(kit.At(1+i/3*2, 1+i%3*2), 'a'+byte(i))
			b.Set(kit.At(b.Rows-1, b.Cols-2-i), 'A'+byte(i))
		}
		b.Fill(kit.At(b.Rows-2, b.Cols-7), kit.At(b.Rows-2, b.Cols), '#')
		b.Set(kit.At(0, 0), '0')
		b.Set(b.Last(), '1')
	},
	WorstCases: []kit.Shape{{Name: "snake", Draw: keysFarFromDoors}},
}

// keysFarFromDoors draws a corridor in which each key lies at the far end from its door.
func keysFarFromDoors(b *kit.Builder) {
	end := b.Snake()
	for i, symbol := range []byte("1FeDcBa0") {
		b.Set(kit.At(1, 1+i), symbol)
	}
	inward := kit.At(0, 1)
	if end.Col > 0 {
		inward.Col = -1
	}
	for _, symbol := range []byte("fEdCbA") {
		b.Set(end, symbol)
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
	for s, time := range searchFromStart(p, carryKeys(p)) {
		if p.At(s.Cell) == p.Spelling.Exit && slices.Contains(exits, s.Cell) {
			return p.Verdict(time)
		}
	}
	return p.Verdict(kit.Never)
}

// carryKeys returns the move that keeps a bit for each key in the state's Value.
func carryKeys(p *kit.Program) kit.Move {
	return func(s kit.State, step kit.Point, _ int) (kit.State, bool) {
		s.Cell = s.Cell.Plus(step)
		cell := p.At(s.Cell)
		switch p.Spelling.Role(cell) {
		case grid.Key:
			if p.Makes(secondPickUpDrops) {
				s.Value ^= 1 << (cell - 'a')
			} else {
				s.Value |= 1 << (cell - 'a')
			}
		case grid.Door:
			if s.Value&(1<<(cell-'A')) == 0 {
				return s, false
			}
		default:
			if !p.Open(s.Cell) || cell == p.Spelling.Start && p.Makes(startIsWall) {
				return s, false
			}
		}
		switch {
		case p.Makes(visitedIgnoresKeys):
			s.Layer = 0
		case p.Makes(visitedCountsKeys):
			s.Layer = bits.OnesCount(uint(s.Value))
		default:
			s.Layer = s.Value
		}
		return s, true
	}
}

// randomKeys puts doors on a shortest route, and most keys where they can be
// reached before their door.
func randomKeys(b *kit.Builder) {
	b.DenseWalls()
	exit, _ := b.PlaceEnds('0', '1')
	start := b.Find('0')[0]
	b.Connect(exit, start)
	fromStart := b.Distances(start, '#')
	fromExit := b.Distances(exit, '#')
	place := func(symbol byte, fits func(kit.Point) bool) {
		cells := slices.DeleteFunc(b.Find('.'), func(c kit.Point) bool { return !fits(c) })
		if len(cells) > 0 {
			b.Set(cells[b.Rand.IntN(len(cells))], symbol)
		}
	}
	for range b.Pick(1, 1, 2, 2, 3, 6) + len(b.Cells)/200 {
		letter := byte(b.Rand.IntN(6))
		place('A'+letter, func(c kit.Point) bool { return fromStart.At(c)+fromExit.At(c) == fromStart.At(exit) })
		beforeDoor := b.Distances(start, 'A'+letter, '#')
		anywhere := b.Chance(150)
		for range b.Pick(0, 1, 1, 1, 1, 1, 1, 2) {
			place('a'+letter, func(c kit.Point) bool { return anywhere || beforeDoor.At(c) != kit.Never })
		}
	}
	for range b.Pick(0, 0, 1, 2) {
		place('1', func(c kit.Point) bool { return 2*fromStart.At(c) > fromStart.At(exit) || fromStart.At(c) == kit.Never })
	}
}
