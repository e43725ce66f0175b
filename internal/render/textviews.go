package render

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/internal/frames"
	"mazebot/solver"
)

// A textView shows a search in text, in place of the overlay.
type textView struct {
	parts     []Part
	omissions []Part         // lines that say what was left out for its size
	tables    []frames.Table // the tables in the parts, if there are any
}

// textViews holds the function that writes each view in text. Such a function
// returns false if the grid is too large for its view.
var textViews = map[View]func(catalog.Language, *solver.Result) (textView, bool){
	StepsView: stepsView,
	TimesView: timesView,
}

// maxViewBytes bounds the grids of a view, and leaves room in a file for their captions.
const maxViewBytes = maxFileBytes - 16<<10

func roundCaption(terms *catalog.Terms, round int) string {
	return terms.Say(catalog.Frame{Terms: terms, Round: catalog.Count(round)})
}

// timesView shows tables of arrival times, with as many of their rows as fit a file.
func timesView(lang catalog.Language, result *solver.Result) (textView, bool) {
	tables, omittedTables := frames.Tables(result)
	bytesPerRow := 0
	for _, table := range tables {
		bytesPerRow += table.RowSize()
	}
	allRows := tables[0].Maze.Rows()
	rows := min(maxViewBytes/bytesPerRow, allRows)
	if rows == 0 {
		return textView{}, false
	}

	terms := lang.Terms(result.Maze.Spelling())
	parts := []Part{Styled(terms.Text("runner_times"))}
	for _, table := range tables {
		switch {
		case table.Hazard:
			parts = append(parts, Styled(terms.Text("hazard_times")))
		case table.Panel != nil:
			parts = append(parts, Styled(sayFact(lang, result.Maze.Spelling(), *table.Panel)))
		case table.State != nil:
			parts = append(parts, stateCaption(terms, table.State))
		}
		parts = append(parts, Part{Code: table.Text(rows)})
	}
	omissions := slices.Concat(
		omission(lang, catalog.States, len(tables), len(tables)+omittedTables),
		omission(lang, catalog.TableRows, rows, allRows),
	)
	return textView{parts: parts, omissions: omissions, tables: tables}, true
}

// stateCaption names the state that a table is for, such as the walls broken so far.
func stateCaption(terms *catalog.Terms, state *solver.Layer) Part {
	return Styled(terms.Say(catalog.State{Walls: catalog.Count(state.Broken), Held: spacedSymbols(state.Held)}))
}

// omission returns a line that says how many of some items a view shows, or
// nothing if it shows them all.
func omission(lang catalog.Language, items catalog.Excerpted, shown, total int) []Part {
	if shown == total {
		return nil
	}
	return []Part{Line(lang, catalog.Excerpt{Of: items, Shown: shown, Total: total})}
}
