package command

import (
	"strings"
	"testing"

	"mazebot/internal/grid"
	"mazebot/solver"
)

const fireMaze = "4 4\n####\n#JF#\n#..#\n#..#"

func TestParseFindsTheCommandInASentence(t *testing.T) {
	for text, want := range map[string]string{
		"4179번 반례 주세요":                               "traps k=4179",
		"백준5427 불 문제 반례를 알려주실 수 있나요?":                "traps k=5427",
		"<https://boj.kr/5427> counterexamples?":     "traps k=5427",
		"안녕하세요\n얼음 미로 질문입니다\n20926 반례 부탁드립니다":        "traps k=20926",
		"벽 부수고 이동하기 2 반례":                            "traps k=14442",
		"불가능한 반례 있나요":                                "traps",
		"what are the rules of ice":                  "rules k=20926",
		"유령 5x7로 하나 생성해줘 시드 3":                       "gen k=7726 g=5x7 s=3",
		"gen fire 5 7 10":                            "gen k=4179 g=5x7 s=a",
		"generate a max quiz for ice with seed 1":    "quiz k=20926 g=max s=1",
		"확인 5 맞나요?":                                  "check a=5",
		"확인 시간 초과":                                   "check a=timeout",
		"check fire 2":                               "check k=4179 a=2",
		"gen fire 3x3 1":                             "gen k=4179 g=3x3 s=1",
		"check 4179":                                 "check a=4179",
		"check 4179 3":                               "check k=4179 a=3",
		"check YES 3 RRD":                            "check a=YES,3,RRD",
		"check\nYES\n3\nRRD\n" + fireMaze:            "check a=YES,3,RRD",
		"check this, no idea why":                    "check",
		"3번 확인해주세요":                                  "check",
		fireMaze + "\nsteps please":                  "steps",
		"print(solve(grid))\nsteps = 0\n" + fireMaze: "",
	} {
		if got := Parse(text).Command.Encode(); got != want {
			t.Errorf("Parse(%q) = %q, want %q", text, got, want)
		}
	}
}

// The command's words must not reach the maze reader, which could take them for a header.
func TestParseLeavesTheRestForTheMazeReader(t *testing.T) {
	for _, text := range []string{
		"check 4179 3\n" + fireMaze,
		"check\nIMPOSSIBLE\n" + fireMaze,
		"그림 그려줘 " + fireMaze,
		fireMaze + "\n확인 3",
	} {
		if rest := strings.TrimSpace(Parse(text).Rest); rest != fireMaze {
			t.Errorf("Parse(%q) leaves %q", text, rest)
		}
	}
}

func TestParseNotesWhatTheWordsSignal(t *testing.T) {
	for text, want := range map[string]Signals{
		"traps fire":    {},
		"백준 1000 규칙":    {UnknownProblem: "백준 1000", OtherWords: 1},
		"my code fails": {ProgramFails: true, OtherWords: 2},
		"it times out":  {ProgramFails: true, OverLimit: true},
	} {
		if got := Parse(text).Signals; got != want {
			t.Errorf("Parse(%q) signals %+v, want %+v", text, got, want)
		}
	}
}

func TestAVerbIsNotAlwaysMeant(t *testing.T) {
	for _, test := range []struct {
		text           string
		hasMaze, meant bool
	}{
		{"steps please", true, true},
		{"I ran it three times and it still fails", true, false},
		{"help", true, true},
		{"help me with this", true, false},
		{"help me with this", false, true},
		{"4179 반례입니다", true, false},
		{"반례 주세요", true, true},
		{"확인 부탁해요", true, false},
		{"이번 주 과제 대신 퀴즈로 드립니다", true, true},
	} {
		parsed := Parse(test.text)
		if got := parsed.MeansVerb(test.hasMaze); got != test.meant {
			t.Errorf("%q, with a maze %v: meant is %v", test.text, test.hasMaze, got)
		}
	}
}

// Package naming takes an unknown noun after a title for part of a longer title, so it must know the verbs' words.
func TestAVerbAfterATitleIsNoPartOfIt(t *testing.T) {
	for _, entries := range loadVocabulary() {
		for _, e := range entries {
			isInTitle := e.phrase == "명령어" // as in 미로 탈출 명령어
			if e.meaning.class == unknownToken || isInTitle {
				continue
			}
			for _, text := range []string{"미로 탐색 " + e.phrase, e.phrase + " 미로 탐색"} {
				if name := Parse(text).Signals.UnknownProblem; name != "" {
					t.Errorf("%q is taken for a title: add the word to naming's ordinaryWords", name)
				}
			}
		}
	}
}

func TestATitleThatIsAVerbYieldsToAnotherVerb(t *testing.T) {
	for _, s := range solver.Spellings() {
		text := s.ID + " " + grid.DetailsOf(s).Title + " 반례"
		if got := Parse(text).Command; got.Verb != Traps || got.Problem != s {
			t.Errorf("Parse(%q) = %q", text, got.Encode())
		}
	}
}

func TestLookupProblemTakesOnlyAName(t *testing.T) {
	for text, want := range map[string]*solver.Spelling{
		"FIRE":       solver.Lookup("4179"),
		"백준 5427번":   solver.Lookup("5427"),
		"CSES 1194":  solver.Lookup("cses1194"),
		"나무 섭지":      solver.Lookup("7726"),
		"traps fire": nil,
		"fire truck": nil,
		"":           nil,
	} {
		if got := LookupProblem(text); got != want {
			t.Errorf("LookupProblem(%q) = %v, want %v", text, got, want)
		}
	}
}
