package paste

import (
	"html"
	"regexp"
	"strings"
	"sync"
)

// tagPattern matches the HTML tags in which problem pages and blogs wrap a sample
// input. It captures the tag's name.
var tagPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^</?(pre|code|br|p|div|span)(?: [^<>\n]{0,200})?/?>`)
})

// removeHTML replaces the tags around a grid's rows with line breaks. If the
// text has any, it also decodes entities such as &nbsp;.
func removeHTML(text string) string {
	e := editor{text: text}
	atLineStart := true // of the result, at the end of the latest tag
	for at := 0; ; {
		n := strings.IndexByte(text[at:], '<')
		if n < 0 {
			break
		}
		start := at + n
		name, length := matchTag(text[start:])
		if length == 0 {
			at = start + 1
			continue
		}
		if start > e.copied {
			atLineStart = text[start-1] == '\n'
		}
		at = start + length
		if strings.EqualFold(name, "span") || atLineStart && !strings.EqualFold(name, "br") {
			e.replace(start, at)
			continue
		}
		if strings.HasPrefix(text[at:], "\n") {
			at++
		}
		e.replace(start, at, "\n")
		atLineStart = true
	}
	if e.copied == 0 {
		return text
	}
	return normalize(html.UnescapeString(e.result()))
}

// matchTag returns the name and the length of the tag that begins a text. The length is 0 if there is none.
func matchTag(text string) (name string, length int) {
	// Source code and overlays are full of <, so most of them must be ruled out quickly.
	if len(text) < len("<p>") || strings.IndexByte("/bcdpsBCDPS", text[1]) < 0 {
		return "", 0
	}
	match := tagPattern().FindStringSubmatch(text[:min(len(text), 220)])
	if match == nil {
		return "", 0
	}
	return match[1], len(match[0])
}
