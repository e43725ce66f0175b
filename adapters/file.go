package adapters

import (
	"path"
	"slices"
	"strings"

	"mazebot/internal/snippet"
)

// A File is an attachment, as its message describes it.
type File struct {
	ID, Name, ContentType, URL string
	Size                       int // zero if it is not known
	Spoiler                    bool
	Version                    string // changes with the content, where a file can be edited
}

// binaryExtensions are checked because a content type may be missing or vague.
var binaryExtensions = strings.Fields(`
	.png .jpg .jpeg .gif .webp .bmp .heic .svg .ico .mp3 .ogg .wav .mp4 .mov .webm
	.pdf .doc .docx .xls .xlsx .ppt .pptx .hwp .hwpx
	.zip .gz .tar .7z .rar .exe .dll .so .o .bin .class .jar .pyc`)

// maybeTextTypes are the content types, other than text/*, that a text file may be given.
var maybeTextTypes = []string{
	"",
	"application/octet-stream",
	"application/json",
	"application/vnd.ms-excel", // Windows gives this to a CSV file
}

// Textual reports whether a file may be text, and so is worth downloading.
func (f *File) Textual() bool {
	if slices.Contains(binaryExtensions, strings.ToLower(path.Ext(f.Name))) {
		return false
	}
	if snippet.IsSourceFile(f.Name) {
		return true // its type may be anything, such as application/rls-services+xml for .rs
	}
	mediaType, _, _ := strings.Cut(strings.ToLower(f.ContentType), ";")
	return strings.HasPrefix(mediaType, "text/") || slices.Contains(maybeTextTypes, mediaType)
}

// readable reports whether a file may be text, and is not known to be over the limit.
func (f *File) readable(maxBytes int) bool {
	return f.Textual() && f.Size <= maxBytes
}
