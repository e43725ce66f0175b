package hunt

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/problems"
)

// A Mistake identifies an error that people make in solving a problem.
type Mistake string

// The outputs that stand for a missing one.
const (
	Crash    = kit.Crash
	Timeout  = kit.Timeout // also for a program that runs out of memory
	NoOutput = kit.NoOutput
)

// Mistakes returns the known mistakes in a problem, roughly the commonest first.
func Mistakes(s *solver.Spelling) []Mistake { return names(problems.KitOf(s).MistakesIn(s)...) }

func names(mistakes ...kit.Mistake) (names []Mistake) {
	for _, m := range mistakes {
		names = append(names, Mistake(m.Name))
	}
	return names
}

const (
	// maxStates is the most cells, times states, on which the mistakes' models are run at all.
	maxStates = 2_100_000
	// maxCellsForCombinations is the most cells on which they are also run in pairs,
	// and in every order of the directions.
	maxCellsForCombinations = 1000
)

// Diagnose returns each known mistake that would give exactly these outputs,
// one for each maze, ignoring their case. If none would alone, and several are
// wrong, it returns the pairs that would. It reports false if a maze is too large
// to try them on. An output with a route may stop after any of its tokens.
//
// Small mazes that the program has passed rule out the mistakes that fail them.
// If there are any, the other mazes are taken to have been one input.
func Diagnose(mazes []*solver.Maze, outputs []string, passed ...*solver.Maze) (matches [][]Mistake, tried bool) {
	s := mazes[0].Spelling()
	k := problems.KitOf(s)
	if tooLargeToModel(k, mazes) {
		return nil, false
	}
	e := newEvidence(k, mazes, outputs, passed)
	known := k.MistakesIn(s)
	for _, m := range known {
		if e.couldResultFrom(m) && slices.ContainsFunc(m.Models(), func(m kit.Mistake) bool { return e.fits(m) }) {
			matches = append(matches, names(m))
		}
	}
	if matches != nil {
		return matches, true
	}

	// State left over from one maze can do anything to the next, so that mistake has no model.
	onlyLaterMazesFail := len(e.wrong) > 0 && e.wrong[0].maze != mazes[0]
	if s.MaxCount > 0 && len(passed) > 0 && onlyLaterMazesFail {
		return [][]Mistake{{kit.StaleState}}, true
	}
	if len(e.wrong) > 1 && e.cells <= maxCellsForCombinations {
		small := slices.DeleteFunc(known, func(m kit.Mistake) bool { return m.NeedsLarge() })
		return e.fittingPairs(small), true
	}
	return nil, true
}

// tooLargeToModel reports whether running a kit's reference solution on mazes would take too long.
func tooLargeToModel(k *kit.Kit, mazes []*solver.Maze) bool {
	states := 0
	for _, m := range grid.Cases(mazes...) {
		if max(grid.BoardOf(m).LayerRows(), m.Cols()) > m.Spelling().MaxSide {
			return true
		}
		states += m.Rows() * m.Cols() * (m.K() + 1)
	}
	return states > cmp.Or(k.MaxCells, maxStates)
}

// evidence is what a program printed for some mazes.
type evidence struct {
	kit   *kit.Kit
	all   []observation
	wrong []observation
	cells int // in the mazes, not counting those that were only reported as passed
}

// An observation is what a program printed for one maze.
type observation struct {
	maze   *solver.Maze
	tokens []string // nil for a maze that was only reported as passed
	right  bool
	// followsOn is set if the maze came after the last observation's, in the same input.
	followsOn bool
}

func newEvidence(k *kit.Kit, mazes []*solver.Maze, outputs []string, passed []*solver.Maze) *evidence {
	e := &evidence{kit: k}
	for _, m := range passed { // these come first, since they are small and rule a mistake out quickly
		e.all = append(e.all, observation{maze: m, right: true})
	}
	for i, m := range mazes {
		o := observation{maze: m, tokens: strings.Fields(outputs[i])}
		o.right = solver.Check(outputs[i], m) == nil
		o.followsOn = i > 0 && grid.CaseNumber(grid.Cases(m)[0]) == grid.CaseNumber(mazes[i-1])+1
		if !o.right && !o.printed(m.Output()) {
			e.wrong = append(e.wrong, o)
		}
		e.all = append(e.all, o)
		for _, c := range grid.Cases(m) {
			e.cells += c.Rows() * c.Cols()
		}
	}
	return e
}

