package render

import "mazebot/internal/catalog"

// Limits bound a reply. The zero value sets no bound.
type Limits struct {
	Text int            // the most that all the parts may measure together
	Size func(Part) int // what one part measures, in the platform's markup

	Carry int // if not 0, the most bytes of input that a reply can carry for its buttons
}

// NotesRoom is the room that a message with files keeps free for the lines about
// them, and for the notice that replaces those lines if the files are refused.
const NotesRoom = 320

// A Message collects the parts and files of one reply, and counts how much of
// the limits they have used.
type Message struct {
	lang   catalog.Language
	limits Limits
	used   int
	parts  []Part
	files  []File
}

// NewMessage returns an empty message.
func NewMessage(lang catalog.Language, limits Limits) *Message {
	return &Message{lang: lang, limits: limits}
}

// Language returns the language that the message is in.
func (m *Message) Language() catalog.Language { return m.lang }

// Parts returns the parts that have been added.
func (m *Message) Parts() []Part { return m.parts }

// Files returns the files that have been attached.
func (m *Message) Files() []File { return m.files }

// Unlimited reports whether any amount of text fits, as it does in a terminal.
func (m *Message) Unlimited() bool { return m.limits.Size == nil }

// Size returns the room that some parts would take. It stops counting once they
// are past the limit.
func (m *Message) Size(parts ...Part) int {
	if m.Unlimited() {
		return 0
	}
	size := 0
	for _, part := range parts {
		if size > m.limits.Text {
			break
		}
		size += m.limits.Size(part)
	}
	return size
}

// Room returns how much more fits.
func (m *Message) Room() int {
	if m.Unlimited() {
		return 1 << 30
	}
	return m.limits.Text - m.used
}

// Reserve keeps room free for parts that someone else may add later.
func (m *Message) Reserve(parts ...Part) { m.used += m.Size(parts...) }

// Add adds parts that the caller knows to fit.
func (m *Message) Add(parts ...Part) {
	m.Reserve(parts...)
	m.parts = append(m.parts, parts...)
}

// Say adds a message of the catalog as a line.
func (m *Message) Say(message catalog.Message) { m.Add(Line(m.lang, message)) }

// Attach attaches a file, and adds the notes that go with it. If the file is too
// large to send, it adds only a line that says so.
func (m *Message) Attach(file File, notes ...Part) {
	if len(file.Data) > maxFileBytes {
		m.Say(catalog.Text("answer.too_big_to_send"))
		return
	}
	m.Add(notes...)
	m.files = append(m.files, file)
}

// AddOrAttach adds parts if they all fit with some room to spare. Otherwise it
// attaches them whole, as a text file with the given name. It reports whether
// they fitted.
func (m *Message) AddOrAttach(fileName string, spare int, parts ...Part) bool {
	if m.Size(parts...)+spare <= m.Room() {
		m.Add(parts...)
		return true
	}
	note := FileNote(m.lang, catalog.InFile{Name: fileName, Grid: len(parts) == 1})
	m.Attach(textFile(fileName, parts...), note)
	return false
}
