package render

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/internal/frames"
	"mazebot/internal/grid"
	"mazebot/solver"
)

// stepsView shows the search round by round, sampling the rounds of a long one. If the
// search has states, a frame has a grid for each that has been reached by then.
func stepsView(lang catalog.Language, result *solver.Result) (textView, bool) {
	states := frames.StatesOf(result)
	panels := states.Panels
	if panels == nil {
		panels = grid.SearchPanels(result)
	}
	captions := make([]string, len(panels))
	frameBytes := 0
	for i, panel := range panels {
		captions[i] = panelCaption(lang, panel)
		maze := panel.Result.Maze
		frameBytes += len(captions[i]) + (maze.Rows()+2)*(maze.Cols()+1)
		if len(panels) > 1 && maze.Cols() < phoneColumns { // it may be padded to stand beside another
			frameBytes += (maze.Rows() + 1) * phoneColumns
		}
	}
	maxFrames := maxViewBytes / frameBytes
	if maxFrames < 2 {
		return textView{}, false
	}

	terms := lang.Terms(result.Maze.Spelling())
	legend := catalog.StepsLegend{Terms: terms}
	rounds, allRounds := frames.SampleRounds(result, maxFrames)
	var parts []Part
	var cells []byte // reused, since each grid may take a megabyte
	for _, round := range rounds {
		var grids []captionedGrid
		for i, panel := range panels {
			if panel.State != nil && !panel.State.ReachedBy(round) {
				continue
			}
			cells = frames.AppendStep(cells[:0], panel.Result, round)
			legend.NoteMarks(cells)
			grids = append(grids, captionedGrid{caption: captions[i], rows: string(cells)})
		}
		parts = append(parts, Part{Code: roundCaption(terms, round) + "\n" + arrangeGrids(grids)})
	}

	heading := terms.Say(legend)
	if len(states.Panels) > 1 {
		heading += " " + lang.Text("view.states_apart")
	}
	omissions := slices.Concat(omission(lang, catalog.TextFrames, len(rounds), allRounds), omittedStates(lang, states))
	return textView{parts: append([]Part{Styled(heading)}, parts...), omissions: omissions}, true
}

// panelCaption returns a panel's caption with no markup, or "" if it has none.
func panelCaption(lang catalog.Language, panel grid.Panel) string {
	spelling := panel.Result.Maze.Spelling()
	switch {
	case panel.State != nil:
		return unstyled(stateCaption(lang.Terms(spelling), panel.State))
	case panel.Caption != nil:
		return unstyled(Styled(sayFact(lang, spelling, *panel.Caption)))
	default:
		return ""
	}
}

// omittedStates returns a line that says so if a view does not show every state apart.
func omittedStates(lang catalog.Language, states frames.States) []Part {
	switch {
	case states.Merged():
		return []Part{Line(lang, catalog.Text("view.states_merged"))}
	case states.Panels == nil:
		return nil
	default:
		return omission(lang, catalog.States, len(states.Panels), states.Reached)
	}
}
