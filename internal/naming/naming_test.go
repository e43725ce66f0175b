package naming_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"mazebot/internal/command"
	"mazebot/internal/grid"
	"mazebot/internal/naming"
	"mazebot/solver"
)

var index = naming.NewIndex(solver.Spellings())

// describe lists what a line names: the ID of each of our problems, with "~" before
// it for a nickname, and the name of any other problem in angle brackets.
func describe(line string) string {
	var names []string
	for _, m := range index.Find(line) {
		switch {
		case !m.IsOurs():
			names = append(names, "<"+line[m.Start:m.End]+">")
		case m.Form == naming.Nickname:
			names = append(names, "~"+m.Spellings[0].ID)
		default:
			names = append(names, m.Spellings[0].ID)
		}
	}
	return strings.Join(names, " ")
}

var lines = []struct{ line, want string }{
	// Our numbers.
	{"2178", "2178"},
	{"2178번이요", "2178"},
	{"2178 번 질문", "2178"},
	{"백준2178 반례", "2178"},
	{"[백준/Python] 2206번: 벽 부수고 이동하기", "2206 2206"},
	{"BOJ #2178", "2178"},
	{"**2178** why?", "2178"},
	{"class Boj2206 {", "2206"},
	{"public class Main_2206 {", "2206"},
	{"1194", "1194"},
	{"cses1194", "cses1194"},
	{"1194 on CSES", "cses1194"},
	{"백준 망해서 1844 풀어요", "1844"},
	{"2178 or 2206", "2178 2206"},
	{"2178 말고 2206", "2206"},
	{"2206이 아니라 1261", "1261"},
	{"1261, not 2206", "1261"},
	{"2206 시간복잡도", "2206"},
	{"2206 시간 초과 나요", "2206"},
	{"2178 답 1234 맞나요?", "2178"},
	{"2206 N=1000일 때", "2206"},
	{"2206 제출하면 1532 나와요", "2206"},
	{"this is 2206", "2206"},
	{"the problem is 2665", "<2665>"},

	// Other problems' numbers.
	{"2665 답?", "<2665>"},
	{"2468번", "<2468번>"},
	{"// 2665 미로만들기", "<2665>"},
	{"check 2665 3", "<2665>"},
	{"2665 3 3", "<2665>"},
	{"what about 14503?", "<14503>"},
	{"백준 1193", "<백준 1193>"},
	{"백준 문제 1193번", "<1193번>"},
	{"SWEA 2178", "<SWEA 2178>"},
	{"leetcode 994", "<leetcode 994>"},
	{"boj 1000", "<boj 1000>"},
	{"9328 열쇠", "<9328 열쇠>"},
	{"탈출 (16397)", "<탈출 (16397>"},
	{"2178 풀고 2665 푸는 중", "2178 <2665>"},

	// Numbers that name nothing.
	{"2026년 스터디 계획", ""},
	{"2026 스터디", ""},
	{"261225 숙제", ""},
	{"1000x1000에서 시간 초과", ""},
	{"1024 x 1024", ""},
	{"1234 ms, 51200KB", ""},
	{"1234칸을 지나요", ""},
	{"1000번 돌려도 같아요", ""},
	{"1234번째 줄", ""},
	{"답은 2206", ""},
	{"ans: 1234", ""},
	{"my code gives 1234", ""},
	{"the answer is 1234", ""},
	{"seed 4179", ""},
	{"3.1415", ""},
	{"10110", ""},
	{"1234 1234", ""},
	{"T1234E", ""},
	{"int d[1001][2178];", ""},
	{"#define MAX 1005", ""},
	{"sys.setrecursionlimit(12345)", ""},
	{"41790000", ""},

	// URLs.
	{"https://www.acmicpc.net/problem/2206", "2206"},
	{"<https://boj.kr/5427>", "5427"},
	{"acmicpc.net/problem/2206이요", "2206"},
	{"[link](https://cses.fi/problemset/task/1194/)", "cses1194"},
	{"https://school.programmers.co.kr/learn/courses/30/lessons/1844?language=java", "1844"},
	{"https://open.kattis.com/problems/fire2", "5427"},
	{"https://www.acmicpc.net/problem/2665", "<https://www.acmicpc.net/problem/2665>"},
	{"https://leetcode.com/problems/01-matrix/", "<https://leetcode.com/problems/01-matrix/>"},
	{"https://www.acmicpc.net/board/view/12345", ""},
	{"https://blog.example.com/2178", ""},

	// Our titles.
	{"알고스팟", "1261"},
	{"벽 부수고 이동하기 풀다가 막혔어요", "2206"},
	{"벽부수고이동하기2", "14442"},
	{"벽부이2", "14442"},
	{"벽부3 답", "16933"},
	{"벽 부수고 이동하기(3)", "16933"},
	{"벽 부수고 이동하기 (4)", "<벽 부수고 이동하기 (4)>"},
	{"연구소-2 답", "<연구소-2>"},
	{"연구소 (2, 3)", "14502"},
	{"게임 맵 최단거리 효율성 테스트", "1844"},
	{"벽 부수고 이동하기 2 반례", "14442"},
	{"벽 부수고 이동하기 2번째 예제", "2206"},
	{"벽 부수고 이동하기 4 4", "2206"},
	{"미로탐색인데요", "2178"},
	{"미로 탐색 문제에서 자꾸 틀려요", "2178"},
	{"어제 푼 미로 탐색 코드", "2178"},
	{"철수가 미로 탐색을 풀었대요", "2178"},
	{"미로 탐색 푸는 중", "2178"},
	{"미로 탐색 틀렸어", "2178"},
	{"미로 탐색 반례 3개만", "2178"},
	{"백준 미로 탐색", "2178"},
	{"달이 차오른다 가자", "1194"},
	{"리코쳇 로봇 질문이요", "169199"},
	{"Why does Maze Search fail?", "2178"},
	{"2178 미로 탐색 홍길동", "2178 2178"},

	// Nicknames, and words that only contain them.
	{"불 규칙", "~4179"},
	{"불반례", "~4179"},
	{"불이 먼저 번져요", "~4179"},
	{"불 번지는 순서", "~4179"},
	{"벽 때문에 틀린 것 같아요", "~2206"},
	{"불 3개", "~4179"},
	{"fire spreads first", "~4179"},
	{"fire2", "~5427"},
	{"check fire 2 1", "~4179"},
	{"gen 벽 부수고 이동하기 2x3", "2206"},
	{"불가능한 건물 물어봐요", ""},
	{"firefox is nice", ""},

	// Our names inside longer titles.
	{"벽 부수고 이동하기 4", "<벽 부수고 이동하기 4>"},
	{"벽부수고이동하기4는요?", "<벽부수고이동하기4>"},
	{"로봇 청소기 반례", "<로봇 청소기>"},
	{"로봇청소기는 답이 뭐예요", "<로봇청소기>"},
	{"자물쇠와 열쇠 반례", "<자물쇠와 열쇠>"},
	{"미로 탈출 명령어", "<미로 탈출 명령어>"},
	{"상범 빌딩 탈출", "<빌딩 탈출>"},
	{"불 켜기", "<불 켜기>"},
	{"벽 타기", "<벽 타기>"},
	{"백준 미로 탈출", "<백준 미로 탈출>"},
	{"미로 탈출하기", "<미로 탈출하기>"},
	{"2206이랑 비슷한 문제", "<2206이랑 비슷한>"},
	{"one similar to 2206", "<similar to 2206>"},
	{"Robot Vacuum", "<Robot Vacuum>"},
	{"Maze Search II", "<Maze Search II>"},
}

