package naming

import (
	"slices"
	"strings"

	"mazebot/internal/grid"
)

// urlEnd returns the end of the URL that begins at an offset, or else the offset.
// The scheme is optional, as in boj.kr/2178.
func urlEnd(line string, start int) int {
	const maxHostBytes = 64
	text := line[start:]
	host := 0
	for host < min(len(text), maxHostBytes) && (isLatin(rune(text[host])) || text[host] == '.') {
		host++
	}
	dot := strings.LastIndexByte(text[:host], '.')
	hasScheme := strings.HasPrefix(text[host:], "://")
	hasHost := dot > 0 && host-dot > len(".x") && strings.HasPrefix(text[host:], "/")
	if !hasScheme && !hasHost {
		return start
	}
	if length := strings.IndexFunc(text, endsURL); length >= 0 {
		text = text[:length]
	}
	return start + len(strings.TrimRight(text, ".,;:!?"))
}

func endsURL(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune("<>()[]|`\"'", r) }

// scanURL adds a mention if a URL links to a problem's page. A link to a blog or to a
// submission names no problem, whatever numbers it has.
func (s *scanner) scanURL(start, end int) {
	address := withoutScheme(strings.ToLower(s.line[start:end]))
	address, _, _ = strings.Cut(address, "?")
	address, _, _ = strings.Cut(address, "#")
	m := Mention{Start: start, End: end, Form: URL}
	for _, spelling := range s.index.spellings {
		page := strings.TrimSuffix(withoutScheme(spelling.URL), "/")
		if strings.HasPrefix(address+"/", page+"/") {
			m.Spellings = []*grid.Spelling{spelling}
			s.add(m)
			return
		}
	}

	judge, id := s.index.parseAddress(address)
	if judge == "" || id == "" {
		return
	}
	for _, spelling := range s.index.spellings {
		if spelling.Judge == judge && spelling.Number == id || judge == aliasJudge && spelling.Alias == id {
			m.Spellings = []*grid.Spelling{spelling}
		}
	}
	s.add(m)
}

func withoutScheme(url string) string {
	if _, rest, found := strings.Cut(url, "://"); found {
		url = rest
	}
	return strings.TrimPrefix(url, "www.")
}

// problemFolders are the parts of judges' addresses that come before a problem's number or name.
var problemFolders = []string{"problem", "problems", "task", "lessons", "practice", "submit"}

// parseAddress returns the judge whose site an address is on, and the problem that it is about.
// Either is empty if there is none.
func (x *Index) parseAddress(address string) (judge, id string) {
	segments := strings.Split(strings.TrimSuffix(address, "/"), "/")
	for label := range strings.SplitSeq(segments[0], ".") {
		if known := x.judges[label]; known != "" {
			judge = known
		}
	}
	for i := 1; i+1 < len(segments); i++ {
		if slices.Contains(problemFolders, segments[i]) {
			return judge, segments[i+1]
		}
	}
	isShortLink := len(segments) == 2 && len(segments[1]) <= maxDigits && strings.TrimFunc(segments[1], isDigit) == ""
	if isShortLink {
		return judge, segments[1]
	}
	return judge, ""
}
