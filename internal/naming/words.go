package naming

import (
	"strings"
	"sync"
)

// judgeNames gives the other names of each judge, in lower case. It includes judges that
// have none of our problems, so that their numbers are not taken for ours.
var judgeNames = map[string]string{
	"BOJ":         "baekjoon backjoon acmicpc bj baekjoonhub 백준",
	"Programmers": "pgs prgms 프로그래머스",
	"Softeer":     "소프티어",
	"UVa":         "onlinejudge",
	aliasJudge:    "",
	"AtCoder":     "앳코더",
	"Codeforces":  "코드포스",
	"Codetree":    "코드트리",
	"CodeUp":      "코드업",
	"JUNGOL":      "정올",
	"LeetCode":    "리트코드 릿코드",
	"SWEA":        "swexpertacademy",
}

// aliasJudge is the judge on which a spelling has the name in its Alias.
const aliasJudge = "Kattis"

// ordinaryWords are what people write around a problem's name when they ask about it.
// They are no part of a title. A Korean word also stands for every word that begins
// with it, unless it is one syllable. Inflected verbs need no entry (see korean.go).
var ordinaryWords = newWordSet(`
	반례 규칙 단계 시간 그림 움짤 확인 생성 퀴즈 목록 도움 도와 채점 힌트 과제 출제 풀이 과정 스텝 거리 이미지 사진 그려
	애니메이션 검사 테스트 테케 케이스 엣지 랜덤 무작위 룰 조건 제한 설명 리스트 사용법 최대 최소 최단 마감 공개 종료
	문제 질문 입력 출력 답 정답 오답 답안 해답 해설 결과 예제 예시 샘플 크기 시드 형식 데이터 파일 링크 번호 번 유형 버전
	코드 소스 프로그램 구현 로직 함수 변수 배열 알고리즘 접근 방법 방식 복잡도 메모리 런타임 컴파일 에러 오류 버그 크래시
	타임아웃 초과 실패 성공 통과 제출 실행 디버깅 맞왜틀 틀린 틀림 틀리 맞는 맞나 맞아 맞은 맞춘 모르 궁금 부탁 감사 안녕
	파이썬 자바 코틀린 스터디 공부 복습 연습 숙제 발표 정리 모음 관련 기준 경우 이유 차이 부분 내용 상태 가능 불가능 필요
	미로 격자 지도 보드 맵 칸 행 열 좌표 위치 방향 경로 시작 출발 도착 출구 이동 움직 방문 처리 판정 개수 갯수 순서 확산
	전파 번지 퍼지 부수 부숴 부순 부술 피하 피해 막히 막혀 막힌 만나 먼저 동시 주변 근처 사람 큐
	이거 이것 이건 이게 이걸 이번 이런 이렇게 저거 저번 그거 그건 그냥 그럼 그리고 그런데 근데 여기 아래 위 다음 지난 다른
	같은 같이 새로운 새 어떤 어떻게 무슨 뭐 뭔 왜 어디 얼마 몇 제 저 저희 내 나 우리 제가 여러분 다들 선생님 님
	오늘 어제 내일 지금 방금 아까 아직 이제 요즘 처음 마지막 혹시 계속 자꾸 진짜 정말 너무 제발 빨리 다시 그대로 일단
	가장 제일 하나 한번 여러 모든 전부 전체 많이 조금 좀 더 또 잘 안 못 말고 대신 때문 대해 대한 중 주차
	어려운 어려워 어렵 쉬워 작은 커다란 간단 헷갈 이상 풀어 풀기 풀다 풀고 푸는 풀린 풀리 풀면 풀었 하는 하다
	보기 보여 알려 만들어 주세요 주실 나오 나와 나옴 나온 나올 돌려 돌리 넣으 넣어 있어 없어 있는 없는 안돼 안됨
	없음 안됩 땡큐 덕분 고맙 싶어 보고 볼수 형님 선배 커리큘럼 골드 실버 브론즈 플래티넘 레벨 난이도
	효율성 정확성 최적화 리뷰 너비 깊이 탐색 완탐 재귀 우선순위 다익스트라 비트마스크 비트마스킹 백트래킹 시뮬레이션 브루트포스

	a about after again all also am an and another answer answers any anyone anything are as at be because before but by
	can cannot case cases code correct could day did do does doesn doing don double down during each error example examples expect
	expected explain fail fails few first follow following for from get gets getting give gives go good got grid had has
	have he hello help here hey hi hint how i idea if in input inputs is isn it its just know last let like look looks m map
	maze mazes me mine more my need new next no not now number of ok okay on one only or our out output outputs over path
	pass please pls print prints problem problems program question quiz re really result return returns right route
	rule rules run s same sample say says second see shortest should show size so solution solve solved solving some
	start steps still stuck sure t take tell test tests than thank thanks that the their them then there these they think this
	those time times to today too trap traps tried try trying two up us use ve very want was way we week were what when
	where which while who why will with won work works would wrong yes you your
	actual actually anybody around been being bit both cant column columns couldn didn differ different else even ever every
	everyone find found going guys happen happens keep keeps made make makes many may maybe might mistake much must never
	nothing off other possible impossible reach right row rows same seem seems somebody someone something such than
	understand until wall walls well whether without wonder yet verify compute minimum distance length moves cell cells
	check gen generate judge picture animate bfs dfs dijkstra cpp java python kotlin js main
	bronze silver gold platinum level lv`)

