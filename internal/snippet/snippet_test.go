package snippet

import (
	"fmt"
	"strings"
	"testing"
)

const (
	python = "import sys\n\ndef main():\n\tn = int(input())  # 크기\n\tprint(n)  \n\nmain()\n"
	cpp    = "#include <queue>\nint d[2][2] = {{0,1},{1,0}};\nint main() { return 1 < 2 && a.co; }\n"
	c      = "#include <stdio.h>\nint main() { puts(\"1\"); }\n"
)

func TestCodeIsTakenByteForByte(t *testing.T) {
	for name, test := range map[string]struct{ message, want string }{
		"a tag":                         {"2206\n```py\n" + python + "```\nwhy?", python},
		"no tag":                        {"```\n" + cpp + "```", cpp},
		"a tag that we do not know":     {"```text\n" + cpp + "```", cpp},
		"a tag as Slack gives it":       {"```\npython\n" + python + "```", python},
		"code on the fence's line":      {"```" + cpp + "```", cpp},
		"a tagged program of one line":  {"```c\nint main() { return 0; }\n```", "int main() { return 0; }\n"},
		"no closing fence":              {"```cpp\n" + cpp, cpp},
		"won signs":                     {"₩₩₩cpp\n" + cpp + "₩₩₩", cpp},
		"Windows line ends":             {"```cpp\r\nint main() {\r\nf();\r\n}\r\n```", "int main() {\r\nf();\r\n}\r\n"},
		"a maze beside it":              {"```\n2 2\n01\n10\n```\n```\n" + cpp + "```", cpp},
		"a stack trace beside it":       {"```\n" + python + "```\n```\nTraceback (most recent call last):\n  n, m = map(int, input().split())\n```", python},
		"a compiler's message after it": {"```\n" + cpp + "```\n```\nmain.cpp:3:5: error: oops\nint main() {\nf();\n```", cpp},
	} {
		snippets, prose := InMessage(test.message)
		if len(snippets) != 1 || snippets[0].Code != test.want || strings.Contains(prose, "main") {
			t.Errorf("%s: the snippets are %q, and the prose is %q", name, snippets, prose)
		}
	}
}

func TestALanguageIsCertainOrElseInDoubt(t *testing.T) {
	const every = "[C C++ Java Kotlin Python PyPy JavaScript Go Rust]"
	for _, test := range []struct{ tag, code, want string }{
		{"", python, "[Python]"},
		{"pypy3", python, "[PyPy]"},
		{"", cpp, "[C++]"},
		{"", c, "[C C++]"},
		{"c", c, "[C]"},
		{"c++", c, "[C++]"},
		{"", c + "using namespace std;\n", "[C++]"},
		{"c", cpp, "[C++ C]"},
		{"", "import java.io.*;\nclass Main { public static void main(String[] a) {} }\n", "[Java]"},
		{"", "import java.io.*\nfun main() {\n}\n", "[Kotlin]"},
		{"", "const fs = require('fs');\n", "[JavaScript]"},
		{"", "package main\n\nfunc main() {\n}\n", "[Go]"},
		{"", "fn main() {\n}\n", "[Rust]"},
		{"", "puts(gets())\nputs(1)\n", every},
	} {
		snippets, _ := InMessage("```" + test.tag + "\n" + test.code + "```")
		if len(snippets) != 1 || fmt.Sprint(snippets[0].Languages) != test.want {
			t.Errorf("%q with the tag %q gives %q, want %s", test.code, test.tag, snippets, test.want)
		}
	}
}

func TestFiles(t *testing.T) {
	for _, test := range []struct{ name, text, want string }{
		{"2206.py", "print(-1)", "print(-1)"},
		{"message.txt", cpp, cpp},
		{"message.txt", "2206 왜 틀렸나요?\n```cpp\n" + cpp + "```", cpp},
		{"out.txt", "10\n4\n-1\n", ""},
	} {
		got := ""
		snippets, _ := InFile(test.name, test.text)
		for _, s := range Programs(snippets) {
			got += s.Code
		}
		if got != test.want {
			t.Errorf("%s has the code %q, want %q", test.name, got, test.want)
		}
	}
}

func TestAnExcerptIsNoProgram(t *testing.T) {
	snippets, _ := InMessage("```\n" + python + "```\nI suspect this part:\n```py\nq.append(x)\nvisit(x)\n```")
	if programs := Programs(snippets); len(snippets) != 2 || len(programs) != 1 || programs[0].Code != python {
		t.Errorf("the snippets are %q, and the programs are %q", snippets, programs)
	}
}

func TestOpeningCommentsLeaveOutTheCode(t *testing.T) {
	for code, want := range map[string]string{
		"# 백준 2206\nimport sys\n":                       "백준 2206\n",
		"#2206\nimport sys\n":                           "2206\n",
		"#include <queue>\n// BOJ 4179\nint a[2206];\n": "BOJ 4179\n",
		"#define N 2206\n":                              "",
		"/*\n미로 탐색\n*/\nint a[2206];\n":                 "\n미로 탐색\n\n",
		"\"\"\"\n4179\n\"\"\"\nn = 2206\n":              "\n4179\n\n",
	} {
		if got := (Snippet{Code: code}).OpeningComments(); got != want {
			t.Errorf("%q has the comments %q, want %q", code, got, want)
		}
	}
}
