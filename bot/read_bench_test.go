package bot_test

import (
	"strings"
	"testing"

	"mazebot/adapters/paste"
	"mazebot/solver"
)

// awkward gives the beginning of each text that is hard to read, and what then fills it.
var awkward = []struct{ name, head, unit string }{
	{"false headers", "1 2 3\n", "3 x 99999\n"},
	{"a long row, then numbers", "J" + strings.Repeat(".", 1<<20) + "\n", "7\n\n"},
	{"inline code", "", "`a`,"},
	{"inline mazes", "", "`J.` "},
	{"fences", "", "```\n"},
	{"tiny mazes", "", "J.\n\n"},
	{"tiny mazes of one letter", "", "J\n\n"},
	{"tiny headed mazes", "", "1 1\nJ\n"},
	{"tiny broken mazes", "", "1 1\n#\n"},
	{"tiny mazes that fit two problems", "", "1 1\n0\n"},
	{"mazes in prose", "", "J.\n..\nok 1234\n"},
	{"named mazes", "", "2206번\n1 1\n0\n"},
	{"mazes among names", "", strings.Repeat("미로 탐색 불 1234 ", 1000) + "\n1 1\n0\n"},
	{"names without spaces", "", strings.Repeat("로봇문제", 2000) + "\n1 1\n0\n"},
	{"tags", "", "<p>J<br>"},
	{"tables", "", "|a|\n|-|\n\n"},
	{"comments in lists", "", "[[1,/*a*/1]] [/*"},
	{"one column", "J\n", ".\n"},
	{"numbers", "", "1\n"},
	{"pairs", "", "2 2\n"},
	{"headers that promise much", "", "99999 8 \n########\n"},
	{"words", "J.\n..\n", "a\nthe\n"},
	{"separated cells", "J ", ". "},
	{"one line of numbers", "", "00005 99999 "},
	{"flattened mazes", "", "1 2 J. "},
	{"lists", "", `["J."] `},
	{"quotes", strings.Repeat(" ", 1<<20) + "x", ` "a" b`},
	{"brackets", "", "[{"},
	{"comments", "", "# ab\n"},
	{"spoilers", "", "||a||```"},
	{"ellipses", "J\n", "…\n"},
	{"bytes that are no text", "", "\xff"},
}

// BenchmarkRead finds the mazes in 4 MiB, the most that chat takes.
func BenchmarkRead(b *testing.B) {
	for _, text := range awkward {
		data := text.head + strings.Repeat(text.unit, (4<<20-len(text.head))/len(text.unit))
		b.Run(text.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				clean, _ := paste.Clean(data)
				for f := range solver.Scan(clean) {
					_ = f
				}
			}
		})
	}
}
