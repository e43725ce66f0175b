package problems

import (
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var tomato = grid.Define(grid.Problem{
	Name:    "tomato",
	MinSide: 2,
	MaxSide: 1000,
	Failure: "-1",
	Family:  grid.Spreading,
	Goal:    grid.NoGoal,
}, grid.Rules{
	Solve: solveTomato,
	Judge: search.SpreadTime,
})

// The symbols. The input writes an empty cell as -1.
const (
	ripe      = '1'
	unripe    = '0'
	emptyCell = '#'
)

var someTomato = grid.Promise{
	Key:   "some_tomato",
	Holds: func(b *grid.Board) bool { return b.Count(emptyCell) < b.Rows*b.Cols },
}

var (
	boj7576 = declare(
		grid.Spelling{Problem: tomato, Judge: "BOJ", Number: "7576", Limits: limits(1, 256)},
		grid.Details{
			Title:        "토마토",
			EnglishTitle: "Tomato",
			Nicknames:    []string{"tomatoes"},
			Format: &grid.Format{
				Header:    [][]grid.Field{{grid.Cols, grid.Rows}},
				Cells:     grid.Spaced,
				WallToken: "-1",
			},
			Promises: []grid.Promise{someTomato},
			Colours:  map[byte]grid.Colour{ripe: grid.Red},
		},
		grid.Any("1", grid.Start),
		grid.Any("0", grid.Floor),
		grid.Any("#", grid.Wall),
	)
	boj7569 = declare(
		grid.Spelling{Problem: tomato, Judge: "BOJ", Number: "7569", MaxSide: 100, Limits: limits(1, 256)},
		grid.Details{
			Title:        "토마토",
			EnglishTitle: "Tomato",
			Format: &grid.Format{
				Header:    [][]grid.Field{{grid.Cols, grid.Rows, grid.Layers}},
				Cells:     grid.Spaced,
				WallToken: "-1",
				MaxLayers: 100,
			},
			Promises: []grid.Promise{someTomato},
			Colours:  map[byte]grid.Colour{ripe: grid.Red},
		},
		boj7576.Legend(),
	)
)

// solveTomato finds the day on which each tomato ripens.
func solveTomato(b *grid.Board) *grid.Solution {
	s := search.Spread(b)
	days := s.Trace.Runner
	s.Trace.Numbers = days
	neverRipens := func(at int) bool { return b.Cells[at] == unripe && days.At(at) == grid.Never }

	reason := &grid.Fact{Key: "ripened", Numbers: map[string]int{"days": s.Result.Time, "ripe": b.Count(ripe)}}
	example, never := -1, 0 // a tomato that never ripens, or else one of the last to ripen
	for at := range len(b.Cells) {
		if neverRipens(at) {
			never++
			if never == 1 {
				example = at
			}
		} else if example < 0 && days.At(at) == s.Result.Time {
			example = at
		}
	}
	if example >= 0 {
		reason.Cells = []grid.Cell{b.Cell(example % b.LayerStride())}
	}
	reason.Numbers["layer"] = 0
	if b.Depth > 1 {
		reason.Numbers["layer"] = example/b.LayerStride() + 1
	}
	if never > 0 {
		s.Result.Outcome = grid.NoWay
		s.Result.Time = 0
		s.Trace.Highlights = []grid.Highlight{{Key: "legend_never", Mark: 'x', Colour: grid.Black, Has: neverRipens}}
		reason.Key = "never_ripens"
		reason.Numbers["never"] = never
	}
	s.Trace.Reason = reason
	return s
}

const (
	firstRipeOnly     = "first_ripe_only"
	eachRipeInTurn    = "each_ripe_in_turn"
	noRipeZero        = "no_ripe_zero"
	fullBoxOnlyRipe   = "full_box_only_ripe"
	daysFromOne       = "days_from_one"
	noLayerAbove      = "no_layer_above"
	noLayerBelow      = "no_layer_below"
	layersJoined      = "layers_joined"
	layerSidesSwapped = "layer_sides_swapped"
	firstLayerChecked = "first_layer_checked"
)

func hasLayers(s *grid.Spelling) bool { return grid.FormatOf(s).Has(grid.Layers) }

var tomatoKit = kit.Kit{
	Spellings: []*grid.Spelling{boj7576, boj7569},
	Reference: referenceTomato,
	Mistakes: []kit.Mistake{
		{Name: firstRipeOnly},
		{Name: eachRipeInTurn},
		{Name: noRipeZero},
		{Name: fullBoxOnlyRipe},
		{Name: daysFromOne},
		{Name: noLayerAbove, AppliesTo: hasLayers},
		{Name: noLayerBelow, AppliesTo: hasLayers},
		{Name: layersJoined, AppliesTo: hasLayers},
		{Name: layerSidesSwapped, AppliesTo: hasLayers, NeedsNonSquare: true},
		{Name: firstLayerChecked, AppliesTo: hasLayers},
		{Name: kit.SlowQueue, ExposedBy: "crowd", Slow: true},
	},
	Examples: []string{"1.#.. ..#.. ..... | ##... .#... ....#", "1.#... ..#.#. ....#. .##..1"},
	Traps: []kit.Trap{
		{Name: "all_ripe", Rows: "11 11", Only: boj7576},
		{Name: "ripe_and_empty", Rows: "1# #1"},
		{Name: "no_ripe", Rows: ".. .#"},
		{Name: "two_ripe", Rows: "1.. ... ..1"},
		{Name: "ripe_apart", Rows: "1#1 .#. .##"},
		{Name: "sealed_tomato", Rows: "1.# .#. ###", Only: boj7576},
		{Name: "around_the_empty", Rows: "1#. .#. ...", Only: boj7576},
		{Name: "wide", Rows: "..1.. .....", Only: boj7576},
		{Name: "tall", Rows: "1# .# .# ..", Only: boj7576},
		{Name: "ripens_upwards", Rows: "1# ## | .. ##"},
		{Name: "ripens_downwards", Rows: ".. #. | 1# ##"},
		{Name: "layers_do_not_join", Rows: "## 1# | .. ##"},
		{Name: "sealed_upper_layer", Rows: "1. ## | ## #."},
		{Name: "wide", Rows: "1... ###. | #### ..#.", Only: boj7569},
		{Name: "tall", Rows: "1# .# .# | ## ## ..", Only: boj7569},
	},
	Random:      randomTomato,
	Degenerate:  isDegenerateBox,
	Instructive: kit.RoleMatters(grid.Wall),
	OpenGrid: func(b *kit.Builder) {
		stackCube(b)
		b.Set(kit.At(0, 0), ripe)
	},
	WorstCases: []kit.Shape{
		{Name: "crowd", Draw: func(b *kit.Builder) { // half a million tomatoes start in the queue
			stackCube(b)
			b.Sprinkle(ripe, 600)
		}},
		{Name: "snake", Draw: tomatoSnake},
		{Name: "sealed", Draw: func(b *kit.Builder) {
			stackCube(b)
			b.Set(kit.At(0, 0), ripe)
			b.Fill(kit.At(b.Rows-2*b.LayerRows(), b.Cols-2), b.Last(), '#')
			b.Set(b.Last(), '.')
		}},
	},
}

// stackCube makes the grid a cube, if its spelling has layers.
func stackCube(b *kit.Builder) {
	if hasLayers(b.Spelling) {
		b.Stack(min(b.Cols, 1_000_000/len(b.Cells)+1, 100))
	}
}

// tomatoSnake draws one corridor, which in a box winds through every other layer.
func tomatoSnake(b *kit.Builder) {
	start := kit.At(1, 1)
	end := b.Snake()
	b.Set(end, '.')
	stackCube(b)
	rows := b.LayerRows()
	for layer := 1; layer < b.Depth; layer += 2 {
		b.Fill(kit.At(layer*rows, 0), kit.At((layer+1)*rows-1, b.Cols), '#')
		shaft := []kit.Point{end, start}[layer/2%2]
		b.Set(shaft.Plus(kit.At(layer*rows, 0)), '.')
	}
	b.Set(start, ripe)
}

func randomTomato(b *kit.Builder) {
	if hasLayers(b.Spelling) {
		layers := b.Pick(1, 2, 2, 2, 3, 3)
		if max(b.Rows, b.Cols) > 50 {
			layers = 100
		}
		b.Stack(layers)
	}
	b.Sprinkle('#', b.Pick(0, 100, 200, 300, 400))
	first := b.AnyCell()
	b.Set(first, '.')
	for range b.Pick(0, 1, 1, 1, 2, 2, 2, 3, 3) * (1 + len(b.Cells)/2000) {
		b.Set(b.AnyCell(), ripe)
	}
	emptySealedCells := b.Chance(650)
	if !emptySealedCells {
		return
	}
	program := b.Program()
	days := program.Times(b.Find(ripe), ripen(program))
	for _, c := range b.Find('.') {
		if days.At(c) == kit.Never && c != first {
			b.Set(c, '#')
		}
	}
}

// isDegenerateBox reports whether little ripens, or a box that may have layers has only one.
func isDegenerateBox(r *grid.Result) bool {
	return littleRipens(r) || hasLayers(r.Maze.Spelling()) && grid.BoardOf(r.Maze).Depth == 1
}

// littleRipens reports whether under half of a box's cells ever hold a ripe tomato.
func littleRipens(r *grid.Result) bool {
	days := grid.TraceOf(r).Runner
	ripened := 0
	for at := range days {
		if days.At(at) != grid.Never {
			ripened++
		}
	}
	return 2*ripened < r.Maze.Rows()*r.Maze.Cols()
}

func referenceTomato(p *kit.Program) string {
	if p.Makes(layerSidesSwapped) {
		p.Input.Rows, p.Input.Cols = p.Input.Cols*p.Input.Depth, p.Input.LayerRows()
		p.Bounds = p.Input
	}
	sources := p.Input.Find(ripe)
	waiting := p.Input.Find(unripe)
	switch {
	case len(sources) == 0 && p.Makes(noRipeZero):
		return p.Verdict(0)
	case len(waiting) == 0 && len(sources) < len(p.Input.Cells) && p.Makes(fullBoxOnlyRipe):
		return p.Verdict(kit.Never)
	case p.Makes(firstRipeOnly):
		sources = sources[:min(len(sources), 1)]
	}

	days := ripeningDays(p, sources)
	last := 0
	for _, c := range waiting {
		isChecked := c.Row < p.Input.LayerRows() || !p.Makes(firstLayerChecked)
		if days.At(c) == kit.Never && isChecked {
			return p.Verdict(kit.Never)
		}
		last = max(last, days.At(c))
	}
	if p.Makes(daysFromOne) {
		last++
	}
	return p.Verdict(last)
}

// ripeningDays returns the day on which a program finds that each tomato ripens.
func ripeningDays(p *kit.Program, sources []kit.Point) kit.Table {
	move := ripen(p)
	if !p.Makes(eachRipeInTurn) {
		return p.Times(sources, move)
	}
	days := p.NewTable()
	for _, source := range sources {
		days.Set(source, 0)
		for queue := []kit.Point{source}; len(queue) > 0; queue = queue[1:] {
			for _, step := range p.Steps {
				if !p.Bounds.Has(queue[0].Plus(step)) {
					continue
				}
				to, ok := move(kit.State{Cell: queue[0]}, step, 0)
				if ok && days.At(to.Cell) == kit.Never {
					days.Set(to.Cell, days.At(queue[0])+1)
					queue = append(queue, to.Cell)
				}
			}
		}
	}
	return days
}

// ripen returns the move onto an unripe tomato. It adds the steps between layers to
// the program's: in a grid of stacked layers, those go a whole layer's rows.
func ripen(p *kit.Program) kit.Move {
	rows := p.Input.LayerRows()
	flatSteps := slices.Clip(p.Steps)
	p.Steps = flatSteps
	if p.Input.Depth > 1 && !p.Makes(noLayerAbove) {
		p.Steps = append(p.Steps, kit.At(rows, 0))
	}
	if p.Input.Depth > 1 && !p.Makes(noLayerBelow) {
		p.Steps = append(p.Steps, kit.At(-rows, 0))
	}
	return func(from kit.State, step kit.Point, _ int) (kit.State, bool) {
		to := from.Cell.Plus(step)
		leavesLayer := p.Input.Depth > 1 && to.Row/rows != from.Cell.Row/rows
		if leavesLayer && slices.Contains(flatSteps, step) && !p.Makes(layersJoined) {
			return from, false
		}
		return kit.State{Cell: to}, p.Open(to) && p.At(to) != ripe
	}
}
