package render

import (
	"slices"

	"mazebot/internal/catalog"
	"mazebot/internal/grid"
	"mazebot/internal/judge"
	"mazebot/solver"
)

// CodeHeadline returns the first line of a reply about a program: some text in bold,
// which is usually the verdict's code, and then the problem and the language.
func CodeHeadline(lang catalog.Language, bold string, problem *solver.Spelling, language string) Part {
	return Part{Spans: []Span{{bold, Bold}, {" · " + Title(lang, problem) + " · " + language, Plain}}}
}

// AddVerdict adds the two lines that give a judgement's verdict.
func (m *Message) AddVerdict(j *judge.Judgement) {
	m.Add(CodeHeadline(m.lang, string(j.Verdict), j.Spelling, j.Language), verdictLine(m.lang, j))
}

// A section is a group of parts that a message shows whole or not at all.
type section struct {
	parts    []Part
	priority int // the section with the lowest value gets the room first; no two have the same
}

// AddJudgement adds the verdict and as much of a judgement's report as fits. If any
// of it is left out, it attaches the whole report as a file.
func (m *Message) AddJudgement(j *judge.Judgement, diagnosis judge.Diagnosis) {
	lang := m.lang
	m.AddVerdict(j)
	sections := []section{{chatNotes(lang, j), 1}}
	switch {
	case j.Failure != nil:
		sections = []section{
			{m.failingInput(j), 0},
			{shortened(slices.Concat(expectedOutput(lang, j), programOutput(lang, j))), 3},
			{chatHints(lang, j, diagnosis), 2},
			{chatNotes(lang, j), 1},
			{rightRoute(lang, j), 4},
		}
	case j.Compiler != "":
		sections = append(sections, section{shortened([]Part{excerpt(lang, j.Compiler)}), 0})
	case j.Verdict != judge.AC && j.Verdict != judge.CE:
		m.Say(catalog.Text("code.no_input"))
	}
	if len(j.Groups) > 0 {
		limits := catalog.ChatLimits{Time: duration(j.Limit.Time), Memory: megabytes(j.Limit.Memory)}
		sections = append(sections, section{[]Part{groupTable(lang, j.Groups), Line(lang, limits)}, 5})
	}
	m.addSections("report.txt", sections)
}

// addSections adds, in their order, the sections that fit by their priority. If any is
// left out, it attaches them all as a text file with the given name.
func (m *Message) addSections(fileName string, sections []section) {
	byPriority := slices.Clone(sections)
	slices.SortFunc(byPriority, func(a, b section) int { return a.priority - b.priority })
	room := m.Room() - NotesRoom
	fits := map[int]bool{} // by priority
	for _, s := range byPriority {
		if size := m.Size(s.parts...); size <= room {
			fits[s.priority] = true
			room -= size
		}
	}

	var all []Part
	for _, s := range sections {
		all = append(all, s.parts...)
		if fits[s.priority] {
			m.Add(s.parts...)
		}
	}
	if len(fits) < len(sections) {
		m.Attach(textFile(fileName, all...), FileNote(m.lang, catalog.InFile{Name: fileName}))
	}
}

// maxInlineInput is the most bytes of a failing input that a message shows. A larger one
// would leave no room for the hints.
const maxInlineInput = 400

// failingInput returns the parts that show the failing input. A large one is attached as a file.
func (m *Message) failingInput(j *judge.Judgement) []Part {
	heading := Line(m.lang, failureHeading(j))
	input := Part{Code: inputText(j)}
	if len(input.Code) <= maxInlineInput {
		return []Part{heading, input}
	}
	file := textFile("input.txt", input)
	m.Attach(file)
	note := catalog.InputInFile{Name: file.Name, Rows: j.Failed.Rows, Cols: j.Failed.Cols}
	return []Part{heading, FileNote(m.lang, note)}
}

// rightRoute explains the right answer to a small failing input. A route would not
// explain a fault in the program's set-up, so that gets none.
func rightRoute(lang catalog.Language, j *judge.Judgement) []Part {
	if j.Setup != (judge.Setup{}) || len(inputText(j)) > maxInlineInput {
		return nil
	}
	var parts []Part
	for _, maze := range grid.Cases(j.Failure.Mazes...) {
		e, _ := explain(lang, solver.Found{Maze: maze}, OverlayView)
		parts = slices.Concat(parts, e.reason, e.body)
	}
	return parts
}

// chatHints returns a judgement's hints, with chat's way to choose PyPy in place of the terminal's flag.
func chatHints(lang catalog.Language, j *judge.Judgement, diagnosis judge.Diagnosis) []Part {
	withoutFlag := *j
	withoutFlag.Faster = ""
	hints := shortened(diagnosisLines(lang, &withoutFlag, diagnosis))
	if j.Faster != "" && diagnosis.Cause == judge.CauseTimeLinear {
		hints = append(hints, Line(lang, catalog.Text("code.try_pypy")))
	}
	return hints
}

// chatNotes returns a judgement's notes, with chat's way to name another problem.
func chatNotes(lang catalog.Language, j *judge.Judgement) []Part {
	sibling := j.Setup.Sibling
	if sibling == nil {
		return JudgeNotes(lang, j)
	}
	note := catalog.ChatSibling{Title: Title(lang, sibling), Asked: Title(lang, j.Spelling), Number: sibling.ID}
	return []Part{Line(lang, note)}
}

// shortened returns parts whose code blocks are cut to a length that suits a chat.
func shortened(parts []Part) []Part {
	const (
		linesAtEachEnd = 4
		maxLineLength  = 100
	)
	for i, part := range parts {
		if part.Spans == nil {
			parts[i].Code = keepEnds(part.Code, linesAtEachEnd, maxLineLength)
		}
	}
	return parts
}