func TestFind(t *testing.T) {
	for _, test := range lines {
		if got := describe(test.line); got != test.want {
			t.Errorf("%q names %q, want %q", test.line, got, test.want)
		}
	}
}

// isCommandWord reports whether a title is also the word for a command. Such a problem is named by its number.
func isCommandWord(title string) bool { return command.LookupVerb(title) != command.NoVerb }

func TestEveryProblemIsFoundByEachOfItsNames(t *testing.T) {
	for _, s := range solver.Spellings() {
		details := grid.DetailsOf(s)
		names := []string{s.ID, s.Judge + " " + s.Number, s.URL, s.Problem.Name, s.Alias, details.Title, details.EnglishTitle}
		for _, name := range append(names, details.Nicknames...) {
			if name == "" || isCommandWord(name) {
				continue
			}
			for _, line := range []string{name, "혹시 " + name + " 질문이요", "about " + name + " again"} {
				found := index.Find(line)
				if len(found) != 1 || !slices.Contains(found[0].Spellings, s) {
					t.Errorf("%q names %q, want %s", line, describe(line), s.ID)
				}
			}
		}
		path := filepath.Join(s.Judge, details.Title+".py")
		if got, _ := index.InPath(path); !isCommandWord(details.Title) && (got == nil || grid.DetailsOf(got).Title != details.Title) {
			t.Errorf("%s does not name %s", path, s.ID)
		}
	}
}

