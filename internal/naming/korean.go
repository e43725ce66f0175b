package naming

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// This file tells Korean nouns from other words by their endings. That is enough to
// see where a title ends, and needs no dictionary.

// particles are the endings that a noun may take, the longest first.
var particles = strings.Fields(`
	인가요 인데요 입니다 이에요 이라는 에서는 에서도 이라고 이거든요
	인데 인가 예요 에요 이요 이야 이죠 라는 라고 에서 으로 부터 까지 이랑 처럼 보다 에는 에도 밖에 한테
	이 가 은 는 을 를 의 도 로 에 와 과 랑 만 요 좀 들`)

// predicateEndings are the last syllables of inflected verbs and adjectives, once a
// particle has been cut off. Few nouns in titles end in them.
const predicateEndings = "요다까죠데고서면며네나니냐던할될된한게해줘봐려러함됨임하되있없않듯히지오가든걸래때뭐돼써라봄세워운야혀져쳐"

// cutParticle splits a Korean word into its stem and the particle after it, if it has one.
func cutParticle(word string) (stem, particle string) {
	if !isHangul(lastRune(word)) {
		return word, ""
	}
	for _, particle := range particles {
		if stem, ok := strings.CutSuffix(word, particle); ok && stem != "" {
			return stem, particle
		}
	}
	return word, ""
}

// isLinkingParticle reports whether a particle means "and" or "of", and so may join the nouns of a title.
func isLinkingParticle(particle string) bool {
	return particle == "와" || particle == "과" || particle == "의"
}

// isOrdinarySuffix reports whether the syllables that follow a name without a space are
// only a particle or an ordinary word, and so do not make it part of another word.
func isOrdinarySuffix(suffix string) bool {
	for _, particle := range particles {
		if rest, ok := strings.CutPrefix(suffix, particle); ok && (rest == "" || rest == "요") {
			return true
		}
	}
	return suffix == "" || ordinaryWords().hasPrefixOf(suffix)
}

// IsEnding reports whether some Korean syllables are a particle, or end as an inflected verb
// does. After a noun, such syllables do not make it another word.
func IsEnding(syllables string) bool {
	stem, _ := cutParticle(syllables)
	return slices.Contains(particles, syllables) || isPredicate(stem) || isPredicate(syllables)
}

// isPredicate reports whether a stem ends as an inflected verb or adjective does.
func isPredicate(stem string) bool {
	last, size := utf8.DecodeLastRuneInString(stem)
	if strings.ContainsRune(predicateEndings, last) {
		return true
	}
	// The past and the future tense end in the consonant ㅆ, as in 틀렸어 and 모르겠음.
	return endsInDoubleS(last) || endsInDoubleS(lastRune(stem[:len(stem)-size]))
}

func endsInDoubleS(syllable rune) bool {
	const finals, doubleS = 28, 20 // Unicode orders syllables by their final consonant last
	return isHangul(syllable) && (syllable-'가')%finals == doubleS
}

// isUncommonNoun reports whether a stem is a Korean noun that is not among the ordinary words.
func isUncommonNoun(stem string) bool {
	if !isHangul(firstRune(stem)) || len(stem) < 2*syllableBytes {
		return false
	}
	isParticle := isOrdinarySuffix(stem)
	return !isParticle && !isOrdinary(stem) && !isPredicate(stem)
}
