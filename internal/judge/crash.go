package judge

import (
	"regexp"
	"slices"
	"sync"

	"mazebot/solver/hunt"
)

// deepRecursion is the only known mistake that overflows a program's stack.
const deepRecursion hunt.Mistake = "deep_recursion"

// stackOverflowMessage matches how Python, the JVM, Node, Go and Rust report an overflow of the stack.
var stackOverflowMessage = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`RecursionError|StackOverflowError|Maximum call stack size|goroutine stack exceeds|has overflowed its stack`)
})

// agreeingWithCrash keeps the mistakes that agree with the way in which a program crashed.
// The mistakes' models only say that a program may crash, and its own message says why it did.
func agreeingWithCrash(j *Judgement, matches [][]hunt.Mistake) [][]hunt.Mistake {
	isRecursion := func(match []hunt.Mistake) bool { return slices.Contains(match, deepRecursion) }
	// C and C++ crash in silence, but their stack is as large as their memory limit.
	hasLargeStack := Language(j.Language) == C || Language(j.Language) == CPP
	switch {
	case j.Verdict != RE:
		return matches
	case stackOverflowMessage().MatchString(j.Failure.Stderr):
		return slices.DeleteFunc(matches, func(match []hunt.Mistake) bool { return !isRecursion(match) })
	case j.Failure.Stderr != "", hasLargeStack:
		return slices.DeleteFunc(matches, isRecursion)
	default:
		return matches
	}
}
