package judge

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"mazebot/internal/grid"
	"mazebot/solver"
)

// A wireJudgement is a Judgement on its way from a runner's process to the bot's.
type wireJudgement struct {
	// Summary is a wireSummary. It has a small size limit of its own, because
	// decoding JSON arrays can take many times their size in memory.
	Summary json.RawMessage `json:"summary"`

	Mazes  string `json:"mazes,omitempty"`  // the failing input: see encodeMazes
	Passed string `json:"passed,omitempty"` // the same for Counterexample.Passed
	Stdout []byte `json:"stdout,omitempty"` // bytes, since a JSON string would change invalid UTF-8
}

// A wireSummary holds the parts of a Judgement that are small.
type wireSummary struct {
	Judgement Judgement `json:"judgement"` // without its spellings, mazes and standard output
	Evidence  evidence  `json:"evidence"`
	Sibling   string    `json:"sibling,omitempty"` // the ID of Setup.Sibling
}

const (
	maxSummaryBytes  = 512 << 10
	maxCompilerBytes = 16 << 10
	maxLogBytes      = 64 << 10
	maxNameBytes     = 256 // of a class, or of an exit status
	maxPassedMazes   = 32
	maxPassedBytes   = 64 << 10
)

// Encode returns a judgement as JSON, for [Decode]. A long compiler's message loses its middle.
func Encode(j *Judgement) ([]byte, error) {
	var wire wireJudgement
	summary := wireSummary{Judgement: *j, Evidence: j.evidence}
	summary.Judgement.Spelling = nil
	summary.Judgement.Compiler = keepEnds(j.Compiler, maxCompilerBytes)
	if j.Setup.Sibling != nil {
		summary.Sibling = j.Setup.Sibling.ID
		summary.Judgement.Setup.Sibling = nil
	}
	if c := j.Failure; c != nil {
		wire.Mazes = encodeMazes(c.Mazes)
		wire.Passed = encodeMazes(c.Passed)
		wire.Stdout = []byte(c.Stdout)
		summary.Judgement.Failure = &Counterexample{Failure: c.Failure, Detail: c.Detail, Stderr: c.Stderr}
	}
	var err error
	wire.Summary, err = json.Marshal(summary)
	if err != nil {
		return nil, err
	}
	return json.Marshal(wire)
}

// keepEnds cuts the middle out of a text that is longer than about maxBytes.
func keepEnds(text string, maxBytes int) string {
	if len(text) <= maxBytes {
		return text
	}
	head, tail := text[:maxBytes/2], text[len(text)-maxBytes/2:]
	return strings.ToValidUTF8(head+"\n…\n"+tail, "")
}

// Decode reads what [Encode] wrote for a submission with the default file name, cases
// and limits. It does not trust the data. What follows from the problem and the language
// is not taken from it, the failing input is solved again, and a judgement that contradicts
// itself or the solver is an error. The error quotes nothing from the data.
//
// The compiler's and the program's messages are still a user's text. A judgement
// from [Submission.OnVerdict] has no Failure, so Decode does not insist on one.
func Decode(data []byte, spelling *solver.Spelling, language Language) (*Judgement, error) {
	if !language.Known() {
		return nil, ErrUnknownLanguage
	}
	j, err := decode(data, spelling, language)
	if err == nil {
		err = validate(j)
	}
	if err != nil {
		return nil, fmt.Errorf("the judgement is not valid: %w", err)
	}
	return j, nil
}

