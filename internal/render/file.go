package render

import (
	"slices"

	"mazebot/internal/catalog"
)

// maxFileBytes is the size of the largest file that a reply may have.
const maxFileBytes = 8 << 20

// A File is an attachment of a reply.
type File struct {
	Name, ContentType string
	Data              []byte
	Alt               string // describes a picture, in at most 1000 characters
}

// textFile returns a file that holds parts as plain text, one to a line.
func textFile(name string, parts ...Part) File {
	// A view's code blocks may take megabytes, so they are copied only once.
	lines := make([]string, len(parts))
	size := 0
	for i, part := range parts {
		lines[i] = part.Code
		if part.Spans != nil {
			lines[i] = PlainText(part)
		}
		size += len(lines[i]) + len("\n")
	}
	data := make([]byte, 0, size)
	for _, line := range lines {
		data = append(data, line...)
		data = append(data, '\n')
	}
	return File{Name: name, ContentType: "text/plain; charset=utf-8", Data: data}
}

// FileNote returns a line that tells of an attached file. [WithoutFileNotes]
// removes such lines.
func FileNote(lang catalog.Language, m catalog.Message) Part {
	note := Line(lang, m)
	note.namesFile = true
	return note
}

// WithoutFileNotes returns a copy of the parts of a reply whose files cannot be sent.
func WithoutFileNotes(parts []Part) []Part {
	return slices.DeleteFunc(slices.Clone(parts), func(p Part) bool { return p.namesFile })
}
