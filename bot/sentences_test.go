package bot_test

import (
	"strings"
	"testing"

	"mazebot/bot"
)

const (
	fireMaze  = "4 4\n####\n#JF#\n#..#\n#..#"
	plainMaze = "3 3\n110\n010\n011"          // valid for 2178 alone, whose answer is 5
	wallMaze  = "3 3\n010\n110\n000"          // valid for 2206, whose answer is 5, and for 1261, whose answer is 1
	paintings = "3 3\n1 1 0\n0 0 0\n0 1 1"    // 1926's answer is 2 2, and 2178's is -1
	knights   = "2\n4\n0 0\n1 2\n8\n0 0\n1 1" // 7562's answer is 1 4
	keysMaze  = "1 4\n0aA1"
	program   = "```python\nfrom collections import deque\ndef check(x, y):\n    return 0 <= x < n\nsteps = 0\nmoves = [[0, 1], [1, 0]]\nprint(solve(grid))\n```"
)

// These are pieces of replies, which tell how a message was understood.
const (
	silence        = "(silence)"
	solved         = "#v.#\n```\n(answered [" // the overlay of fireMaze, and nothing else
	allRight       = "10 of 10 right"
	notSupported   = "is not a problem that I support"
	notSupportedKo = "문제는 아직 지원하지 않습니다"
	notSure        = "I am not sure what you are after"
	notSureKo      = "요청을 이해하지 못했어요"
	timesTable     = "# 0 1 #"
	breakHintKo    = "부술 기회가 남아 있습니다"
	offersPlain    = "(refused [BOJ 2178 "
)

// A setting turns a text into a message that was sent in some situation.
type setting func(t *testing.T, text string) *message

// unasked is a message in the channel, which is not meant for the bot.
func unasked(_ *testing.T, text string) *message { return typed(text) }

func mention(_ *testing.T, text string) *message { return typed("@bot " + text) }

// toAnswer is a reply to the bot's answer for fireMaze.
func toAnswer(t *testing.T, text string) *message {
	maze := typed(fireMaze)
	m := typed(text)
	m.replyTo(posted(maze.respond(t, bot.Read(maze.in)), maze))
	return m
}

// toDigits is a mention in reply to someone's plainMaze, which the bot has not answered.
func toDigits(t *testing.T, text string) *message {
	m := mention(t, text)
	m.replyTo(typed(plainMaze))
	return m
}

// under returns the setting of a reply to the bot's answer to a request.
func under(request string) setting {
	return func(t *testing.T, text string) *message {
		asked := mention(t, request)
		m := typed(text)
		m.replyTo(posted(asked.respond(t, bot.Read(asked.in)), asked))
		return m
	}
}

// inThreadAfter is under for a platform with threads and no replies. Some others may have written in between.
func inThreadAfter(request string, between ...string) setting {
	return func(t *testing.T, text string) *message {
		m := under(request)(t, text)
		for _, remark := range between {
			m.earlier = append(m.earlier, typed(remark))
		}
		m.earlier = append(m.earlier, m.parent, mention(t, request))
		m.in.Replies, m.in.RepliesToBot, m.in.InThread = false, false, true
		return m
	}
}

// breakMaze has the answer 11 in 2206, but -1 with one visited table for both states.
const breakMaze = "2 8\n01000010\n00011010"

var (
	toTraps      = under("반례 20926")
	toFailedTrap = under("확인 20926 10 4 -1 6 -1 -1 0 6 9 -1")
	toMistake    = under("확인 2206 -1\n" + breakMaze)
	toAdvice     = under("2206 왜 틀렸나요?")
)