func decode(data []byte, spelling *solver.Spelling, language Language) (*Judgement, error) {
	var wire wireJudgement
	if json.Unmarshal(data, &wire) != nil {
		return nil, errors.New("it is malformed")
	}
	if len(wire.Summary) > maxSummaryBytes || len(wire.Passed) > maxPassedBytes {
		return nil, errors.New("a part of it is too large")
	}
	var summary wireSummary
	if json.Unmarshal(wire.Summary, &summary) != nil {
		return nil, errors.New("its summary is malformed")
	}

	j := &summary.Judgement
	j.evidence = summary.Evidence
	j.Spelling = spelling
	j.Language = string(language)
	j.File = language.defaultFileName()
	j.Faster = language.rules().faster
	j.Limit = Figures(language.Limits(spelling.Limits))
	j.Chosen = Figures{}
	j.Class = keepEnds(j.Class, maxNameBytes)
	j.Compiler = keepEnds(j.Compiler, maxCompilerBytes)
	j.Setup.Sibling = nil
	if summary.Sibling != "" {
		sibling := solver.Lookup(summary.Sibling)
		if sibling == nil || sibling == spelling || sibling.Problem != spelling.Problem {
			return nil, errors.New("its sibling is not another spelling of the problem")
		}
		j.Setup.Sibling = sibling
	}
	if j.Failure == nil {
		return j, nil
	}

	var err error
	j.Failure = &Counterexample{
		Failure: j.Failure.Failure,
		Detail:  keepEnds(j.Failure.Detail, maxNameBytes),
		Stdout:  string(wire.Stdout),
		Stderr:  keepEnds(j.Failure.Stderr, maxLogBytes),
	}
	j.Failure.Mazes, err = decodeMazes(wire.Mazes, spelling, max(spelling.MaxCount, 1))
	if err != nil {
		return nil, fmt.Errorf("its failing input %w", err)
	}
	j.Failure.Passed, err = decodeMazes(wire.Passed, spelling, maxPassedMazes)
	if err != nil {
		return nil, fmt.Errorf("its list of passed inputs %w", err)
	}
	return j, nil
}

// A wireCase is the line that comes before a case's rows.
type wireCase struct {
	k, layers int
	number    int  // in its input
	joined    bool // it is joined to the case before, as the cases of one trap are
}

// encodeMazes writes each case as its wireCase, then its rows, then an empty line.
func encodeMazes(mazes []*solver.Maze) string {
	var text strings.Builder
	for _, m := range mazes {
		for i, c := range grid.Cases(m) {
			fmt.Fprintf(&text, "%d %d %d %t\n%s\n\n", c.K(), grid.BoardOf(c).Depth, grid.CaseNumber(c), i > 0, c)
		}
	}
	return text.String()
}

func decodeMazes(text string, spelling *solver.Spelling, maxCount int) ([]*solver.Maze, error) {
	var mazes []*solver.Maze
	for count := 0; text != ""; count++ {
		if count == maxCount {
			return nil, errors.New("has too many mazes")
		}
		var block string
		block, text, _ = strings.Cut(text, "\n\n")
		m, joined := decodeMaze(block, spelling)
		switch {
		case m == nil, joined && (mazes == nil || spelling.MaxCount == 0):
			return nil, errors.New("has a maze that the problem does not allow")
		case joined:
			last := len(mazes) - 1
			mazes[last] = grid.Join(append(grid.Cases(mazes[last]), m)...)
		default:
			mazes = append(mazes, m)
		}
	}
	return mazes, nil
}

// decodeMaze returns nil unless the text is a valid maze, of a size that the judge allows.
func decodeMaze(text string, spelling *solver.Spelling) (m *solver.Maze, joined bool) {
	line, cells, _ := strings.Cut(text, "\n")
	var c wireCase
	_, err := fmt.Sscanf(line, "%d %d %d %t", &c.k, &c.layers, &c.number, &c.joined)
	if err != nil || c.number < 1 || c.number > max(spelling.MaxCount, 1) {
		return nil, false
	}
	firstRow, _, _ := strings.Cut(cells, "\n")
	m = grid.FromBoard(grid.Board{
		Cells:    cells,
		Rows:     strings.Count(cells, "\n") + 1,
		Cols:     len(firstRow),
		Depth:    c.layers,
		K:        c.k,
		Spelling: spelling,
	})
	if m == nil || !grid.BoardOf(m).HasJudgeSize() {
		return nil, false
	}
	return grid.Numbered(m, c.number), c.joined
}
