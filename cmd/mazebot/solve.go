package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"mazebot/internal/catalog"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
	"mazebot/internal/respond"
	"mazebot/solver"
)

// A solveRun is one run of "mazebot solve".
type solveRun struct {
	terminal *terminal

	// The flags.
	problem     *solver.Spelling // nil unless the user named one
	judge, json bool
	view        string
	png, gif    string

	grids  int  // how many have been read, in all files
	drawn  bool // the first maze has been drawn
	status error
}

func (t *terminal) solveCommand() *cobra.Command {
	s := &solveRun{terminal: t}
	cmd := &cobra.Command{
		Use:   "solve [FILE...]",
		Short: "Answer the mazes in files, or in standard input",
		RunE:  func(_ *cobra.Command, files []string) error { return s.run(files) },
	}
	flags := cmd.Flags()
	flags.Func("kind", "read the mazes as this problem's: a `KIND` from \"mazebot problems\"", func(word string) (err error) {
		s.problem, err = kind(word)
		return err
	})
	_ = cmd.RegisterFlagCompletionFunc("kind", completeKind) // fails only for an unknown flag
	flags.BoolVar(&s.judge, "judge", false, "print only what the judge expects")
	flags.BoolVar(&s.json, "json", false, "print one JSON object for each maze")
	flags.StringVar(&s.view, "view", "", "show the search's `steps|times` in place of the overlay")
	flags.StringVar(&s.png, "png", "", "draw the first maze in this `FILE`")
	flags.StringVar(&s.gif, "gif", "", "animate the first maze in this `FILE`")
	return cmd
}

// run answers every file. A file or a maze with an error does not stop the others, but
// sets the exit status.
func (s *solveRun) run(files []string) error {
	if len(files) == 0 {
		files = []string{standardInput}
	}
	if err := s.checkFlags(files); err != nil {
		return err
	}
	for _, name := range files {
		text, err := s.terminal.read(name)
		if err != nil {
			s.status = err
			continue
		}
		file := &mazeFile{text: text}
		if len(files) > 1 {
			file.numbered = true
			file.prefix = name + ": "
		}
		s.solveFile(file)
	}
	return s.status
}

func (s *solveRun) checkFlags(files []string) error {
	view := render.View(s.view)
	switch {
	case view != render.OverlayView && view != render.StepsView && view != render.TimesView:
		return fmt.Errorf("--view takes steps or times, not %q", s.view)
	case s.judge && s.json, s.view != "" && (s.judge || s.json):
		return errors.New("--judge, --json and --view exclude one another")
	default:
		return cmp.Or(checkOverwrite(s.png, ".png", files), checkOverwrite(s.gif, ".gif", files))
	}
}

// checkOverwrite refuses to put a picture in the place of a file that may be a maze.
func checkOverwrite(path, extension string, inputs []string) error {
	existing, err := os.Stat(path)
	if err != nil || !existing.Mode().IsRegular() || existing.Size() == 0 {
		return nil
	}
	isInput := slices.ContainsFunc(inputs, func(name string) bool {
		input, err := os.Stat(name)
		return err == nil && os.SameFile(input, existing)
	})
	if isInput || !strings.EqualFold(filepath.Ext(path), extension) {
		return fmt.Errorf("the picture would overwrite %s: give it a new name that ends in %s", path, extension)
	}
	return nil
}

// A mazeFile is the text of one input.
type mazeFile struct {
	text     string
	prefix   string           // what goes before each of its warnings and errors
	numbered bool             // its mazes are some of several
	language catalog.Language // empty until it is needed
}

// languageOf returns the language for a file. It looks for Hangul only once there is
// something to say, since --judge seldom needs to know.
func (s *solveRun) languageOf(file *mazeFile) catalog.Language {
	if file.language == "" {
		file.language = catalog.Language(s.terminal.language(file.text))
	}
	return file.language
}

// solveFile streams the answers to a file's mazes. It stays one maze behind the reader,
// so that it knows whether the first one needs a number.
func (s *solveRun) solveFile(file *mazeFile) {
	const judgeSizeBytes = 3 << 20
	if s.judge && len(file.text) <= judgeSizeBytes {
		// Such a run needs a few megabytes, and a first collection would add a quarter to its time.
		previous := debug.SetGCPercent(400)
		defer debug.SetGCPercent(previous)
	}
	var previous solver.Found
	hasPrevious := false
	for found := range mazes.Stream(file.text, s.problem) {
		if hasPrevious {
			file.numbered = true
			s.solveGrid(file, previous)
		}
		previous = found
		hasPrevious = true
	}
	if hasPrevious {
		s.solveGrid(file, previous)
		return
	}
	if file.prefix != "" {
		s.terminal.warn(file.prefix)
	}
	s.status = s.terminal.showReply(respond.NoMaze(respond.Request{Language: s.languageOf(file)}))
}

// solveGrid prints the answer to one maze, or the error in a grid that is no maze.
func (s *solveRun) solveGrid(file *mazeFile, found solver.Found) {
	t := s.terminal
	s.grids++
	if found.Err != nil {
		s.warnOfRemarks(file, found)
		t.offerKinds(s.languageOf(file), found.Err.Fits())
		s.status = badInput
		return
	}
	switch {
	case s.judge:
		s.warnOfRemarks(file, found)
		t.println(found.Maze.Output())
	case s.json:
		s.warnOfRemarks(file, found)
		s.printJSON(file, found)
	default:
		number := 0
		if file.numbered {
			number = s.grids
		}
		if s.grids > 1 {
			t.println("")
		}
		t.showFor(found.Maze.Spelling(), render.Explain(s.languageOf(file), found, render.View(s.view), number)...)
	}
	if !s.drawn {
		s.drawn = true
		s.savePicture(file, found.Maze, render.PictureView, s.png)
		s.savePicture(file, found.Maze, render.AnimationView, s.gif)
	}
}

// warnOfRemarks writes a grid's error or warnings to standard error.
func (s *solveRun) warnOfRemarks(file *mazeFile, found solver.Found) {
	if found.Err == nil && len(found.Warnings) == 0 {
		return
	}
	prefix := file.prefix
	if file.numbered {
		prefix += fmt.Sprintf("%d. ", s.grids)
	}
	for _, remark := range render.Remarks(s.languageOf(file), found) {
		s.terminal.warn(prefix + render.PlainText(remark))
	}
}

// savePicture draws a maze in a file, unless the path is empty.
func (s *solveRun) savePicture(file *mazeFile, maze *solver.Maze, view render.View, path string) {
	if path == "" {
		return
	}
	picture, notes, err := render.Picture(s.languageOf(file), maze, view)
	if err == nil {
		err = os.WriteFile(path, picture.Data, 0o666)
	}
	if err != nil {
		s.terminal.complain(err)
		s.status = badInput
		return
	}
	if notes != nil {
		s.terminal.warn(path + ": " + render.PlainText(notes...))
	}
}
