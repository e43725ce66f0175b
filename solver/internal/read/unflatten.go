package read

import "strings"

// unflatten restores the line breaks of grids that were flattened onto one line, as
// in "2 3 J.. ..#". Discord does that to the text of a slash command. It only
// replaces bytes with newlines, so every offset stays as it was.
func unflatten(text string) string {
	var out []byte // a copy of the text, made at the first change
	for at := 0; ; {
		n := strings.IndexByte(text[at:], ' ')
		if n < 0 {
			break
		}
		space := at + n
		// The rows may begin on this line, under a header on the line above, or else after the space.
		start := at + strings.LastIndexByte(text[at:space], '\n') + 1
		end, flattened := scanFlattenedRows(text, start)
		if !flattened && end <= space {
			start = space + 1
			end, flattened = scanFlattenedRows(text, start)
		}
		if flattened {
			if out == nil {
				out = []byte(text)
			}
			// The byte after the rows is a space, a newline or a closing backtick.
			copy(out[start-1:], "\n"+strings.ReplaceAll(text[start:end], " ", "\n")+"\n")
		}
		at = max(end, space+1)
	}
	if out == nil {
		return text
	}
	return string(out)
}

// scanFlattenedRows follows the space-separated fields from an offset for as long as they
// could be the rows of a header before them. It returns where they end, and whether they are rows.
func scanFlattenedRows(text string, at int) (end int, flattened bool) {
	first, promised := firstFlattenedRow(text, at)
	if promised == 0 || first.width == 1 {
		return at, false
	}
	rows := 0
	var kinds charKinds
	end = at
	for field := first; field.nearRowOf != 0; field = fieldAt(text, end+1) {
		fits := field.width == first.width && (rows < promised || field.isClearRow())
		if !fits && !field.kinds.has(hash) {
			break
		}
		rows++
		end = field.end
		kinds |= field.kinds
		if !strings.HasPrefix(text[end:], " ") {
			break
		}
	}
	if rows == promised {
		return end, kinds.has(terrain) || !kinds.has(lowerCase)
	}
	// With the wrong number of rows, the fields must be unlike words and ordinary numbers.
	return end, rows > 1 && (kinds.has(dotOrHash) || kinds.has(digit) && first.width > 3)
}

// firstFlattenedRow returns the field at an offset, and how many rows of its width
// a header just before it promises. That is 0 if there is no such header.
func firstFlattenedRow(text string, at int) (first line, promised int) {
	if at < len("1 2 ") || at == len(text) {
		return first, 0
	}
	if byteClasses[text[at]].symbolOf == 0 || !byteClasses[text[at-2]].kind.only(digit) {
		return first, 0
	}
	h, ok := parseSizes(strings.TrimSuffix(text[:at], "\n"))
	if !ok {
		return first, 0
	}
	first = fieldAt(text, at)
	h.detectK(&first)
	return first, h.rowsFor(first.width)
}

// fieldAt classifies the text from an offset to the next space as if it were a line.
func fieldAt(text string, at int) line {
	field := line{start: at, end: len(text)}
	if n := strings.IndexAny(text[at:], " \n`"); n >= 0 {
		field.end = at + n
	}
	field.text = text[at:field.end]
	field.classify()
	if field.kinds.only(0) || field.kinds.has(separator) {
		field.nearRowOf = 0
	}
	return field
}
