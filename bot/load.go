package bot

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"mazebot/internal/catalog"
	"mazebot/internal/command"
	"mazebot/internal/mazes"
	"mazebot/internal/render"
	"mazebot/internal/snippet"
	"mazebot/solver"
)

// A loadedMessage is a message whose files have been downloaded and read too.
type loadedMessage struct {
	reading *Reading
	source  Source

	mazes       mazes.List // in its text and its files
	fileTexts   []string
	nonMazeFile string   // the text of the first file with no maze: a program, or its outputs
	notices     []Notice // about the files that could not be read

	// These are set only if the message was read as a request.
	code  []snippet.Snippet // the source code in its text and its files
	prose string            // the words around that code
}

// A fileLoader downloads the attachments of one message, each at most once.
type fileLoader struct {
	source     Source
	downloaded map[int]download // by the attachment's index
}

// A download is an attachment's text, or a notice that says why there is none.
type download struct {
	text   Text
	notice Notice
}

func newFileLoader(source Source) *fileLoader {
	return &fileLoader{source: source, downloaded: map[int]download{}}
}

func (l *fileLoader) download(ctx context.Context, index int, name string) download {
	file, ok := l.downloaded[index]
	if !ok {
		file.text, file.notice = l.source.Download(ctx, index)
		file.notice.File = name
		l.downloaded[index] = file
	}
	return file
}

// load reads the files of a message. If problem is not nil, their mazes are read as
// that problem's. Unless the reading is a request, it leaves out what spoilers hide.
func (l *fileLoader) load(ctx context.Context, r *Reading, problem *solver.Spelling) *loadedMessage {
	m := &loadedMessage{reading: r, source: l.source, mazes: r.mazes}
	if r.asked {
		m.code, m.prose = codeInText(&r.in)
	}
	for i, attachment := range r.in.Attachments {
		if !r.asked && !attachment.mayBeReadUnprompted() {
			continue
		}
		file := l.download(ctx, i, attachment.Name)
		switch {
		case file.notice.Topic != "":
			m.notices = append(m.notices, file.notice)
		case r.asked:
			m.addFile(attachment.Name, file.text.All, problem)
			m.addCodeFile(attachment.Name, file.text.Raw)
		default:
			m.addFile(attachment.Name, file.text.Open, problem)
		}
	}
	return m
}

// addCodeFile adds the source code in a file, if it has any, and the words around that code.
func (m *loadedMessage) addCodeFile(name, rawText string) {
	code, prose := snippet.InFile(name, rawText)
	m.code = append(m.code, code...)
	if prose != "" {
		m.prose += "\n" + prose
	}
}

func (m *loadedMessage) addFile(name, text string, problem *solver.Spelling) {
	gridsBefore := len(m.mazes.Grids)
	if problem == nil {
		m.mazes = m.mazes.With(m.withProblemNames(name, text), nil)
	} else {
		m.mazes = m.mazes.With(text, problem)
	}
	hasMaze := len(m.mazes.Grids) != gridsBefore && m.mazes.Certainty() == mazes.Certain
	if !hasMaze && m.nonMazeFile == "" {
		m.nonMazeFile = text
	}
	m.fileTexts = append(m.fileTexts, text)
}

// withProblemNames puts the problems that the message names above the text of its file, where
// the maze reader sees them as titles. If it names none, the file's own name may name one.
func (m *loadedMessage) withProblemNames(fileName, fileText string) string {
	names := command.NamesInOpening(m.reading.parsed.Rest)
	if len(names) == 0 {
		problem, other := command.ProblemInPath(fileName)
		if problem != nil {
			names = []string{render.JudgeAndNumber(problem)}
		} else if other != "" {
			names = []string{other}
		}
	}
	if len(names) == 0 {
		return fileText // and no copy of a large file is made
	}
	return strings.Join(names, "\n") + "\n" + fence + "\n" + fileText
}

// loadEarlier reads an earlier message and its files. If the bot has answered that
// message unprompted, it is read as it was for that answer: without its spoilers, and
// without the samples in its programs.
func loadEarlier(ctx context.Context, m Message, problem *solver.Spelling, answered bool) *loadedMessage {
	in := m.Input
	loader := newFileLoader(m.Source)
	wasUnprompted := answered && !in.Own && !in.Addressed && !command.MentionsQuiz(in.Text.All)

	var loaded *loadedMessage
	if wasUnprompted && in.hasSpoiler() {
		withoutSpoilers := &Reading{in: in, parsed: command.Parsed{Rest: in.Text.Open}, mazes: mazes.Find(in.Text.Open, problem)}
		loaded = loader.load(ctx, withoutSpoilers, problem)
	}
	if loaded == nil || loaded.mazes.Certainty() < mazes.Certain {
		whole := readAsRequest(in, problem)
		loaded = loader.load(ctx, whole, cmp.Or(problem, whole.mazeProblem()))
	}
	if wasUnprompted && loaded.mazes.Certainty() == mazes.Certain {
		loaded.mazes = loaded.mazes.Unprompted()
	}
	return loaded
}

// texts returns all that was read for mazes: the text without its command, and each file.
func (m *loadedMessage) texts() []string {
	return append([]string{m.reading.parsed.Rest}, m.fileTexts...)
}

// size returns the number of bytes in the message's text and files.
func (m *loadedMessage) size() int {
	size := len(m.reading.in.Text.All)
	for _, text := range m.fileTexts {
		size += len(text)
	}
	return size
}

func (m *loadedMessage) hasHangul() bool {
	return catalog.ContainsHangul(m.reading.in.Text.All) || slices.ContainsFunc(m.fileTexts, catalog.ContainsHangul)
}

// hasProgram reports whether the message has source code, in its text or in a file.
func (m *loadedMessage) hasProgram() bool {
	return mazes.IsProgram(m.reading.in.Text.All) || mazes.IsProgram(m.nonMazeFile)
}

// hasUnreadFile reports whether a text file could not be read. It may hold the maze,
// so no other message's maze may stand in for it.
func (m *loadedMessage) hasUnreadFile() bool {
	return slices.ContainsFunc(m.notices, func(n Notice) bool { return n.Topic != NotText })
}

// mayBeSplit reports whether a maze with no header runs to the very end of a full
// message. The platform may have moved its last rows into another message.
func (m *loadedMessage) mayBeSplit() bool {
	if !m.reading.in.Full || m.mazes.Empty() {
		return false
	}
	last := m.mazes.Grids[len(m.mazes.Grids)-1].Found.Maze
	if last == nil {
		return false
	}
	text := strings.TrimRightFunc(m.reading.in.Text.All, command.IsSeparator)
	hasHeader := strings.Contains(text, last.Header()+"\n"+last.Row(1))
	return strings.HasSuffix(text, last.Row(last.Rows())) && !hasHeader
}