// couldResultFrom is a quick test that saves running the model of a mistake that
// cannot have made the outputs wrong.
func (e *evidence) couldResultFrom(m kit.Mistake) bool {
	if m.Name == kit.StaleState {
		return false
	}
	for _, o := range e.wrong {
		if m.NeedsNonSquare && o.maze.Rows() == o.maze.Cols() {
			return false
		}
		// Any mistake can crash, but only a slow one times out, and a slow one does nothing else.
		if !o.printed(Crash) && o.printed(Timeout) != m.Slow {
			return false
		}
	}
	return true
}

// fits reports whether a program with these mistakes would give every output.
func (e *evidence) fits(mistakes ...kit.Mistake) bool {
	return slices.ContainsFunc(e.ordersFor(mistakes), func(order kit.Order) bool { return e.fitsInOrder(order, mistakes) })
}

// ordersFor returns the orders of the moves in which a program with these mistakes is worth running.
func (e *evidence) ordersFor(mistakes []kit.Mistake) (orders []kit.Order) {
	stepsMatter := e.kit.Spellings[0].Problem.Routed ||
		slices.ContainsFunc(mistakes, func(m kit.Mistake) bool { return m.OrderDependent })
	hasLaterCase := slices.ContainsFunc(e.wrong, func(o observation) bool { return grid.CaseNumber(o.maze) > 1 })
	jumpsMatter := hasLaterCase && slices.ContainsFunc(mistakes, func(m kit.Mistake) bool { return m.JumpDependent })
	isSmall := e.cells <= maxCellsForCombinations
	switch {
	case stepsMatter && isSmall:
		for _, steps := range stepOrders {
			orders = append(orders, kit.Order{Steps: steps, Jumps: kit.Jumps()})
		}
	case jumpsMatter && isSmall:
		for _, jumps := range kit.JumpOrders() {
			orders = append(orders, kit.Order{Steps: kit.Steps, Jumps: jumps})
		}
	default:
		orders = append(orders, kit.Order{Steps: kit.Steps, Jumps: kit.Jumps()})
	}
	return orders
}

// fitsInOrder is fits for a program that tries its moves in one order.
func (e *evidence) fitsInOrder(order kit.Order, mistakes []kit.Mistake) bool {
	var run *kit.Run
	for _, o := range e.all {
		if !o.followsOn {
			run = e.kit.Start(order, mistakes...)
		}
		if !o.agreesWith(run.Predict(o.maze)) {
			return false
		}
	}
	return true
}

func (e *evidence) fittingPairs(known []kit.Mistake) (matches [][]Mistake) {
	for i, first := range known {
		for _, second := range known[i+1:] {
			if e.fits(first, second) {
				matches = append(matches, names(first, second))
			}
		}
	}
	return matches
}

// agreesWith reports whether the program could have behaved as predicted.
func (o *observation) agreesWith(p kit.Prediction) bool {
	s := o.maze.Spelling()
	switch {
	case s.Solvable && s.Problem.Failure != "" && p.Output == s.Problem.Failure:
		// This judge has no output for a failure, so a program that finds no route prints anything.
		return o.isImpossibleAnswer()
	case o.printed(p.Output):
		return true
	case p.MayCrash && o.printed(Crash), p.MayOverrun && o.printed(Timeout):
		return true
	default:
		return o.right && solver.Check(p.Output, o.maze) == nil
	}
}

// printed reports whether the program printed an output or, if that has a route, the first tokens of it.
func (o *observation) printed(output string) bool {
	tokens := strings.Fields(output)
	if o.maze.Spelling().Problem.Routed {
		tokens = tokens[:min(len(o.tokens), len(tokens))]
	}
	return len(o.tokens) > 0 && slices.EqualFunc(o.tokens, tokens, strings.EqualFold)
}

// isImpossibleAnswer reports whether the program printed what no route could score,
// such as its "infinity".
func (o *observation) isImpossibleAnswer() bool {
	n, err := strconv.Atoi(strings.Join(o.tokens, " "))
	return !o.right && (err != nil || n <= 0 || n > o.maze.Rows()*o.maze.Cols())
}

// stepOrders is every order in which a program can try the four directions.
var stepOrders = func() [][4]kit.Point {
	all := [][4]kit.Point{kit.Steps}
	for i := range kit.Steps {
		for _, order := range all {
			for j := range i {
				swapped := order
				swapped[i], swapped[j] = order[j], order[i]
				all = append(all, swapped)
			}
		}
	}
	return all
}()
