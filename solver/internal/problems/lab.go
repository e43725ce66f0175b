package problems

import (
	"bytes"
	"math/bits"
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var lab = grid.Define(grid.Problem{
	Name:    "lab",
	MinSide: 3,
	MaxSide: 8,
	Family:  grid.Spreading,
	Goal:    grid.NoGoal,
}, grid.Rules{Solve: solveLab})

const virus = '2'

var boj14502 = declare(
	grid.Spelling{
		Problem:  lab,
		Judge:    "BOJ",
		Number:   "14502",
		MaxCells: 64, // a bit for each in one word; the work grows with the fourth power of the cells
		Solvable: true,
		Limits:   limits(2, 512),
	},
	grid.Details{
		Title:        "연구소",
		EnglishTitle: "Laboratory",
		Format:       &grid.Format{Header: [][]grid.Field{{grid.Rows, grid.Cols}}, Cells: grid.Spaced},
		Promises: []grid.Promise{
			{Key: "room_for_walls", Required: true, Holds: func(b *grid.Board) bool { return b.Count('0') >= 3 }},
			{Key: "few_viruses", Holds: func(b *grid.Board) bool { return 2 <= b.Count(virus) && b.Count(virus) <= 10 }},
		},
	},
	grid.Any("0", grid.Floor),
	grid.Any("1", grid.Wall),
	grid.Any("2", grid.Start),
)

// solveLab builds the best three walls, and shows how the viruses then spread.
func solveLab(b *grid.Board) *grid.Solution {
	walls, safe := bestWalls(b)
	cells := []byte(b.Cells)
	for _, c := range walls {
		cells[b.Index(c)] = b.Spelling.Wall
	}
	walled := *b
	walled.Cells = string(cells)

	s := search.Spread(&walled)
	s.Result.Time = safe
	infected := b.Count(b.Spelling.Floor) - len(walls) - safe
	s.Trace.Reason = &grid.Fact{Key: "walled", Cells: walls, Numbers: map[string]int{"safe": safe, "infected": infected}}
	isNewWall := func(at int) bool { return cells[at] != b.Cells[at] }
	isSafe := func(at int) bool { return cells[at] == b.Spelling.Floor && s.Trace.Runner.At(at) == grid.Never }
	s.Trace.Highlights = []grid.Highlight{
		{Key: "legend_built", Mark: '*', Colour: grid.Blue, Has: isNewWall, BeforeSearch: true},
		{Key: "legend_safe", Mark: 's', Colour: grid.Green, Has: isSafe},
	}
	return s
}

// bestWalls tries every three empty cells, and returns the first three that leave the
// most cells safe. A set of cells is a word, with a bit for each in reading order.
func bestWalls(b *grid.Board) (walls []grid.Cell, safe int) {
	var empty, viruses, notFirstColumn, notLastColumn uint64
	var candidates []uint64
	for i := range b.Rows * b.Cols {
		bit := uint64(1) << i
		switch b.Row(i / b.Cols)[i%b.Cols] {
		case b.Spelling.Floor:
			empty |= bit
			candidates = append(candidates, bit)
		case virus:
			viruses |= bit
		}
		if i%b.Cols != 0 {
			notFirstColumn |= bit
		}
		if i%b.Cols != b.Cols-1 {
			notLastColumn |= bit
		}
	}
	safeAmong := func(free uint64) int {
		for front := viruses; front != 0; free &^= front {
			front = (front<<b.Cols | front>>b.Cols | front&notLastColumn<<1 | front&notFirstColumn>>1) & free
		}
		return bits.OnesCount64(free)
	}

	var best uint64
	safe = -1
	for i, first := range candidates {
		for j, second := range candidates[i+1:] {
			for _, third := range candidates[i+j+2:] {
				built := first | second | third
				if count := safeAmong(empty &^ built); count > safe {
					best = built
					safe = count
				}
			}
		}
	}
	for ; best != 0; best &= best - 1 {
		i := bits.TrailingZeros64(best)
		walls = append(walls, grid.Cell{Row: i/b.Cols + 1, Col: i%b.Cols + 1})
	}
	return walls, safe
}

const (
	gridNotRestored   = "grid_not_restored"
	columnLoopResumes = "column_loop_resumes"
	fewerWallsAllowed = "fewer_walls_allowed"
	wallsBesideVirus  = "walls_beside_virus"
	firstVirusOnly    = "first_virus_only"
	everyWallOrder    = "every_wall_order"
)

var labKit = kit.Kit{
	Spellings: []*grid.Spelling{boj14502},
	Reference: referenceLab,
	Mistakes: []kit.Mistake{
		{Name: gridNotRestored},
		{Name: columnLoopResumes},
		{Name: fewerWallsAllowed},
		{Name: wallsBesideVirus},
		{Name: firstVirusOnly},
		{Name: everyWallOrder, ExposedBy: "room", Slow: true},
	},
	Except:   []string{kit.LateMarking, kit.DeepRecursion}, // 64 cells are too few for these
	Examples: []string{"....#.. .2..... ....#.. ..2.... #..##.#"},
	Traps: []kit.Trap{
		{Name: "three_empty_cells", Rows: "2#. ##. 2#."},
		{Name: "sealed_viruses", Rows: "2#.. ##.. 2#.. ##.."},
		{Name: "walls_go_left", Rows: "22. 2.. ..."},
		{Name: "walls_far_away", Rows: "..#.. .2... .2... ..#.. .####"},
		{Name: "viruses_apart", Rows: "2... .... .... ...2"},
		{Name: "last_cells_win", Rows: "...# .... ...2 #..2"},
		{Name: "wide", Rows: "2...... .....2. .#...#."},
		{Name: "tall", Rows: "2.. ..# ... ... .2. ..# ..."},
	},
	Random: func(b *kit.Builder) {
		b.Sprinkle('#', b.Pick(100, 200, 300, 400))
		cells := b.Rand.Perm(len(b.Cells))
		viruses := min(b.Pick(2, 2, 2, 3, 3, 4, 10), len(cells)/4)
		for _, i := range cells[:viruses] {
			b.Cells[i] = virus
		}
		for _, i := range cells[viruses:][:3] {
			b.Cells[i] = '.'
		}
	},
	Instructive: func(r *grid.Result) bool { return r.Time >= 3 && r.Rounds() >= 2 },
	OpenGrid: func(b *kit.Builder) {
		b.Set(kit.At(0, 0), virus)
		b.Set(b.Last(), virus)
	},
	WorstCases: []kit.Shape{{Name: "middle", Draw: func(b *kit.Builder) { // no three walls can enclose the viruses
		b.Fill(kit.At(b.Rows/2, b.Cols/2-1), kit.At(b.Rows/2, b.Cols/2), virus)
	}}},
}

func referenceLab(p *kit.Program) string {
	viruses := p.Input.Find(virus)
	candidates := p.Input.Find('0')
	if p.Makes(wallsBesideVirus) {
		candidates = slices.DeleteFunc(candidates, func(c kit.Point) bool {
			return !slices.ContainsFunc(p.Steps, func(step kit.Point) bool { return slices.Contains(viruses, c.Plus(step)) })
		})
	}
	if p.Makes(firstVirusOnly) {
		viruses = viruses[:1]
	}

	outbreak := newOutbreak(p, viruses)
	allowsFewer := p.Makes(fewerWallsAllowed)
	resumesColumn := p.Makes(columnLoopResumes)
	best := 0
	var build func(walls []kit.Point, from int)
	build = func(walls []kit.Point, from int) {
		if len(walls) == 3 || allowsFewer {
			best = max(best, outbreak.safeCells(walls))
		}
		for i := from; i < len(candidates) && len(walls) < 3; i++ {
			skipped := resumesColumn && len(walls) > 0 && candidates[i].Col < walls[len(walls)-1].Col
			if !skipped {
				build(append(walls, candidates[i]), i+1)
			}
		}
	}
	build(make([]kit.Point, 0, 3), 0)
	if p.Makes(everyWallOrder) {
		const costPerCell = 6 * 20 // each try is made in six orders, and a deep copy is slow
		p.AddWork(float64(costPerCell * outbreak.tries * len(p.Input.Cells)))
	}
	return p.Verdict(best)
}

// An outbreak models how a program spreads the viruses in each try. There are tens of
// thousands of tries, so it works on indexes into the input's cells.
type outbreak struct {
	input      kit.Grid
	restores   bool    // the program takes the infection back after each try
	neighbours [][]int // of each cell, by the program's bounds check
	viruses    []int
	tries      int

	room  []byte // buffers for safeCells
	queue []int
}

func newOutbreak(p *kit.Program, viruses []kit.Point) *outbreak {
	o := &outbreak{input: p.Input, restores: !p.Makes(gridNotRestored), neighbours: make([][]int, len(p.Input.Cells))}
	for _, c := range viruses {
		o.viruses = append(o.viruses, o.index(c))
	}
	for _, c := range slices.Concat(viruses, p.Input.Find('0')) {
		for _, step := range p.Steps {
			if to := c.Plus(step); p.Bounds.Has(to) && p.At(to) == '0' {
				o.neighbours[o.index(c)] = append(o.neighbours[o.index(c)], o.index(to))
			}
		}
	}
	return o
}

func (o *outbreak) index(c kit.Point) int { return c.Row*o.input.Cols + c.Col }

// safeCells builds some walls, spreads the viruses, and returns how many empty cells are left.
func (o *outbreak) safeCells(walls []kit.Point) int {
	o.tries++
	o.room = append(o.room[:0], o.input.Cells...)
	for _, c := range walls {
		o.room[o.index(c)] = '1'
	}
	o.queue = append(o.queue[:0], o.viruses...)
	for head := 0; head < len(o.queue); head++ {
		for _, at := range o.neighbours[o.queue[head]] {
			if o.room[at] == '0' {
				o.room[at] = virus
				o.queue = append(o.queue, at)
			}
		}
	}
	if !o.restores {
		for _, at := range o.queue[len(o.viruses):] {
			o.input.Cells[at] = virus
			o.viruses = append(o.viruses, at)
		}
	}
	return bytes.Count(o.room, []byte{'0'})
}