// units are the words that make the number before them a quantity.
var units = newWordSet(`
	개 칸 년 월 일 시 초 분 줄 행 열 회 명 점 배 원 자 등 위 차 번째 바이트 밀리 메가 킬로 가지 문제째 글자 차원 주차
	ms sec secs second seconds minute minutes kb mb gb kib mib bytes cells rows columns cols moves lines walls nodes`)

// wordsBeforeValue introduce an answer, a seed or a size, as in "답은 1234" and "seed 1234".
var wordsBeforeValue = newWordSet(`
	답 정답 입력 출력 결과 값 기댓값 시드 크기 길이 거리 시간 메모리 최대 최소 최댓값 개수 비용 약 학번
	answer ans input output result expected expect expects seed size length distance time memory max maximum min
	get gets got give gives gave print prints printed return returns returned says be takes took than line`)

// wordsAfterValue follow an answer or a size, as in "1234 나와요" ("I get 1234").
var wordsAfterValue = newWordSet(`
	나오 나와 나옵 나옴 나왔 나온 이상 이하 미만 정도 넘으 넘어 넘는 까지 찍히 찍혀 instead`)

// negations follow a name that is not the problem's, as in "2206 말고" ("not 2206").
var negations = newWordSet("말고 아니")

// comparisons follow the name of a problem that only resembles the one that is meant.
var comparisons = newWordSet("비슷 유사")

// A wordSet is a set of words in lower case.
type wordSet map[string]bool

// newWordSet returns a function that builds the set of some space-separated words on first use.
func newWordSet(words string) func() wordSet {
	return sync.OnceValue(func() wordSet {
		set := wordSet{}
		for word := range strings.FieldsSeq(words) {
			set[word] = true
		}
		return set
	})
}

func (s wordSet) has(word string) bool {
	if isHangul(firstRune(word)) { // it has no case, and ToLower is slow on it
		return s[word]
	}
	return s[strings.ToLower(word)]
}

// hasPrefixOf reports whether the set has an English word, or the first two or more syllables of a Korean one.
func (s wordSet) hasPrefixOf(word string) bool {
	if !isHangul(firstRune(word)) {
		return s.has(word)
	}
	for end := 2 * syllableBytes; end <= min(len(word), maxListedBytes); end += syllableBytes {
		if s[word[:end]] {
			return true
		}
	}
	return false
}

func isOrdinary(word string) bool {
	stem, _ := cutParticle(word)
	return ordinaryWords().has(word) || ordinaryWords().has(stem) || ordinaryWords().hasPrefixOf(word)
}

// MayBeTitleWord reports whether a word could be part of the title of a problem that we
// have never heard of. Ordinary words and inflected Korean verbs could not.
func MayBeTitleWord(word string) bool {
	word = leadingWord(strings.TrimLeftFunc(word, func(r rune) bool { return !isLetter(r) }))
	if !isHangul(firstRune(word)) {
		return len(word) > 1 && !isOrdinary(word)
	}
	// A title may begin with an ordinary word, as 미로만들기 does, so all of the word must be accounted for.
	for end := len(word); end >= 2*syllableBytes; end -= syllableBytes {
		if ordinaryWords().has(word[:end]) {
			return len(word[end:]) > syllableBytes && MayBeTitleWord(word[end:])
		}
	}
	stem, _ := cutParticle(word)
	return !ordinaryWords().has(word) && !ordinaryWords().has(stem) && !IsEnding(word)
}
