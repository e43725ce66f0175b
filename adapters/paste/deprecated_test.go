package paste

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
)

var messages = []struct {
	name, text string
	want       []string
}{
	{"prose and fences", "a```b```c", []string{"a", "b", "c"}},
	{"a known tag", "```Text\nT1E\n```", []string{"T1E"}},
	{"a row is no tag", "```f#\nJ.```", []string{"f#\nJ."}},
	{"a longer fence", "````\nJ.\n````", []string{"J."}},
	{"won signs, full width too", "￦￦￦J.₩₩₩", []string{"J."}},
	{"inline code", "is `N.D` right?", []string{"is", "N.D", "right?"}},
	{"an inline word stays", "check `4`", []string{"check 4"}},
	{"rows marked one by one", "`###`\n`#J#`\n`###`", []string{"###\n#J#\n###"}},
	{"the first of them after prose", "see `###`\n`#J#`", []string{"see ###\n#J#"}},
	{"or on one line", "is `###`, `#J#` `##` right?", []string{"is", "###, #J# ##", "right?"}},
	{"an answer beside a maze", "check `No` `N#D`", []string{"check No", "N#D"}},
	{"only the last row marked", "###\n#J#\n`###` why?", []string{"###\n#J#\n### why?"}},
	{"only the first", "why? `###`\n#J#", []string{"why? ###\n#J#"}},
	{"backticks for cells", "#`#\n#`J", []string{"#`#\n#`J"}},
	{"quotes", ">>> a\n> > b\n>c", []string{"a\nb\nc"}},
	{"a lone arrow is no quote", "J..\n>..", []string{"J..\n>.."}},
	{"a list on one line", `grid = ["J.", '.#']`, []string{"J.\n.#"}},
	{"a list of lists", "{{'J', '.'},\n {'.', '#'}};", []string{"J .\n. #"}},
	{"Java's", "String[] g = new String[] {\"J.\\n\" +\n“.#”\n};", []string{"J.\n.#"}},
	{"an apostrophe is no list", "it's\n'tis", []string{"it's\n'tis"}},
	{"spoiler marks on each row", "||###||\n||#J#||", []string{"###\n#J#"}},
}

func trimmed(blocks []string) (out []string) {
	for _, block := range blocks {
		out = append(out, strings.TrimSpace(block))
	}
	return out
}

func TestBlocks(t *testing.T) {
	for _, test := range messages {
		if diff := cmp.Diff(test.want, trimmed(Blocks(test.text))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.name, diff)
		}
	}
}

func TestOpenBlocks(t *testing.T) {
	for text, want := range map[string][]string{
		"||```quiz```|| ```open```":    {"open"},
		"###\n#J#\n||###||":            nil,
		"a || b ```open```":            {"a || b", "open"},
		"```a || b``` ```c || d``` ok": {"a || b", "c || d", "ok"},
	} {
		if diff := cmp.Diff(want, trimmed(OpenBlocks(text))); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
}

func TestMayHoldRows(t *testing.T) {
	for text, want := range map[string]bool{
		"J.\n..":       true,
		"J.\r..":       true,
		`["J.", ".."]`: true,
		"2 2 J. ..":    true,
		"２ ２ J. ..":    true,
		"N.D":          false,
		"thanks":       false,
		"":             false,
	} {
		if got := MayHoldRows(text); got != want {
			t.Errorf("MayHoldRows(%q) = %v, want %v", text, got, want)
		}
	}
}

func FuzzBlocks(f *testing.F) {
	for _, test := range messages {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, data string) {
		text, err := Decode(data)
		if err != nil {
			return
		}
		walls := 0
		for _, block := range Blocks(text) {
			walls += strings.Count(block, "#")
			if !utf8.ValidString(block) || strings.Contains(block, "\r") {
				t.Fatalf("block %q", block)
			}
		}
		// Only a language tag, an HTML tag, or a list's name or comment may take a wall with it.
		plain := normalize(text)
		if walls != strings.Count(plain, "#") && !strings.ContainsAny(plain, "=<[{") && !strings.Contains(strings.ToLower(plain), "c#") {
			t.Fatalf("%d walls are left of %d", walls, strings.Count(plain, "#"))
		}
		for _, block := range OpenBlocks(text) {
			if !MayHoldRows(text) && strings.Contains(strings.TrimSpace(block), "\n") {
				t.Fatalf("MayHoldRows misses %q", block)
			}
		}
	})
}
