//go:build slow

package program

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"

	"mazebot/internal/judge"
	"mazebot/solver"
)

// Each program adds one to a number, by recursing that deep where the judge lets it.
func TestEveryLanguage(t *testing.T) {
	t.Parallel()
	const python = "print(int(input()) + 1)"
	programs := map[string]struct{ name, with, text string }{
		"C": {"불.c", "", "#include <stdio.h>\n#include <math.h>\nint f(int n) { volatile char a[64] = {1}; return n ? f(n - 1) + a[0] : 1; }\n" +
			`int main() { int n; scanf("%d", &n); printf("%d", f(n) + (int)fmod(n, 1) * ONLINE_JUDGE * BOJ); }`},
		"C++": {"불 풀이.CC", "", "#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; auto [a, b] = std::pair(n, 1); std::cout << a + b; }"},
		"Java": {"불.java", "", `public class Main { static int f(int n) { return n > 0 ? f(n - 1) + 1 : Integer.getInteger("ONLINE_JUDGE"); }
			public static void main(String[] a) { System.out.print(f(new java.util.Scanner(System.in).nextInt())); } }`},
		"Kotlin":     {"불.kt", "", "package boj\nfun main() = print(readLine()!!.toInt() + 1)"},
		"Python":     {"collections.py", "", "import collections\ncollections.deque()\n" + python},
		"PyPy":       {"불.py", "pypy3", python},
		"JavaScript": {"불.js", "", `const f = n => n ? f(n - 1) + 1 : 1; console.log(f(+require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : "input.txt")))`},
		"Go":         {"불_test.go", "", "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Print(n + 1) }"},
		"Rust":       {"불 1.rs", "", `fn main() { let s = std::io::read_to_string(std::io::stdin()).unwrap(); print!("{}", s.trim().parse::<i32>().unwrap() + 1) }`},
	}
	for _, l := range judge.Languages() {
		t.Run(string(l), func(t *testing.T) {
			t.Parallel()
			test := programs[string(l)]
			if LanguageOf(test.name, test.with) != l {
				t.Fatal("it has no program")
			}
			run := mustRun(t, mustBuild(t, test.name, test.text, options{tool: test.with}), "300000\n", ample)
			if run.Ending != judge.Exited || strings.TrimSpace(run.Output) != "300001" || run.Unread || run.Memory == 0 {
				t.Errorf("%+v", run)
			}
			_, err := build(t, test.name, test.text+"\n) oops (", options{tool: test.with})
			if e, ok := errors.AsType[*judge.CompileError](err); !ok || !strings.Contains(strings.ToLower(e.Message), "error") {
				t.Errorf("a syntax error gave %v", err)
			}
		})
	}
}

func TestJavaAsPeopleKeepIt(t *testing.T) {
	t.Parallel()
	const main = `public static void main(String... a) { System.out.print("불".length()); }`
	cp949, _ := korean.EUCKR.NewEncoder().String("// 백준 불 문제 풀이\r\n")
	for name, test := range map[string]struct{ text, class string }{
		"a package":         {"/* package no; */ package study.week3;\n// public class Old {\npublic final class BOJ_4179 { " + main + " }", "study.week3.BOJ_4179"},
		"a Korean name":     {"\ufeffpackage 백준; public class 불 { " + main + " }", "백준.불"},
		"main in the other": {`class Main { char c = '{'; public class Node {} ` + main + " } public class Helper {}", "Main"},
		"two mains":         {"class A { public static void main(String[] a) {} } class Main { " + main + " } class Z extends A {}", "Main"},
		"a CP949 comment":   {cp949 + "public class Main { " + main + " }", "Main"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := mustBuild(t, "불!.java", test.text, options{})
			if run := mustRun(t, p, "", ample); run.Output != "1" || p.MainClass() != test.class {
				t.Errorf("as %s: %+v", p.MainClass(), run)
			}
		})
	}
}

// Each function prints, has a main of its own, and returns its rows, columns and last cell.
func TestFunctions(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ name, numbers, letters, text string }{
		{"a.py", "", "", "def solution(m):\n    print('noise')\n    return len(m) * 100 + len(m[0]) * 10 + int(m[1][2])\nif __name__ == '__main__':\n    exit(1)"},
		{"a.js", "", "", "const solution = m => { console.log('noise'); return m.length * 100 + m[0].length * 10 + +m[1][2] } // the end"},
		{"a.java", "int[][] m) { int[] r = m[1];", "String[] m) { int[] r = m[1].chars().map(c -> c - '0').toArray();",
			`package p; class Solution { public int solution(PARAMETER System.out.print("noise"); return m.length * 100 + r.length * 10 + r[2]; }
			public static void main(String[] a) {} }`},
		{"a.kt", "Array<IntArray>): Int { val r = m[1].toList()", "Array<String>): Int { val r = m[1].map { it - '0' }",
			"package p\nclass Solution { fun solution(m: PARAMETER; print(\"noise\"); return m.size * 100 + r.size * 10 + r[2] } }\nfun main() {}"},
		{"a.cpp", "vector<vector<int>> m", "const vector<string> &m", "#include <vector>\n#include <string>\n#include <cstdio>\nusing namespace std;\n" +
			`int solution(PARAMETER) { puts("noise"); return m.size() * 100 + m[0].size() * 10 + m[1][2] % 48; } int main() { return 1; }`},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			call := func(argument solver.Argument, parameter, input string) {
				p := mustBuild(t, test.name, strings.Replace(test.text, "PARAMETER", parameter, 1), options{argument: argument})
				if run := mustRun(t, p, input, ample); strings.TrimSpace(run.Output) != "231" || strings.TrimSpace(run.Log) != "noise" {
					t.Errorf("on %s%+v", input, run)
				}
			}
			call(solver.NumberRows, test.numbers, "[[1,0,0],[0,0,1]]\n")
			call(solver.StringRows, test.letters, "[\"100\",\"001\"]\n")
		})
	}
}