func TestNoNameStandsForTwoProblems(t *testing.T) {
	for _, s := range solver.Spellings() {
		details := grid.DetailsOf(s)
		for _, name := range append([]string{s.Problem.Name, details.Title, details.EnglishTitle}, details.Nicknames...) {
			for _, m := range index.Find(name) {
				if slices.ContainsFunc(m.Spellings, func(other *grid.Spelling) bool { return other.Problem != s.Problem }) {
					t.Errorf("%q is no name for %s alone", name, s.Problem.Name)
				}
			}
		}
	}
}

func TestMayBeTitleWord(t *testing.T) {
	for word := range strings.FieldsSeq("치즈 빙산은 미로만들기 단지번호붙이기 원숭이 영역 뱀 cheese (Islands)") {
		if !naming.MayBeTitleWord(word) {
			t.Errorf("%s is taken for an ordinary word", word)
		}
	}
	for word := range strings.FieldsSeq("이거 답이 왜 틀렸는지 모르겠어요 입력인데요 시간복잡도 막혔어 좀 Why answer? I") {
		if naming.MayBeTitleWord(word) {
			t.Errorf("%s is taken for part of a title", word)
		}
	}
}

func TestInPath(t *testing.T) {
	for path, want := range map[string]string{
		"4179.py":                     "4179",
		"백준/Gold/4179. 불!/불!.py":      "4179",
		"백준/Gold/5427.\u2005불/불.py":   "5427",
		"백준/Gold/4179. 불！/불！.py":      "4179",
		"4179/불.py":                   "4179",
		"불.py":                        "5427",
		"4179/week3/BOJ_5427_v2.java": "5427",
		"boj/02178.cpp":               "2178",
		"2026/261225/p2178_2.cpp":     "2178",
		"2178/2026/main.cpp":          "2178",
		"프로그래머스/2/1844. 게임 맵 최단거리/게임.js": "1844",
		"1194.py":                    "1194",
		"CSES/graphs/1194.cpp":       "cses1194",
		"cses-and-boj/boj1194.cpp":   "1194",
		"boj-programmers/1844.js":    "1844",
		"미로 탐색.cpp":                  "2178",
		norm.NFD.String("미로 탐색.cpp"): "2178",
		"미로 탐색 (1).cpp":              "2178",
		"week3/미로탐색_홍길동.java":        "2178",
		"2178/미로 탐색 홍길동.py":          "2178",
		"벽_부수고_이동하기_2.py":            "14442",
		"2206/벽 부수고 이동하기 2.py":       "14442",
		"cses/Labyrinth.cpp":         "1193",
		"MazeSearch.java":            "2178",

		"2178-bfs/2468.cpp":    "<2468>",
		"2178/Main2468.java":   "<2468>",
		"백준/1193.c":            "<BOJ 1193>",
		"swea/2178.py":         "<SWEA 2178>",
		"백준/미로 탈출.py":          "<BOJ 미로 탈출>",
		"16397. 탈출/탈출.py":      "<16397. 탈출>",
		"2206/벽 부수고 이동하기 4.py": "<벽 부수고 이동하기 4>",
		"미로_탈출_명령어.py":         "<미로_탈출_명령어>",
		"2178/로봇 청소기.py":       "<로봇 청소기>",
		"41790.py":             "<41790>",

		"2206/2206_like_14442.py": "",
		"fire.py":                 "",
		"robot/main.py":           "",
	} {
		problem, other := index.InPath(filepath.FromSlash(path))
		got := ""
		if problem != nil {
			got = problem.ID
		} else if other != "" {
			got = "<" + other + ">"
		}
		if got != want {
			t.Errorf("%s names %q, want %q", path, got, want)
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, test := range lines {
		f.Add(test.line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		end := 0
		for _, m := range index.Find(line) {
			if m.Start < end || m.End <= m.Start || m.End > len(line) {
				t.Fatalf("%+v overlaps the mention before it, or is out of range", m)
			}
			end = m.End
		}
		index.InPath(line)
	})
}
