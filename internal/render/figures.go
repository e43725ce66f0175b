package render

import (
	"strconv"
	"strings"
	"time"
	"unicode"
)

// duration writes a time in milliseconds or, from one second up, in seconds.
func duration(d time.Duration) string {
	if d < time.Second {
		return strconv.FormatInt(d.Milliseconds(), 10) + " ms"
	}
	milliseconds := d.Round(10 * time.Millisecond).Milliseconds()
	return strconv.FormatFloat(float64(milliseconds)/1000, 'f', -1, 64) + " s"
}

// megabytes writes an amount of memory, rounded up. An amount of 0 was not measured.
func megabytes(bytes int64) string {
	const megabyte = 1 << 20
	if bytes == 0 {
		return "? MB"
	}
	return strconv.FormatInt((bytes+megabyte-1)/megabyte, 10) + " MB"
}

// table lays out rows that each have a label, aligned left, and then figures,
// aligned right. There must be at least one row.
func table(rows [][]string) Part {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for column, cell := range row {
			widths[column] = max(widths[column], displayWidth(cell))
		}
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		for column, cell := range row {
			padding := strings.Repeat(" ", widths[column]-displayWidth(cell))
			if column == 0 {
				lines[i] += "  " + cell + padding
			} else {
				lines[i] += "   " + padding + cell
			}
		}
	}
	return Part{Code: strings.Join(lines, "\n")}
}

// displayWidth returns how many columns a text takes in a fixed-width font, where
// Hangul is twice as wide as other letters.
func displayWidth(text string) int {
	width := 0
	for _, r := range text {
		width++
		if unicode.Is(unicode.Hangul, r) {
			width++
		}
	}
	return width
}
