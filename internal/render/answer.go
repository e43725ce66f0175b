package render

import (
	"slices"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/solver"
)

// phoneColumns is the width of the widest grid that does not wrap on a phone.
// A wider grid gets a picture too.
const phoneColumns = 32

// AddAnswer adds the answer to one grid: the verdict, the reason, the given
// notes, and then the view. A view that does not fit is attached as a file, and
// one that a phone could not show well is attached as a picture too.
func (m *Message) AddAnswer(found solver.Found, view View, notes []Part) error {
	e, result := explain(m.lang, found, view)
	m.Add(e.summary()...)
	m.Add(notes...)
	if result == nil {
		return nil
	}
	if printsRoute(result) && result.Steps() > maxQuote {
		m.attachOutput(result)
	}
	if view.isPicture() && canDraw(result.Maze) {
		return m.attachPicture(result, view)
	}

	wide := wrapsOnPhone(e.body)
	spare := 0
	if wide {
		spare = NotesRoom / 2
	}
	fitted := m.AddOrAttach(e.bodyFile, spare, e.body...)
	hardToRead := wide || !fitted
	switch {
	case view.isPicture(), hardToRead && e.bodyFile == overlayFile:
		return m.attachPicture(result, PictureView)
	case hardToRead && e.tables != nil && canDraw(result.Maze):
		return m.attachTablesPicture(result, e.tables)
	default:
		return nil
	}
}

// AddAnswerText is [Message.AddAnswer] for a message with no limit and no use for
// files: it adds the overlay as text, however large that is.
func (m *Message) AddAnswerText(found solver.Found, notes []Part) {
	e, _ := explain(m.lang, found, OverlayView)
	m.Add(slices.Concat(e.summary(), notes, e.body)...)
}

// attachOutput attaches what the judge expects, which may be a megabyte of route.
func (m *Message) attachOutput(result *solver.Result) {
	file := textFile("output.txt", Part{Code: result.Output()})
	m.Attach(file, FileNote(m.lang, catalog.OutputInFile{Name: file.Name}))
}

// wrapsOnPhone reports whether the first row of any code block is too wide for a phone.
func wrapsOnPhone(parts []Part) bool {
	return slices.ContainsFunc(parts, func(p Part) bool {
		firstRow, _, _ := strings.Cut(p.Code, "\n")
		return len(firstRow) > phoneColumns
	})
}
