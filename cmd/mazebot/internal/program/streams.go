package program

import (
	"errors"
	"io"
	"os"
	"strings"
	"time"
)

// streams are a run's standard input, output and error. They are real files, as on a
// judge: programs open /dev/stdin and map it, and a leftover child has no pipe to hold open.
type streams struct{ input, output, log *os.File }

// neverAccessed is the access time given to a new input file, so that a read shows: see [wasAccessed].
var neverAccessed = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// openStreams creates the files STEM.in, STEM.out and STEM.log.
func openStreams(stem, input string) (*streams, error) {
	if err := os.WriteFile(stem+".in", []byte(input), 0o600); err != nil {
		return nil, err
	}
	if err := os.Chtimes(stem+".in", neverAccessed, time.Time{}); err != nil {
		return nil, err
	}
	in, inErr := os.Open(stem + ".in")
	out, outErr := os.OpenFile(stem+".out", os.O_RDWR|os.O_CREATE, 0o600)
	log, logErr := os.OpenFile(stem+".log", os.O_RDWR|os.O_CREATE, 0o600)
	s := &streams{input: in, output: out, log: log}
	if err := errors.Join(inErr, outErr, logErr); err != nil {
		s.remove()
		return nil, err
	}
	return s, nil
}

// inputUnread reports whether the program never read its standard input.
func (s *streams) inputUnread() bool {
	offset, err := s.input.Seek(0, io.SeekCurrent)
	return err == nil && offset == 0 && !wasAccessed(s.input)
}

func (s *streams) close() {
	for _, file := range []*os.File{s.input, s.output, s.log} {
		_ = file.Close() // nothing is lost, since we only read them
	}
}

// remove closes and deletes the files. It ignores errors: whatever is left goes with the program's folder.
func (s *streams) remove() {
	s.close()
	for _, file := range []*os.File{s.input, s.output, s.log} {
		if file != nil {
			_ = os.Remove(file.Name())
		}
	}
}

func fileSize(file *os.File) int64 {
	info, err := file.Stat()
	if err != nil {
		return 0 // reading the file will report the error
	}
	return info.Size()
}

// readEnds returns a file's text. Of a file longer than twice kept, it returns only kept bytes from each end.
func readEnds(file *os.File, kept int64) (string, error) {
	size := fileSize(file)
	var reader io.Reader = io.NewSectionReader(file, 0, 2*kept)
	if size > 2*kept {
		head := io.NewSectionReader(file, 0, kept)
		tail := io.NewSectionReader(file, size-kept, kept)
		reader = io.MultiReader(head, strings.NewReader("\n…\n"), tail)
	}
	text, err := io.ReadAll(reader)
	return string(text), err
}
