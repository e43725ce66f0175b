package frames

import (
	"slices"
	"strconv"
	"strings"

	"mazebot/internal/grid"
	"mazebot/solver"
)

// A Table is one kind of arrival time for every cell.
type Table struct {
	Time    func(solver.Cell) int // solver.Never for a cell that is not reached
	Longest int                   // the greatest time

	Hazard bool          // the times are the hazard's
	State  *solver.Layer // the runner's state, if there are several
	Panel  *grid.Fact    // the caption of its panel, if there are several

	Maze *solver.Maze // that panel's
}

// maxStates is the most tables of the runner's times: one for each number of
// broken walls that any judge allows.
const maxStates = 11

// Tables returns, for each panel of a search, a table of the runner's times in each of
// its states, and then one of the hazard's if it spreads. Past maxStates it keeps only
// the relevant states, and returns how many it leaves out.
func Tables(r *solver.Result) (tables []Table, omitted int) {
	for _, panel := range grid.SearchPanels(r) {
		inPanel, omittedStates := panelTables(panel.Result)
		for _, table := range inPanel {
			table.Panel = panel.Caption
			table.Maze = panel.Result.Maze
			table.Longest = table.longestTime()
			tables = append(tables, table)
		}
		omitted += omittedStates
	}
	return tables, omitted
}

func panelTables(r *solver.Result) (tables []Table, omitted int) {
	layers, omitted := r.Layers()
	states := len(layers) + omitted
	if len(layers) > maxStates && r.Maze.Spelling().Problem.Family == solver.Fetching {
		layers = slices.DeleteFunc(slices.Clone(layers), func(l solver.Layer) bool { return !isRelevant(r, l) })
	}
	layers = layers[:min(len(layers), maxStates)]
	for _, l := range layers {
		if states == 1 {
			tables = append(tables, Table{Time: r.RunnerTime})
		} else {
			tables = append(tables, Table{Time: l.Time, State: &l})
		}
	}
	if r.Spreads() {
		tables = append(tables, Table{Time: r.HazardTime, Hazard: true})
	}
	return tables, states - len(layers)
}

// isRelevant reports whether the route passes through a state. With no route, the
// relevant states are the one with no keys and the one with the most.
func isRelevant(r *solver.Result, l solver.Layer) bool {
	if r.Outcome != solver.Escaped {
		return l.Held == "" || l.Held == r.Held
	}
	// Each leg but the last ends at a key, so the state must hold the keys of the first legs.
	if len(l.Held) >= len(r.Legs) {
		return false
	}
	for _, leg := range r.Legs[:len(l.Held)] {
		if strings.IndexByte(l.Held, leg.Symbol) < 0 {
			return false
		}
	}
	return true
}

func (t Table) longestTime() int {
	m := t.Maze
	longest := 0
	for row := 1; row <= m.Rows(); row++ {
		for col := 1; col <= m.Cols(); col++ {
			longest = max(longest, t.Time(solver.Cell{Row: row, Col: col}))
		}
	}
	return longest
}

// Digits returns the width of a column, without the space before it.
func (t Table) Digits() int { return len(strconv.Itoa(t.Longest)) }

// RowSize returns the bytes in one row of the table, with its newline.
func (t Table) RowSize() int { return t.Maze.Cols() * (t.Digits() + 1) }

// Text draws the first rows of the table. A cell with no time keeps its symbol
// if it is a wall, a hazard or a door, and is otherwise a dash.
func (t Table) Text(rows int) string {
	s := t.Maze.Spelling()
	width := t.Digits() + 1
	var untimed [256]byte // what each symbol is shown as, in a cell with no time
	for _, symbol := range s.Legend() {
		switch symbol.Role {
		case solver.Wall, solver.Hazard, solver.Door:
			untimed[symbol.Char] = grid.GroundSymbol(s, symbol.Char)
		default:
			untimed[symbol.Char] = '-'
		}
	}

	var out strings.Builder
	out.Grow(rows * t.RowSize())
	blank := strings.Repeat(" ", t.RowSize()-1) + "\n"
	line := make([]byte, len(blank))
	for row := 1; row <= rows; row++ {
		copy(line, blank)
		for i, symbol := range []byte(t.Maze.Row(row)) {
			last := (i+1)*width - 2
			if time := t.Time(solver.Cell{Row: row, Col: i + 1}); time == solver.Never {
				line[last] = untimed[symbol]
			} else {
				writeRightAligned(line[:last+1], time)
			}
		}
		out.Write(line)
	}
	return strings.TrimSuffix(out.String(), "\n")
}

// writeRightAligned writes a number over the end of a line.
func writeRightAligned(line []byte, number int) {
	for at := len(line) - 1; ; at-- {
		line[at] = '0' + byte(number%10)
		number /= 10
		if number == 0 {
			return
		}
	}
}
