package judge

import (
	"slices"
	"time"

	"mazebot/solver"
)

// A Language is one of the languages that can be judged. Its value is the name that reports show.
type Language string

// The languages.
const (
	C          Language = "C"
	CPP        Language = "C++"
	Java       Language = "Java"
	Kotlin     Language = "Kotlin"
	Python     Language = "Python"
	PyPy       Language = "PyPy"
	JavaScript Language = "JavaScript"
	Go         Language = "Go"
	Rust       Language = "Rust"
)

// languageRules are the rules for one language that hold on every runner.
type languageRules struct {
	language   Language
	extensions []string
	callable   bool   // a file may hold a solution function instead of a whole program
	sanitizers bool   // its compilers have sanitizers
	faster     string // another interpreter for the same files, which judges offer too
	allowance  allowance
}

// An allowance widens a problem's limits for a slow language, as Baekjoon did.
type allowance struct {
	timeFactor, extraSeconds     int64
	memoryFactor, extraMegabytes int64
}

var languageTable = []languageRules{
	{language: C, extensions: []string{".c"}, sanitizers: true, allowance: allowance{1, 0, 1, 0}},
	{language: CPP, extensions: []string{".cpp", ".cc", ".cxx"}, callable: true, sanitizers: true, allowance: allowance{1, 0, 1, 0}},
	{language: Java, extensions: []string{".java"}, callable: true, allowance: allowance{2, 1, 2, 16}},
	{language: Kotlin, extensions: []string{".kt"}, callable: true, allowance: allowance{2, 1, 2, 16}},
	{language: Python, extensions: []string{".py"}, callable: true, faster: "pypy3", allowance: allowance{3, 2, 2, 32}},
	{language: PyPy, extensions: []string{".py"}, callable: true, allowance: allowance{3, 2, 2, 128}},
	{language: JavaScript, extensions: []string{".js"}, callable: true, allowance: allowance{3, 2, 2, 0}},
	{language: Go, extensions: []string{".go"}, allowance: allowance{1, 2, 1, 512}},
	{language: Rust, extensions: []string{".rs"}, allowance: allowance{1, 0, 1, 16}},
}

// Languages returns every language. Of two that share an extension, the usual one is first.
func Languages() []Language {
	var languages []Language
	for _, rules := range languageTable {
		languages = append(languages, rules.language)
	}
	return languages
}

// rules returns the zero value for a language that is not in the table.
func (l Language) rules() languageRules {
	for _, rules := range languageTable {
		if rules.language == l {
			return rules
		}
	}
	return languageRules{}
}

// Known reports whether l is one of [Languages].
func (l Language) Known() bool { return slices.Contains(Languages(), l) }

// Extensions returns the extensions of the language's files, the usual one first.
func (l Language) Extensions() []string { return slices.Clone(l.rules().extensions) }

func (l Language) defaultFileName() string { return "main" + l.rules().extensions[0] }

// CanCall reports whether a solution function in the language can be judged.
func (l Language) CanCall() bool { return l.rules().callable }

// Limits returns a problem's limits, widened by the language's allowance.
func (l Language) Limits(problem solver.Limits) Limits {
	a := l.rules().allowance
	return Limits{
		Time:   problem.Time*time.Duration(a.timeFactor) + time.Duration(a.extraSeconds)*time.Second,
		Memory: (int64(problem.MemoryMB)*a.memoryFactor + a.extraMegabytes) * MB,
	}
}
