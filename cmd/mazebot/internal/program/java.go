package program

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"sync"
)

var (
	javaCommentOrLiteral = lazyRegexp(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	javaPackage          = lazyRegexp(`^\s*package\s[^;]+;`)
	javaPublicType       = lazyRegexp(`\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
)

// lazyRegexp compiles a pattern on first use, so that other commands do not wait for it.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func withoutCommentsAndLiterals(source string) string {
	return javaCommentOrLiteral().ReplaceAllString(source, " ")
}

// packageLine returns a Java source's package declaration, or "".
func packageLine(source string) string {
	return javaPackage().FindString(withoutCommentsAndLiterals(source))
}

// publicClass returns the top-level public class, after which javac wants the file named, or "".
func publicClass(source string) string {
	code := withoutCommentsAndLiterals(source)
	depth, scanned := 0, 0
	for _, match := range javaPublicType().FindAllStringSubmatchIndex(code, -1) {
		before := code[scanned:match[0]]
		depth += strings.Count(before, "{") - strings.Count(before, "}")
		scanned = match[0]
		if depth == 0 {
			return code[match[2]:match[3]]
		}
	}
	return ""
}

// mainConstant is the name "main" as it stands in a class file's pool of constants.
var mainConstant = []byte("\x01\x00\x04main")

// findMainClass returns the full name of a compiled class that has a main method, the
// preferred one if it has. If none has, it returns the preferred one, and java will say what is wrong.
func findMainClass(dir, preferred string) (string, error) {
	class := preferred
	foundMain := false
	root, err := os.OpenRoot(dir) // so that no link in the folder leads out of it
	if err != nil {
		return "", err
	}
	defer root.Close()
	files := root.FS()
	err = fs.WalkDir(files, ".", func(file string, _ fs.DirEntry, err error) error {
		name, isClass := strings.CutSuffix(file, ".class")
		if err != nil || !isClass {
			return err
		}
		bytecode, err := fs.ReadFile(files, file)
		if err != nil {
			return err
		}
		hasMain := bytes.Contains(bytecode, mainConstant)
		isPreferred := path.Base(name) == preferred
		if (hasMain && isPreferred) || (!foundMain && (hasMain || isPreferred)) {
			class = strings.ReplaceAll(name, "/", ".")
			foundMain = hasMain
		}
		return nil
	})
	return class, err
}
