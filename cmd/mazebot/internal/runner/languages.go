package runner

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"mazebot/cmd/mazebot/internal/program"
	"mazebot/internal/judge"
)

// samples returns, for each language, a program that reads a number and prints its double.
func samples() map[judge.Language]string {
	return map[judge.Language]string{
		judge.C:          "#include <stdio.h>\n" + `int main(void) { int n; scanf("%d", &n); printf("%d", 2 * n); }`,
		judge.CPP:        "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }",
		judge.Java:       "class Main { public static void main(String[] a) { System.out.print(2 * new java.util.Scanner(System.in).nextInt()); } }",
		judge.Kotlin:     "fun main() = print(2 * readLine()!!.toInt())",
		judge.Python:     "print(2 * int(input()))",
		judge.PyPy:       "print(2 * int(input()))",
		judge.JavaScript: `console.log(2 * require("fs").readFileSync("/dev/stdin", "utf8"));`,
		judge.Go:         `package main; import "fmt"; func main() { var n int; fmt.Scan(&n); fmt.Print(2 * n) }`,
		judge.Rust:       `fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); print!("{}", 2 * s.trim().parse::<i32>().unwrap()); }`,
	}
}

// workingLanguages returns the languages whose sample passes, and logs why any other that is installed does not.
func workingLanguages(ctx context.Context, programs judge.Runner, log *slog.Logger) []judge.Language {
	var working []judge.Language
	for _, language := range judge.Languages() {
		err := trySample(ctx, programs, language)
		_, missing := errors.AsType[*program.MissingError](err)
		switch {
		case err == nil:
			working = append(working, language)
		case !missing && ctx.Err() == nil:
			log.Warn("a language is installed, but does not work in the sandbox", "language", language, "error", err.Error())
		}
	}
	return working
}

func trySample(ctx context.Context, programs judge.Runner, language judge.Language) error {
	p, err := programs.Build(ctx, judge.Source{Language: language, Code: []byte(samples()[language])})
	if err != nil {
		return err
	}
	defer p.Close()
	run, err := p.Run(ctx, "21\n", judge.Limits{Time: 30 * time.Second, Memory: 256 * judge.MB})
	if err != nil {
		return err
	}
	if run.Ending != judge.Exited || strings.TrimSpace(run.Output) != "42" {
		return fmt.Errorf("its sample printed %q and %q (%s)", run.Output, run.Log, run.Status)
	}
	return nil
}