// sentences are what people write, each with a piece of the reply that it must get.
var sentences = []struct {
	setting    setting
	text, want string
}{
	// Commands, in any word order.
	{mention, "4179 반례", "traps-4179.zip"},
	{mention, "4179번 반례 주세요", "traps-4179.zip"},
	{mention, "4179번반례좀요ㅠㅠ", "traps-4179.zip"},
	{mention, "반례 백준 4179", "traps-4179.zip"},
	{mention, "백준5427 불 문제 반례를 알려주실 수 있나요?", "traps-5427.zip"},
	{mention, "반례 나무 섭지", "traps-7726.zip"},
	{mention, "나무섭지 테케 있을까요", "traps-7726.zip"},
	{mention, "반례 불!", "traps-4179.zip"},
	{mention, "반례 https://www.acmicpc.net/problem/20926", "traps-20926.zip"},
	{mention, "<https://boj.kr/5427> counterexamples?", "traps-5427.zip"},
	{mention, "안녕하세요\n얼음 미로 질문입니다\n20926 반례 부탁드립니다", "traps-20926.zip"},
	{mention, "Could you give me some TRAPS for Ghost, please?", "traps-7726.zip"},
	{mention, "`traps fire2`", "traps-5427.zip"},
	{mention, "백준 14503 로봇 청소기 반례", notSupportedKo},
	{mention, "9328 열쇠 반례", "`9328 열쇠` 문제는 아직 지원하지 않습니다"},
	{mention, "벽 부수고 이동하기 4 반례", notSupportedKo},
	{mention, "벽에 막히는 불 반례", "어떤 문제인가요?"},
	{mention, "4179 말고 3055 반례", "traps-3055.zip"},
	{mention, "4179랑 3055 반례", "어떤 문제인가요?"},
	{mention, "불 반례 3개만 주세요", "traps-4179.zip"},
	{mention, "4179 입력 형식 알려줘", "**BOJ 4179 불!**"},
	{mention, "뭐부터 풀어야 해요?", "차례로 풀어 보세요"},
	{mention, "확인 2206 1 3 런타임에러 13 9 -1 8 6", "정답: `5`, 출력: 런타임 에러"},
	{mention, "불 문제 하나 내줘", "**퀴즈**"},
	{mention, "깜짝퀴즈!\n" + fireMaze, "**퀴즈**"},
	{mention, "quiz for this week everyone\n" + fireMaze + "\nplease solve it", "**Quiz**"},
	{mention, "3번 확인해주세요\n" + fireMaze, "**3** · BOJ 4179"},
	{mention, "2468 안전 영역\n3 3\n100\n110\n011", "`2468`"},
	{mention, "2206번\n[file a.txt]\n2 2\n01\n10", "**3** · BOJ 2206"},
	{mention, "2178 왜 틀렸나요?\n```\nimport java.util.*;\npublic class Main {\n static int[][] d = {{1,0},{0,1}};\n}\n```", "traps-2178.zip"},
	{mention, "불 규칙", "**BOJ 4179 불!**"},
	{mention, "what are the rules of ice", "**BOJ 20926 Ice Maze**"},
	{mention, "사용법", "(help)"},
	{mention, "어떻게 쓰나요?", "(help)"},
	{mention, "what can you do?", "(help)"},
	{mention, "help ice", "`traps ice`"},
	{mention, "문제 목록 보여줘", "20926"},
	{mention, "유령 5x7로 하나 생성해줘 시드 3", "`생성 7726 5x7 3`"},
	{mention, "generate a max fire input with seed 4179", "`gen fire max 4179`"},
	{mention, "gen 4179 5427", "`gen fire 5427`"},
	{mention, "불 퀴즈 하나 내 주세요", "**퀴즈** · BOJ 4179"},
	{mention, "generate a 6x6 quiz for ice", "**Quiz** · BOJ 20926 Ice Maze · 6 rows"},

	{mention, "불가능한 반례 있나요", "어떤 문제인가요?"},
	{mention, "traps", "Which problem?"},
	{mention, "2468 반례", "`2468` 문제는 아직 지원하지 않습니다"},
	{mention, "rules boj 1000", "`boj 1000` is not a problem that I support"},
	{mention, "traps https://www.acmicpc.net/problem/41790", "is not a problem that I support"},
	{mention, "traps https://example.com/a/4179", "Which problem?"},
	{mention, "시간 초과 나요", "시간 초과나 메모리 초과는"},
	{mention, "4179 시간초과 나요", "`생성 4179 최대` 명령어로 최대 크기 입력과 정답을 받을 수 있습니다.\n(answered [최대 크기 입력])"},
	{mention, "my ice solution times out", "`gen ice max`"},
	{mention, "4179 왜 틀렸나요?\n" + program, "`mazebot judge 4179 main.py`"},
	{mention, "불 문제 맞왜틀...\n" + program, "traps-4179.zip"},
	{mention, "코드 확인 부탁해요\n" + program, "어떤 문제인가요?"},
	{mention, program, "not set up to run code"},
	{mention, "why is it wrong?\n[file boj_5427.py]\n" + program, "traps-5427.zip"},
	{mention, "7726 왜 틀려요?\n[file shot.png]", "traps-7726.zip"},
	{mention, "2468 왜 틀렸나요?\n" + program, notSupportedKo},
	{mention, "2026년 스터디 계획", "요청을 이해하지 못했어요"},
	{mention, "질문이요\n두 시간째\n모르겠네요\ncses 1194번이고\n" + program, "traps-cses1194.zip"},
	{mention, "why?\n[file main.py]\n# https://www.acmicpc.net/problem/3055\n" + program, "traps-3055.zip"},
	{mention, "벽 부수고 이동하기 2 반례", "traps-14442.zip"},
	{mention, "달이 차오른다, 가자. 반례", "traps-1194.zip"},
	{mention, "gen fire 5 x 7 1", "`gen fire 5x7 1`"},
	{mention, "gen fire 5 7", "5 rows × 7 columns"},
	{mention, "단계 보여줘", "• `단계`"},
	{mention, "20926", "`rules ice`"},
	{mention, "점심 뭐 먹지", "`반례 4179`"},
	{mention, "", "`traps fire`"},

	// Words beside a maze.
	{mention, "확인 부탁해요\n" + fireMaze, solved},
	{mention, "시간 초과 나요\n" + fireMaze, solved},
	{mention, "check this, no idea what is wrong\n" + fireMaze, solved},
	{mention, "help me with this\n" + fireMaze, solved},
	{mention, "I ran it three times and it still fails\n" + fireMaze, solved},
	{mention, "이게 4179 반례인가요?\n" + fireMaze, solved},
	{mention, "4179 반례입니다\n" + fireMaze, solved},
	{mention, "이 테케 답 좀 알려주세요\n" + fireMaze, solved},
	{mention, "반례 주세요\n" + fireMaze, "traps-4179.zip"},
	{mention, "is the ghost of a chance gone?\n" + fireMaze, solved},
	{mention, "벽을 피하는 그림 부탁해요\n" + fireMaze, "maze.png"},
	{mention, "그림 그려줘 " + fireMaze, "maze.png"},
	{mention, "```\n" + fireMaze + "\n```\n움짤로 보여주세요", "maze.gif"},
	{mention, fireMaze + "\n확인 3", "**맞았습니다.**"},
	{mention, "제 출력은 5인데 확인해 주세요\n" + fireMaze, "제출한 답: `5`"},
	{mention, "solve 2468\n2 2\n11\n01", "`2468` is not a problem that I support"},
	{mention, "check break 5\n3 3\n010\n11\n000", "Row 2 has 2 cells"},
	{mention, "check 4179\n" + fireMaze, "not `4179`"},
	{mention, "check 4179 3\n" + fireMaze, "**Right.**"},
	{mention, "check\nIMPOSSIBLE\n```\n" + fireMaze + "\n```", "not `IMPOSSIBLE`"},
	{mention, "check Yes 1 3\nN.D", "**Right.**"},
	{mention, "check\n[file in.txt]\n" + fireMaze + "\n[file out.txt]\n3", "**Right.**"},
	{mention, "확인 시간 초과\n" + fireMaze, "제출한 답: 시간 초과"},
	{mention, "이번 주 과제 대신 퀴즈로 드립니다 다들 화이팅\n" + fireMaze, "**퀴즈**"},

	// Replies to an answer.
	{toAnswer, "단계 보여줘", "2분"},
	{toAnswer, "steps please", "Minute 2"},
	{toAnswer, "could you show the steps?", "Minute 2"},
	{toAnswer, "그림 그려줘", "maze.png"},
	{toAnswer, "확인 5 맞나요?", "제출한 답: `5`"},
	{toAnswer, "check -1?", "not `-1`"},
	{toAnswer, "반례 4179", "traps-4179.zip"},
	{toAnswer, "@bot 반례 주세요", "traps-4179.zip"},
	{toAnswer, "@bot 시간 초과 나요", "`생성 4179 최대`"},
	{toAnswer, "@bot why is mine wrong?", "traps-4179.zip"},
	{toAnswer, "@bot quiz", "**Quiz** · BOJ 4179"},
	{toAnswer, "이 풀이 맞나요?", silence},
	{toAnswer, "확인", silence},
	{toAnswer, "확인했습니다!", silence},
	{toAnswer, "시간 되시는 분?", silence},
	{toAnswer, "시간 초과 나요", silence},
	{toAnswer, "그림 예쁘네요", silence},
	{toAnswer, "thanks for the help", silence},
	{toAnswer, "that is the solution", silence},
	{toAnswer, "풀이 감사합니다", silence},
	{toAnswer, "quiz: ||" + fireMaze + "||", silence},

	// The same word as a request, and in a remark.
	{toAnswer, "시간", timesTable},
	{toAnswer, "시간 보여줘", timesTable},
	{toAnswer, "시간 좀 보여주세요", timesTable},
	{toAnswer, "도착 시간 주세요", timesTable},
	{toAnswer, "시간 좀 주세요", silence},
	{toAnswer, "시간 좀 더 주세요", silence},
	{toAnswer, "시간이 필요해요", silence},
	{toAnswer, "시간 좀 내주세요", silence},
	{toAnswer, "시간 있어요?", silence},
	{toAnswer, "2시간", silence},
	{toAnswer, "1시간만 더 주세요", silence},
	{toAnswer, "시간복잡도 알려줘", silence},
	{toAnswer, "단계별로 보고 싶어요", "2분"},
	{toAnswer, "단계 좀", "2분"},
	{toAnswer, "3단계", silence},
	{toAnswer, "다음 단계 보여줘", silence},
	{toAnswer, "그림 다시", "maze.png"},
	{toAnswer, "움짤도 부탁드려요", "maze.gif"},
	{toAnswer, "그림이네요", silence},
	{toAnswer, "그림판으로 그렸어요", silence},
	{toAnswer, "다시 풀어볼래요", silence},
	{toAnswer, "다시 풀어요", silence},
	{toAnswer, "제가 풀어 볼게요", silence},
	{toAnswer, "내일 확인해 볼게요", silence},
	{toAnswer, "좋은 반례네요", silence},
	{toAnswer, "이게 반례예요", silence},
	{toAnswer, "도움이 됐어요", silence},
	{toAnswer, "퀴즈 재밌네요", silence},
	{toAnswer, "solve", solved},
	{toAnswer, "can you solve it again?", solved},
	{toAnswer, "solving it now", silence},
	{toAnswer, "i can solve it", silence},
	{toAnswer, "I want to solve it", silence},
	{toAnswer, "we need to draw this", silence},
	{toAnswer, "I will check 3", silence},
	{toAnswer, "let me check", silence},
	{toAnswer, "steps again", "Minute 2"},
	{toAnswer, "can I see the steps?", "Minute 2"},
	{toAnswer, "I want a picture", "maze.png"},
	{toAnswer, "I see the steps now", silence},
	{toAnswer, "now I see the trap", silence},
	{toAnswer, "hey, show me the steps", "Minute 2"},
	{toAnswer, "the steps show it", silence},
	{toAnswer, "you need a picture", silence},
	{toAnswer, "we need help", silence},
	{toAnswer, "nice picture", silence},
	{toAnswer, "3 times", silence},
	{toAnswer, "that is random", silence},
	{toAnswer, "this can help", silence},
	{toAnswer, "@bot picture of the route", "maze.png"},
	{toAnswer, "@bot 그림 예쁘네요", notSureKo},
	{toAnswer, "@bot 시간 좀 주세요", notSureKo},
	{mention, "시간", "• `시간`"},
	{mention, "모의고사 2시간 시작", notSureKo},
	{mention, "2206 시간복잡도", notSureKo},
	{mention, "2206 시간 복잡도가 어떻게 되나요", notSureKo},
	{mention, "오늘 스터디 시간 언제예요?", notSureKo},
	{mention, "시간대가 안 맞네요", notSureKo},
	{mention, "I tried 3 times", notSure},

	// Thanks get nothing, unless they come with a request.
	{mention, "ㄳㄳ", silence},
	{mention, "ㄱㅅ", silence},
	{mention, "감사합니다!", silence},
	{mention, "고마워요 덕분에 풀었어요", silence},
	{mention, "4179 반례 감사합니다", silence},
	{mention, "넵 알겠습니다", silence},
	{mention, "ㅋㅋㅋㅋ", silence},
	{mention, "👍", silence},
	{mention, ":+1:", silence},
	{mention, "thanks!", silence},
	{mention, "ok got it", silence},
	{mention, "thank you for the traps", silence},
	{toAnswer, "@bot solved, thanks", silence},
	{toAnswer, "@bot thanks for the picture", silence},
	{toAnswer, "@bot steps, thanks", "Minute 2"},
	{mention, "traps 4179 thanks", "traps-4179.zip"},
	{mention, "4179 반례 부탁드립니다 감사합니다", "traps-4179.zip"},
	{mention, "4179 반례\n감사합니다", "traps-4179.zip"},
	{mention, "감사합니다 근데 4179 또 틀려요", "traps-4179.zip"},
	{mention, "thanks\n" + fireMaze, solved},
	{mention, "?", notSure},

	// Our problems, by their titles.
	{mention, "알고스팟 이거 답?\n" + wallMaze, "**1** · BOJ 1261 알고스팟"},
	{mention, "벽 부수고 이동하기 풀다가 막혔어요\n" + wallMaze, "**5** · BOJ 2206 벽 부수고 이동하기"},
	{mention, "알고스팟 단계별로 보여줄 수 있나요\n" + wallMaze, "BOJ 1261"},
	{mention, "알고스팟인데요\n[file in.txt]\n" + wallMaze, "**1** · BOJ 1261"},
	{mention, "[file 1261.txt]\n" + wallMaze, "**1** · BOJ 1261"},
	{mention, "확인 알고스팟 3\n" + wallMaze, "제출한 답: `3`"},
	{mention, "2206 말고 1261 풀이\n" + wallMaze, "**1** · BOJ 1261"},
	{mention, "2206이랑 1261 풀이\n" + wallMaze, "**어떤 문제인가요?**"},
	{mention, "2206 아니에요\n" + wallMaze, "**어떤 문제인가요?**"},
	{mention, wallMaze + "\n```python\nwhile q:\n    if x:\n        break\n```", "Which problem is it?"},
	{mention, "벽부이2 반례", "traps-14442.zip"},
	{mention, "check break 2\n" + wallMaze, "not `2`"},
	{mention, "프로그래머스 게임 맵 최단거리 효율성 반례", "traps-1844.zip"},
	{mention, "[백준] 2178번 - 미로 탐색 (JAVA) 반례", "traps-2178.zip"},
	{mention, "what's the time limit for 2206", "**BOJ 2206 Break a Wall and Move**"},
	{mention, "2178 벽 인식이 안돼요\n" + plainMaze, "**5** · BOJ 2178"},
	{mention, "미로탐색 반례좀", "traps-2178.zip"},
	{mention, "리코쳇 로봇 규칙 알려줘", "169199"},
	{mention, "퀴즈 불 3", "**퀴즈**"},
	{mention, "왜 틀려요?\n[file 미로 탐색.py]\n" + program, "traps-2178.zip"},
	{unasked, "알고스팟\n" + wallMaze, "**1** · BOJ 1261"},
	{unasked, "벽 때문에 막혀요\n" + wallMaze, silence},
	{unasked, "1261번\n```\ndirs = [[0,1],[1,0]]\n```", silence},
	{unasked, "1261번\n```\nboard = [[0,1,1],[1,1,0]]\n```", "BOJ 1261"},

	// Other problems are never answered as ours.
	{mention, "2665 답?\n" + plainMaze, offersPlain},
	{mention, "2665 답?\n" + plainMaze, "`2665` " + notSupportedKo},
	{mention, plainMaze + "\n2468번인데 왜 틀리죠", notSupportedKo},
	{mention, "2665\n" + plainMaze, notSupported},
	{mention, "그림 2665\n" + plainMaze, notSupportedKo},
	{mention, "check 2665 5\n" + plainMaze, notSupported},
	{mention, "2665 이거 확인해 주세요\n" + plainMaze, notSupportedKo},
	{mention, "퀴즈 2665\n" + plainMaze, notSupportedKo},
	{mention, "2665 3 3 110 010 011", notSupported},
	{mention, "2665번\n[file in.txt]\n" + plainMaze, notSupportedKo},
	{mention, "[file 2665.txt]\n" + plainMaze, notSupported},
	{mention, "https://leetcode.com/problems/shortest-path-in-binary-matrix/\n" + plainMaze, notSupported},
	{mention, "벽 부수고 이동하기 4\n" + plainMaze, notSupportedKo},
	{mention, "벽 부수고 이동하기 4\n" + wallMaze, "[BOJ 2206 벽 부수고 이동하기] [BOJ 1261 알고스팟]"},
	{mention, "확인 벽 부수고 이동하기 4\n" + wallMaze, notSupportedKo},
	{mention, "2178 풀고 2665 푸는데 답?\n" + plainMaze, notSupportedKo},
	{mention, "2206이랑 비슷한 문제인데\n" + wallMaze, notSupportedKo},
	{mention, "로봇 청소기 반례", "`로봇 청소기` " + notSupportedKo},
	{mention, "자물쇠와 열쇠 반례", "`자물쇠와 열쇠` " + notSupportedKo},
	{mention, "미로 탈출 명령어 규칙", notSupportedKo},
	{mention, "로봇 청소기 퀴즈", notSupportedKo},
	{mention, "백준 1193 반례", notSupportedKo},
	{mention, "Robot Vacuum traps", notSupported},
	{mention, "robot vacuum traps", "Which problem?"},
	{toAnswer, "@bot 로봇 청소기 반례", notSupportedKo},
	{toDigits, "2665 답?", notSupportedKo},
	{toDigits, "2665", offersPlain},
	{mention, "9328 열쇠\n" + keysMaze, "**3** · BOJ 1194"},
	{mention, "9328 열쇠\n" + keysMaze, "`9328 열쇠` " + notSupportedKo},
	{mention, "solve 9328\n" + fireMaze, "names `9328`"},
	{unasked, "2665번\n" + plainMaze, silence},
	{unasked, "벽 부수고 이동하기 4\n" + wallMaze, silence},
	{unasked, "2206 다음은 2665\n" + wallMaze, silence},

	// Beside a grid of digits, an unknown word may be a title.
	{mention, "안전 영역 이거 답?\n" + plainMaze, offersPlain},
	{mention, "미로만들기 답 뭐예요\n" + plainMaze, offersPlain},
	{mention, "치즈 그림 그려줘\n" + plainMaze, offersPlain},
	{mention, "number of glaciers?\n" + plainMaze, offersPlain},
	{toDigits, "빙산 답?", offersPlain},
	{mention, plainMaze, "**5** · BOJ 2178"},
	{mention, "이거 답이 뭔가요? 왜 틀렸는지 모르겠어요\n" + plainMaze, "**5** · BOJ 2178"},
	{mention, "why is my answer wrong here?\n" + plainMaze, "**5** · BOJ 2178"},
	{mention, "저는 1234 나와요\n" + plainMaze, "BOJ 2178 미로 탐색 ·"},
	{mention, "2178 치즈 먹으면서 푸는 중\n" + plainMaze, "**5** · BOJ 2178"},
	{mention, "치즈 먹으면서 푸는 중\n" + fireMaze, solved},
	{toDigits, "이거 답?", "**5** · BOJ 2178"},

	// Hints.
	{mention, "2206 힌트 좀", breakHintKo},
	{mention, "2206 어떻게 풀어요?", breakHintKo},
	{mention, "2206 풀이 알려줘", breakHintKo},
	{mention, "백준 2206번 어떻게 푸나요", breakHintKo},
	{mention, "2206 어떻게 풀지 모르겠어요", breakHintKo},
	{mention, "벽 부수고 이동하기 접근법이 궁금해요", breakHintKo},
	{mention, "2206 퀴즈 힌트 주세요", breakHintKo},
	{mention, "how do I solve 2206?", "A new search for each wall"},
	{mention, "hint 14442", "up to K"},
	{mention, "any hints for 5427?", "columns first"},
	{mention, "hint 4179", "may already stand on"},
	{mention, "hint 2178", "A route always exists"},
	{mention, "hint 1844", "may be walled off"},
	{mention, "힌트", "어떤 문제인가요?"},
	{mention, "힌트 주세요\n" + fireMaze, "**힌트 1/3"},
	{mention, "2206 풀이 알려줘\n2 2\n01\n10", "**3** · "},
	{mention, "이거 어떻게 풀어요?\n" + fireMaze, "**3** · "},
	{mention, "퀴즈입니다 힌트는 없어요\n" + fireMaze, "**퀴즈**"},
	{mention, "힌트 감사합니다", silence},
	{toAnswer, "힌트 좀", "**힌트 1/3"},
	{toAnswer, "nice hint", silence},
	{unasked, "2206 힌트 좀", silence},

	// An output that is reported is checked.
	{mention, "2206 제 코드는 -1 나오는데 왜 틀렸죠?\n" + breakMaze, "제출한 답: `-1`\n이런 실수를"},
	{unasked, "2206 제 코드는 -1 나오는데 왜 틀렸죠?\n" + breakMaze, "제출한 답: `-1`\n이런 실수를"},
	{unasked, fireMaze + "\nI get IMPOSSIBLE here", "not `IMPOSSIBLE`"},
	{toAnswer, "저는 -1 나오는데요", "제출한 답: `-1`"},
	{toAnswer, "저는 2가 나와요ㅠㅠ", "제출한 답: `2`"},
	{toAnswer, "제 코드는 IMPOSSIBLE이 출력돼요", "제출한 답: `IMPOSSIBLE`"},
	{toAnswer, "@bot 저는 2 나오는데 왜 틀렸죠?", "제출한 답: `2`"},
	{toAnswer, "my code gives 7", "not `7`"},
	{toAnswer, "hm, mine prints 2, why?", "not `2`"},
	{inThreadAfter(fireMaze), "my code gives 7", "not `7`"},
	{inThreadAfter(fireMaze, "anyone else?"), "my code gives 7", silence},
	{under("quiz\n" + fireMaze), "저는 3 나오는데요", silence},
	{toAnswer, "3이 나와야 하는군요", silence},
	{toAnswer, "시험에 2206 나와요", silence},
	{toAnswer, "3문제 나와요", silence},
	{toAnswer, "I got 3 problems done", silence},
	{toAnswer, "i get it", silence},
	{toAnswer, "it gives nothing", silence},
	{unasked, "저는 -1 나오는데요", silence},
	{toTraps, "저는 -1 나오는데요", silence},

	// An output is not checked if it may be another number, or only part of the answer.
	{toAnswer, "원래 7 나왔는데 고치니까 3 나와요", silence},
	{toAnswer, "I should get 3 but I get 7", silence},
	{toAnswer, "메모리 34000 나오는데요", silence},
	{toAnswer, "예제 2는 8 나오는데요", silence},
	{toAnswer, "7569는 4 나오던데", silence},
	{toAnswer, "정답은 3인데 저는 4 나와요", "제출한 답: `4`"},
	{toTraps, "4번은 맞는데 5번이 9 나와요", silence},
	{under("1926\n" + paintings), "저는 2랑 2 나오는데요", "숫자가 여러 개입니다"},
	{under("1926\n" + paintings), "@bot check 2", "has several numbers"},
	{under("1926\n" + paintings), "확인 2\n2", "**맞았습니다.**"},
	{under("7562\n" + knights), "저는 1 2 나오는데요", "정답: `1 4`, 제출한 답: `1 2`"},
	{mention, "7562 제 코드는 1 4 나오는데 왜 틀렸죠?\n" + knights, "**맞았습니다.**"},
	{under("4485\n2\n1 1\n1 1\n0"), "check Problem 1: 3", "**Right.**"},
	{under("4485\n2\n1 1\n1 1\n0"), "check Problem 0: 3", "**Wrong.**"},

	// A trap may hold several cases.
	{under("반례 4485"), "8번에서 5 27 나와요", "**맞았습니다.**"},
	{under("반례 4485"), "8번 왜 5예요?", "1. **Problem 1: 5**"},
	{under("반례 1926"), "@bot 확인 4번 2 3", "**맞았습니다.**"},
	{under("traps 4485"), "Problem 1: 9\nProblem 1: 0\nProblem 1: 19\nProblem 1: 5\nProblem 1: 5\nProblem 1: 13\n" +
		"Problem 1: 13\nProblem 1: 5\nProblem 2: 27", "8 of 8 right"},

	// A table of numbers beside a problem's name is not always its input.
	{unasked, "1926번\n" + paintings, "**2** · BOJ 1926"},
	{unasked, "1926번\n```\ndirs = [[0,1],[1,0]]\n```", silence},
	{unasked, "7576번 방향벡터\n1 0\n-1 0\n0 1\n0 -1", silence},
	{unasked, "토마토 푼 사람 (1=품)\n1 0 1\n0 1 1\n1 1 0", silence},
	{unasked, "2667 제 출력은\n1\n1", silence},
	{unasked, "7576은 풀었고 치즈 푸는데요\n2 3\n1 1 0\n0 1 1", silence},
	{mention, "그림 문제 답 뭐예요\n" + paintings, "(refused [BOJ 2178 미로 탐색] [BOJ 7576 토마토] [BOJ 1926 그림])"},
	{mention, "그림 확인 4 9\n```\n" + paintings + "\n```", "[BOJ 1926 그림])"},
	{under("quiz\n" + fireMaze), "이거 맞나요 어렵네\n" + fireMaze, silence},
	{mention, "생성 7569 3x4x2", "한 변이"},
	{mention, "2178 큰 테케 좀", "100행 × 100열"},
	{under("힌트 7569"), "@bot 다음 힌트", "**힌트 2/3"},

	// Under a list of traps, a number is a trap's.
	{toTraps, "4번 저는 6 나오는데요", "정답: `5`, 제출한 답: `6`"},
	{toTraps, "2번 출구에서 볼까요?", silence},
	{toTraps, "3번 문제는 언제까지예요?", silence},
	{toTraps, "4번 왜 5예요?", "**5** · BOJ 20926"},
	{toTraps, "@bot 4번 왜 5예요?", "**5** · BOJ 20926"},
	{toTraps, "4번 단계 보여줘", "**5** · BOJ 20926"},
	{toTraps, "2번 움짤", "maze.gif"},
	{toTraps, "why is trap 4 five?", "**5** · BOJ 20926"},
	{toTraps, "4번에서 저는 6 나와요", "정답: `5`, 제출한 답: `6`"},
	{toTraps, "10 4 -1 5 -1 -1 0 6 9 -1", allRight},
	{toTraps, "```\n10\n4\n-1\n5\n-1\n-1\n0\n6\n9\n-1\n```", allRight},
	{toTraps, "@bot 10 4 -1", "not 3."},
	{under("traps ghost"), "@bot Yes No", "not 2."},
	{inThreadAfter("반례 20926"), "4번 왜 5예요?", "**5** · BOJ 20926"},
	{inThreadAfter("반례 20926"), "10 4 -1 5 -1 -1 0 6 9 -1", allRight},
	{toTraps, "3번 해 봤는데요", silence},
	{toTraps, "40번 왜요?", silence},
	{toTraps, "10 4", silence},
	{toAnswer, "4번 왜 5예요?", silence},
	{toAnswer, "10 4 -1 5 -1 -1 0 6 9 -1", silence},

	// Under a check, the subject is the failing input and the mistake.
	{toFailedTrap, "움짤", "maze.gif"},
	{toFailedTrap, "시간", "**5** · BOJ 20926"},
	{toFailedTrap, "1번 단계", "**10** · BOJ 20926"},
	{toFailedTrap, "확인 10 4 -1 5 -1 -1 0 6 9 -1", "10개 중 10개"},
	{toMistake, "움짤", "**11** · BOJ 2206"},
	{toMistake, "@bot 왜요? 어떻게 고쳐요?", "이렇게 고쳐 보세요"},
	{toMistake, "왜요? 어떻게 고쳐요?", "이렇게 고쳐 보세요"},
	{toMistake, "@bot 왜요?", breakHintKo},
	{under("check 2206 -1\n" + breakMaze), "how do I fix it?", "To fix what I named above"},
	{toMistake, "@bot 점심 뭐 먹지", "`반례 2206`"},
	{toMistake, "@bot " + wallMaze, "**5** · BOJ 2206"},
	{toMistake, "왜 이렇게 어렵죠", silence},
	{under("규칙 2206"), "반례 주세요", "traps-2206.zip"},
	{under("힌트 2206"), "@bot 규칙", "**BOJ 2206"},
	{inThreadAfter("규칙 2206"), "@bot 반례 주세요", "traps-2206.zip"},

	// Some faults show only on large inputs.
	{mention, "2206 반례 다 맞는데 틀려요", "`생성 2206 최대`"},
	{mention, "2206 passes all the traps but is still wrong", "`mazebot judge 2206 main.py`"},
	{mention, "2206 passes all the traps but is still wrong", "(answered [Largest input])"},
	{toTraps, "@bot 다 맞는데 틀려요", "`생성 20926 최대`"},
	{mention, "2178 최대 크기 테케 만들어줘", "100행 × 100열"},
	{mention, "give me the largest test cases for 2178", "100 rows × 100 columns"},
	{toAdvice, "어디서 받아요?", "`mazebot judge 2206 main.py`처럼 실행하세요"},
	{toAdvice, "where do I get it?", "is this bot's own program"},
	{mention, "mazebot 어떻게 설치해요?", "터미널에서 쓰는 채점 프로그램입니다"},
	{unasked, "어디서 받아요?", silence},
	{toAdvice, "그거 어디서 받아요?", "터미널에서 쓰는 채점 프로그램입니다"},
	{toAnswer, "상품 어디서 받아요?", silence},

	// Outputs, as people list them.
	{mention, "check ice 10,4,-1,5,-1,-1,0,6,9,-1", allRight},
	{mention, "check ice\n10\n4\n-1\n5\n-1\n-1\n0\n6\n9\n-1", allRight},
	{mention, "check 20926\n```\n10\n4\n-1\n5\n-1\n-1\n0\n6\n9\n-1\n```", allRight},
	{mention, "check 20926\n[file out.txt]\n10\n4\n-1\n5\n-1\n-1\n0\n6\n9\n-1", allRight},
	{mention, "check ice 1. 10 2. 4 3. -1 4. 5 5. -1 6. -1 7. 0 8. 6 9. 9 10. -1", allRight},
	{mention, "check ice\n1)10\n2)4\n3)-1\n4)5\n5)-1\n6)-1\n7)0\n8)6\n9)9\n10)-1", allRight},
	{mention, "check ice\n1 10\n2 4\n3 -1\n4 5\n5 -1\n6 -1\n7 0\n8 6\n9 9\n10 -1", allRight},
	{mention, "check ice #1 10 #2 4 #3 -1 #4 5 #5 -1 #6 -1 #7 0 #8 6 #9 9 #10 -1", allRight},
	{mention, "ice check: Case 1: 10, Case 2: 4, -1 5 -1 -1 0 6 9 -1. Is that right?", allRight},
	{mention, "얼음 확인해 주세요 1번 10 2번 4 3번 -1 4번 5 5번 -1 6번 -1 7번 0 8번 6 9번 9 10번 -1 맞나요?", "10개 중 10개"},
	{mention, "확인 20926 10 4 런타임 에러 5 시간 초과 없음 0 6 9 -1", "10개 중 7개"},
	{mention, "check ice 1 2 3 4 5 6 7 8 9 10", "1 of 10 right"},
	{mention, "check ice 10 4 -1", "not 3."},
	{mention, "check ice " + strings.Repeat("1 ", 5000), "not 100 or more"},
}

func TestSentences(t *testing.T) {
	for _, s := range sentences {
		m := s.setting(t, s.text)
		got := silence
		if reply := m.respond(t, bot.Read(m.in)); reply != nil {
			checkBounds(t, *reply)
			got = show(reply)
		}
		if !strings.Contains(got, s.want) {
			t.Errorf("%.100q: no %q in:\n%.400s", s.text, s.want, got)
		}
	}
}
