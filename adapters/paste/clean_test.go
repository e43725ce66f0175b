package paste

import (
	"strings"
	"testing"
)

// In these, / stands for a newline and ~ for a slash. Blank lines are not compared.
var cleanings = []struct{ name, text, want string }{
	{"fences on lines of their own", "a```py/b```c", "a/```/b/```/c"},
	{"inline code of several lines", "`a/b` `c`", "```/a/b/```/`c`"},
	{"a comment", "~~ 1 2/~~ J.", "1 2/J."},
	{"one line is none", "# title/J.", "# title/J."},
	{"nor are cells", "# # #/# J #/# 1/# 1", "# # #/# J #/# 1/# 1"},
	{"a block comment", "~**/ * # #/ * J ./**~", "# #/J ."},
	{"a list in a call", `solve(["J.",/"##"]) # 1`, "solve(/[/J./##/]/# 1"},
	{"comments wait for the end", "[/ # \"##\",/ 'J.', # top/ '##',/]", "[/J./##/]/# top"},
	{"a row in a block comment", "[[1,1],/ ~* [0,0], *~/ [0,1]]", "[/1 1/0 1/]"},
	{"or in one of several lines", "{{1,1},/~*/{0,0},/{0,1},/*~/{0,1}}", "[/1 1/0 1/]"},
	{"or in line comments", "[[1,1],/ ~~ [0,0],/ ~~ [0,1],/ [0,1]]", "[/1 1/0 1/]"},
	{"row numbers", "[ # 0/ [1,0], # 1/ [1,1] ~~ 2/]", "[/1 0/1 1/]"},
	{"a name in a comment", "[ # 2206/ [0,1],/ [1,0]]", "[/0 1/1 0/]/# 2206"},
	{"walls without quotes", "[[#, J, #],/ [# . #]]", "[/# J #/# . #/]"},
	{"a problem page", `<pre class="sampledata"><code>1 2/J.<~code><~pre>`, "1 2/J."},
	{"a blog", "<p>2&nbsp;2<~p><p><span>J<~span>.<br ~>..<~p>", "2 2/J./.."},
	{"templates are no tags", "vector<pair<int, int>> q; a<b && c&lt;", "vector<pair<int, int>> q; a<b && c&lt;"},
	{"a table of cells", "| | |/|-|:-:|/| \\# | `J` |/| . | . |", "#,J/.,."},
	{"a table of samples", "| maps | answer |/|---|---|/| [[1,0],[1,1]] | 3 |", "maps/answer/[/1 0/1 1/]/3"},
	{"bars alone are no table", "|#J|/|..|", "|#J|/|..|"},
	{"bare cells", "[[1,0],[1,1]]\t3", "[/1 0/1 1/]/3"},
	{"cells of -1", "box = [[1, 0, -1], [0, 0, 0]]", "[/1 0 -1/0 0 0/]"},
	{"a table of moves stays", "d = [[-1,0],[1,0],[0,-1],[0,1]]", "d = [[-1,0],[1,0],[0,-1],[0,1]]"},
	{"and so does one for each axis", "d = {{0,0,1,-1},{1,-1,0,0}};/dx = [-1,1,0,0]", "d = {{0,0,1,-1},{1,-1,0,0}};/dx = [-1,1,0,0]"},
	{"a wrapped row", "[[1,1],[0,/1]]", "[/1 1/0 1/]"},
	{"a cell to a line", "[/[/'J',/'.'/],/[/'#',/'#'/]/]", "[/J ./# #/]"},
	{"printed rows", `['J', '.', '\n']/['#', '#', '\n']`, "J ./# #"},
	{"two lists on a line", `["J."], ["#J"]`, "[/J./]/[/#J/]"},
	{"wrapped strings", `[list("J."),/"##".toCharArray()]`, "[/J./##/]"},
	{"assigned rows", `g[0] = "J.";/g[1] = "##";`, "J./##"},
	{"one string with line breaks", `s = "1 2\nJ.\n"`, "1 2/J."},
	{"a computed first row", `["#"*2,/"J.",/"##"]`, `["#"*2,/J./##/]`},
	{"a computed last row", `["##",/"J.",/wall]`, "[/##/J./wall]"},
	{"source code stays", `if c in ('.', 'J'): print("No", d[0], [-1, 1])`, `if c in ('.', 'J'): print("No", d[0], [-1, 1])`},
}

func TestClean(t *testing.T) {
	lines := strings.NewReplacer("/", "\n", "~", "/")
	for _, test := range cleanings {
		text, open := Clean(lines.Replace(test.text))
		var kept []string
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); line != "" {
				kept = append(kept, line)
			}
		}
		if got := strings.Join(kept, "\n"); got != lines.Replace(test.want) || open != text {
			t.Errorf("%s: got %q", test.name, got)
		}
	}
}
