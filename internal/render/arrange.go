package render

import "strings"

// A captionedGrid is a grid in text, with a line above it unless its caption is empty.
type captionedGrid struct{ caption, rows string }

func (g captionedGrid) text() string {
	if g.caption == "" {
		return g.rows
	}
	return g.caption + "\n" + g.rows
}

func (g captionedGrid) width() int {
	firstRow, _, _ := strings.Cut(g.rows, "\n")
	return max(displayWidth(g.caption), len(firstRow))
}

// gridGap is the number of columns between two grids that stand side by side.
const gridGap = 3

// arrangeGrids sets grids of one height side by side, as many as fit a phone's screen,
// and the rest below them.
func arrangeGrids(grids []captionedGrid) string {
	var bands []string
	for len(grids) > 0 {
		count := 1
		width := grids[0].width()
		for count < len(grids) && width+gridGap+grids[count].width() <= phoneColumns {
			width += gridGap + grids[count].width()
			count++
		}
		bands = append(bands, sideBySide(grids[:count]))
		grids = grids[count:]
	}
	return strings.Join(bands, "\n")
}

// sideBySide joins the lines of some grids of one height.
func sideBySide(grids []captionedGrid) string {
	if len(grids) == 1 {
		return grids[0].text()
	}
	left := strings.Split(grids[0].text(), "\n")
	right := strings.Split(sideBySide(grids[1:]), "\n")
	width := grids[0].width() + gridGap
	for i, line := range left {
		left[i] = line + strings.Repeat(" ", width-displayWidth(line)) + right[i]
	}
	return strings.Join(left, "\n")
}
