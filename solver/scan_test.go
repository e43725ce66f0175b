package solver_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mazebot/solver"
)

// describe summarises what Scan finds: each verdict or cause, with its warnings. A
// result whose confidence is Likely ends in "?", and a Faint one is left out.
func describe(text string) string {
	var words []string
	for f := range solver.Scan(text) {
		var word string
		if f.Err != nil {
			word = string(f.Err.Cause)
			if f.Err.At.Row > 0 {
				word += fmt.Sprintf("@%d,%d", f.Err.At.Row, f.Err.At.Col)
			}
		} else {
			word = f.Maze.Judge()
		}
		for _, w := range f.Warnings {
			word += "+" + string(w.Doubt)
		}
		switch f.Confidence {
		case solver.Sure:
			words = append(words, word)
		case solver.Likely:
			words = append(words, word+"?")
		case solver.Faint:
		}
	}
	return strings.Join(words, " ")
}

// In these texts, / stands for a newline and ~ for a slash.
var lines = strings.NewReplacer("/", "\n", "~", "/")

var scans = []struct{ name, text, want string }{
	{"words are no mazes", "the/Here/No./Hmm.../n.d.", ""},
	{"a lone row is only likely", "N.D", "Yes?"},
	{"so is lower case without a header", "###/#j./###", "2?"},
	{"a header makes it sure", "3 3/###/#j./###", "2"},
	{"no terrain", "2 2/JF/FF", "1?"},
	{"@ needs its count line", "3 1/*@.", "1?"},
	{"and is sure with it", "1/3 1/*@.", "1"},
	{"a count over mazes without headers", "3/J./..//.J/##", "1 1+wrong_count"},
	{"outputs are no counts", "1 2/J./1/1 2/.J/1", "1 1"},
	{"nor are they rows", "T1E/111/1/14", "1"},
	{"a count above ice", "1/T1E/111", "1"},
	{"two counts", "1/1 2/J./2/1 2/.J/1 2/J#", "1 1 1"},
	{"a terminator", "1 2/J./0 0", "1"},
	{"a label below the header", "3 3/grid:/###/#J./###", "2"},
	{"a word of another kind's symbols", "Here/###/#J./###/end", "2"},
	{"a title between mazes", "J./../second one/N./.D", "1 Yes"},
	{"a maze apart from a header", "J./..//1 3/N.D", "1 Yes"},
	{"a pair above a header", "4 14/1 3/N.D", "Yes"},
	{"single rows, each a maze", "N.D//J..//JF", "Yes? 1? 1?"},
	{"separated pairs are rows", "1 1/T 2/E R", "0"},
	{"even if they fit as a header", "2 4/R R/2 2/T 2/E R", "0"},
	{"two separated mazes", "2 2/T 1/E 1/2 2/T E/1 1", "0 0"},
	{"a spreadsheet's padding", "3,2,,/T,1,E,/,,,/1,1,1,", "1"},

	{"a row is in one maze only", "N.D/..G//N.D", "No Yes?"},
	{"a title between headers", "1 3/N.D/2./1 3/N#D", "Yes No"},
	{"a last row like a header, over the output", "R 1/7 E/R T/7 4/0", "0"},
	{"words with symbols in them", "the end./N.D/.../THE END", "Yes"},

	{"two mazes with a blank line after every row", "N..D//....///...G//N..D", "duplicate@1,1?"},
	{"or only the second", "###/#J#/###//###//#J#//###", "split_grid@4,1? split_grid@2,1?"},
	{"a row that two mazes could claim", "N.D//N.D//...", "Yes? split_grid@2,1?"},
	{"prose glued to the last row", "#####/#J..#/#####이거 왜 틀려요?", "stray_text@3,6?"},
	{"or to the first", "예제 입력 1 복사###/#J#/###", "stray_text@1,1?"},
	{"or to separated cells", "# # #/# J #/# # # why is this wrong", "stray_text@3,2?"},
	{"or to lower case", "n.d/.../..g이거 왜 틀려요?", "stray_text@3,4?"},
	{"or to rocks", "T1E/111/RRR이거 왜 틀려요?", "stray_text@3,4?"},
	{"a verdict glued to a row", "###/#J#/###IMPOSSIBLE", "stray_text@3,4?"},
	{"a remark after the header's last row", "3 3/###/#J#/### 이거 왜 틀려요?", "stray_text@3,4?"},
	{"a mistyped row with prose", "#####/#J..#/#..# 이거 왜 틀려요?", "1+skipped_line?"},
	{"a row in a label", "###/#J#/### 정답:", "1+skipped_line?"},
	{"dots that may be a row", "###/#J#/... 이거 왜 안 돼요", "1+skipped_line?"},
	{"dots that end a sentence", "이거 왜 틀리죠.../N.../G..D/Any idea?.....", "No"},
	{"headings", "### 예제 입력/####/#J../####/### 예제 출력/3", "3"},
	{"a short row is no title", "2 3/###/#J#/##/1 3/N.D", "ragged_row@3,3 Yes"},
	{"two spaced mazes of different widths", "###//#J#//###//####//#J.#", "ragged_row@4,4?"},
	{"a stray blank line", "###//#J#/###", "split_grid@2,1?"},
	{"another", "###/#J#//###", "split_grid@3,1?"},
	{"a row beyond recognition", "###/#J#/xx#/###", "unknown_symbol@3,1?"},
	{"a row of ice in a fire", "###/#J#/111/###", "unknown_symbol@3,1?"},
	{"a spoilt first row", "3 3/xx/#J#/###", "too_few_rows"},
	{"prose before the first row", "look ###/#J#/###", "stray_text@1,1?"},
	{"a comment after the last", "###/#J#/### <- wall", "stray_text@3,4?"},
	{"a doubtful last row", "###/#J#/XXX", "1+skipped_line?"},
	{"a ruler is no row", "###/#J./---", "1"},
	{"a foreign row one wide", "N/D/%", "unknown_symbol@3,1?"},
	{"a typing error that looks like a header", "T1E/1x1/RRR", "unknown_symbol@2,2?"},
	{"and even fits as one", "3 4/582/2x3/25R/RET", "unknown_symbol@2,2"},
	{"a header is not taken for the row that is short", "2 4/2 1/1 T/R E/1", "too_few_rows"},
	{"a comma for a dot", "3 3/###/#,J/###", "unknown_symbol@2,2"},
	{"an empty cell", "N,,D/.,.,.", "long_cell@1,2?"},
	{"a further row after a blank line", "2 3/###/#J#//###", "too_many_rows"},
	{"cut in mid-row", "4 3/###/#J#/#", "too_few_rows"},
	{"cut before the start", "4 3/###/#F#", "too_few_rows?"},
	{"a long first row that fits the header swapped", "2 1//FF//J", "ragged_row@2,2?"},
	{"pairs below a long row are still rows", "2 5/0 0 R/3 2/T 0/1 4/5 E", "ragged_row@1,3"},
	{"a short row of digits is no output", "444E158T/0485565", "ragged_row@2,8?"},
	{"a wrong header hides no maze", "9 9/###/#J#/###/1 3/N.D", "wrong_header Yes"},
	{"a piece without a start", "J./..//#..#", "1 unknown_problem?"},
	{"three foreign characters are no near miss", "2 4/J.ab/c...", "unknown_symbol@1,3?"},
	{"nor is a lower-case start", "2 4/j.a./....", "unknown_symbol@1,3?"},
	{"nor is a broken grid of a problem that must be named", "2 3/S.D/.%.", "unknown_symbol@2,2?"},

	{"a header across a fence", "2 2/```/J./../```", "1"},
	{"or across prose", "3 3/here it is/###/#J#", "too_few_rows"},
	{"rows across a fence", "3 3/###/#J#/```/###", "IMPOSSIBLE"},
	{"a row before the header's numbers", "#### 2 4/..../#J.#", "stray_text@1,1?"},
	{"a row above the header", "###/2 3/#J#/###", "1+skipped_line"},
	{"a surplus row with a remark", "2 3/###/#J#//so/### here too", "1"},
	{"a row beyond another maze", "###/#J#//1 5/N...D/so/###", "1 Yes split_grid@2,1?"},
	{"or before it", "###/so/1 5/N...D//#J#/###", "Yes 1+skipped_line?"},
	{"flattened, in a sentence", "try 1 3 N.D and `2 2 J. ..` too", "Yes 1"},
	{"and cut short", "3 3 ### #J#", "too_few_rows"},
	{"an answer under a title", "J./../예제 출력 1/2", "1+other_answer"},
	{"the title's own number is none", "J./../예제 출력 2", "1"},
	{"the last of a list of answers", "2/1 1/J/1 2/J./1/3", "1? 1+other_answer"},

	{"the user's own output is none", "J./../내 출력: 3/정답은 1", "1"},
	{"an answer in a sentence", "J./../정답: 3입니다", "1+other_answer"},
	{"a header with a remark", "3 3 ~~ R C/###/#J#", "too_few_rows"},
	{"a size in words", "R=3, C=3/###/#J#", "1+skipped_line?"},
	{"a place is no header", "시작 위치: 1 3/###/#J./###", "2"},
	{"a table beside a maze", "J./../visited:/1 1 1/1 1 1", "1"},
	{"rulers", "***/#####/#J.../#####//##########", "4"},
	{"abbreviations", "J./..//J, F//AC/WA", "1"},
	{"a short row of separated cells", "1 1 1/0 1/0 0 1", "ragged_row@2,3?"},
	{"part of a list", "[/###/#J#/wall,", "1+part_of_list?"},
	{"two mazes with no start, or one", "111/001/001//111/100/111", "5+skipped_line? 5+skipped_line?"},
	{"an array's size is no row", "char g[100][101];/```/111/001/001", "5?"},
	{"14442 needs its K", "14442번/2 2/01/10", "wrong_k?"},
	{"an error is in the named problem's terms", "4179번/2 3/.A./..F", "unknown_symbol@1,2?"},
	{"a named problem that does not fit", "1193번/1 2/A.", "YES+other_problem?"},

	{"the corners tell plain", "2 2/11/01", "3?"},
	{"break and dig need choosing", "2 2/00/10", "several_fit?"},
	{"unless a K does it", "2 2 1/01/10", "3?"},
	{"or a number in the prose", "BOJ 1261/2 2/01/10", "1"},
	{"or its address, below", "2 2/01/10/acmicpc.net~problem~2206", "3"},
	{"an expected output names nothing", "2 2/00/10/2206", "several_fit?"},
	{"each title names its own maze", "2206/1 1/0/1261번/1 1/0", "1 0"},
	{"and so does each remark below", "1 1/0/by 2206/1 1/0/by 1261", "1 0"},
	{"two names leave the choice", "2206 or 1261/1 1/0", "several_fit?"},
	{"a number does not take a maze from fire", "3055/1 2/J.", "1"},
	{"a bare 1194 is Baekjoon's", "1194/1 2/AM", "YES?"},
	{"zeros and ones are keys only by name", "1194/1 2/01", "1"},
	{"and otherwise have a closed corner", "1 2/01", "closed_corner@1,2?"},
	{"keys keep their case", "1 3/0A1", "-1?"},
	{"a K out of range", "1 1 11/0", "wrong_k?"},
	{"a lever is needed", "SOOOE/OOOOO", "no_symbol?"},
	{"2178 always has a way", "2 2/10/01", "-1+never_given?"},
	{"a gap in a grid with no start", "111/101/and so/111/001", "4+skipped_line? 4+skipped_line?"},

	{"a title names the problem", "알고스팟 풀다가/2 2/01/10", "1"},
	{"the longest title wins", "벽 부수고 이동하기 2/2 2/01/10", "wrong_k?"},
	{"a nickname names nothing", "벽 부수고 가는 길/2 2/01/10", "several_fit?"},
	{"nor does a statement", "break/2 2/01/10", "several_fit?"},
	{"the only name applies to every maze", "2 2/01/10//1 1/0//1 1/0/all 1261", "1 0 0"},
	{"a number as wide as the grid is no row", "2178/1100/0111", "5"},
	{"nor is a title", "알고스팟/0100/0110", "1"},
	{"nor a name below", "11000/01111/2178번", "6"},
	{"but a row of ice stays one", "1261/T11E/RRRR", "2"},
	{"another problem's number", "2665/2 2/11/01", "not_supported?"},
	{"or its title", "2 2/11/01/로봇 청소기", "not_supported?"},
	{"even beside one of ours", "2178 다음은 2665/2 2/11/01", "not_supported?"},
	{"even if the grid is invalid", "2665번/2 2/01/11", "not_supported?"},
	{"each maze has its own name", "2178번/2 2/11/01/2665번/2 2/11/01", "3 not_supported?"},
	{"an output is no problem's number", "2 2/11/01/1234", "3+other_answer?"},
	{"letters identify a grid all the same", "9328/1 3/0.1", "2+unsupported_problem?"},
	{"a fire too", "9328/1 2/J.", "1+unsupported_problem"},
	{"talk about fire is no title", "불 인식 문제/1 2/J.", "1"},
	{"a K outside the header", "2206/k = 2/2 2/01/10", "3+stray_k"},
	{"that changes nothing", "2206/K=1/2 2/01/10", "3"},
	{"a row of look-alikes", "■■■/#J#/###", "1+skipped_line?"},

	{"nor is T without E", "3 2/T11/111", "no_exit?"},
}

