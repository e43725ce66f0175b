package bot

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"time"

	"mazebot/internal/catalog"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// input returns a maze as its judge would give it, ready to copy.
func input(m *solver.Maze) Part {
	return Part{Code: strings.TrimSuffix(m.Spelling().Input(m), "\n")}
}

func traps(w *writer, req *request) error { return w.traps(req.kind) }

// traps lists as many of the traps as fit, and attaches them all.
func (w *writer) traps(s *solver.Spelling) error {
	all := hunt.Traps(s)
	w.reply.Kind = s.Problem.Name
	w.tell(catalog.Traps{Count: len(all), Problem: w.title(s), Check: w.suggest("check", s)})
	name := "traps-" + s.ID + ".zip"
	for i, trap := range all {
		item := []Part{w.line(catalog.Trap{Number: i + 1, Tests: w.word("trap." + trap.Name), Output: oneLine(trap.Maze.Output())}), input(trap.Maze)}
		if w.size(item...)+notesRoom/3 > w.room() {
			w.add(w.fileNote(catalog.InFile{Name: name}))
			break
		}
		w.add(item...)
	}
	w.offerOutputs(s)
	data, err := zipTraps(all)
	w.reply.Files = append(w.reply.Files, File{Name: name, ContentType: "application/zip", Data: data})
	return err
}

func oneLine(output string) string { return strings.Join(strings.Fields(output), " ") }

func (w *writer) offerOutputs(s *solver.Spelling) {
	w.addButton(order{kind: s}.action("outputs"), w.Label("outputs"))
}

// zipTraps returns the traps as NN.in and NN.out.
func zipTraps(all []hunt.Trap) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i, trap := range all {
		for _, file := range [][2]string{{"in", trap.Maze.Spelling().Input(trap.Maze)}, {"out", trap.Maze.Output() + "\n"}} {
			content, err := archive.CreateHeader(&zip.FileHeader{Name: fmt.Sprintf("%02d.%s", i+1, file[0]), Modified: time.Now()})
			if err == nil {
				_, err = io.WriteString(content, file[1])
			}
			if err != nil {
				return nil, fmt.Errorf("zipping the traps: %w", err)
			}
		}
	}
	err := archive.Close()
	return data.Bytes(), err
}
