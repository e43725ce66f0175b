package respond

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"slices"
	"time"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/grid"
	"mazebot/internal/render"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func init() {
	register(command.Traps, handler{reply: traps})
}

// traps gives the small inputs that expose a problem's known mistakes, unless the
// message says that the program's fault is of a kind that they cannot show.
func traps(req Request) (*Reply, error) {
	if req.PassesTraps || req.Signals.OverLimit {
		return adviseOnFailingProgram(req)
	}
	reply := newReply(req, Answered)
	if err := reply.addTraps(req.Command.Problem); err != nil {
		return nil, err
	}
	return reply, nil
}

// addTraps lists as many of a problem's traps as fit, and attaches them all as a zip file.
func (r *Reply) addTraps(problem *solver.Spelling) error {
	lang := r.Body.Language()
	all := hunt.Traps(problem)
	zipName := "traps-" + problem.ID + ".zip"
	r.ProblemName = problem.Problem.Name
	r.Body.Say(catalog.Traps{
		Count:       len(all),
		Problem:     render.Title(lang, problem),
		Check:       command.Check.WithProblem(lang, problem),
		OneCaseEach: problem.MaxCount > 0 && !slices.ContainsFunc(all, hasSeveralCases),
	})
	for i, trap := range all {
		caption := catalog.Trap{
			Number: i + 1,
			Tests:  lang.Text("trap." + trap.Name),
			Output: render.OneLine(trap.Maze.Output()),
		}
		item := []render.Part{render.Line(lang, caption), render.Input(trap.Maze)}
		if r.Body.Size(item...)+render.NotesRoom/3 > r.Body.Room() {
			r.Body.Add(render.FileNote(lang, catalog.InFile{Name: zipName}))
			break
		}
		r.Body.Add(item...)
	}
	r.addOutputsButton(problem)

	data, err := zipTraps(problem, all)
	if err != nil {
		return fmt.Errorf("zipping the traps: %w", err)
	}
	r.Body.Attach(render.File{Name: zipName, ContentType: "application/zip", Data: data})
	return nil
}

func hasSeveralCases(trap hunt.Trap) bool { return len(grid.Cases(trap.Maze)) > 1 }

// zipTraps returns a zip file that holds each trap as NN.in and NN.out.
func zipTraps(problem *solver.Spelling, all []hunt.Trap) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i, trap := range all {
		if err := addToZip(archive, fmt.Sprintf("%02d.in", i+1), problem.Input(trap.Maze)); err != nil {
			return nil, err
		}
		if err := addToZip(archive, fmt.Sprintf("%02d.out", i+1), trap.Maze.Output()+"\n"); err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}

func addToZip(archive *zip.Writer, name, content string) error {
	file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Modified: time.Now()})
	if err != nil {
		return err
	}
	_, err = io.WriteString(file, content)
	return err
}