func TestScan(t *testing.T) {
	for _, test := range scans {
		if got := describe(lines.Replace(test.text)); got != test.want {
			t.Errorf("%s: %s gives %q, want %q", test.name, test.text, got, test.want)
		}
	}
}

func TestCountLineChoosesTheJudge(t *testing.T) {
	for text, want := range map[string]string{"1 2\nJ.": "4179", "1\n1 2\nJ.": "11624", "1\n1 2\nj .": "11624", "2 1\n@.": "5427"} {
		if got := slices.Collect(solver.Scan(text))[0].Maze.Spelling().Number; got != want {
			t.Errorf("%q is read as %s, want %s", text, got, want)
		}
	}
}

func FuzzScan(f *testing.F) {
	for _, test := range scans {
		f.Add(lines.Replace(test.text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		cells, offset := 0, 0
		for found := range solver.Scan(text) {
			m := found.Maze
			if (m == nil) == (found.Err == nil) || found.Offset < offset {
				t.Fatalf("%+v", found)
			}
			offset = found.Offset
			if m == nil {
				continue
			}
			if solver.NewMazeK(m.Spelling(), strings.Split(m.String(), "\n"), m.K()) == nil {
				t.Fatalf("an invalid maze: %q", m)
			}
			if cells += m.Rows() * m.Cols(); cells > len(text) {
				t.Fatal("more cells than characters")
			}
			if r := m.Solve(); r.Verdict != m.Judge() || len(r.Overlay()) != len(m.String()) {
				t.Fatalf("Solve says %s, Judge %s", r.Verdict, m.Judge())
			}
			if m.Header() == "" {
				continue // a function's argument is a list, for package paste to unwrap
			}
			if again := slices.Collect(solver.ScanAs(m.Spelling().Input(m), m.Spelling())); len(again) != 1 || again[0].Maze == nil || again[0].Maze.String() != m.String() {
				t.Fatalf("%q reads back as %+v", m, again)
			}
		}
	})
}
