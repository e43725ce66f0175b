package main

import (
	"encoding/json"
	"strings"

	"mazebot/internal/grid"
	"mazebot/internal/render"
	"mazebot/solver"
)

// A mazeJSON is one line of "solve --json". Its fields are a promise to users.
type mazeJSON struct {
	Kind     string   `json:"kind"`
	Rows     int      `json:"rows"`
	Cols     int      `json:"cols"`
	Verdict  string   `json:"verdict"`
	Escaped  bool     `json:"escaped"`
	Time     *int     `json:"time"`
	Path     [][2]int `json:"path"`
	Overlay  []string `json:"overlay"`
	Warnings []string `json:"warnings"`
	Source   string   `json:"source"`
	Output   string   `json:"output"`
}

// printJSON solves a maze and prints its line of JSON.
func (s *solveRun) printJSON(file *mazeFile, found solver.Found) {
	maze := found.Maze
	result := maze.Solve()
	line := mazeJSON{
		Kind:     maze.Spelling().Problem.Name,
		Rows:     grid.BoardOf(maze).LayerRows(),
		Cols:     maze.Cols(),
		Verdict:  result.Verdict,
		Escaped:  result.Outcome == solver.Escaped,
		Path:     [][2]int{}, // an empty list, and not null
		Overlay:  strings.Split(result.Overlay(), "\n"),
		Warnings: []string{},
		Source:   render.JudgeAndNumber(maze.Spelling()),
		Output:   result.Output(),
	}
	if !maze.Spelling().Problem.Routed {
		line.Verdict = strings.ReplaceAll(line.Output, "\n", " ")
	}
	if line.Escaped {
		line.Time = &result.Time
	}
	for _, cell := range result.Path() {
		line.Path = append(line.Path, [2]int{cell.Row, cell.Col})
	}
	for _, remark := range render.Remarks(s.languageOf(file), found) {
		line.Warnings = append(line.Warnings, render.PlainText(remark))
	}
	encoder := json.NewEncoder(s.terminal.out)
	encoder.SetEscapeHTML(false) // so that the overlay's arrows stay readable
	_ = encoder.Encode(line)     // a failed write shows when the output is flushed
}
