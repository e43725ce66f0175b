package bot

import "mazebot/internal/catalog"

const (
	maxFileBytes = 8 << 20

	// notesRoom is kept free in a reply that has files, for the notes about them.
	notesRoom = 320
)

// A writer builds a reply within limits.
type writer struct {
	Language
	limits Limits
	reply  Reply
	used   int
}

func newWriter(l Language, limits Limits) *writer {
	return &writer{Language: l, limits: limits, reply: Reply{Outcome: Answered, language: l}}
}

func (w *writer) size(parts ...Part) (size int) {
	for i := 0; i < len(parts) && w.limits.Size != nil && size <= w.limits.Text; i++ {
		size += w.limits.Size(parts[i])
	}
	return size
}

// room returns how much more fits.
func (w *writer) room() int {
	if w.limits.Size == nil {
		return 1 << 30
	}
	return w.limits.Text - w.used
}

func (w *writer) add(parts ...Part) {
	w.used += w.size(parts...)
	w.reply.Parts = append(w.reply.Parts, parts...)
}

func (w *writer) tell(m catalog.Message) { w.add(w.line(m)) }

// attach adds a text file and a note that names it, or says that it is too large.
func (w *writer) attach(name string, grid bool, data []byte) {
	w.addFile(textFile(name, data), w.fileNote(catalog.InFile{Name: name, Grid: grid}))
}

// addFile attaches a file with its notes, or says that it is too large.
func (w *writer) addFile(file File, notes ...Part) {
	if len(file.Data) > maxFileBytes {
		w.tell(catalog.Text("answer.too_big_to_send"))
		return
	}
	w.add(notes...)
	w.reply.Files = append(w.reply.Files, file)
}

func textFile(name string, data []byte) File {
	return File{Name: name, ContentType: "text/plain; charset=utf-8", Data: data}
}

// fileNote returns a line that names a file, and so goes if the files are refused.
func (l Language) fileNote(m catalog.Message) Part {
	note := l.line(m)
	note.namesFile = true
	return note
}

// addOrAttach adds parts if they all fit, with room to spare, and otherwise
// sends them whole as a file. It reports whether they fitted.
func (w *writer) addOrAttach(name string, spare int, parts ...Part) bool {
	if w.size(parts...)+spare > w.room() {
		w.attach(name, len(parts) == 1, plainText(parts...))
		return false
	}
	w.add(parts...)
	return true
}

func (w *writer) addButton(action, label string) {
	w.reply.Buttons = append(w.reply.Buttons, Button{action, label})
}

// misuse says what is wrong with a command.
func (w *writer) misuse(m catalog.Message) {
	w.reply.Outcome = Usage
	w.tell(m)
}

// carries reports whether a reply can carry an input.
func (w *writer) carries(input string) bool {
	return w.limits.Carry == 0 || len(input) <= w.limits.Carry
}
