package kit

import (
	"slices"

	"mazebot/internal/grid"
)

// A Mistake is an error that people make in solving a problem. A problem's
// [Kit.Reference] models it, by asking [Program.Makes] for its name.
type Mistake struct {
	Name      string
	SameAs    string                    // another problem's mistake whose model it shares
	Variants  []string                  // other models of it, which are reported under the same Name
	AppliesTo func(*grid.Spelling) bool // nil if it can be made in every spelling

	// ExposedBy names the worst case that exposes a mistake which no trap can, because
	// it takes a large input. The name of the [Kit.OpenGrid] is "room".
	ExposedBy string

	OrderDependent bool // what it prints depends on the order in which the directions are tried
	JumpDependent  bool // what it leaves for later cases depends on the order in which a knight's jumps are tried
	NeedsNonSquare bool // a square grid hides it
	Slow           bool // it costs time or memory, and changes no answer
}

// NeedsLarge reports whether only a large input exposes the mistake.
func (m Mistake) NeedsLarge() bool { return m.ExposedBy != "" }

// Models returns the mistake itself, and each of its variants.
func (m Mistake) Models() []Mistake {
	models := []Mistake{m}
	for _, name := range m.Variants {
		models = append(models, Mistake{Name: name, OrderDependent: m.OrderDependent, JumpDependent: m.JumpDependent})
	}
	return models
}

// The names of the mistakes that can be made in most problems.
const (
	SwappedHeader = "swapped_header"
	SwappedBounds = "swapped_bounds"
	RowsBoundBoth = "rows_bound_both"
	ColsBoundBoth = "cols_bound_both"
	SilentFailure = "silent_failure"
	LateMarking   = "late_marking"
	SlowQueue     = "slow_queue"
	DeepRecursion = "deep_recursion"
	StaleState    = "stale_state"
)

// Common lists the mistakes that can be made in most problems. [Program] models them.
var Common = []Mistake{
	// A program that swaps the header and reads cell by cell gets a grid of another
	// shape. One that reads row by row only gets the wrong bounds.
	{Name: SwappedHeader, Variants: []string{SwappedBounds}, NeedsNonSquare: true, AppliesTo: hasHeader},
	{Name: SwappedBounds, NeedsNonSquare: true, AppliesTo: hasTwoSides},
	{Name: RowsBoundBoth, NeedsNonSquare: true, AppliesTo: hasTwoSides},
	{Name: ColsBoundBoth, NeedsNonSquare: true, AppliesTo: hasTwoSides},
	{Name: SilentFailure, AppliesTo: printsFailure},
	{Name: LateMarking, ExposedBy: "room", Slow: true},
	{Name: SlowQueue, ExposedBy: "tree", Slow: true, AppliesTo: hasLongQueues},
	{Name: DeepRecursion, ExposedBy: "room", Slow: true},
	{Name: StaleState, ExposedBy: "several-most", AppliesTo: hasSeveralCases},
}

// CanFail reports whether a spelling's judge gives mazes with no way out.
func CanFail(s *grid.Spelling) bool { return !s.Solvable }

// hasTwoSides reports whether a spelling's grids are flat, and need not be square.
func hasTwoSides(s *grid.Spelling) bool {
	return !grid.FormatOf(s).Has(grid.Side) && !grid.FormatOf(s).Has(grid.Layers)
}

// hasHeader reports whether a spelling gives two sides, and then the rows.
func hasHeader(s *grid.Spelling) bool {
	format := grid.FormatOf(s)
	return hasTwoSides(s) && s.Argument == grid.NoArgument && (format == nil || format.DrawsRows())
}
func printsFailure(s *grid.Spelling) bool   { return CanFail(s) && s.Argument == grid.NoArgument }
func hasLongQueues(s *grid.Spelling) bool   { return s.MaxSide >= 1000 }
func hasSeveralCases(s *grid.Spelling) bool { return s.MaxCount > 0 }

// MistakesIn returns the mistakes that can be made in a spelling.
func (k *Kit) MistakesIn(s *grid.Spelling) []Mistake {
	all := slices.Clone(k.Mistakes)
	for _, common := range Common {
		isOwn := slices.ContainsFunc(k.Mistakes, func(m Mistake) bool { return m.Name == common.Name })
		if !isOwn && !slices.Contains(k.Except, common.Name) {
			all = append(all, common)
		}
	}
	return slices.DeleteFunc(all, func(m Mistake) bool { return m.AppliesTo != nil && !m.AppliesTo(s) })
}
