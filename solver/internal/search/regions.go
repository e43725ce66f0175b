package search

import "mazebot/internal/grid"

// A Region is a group of Filled cells that hold the same symbol, and are joined by their sides.
type Region struct {
	Size   int32
	Letter byte // by which it is drawn
}

// Regions finds a board's regions, in reading order. The solution's Time is their
// number, and its Runner times are each cell's region. Its rounds are those of a
// breadth-first search of one region after another.
func Regions(b *grid.Board) (*grid.Solution, []Region) {
	letters := grid.UnusedLetters(b.Spelling, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuwxyz")
	found := &grid.Regions{Number: make(grid.Times, len(b.Cells))}
	rounds := make(grid.Times, len(b.Cells))
	offsets := b.Offsets()
	var regions []Region
	var queue []int32
	nextRound := 0
	for first := range len(b.Cells) {
		symbol := b.Cells[first]
		if found.Number[first] != 0 || b.Spelling.Role(symbol) != grid.Filled {
			continue
		}
		number := len(regions) + 1
		var touches [128]bool // the letters of the earlier regions beside this one
		found.Number.Set(first, number)
		rounds.Set(first, nextRound)
		queue = append(queue[:0], int32(first))
		for head := 0; head < len(queue); head++ {
			from := int(queue[head])
			nextRound = rounds.At(from) + 1
			for _, offset := range &offsets {
				at := from + offset
				switch {
				case !b.Inside(at):
				case b.Cells[at] != symbol:
					touches[found.LetterAt(at)] = true
				case found.Number[at] == 0:
					found.Number.Set(at, number)
					rounds.Set(at, nextRound)
					queue = appendDoubling(queue, int32(at))
				}
			}
		}

		choice := len(regions)
		for tries := len(letters); tries > 0 && touches[letters[choice%len(letters)]]; tries-- {
			choice++
		}
		letter := letters[choice%len(letters)]
		found.Letters = appendDoubling(found.Letters, letter)
		regions = appendDoubling(regions, Region{Size: int32(len(queue)), Letter: letter})
	}

	s := &grid.Solution{Trace: grid.Trace{Runner: found.Number, Round: rounds, Regions: found}}
	s.Result.Time = len(regions)
	return s, regions
}
