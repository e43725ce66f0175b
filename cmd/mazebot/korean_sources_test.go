package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"mazebot/cmd/mazebot/internal/korean"
)

// TestEverySentenceInTheSourceHasKorean reads the source, so that it covers a new
// sentence whether or not another test makes the program say it.
func TestEverySentenceInTheSourceHasKorean(t *testing.T) {
	t.Parallel()
	for dir, find := range map[string]func(ast.Node) []ast.Expr{
		".":                      terminalSentences,
		"internal/program":       terminalSentences,
		"../../config":           terminalSentences,
		"../../adapters/discord": findingTexts, // the adapters' errors go to the log, in English
		"../../adapters/slack":   findingTexts,
	} {
		checked := 0
		inspectSource(t, dir, func(node ast.Node, position token.Position) {
			for _, expr := range find(node) {
				sentence := sampleText(expr)
				if !hasWords(sentence) {
					continue
				}
				checked++
				if translated := korean.Translate(sentence); !isKorean(translated) {
					t.Errorf("%s: add to internal/korean/phrases.toml: %q", position, translated)
				}
			}
		})
		if checked == 0 {
			t.Errorf("no sentence was found in %s", dir)
		}
	}
}

func TestNoSentenceIsPrintedWithoutTranslation(t *testing.T) {
	t.Parallel()
	twoWords := regexp.MustCompile(`[a-z]+ [a-z]+`)
	inspectSource(t, ".", func(node ast.Node, position token.Position) {
		if argument := firstArgument(node, ".println", ".warn"); twoWords.MatchString(sampleText(argument)) {
			t.Errorf("%s: pass this through translate: %s", position, types.ExprString(argument))
		}
	})
}

// inspectSource visits every node of a package's files, for all systems, without its tests.
func inspectSource(t *testing.T, dir string, visit func(ast.Node, token.Position)) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	files := token.NewFileSet()
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			visit(node, files.Position(node.Pos()))
		}
	}
}

// terminalSentences returns the text of an error, of a call to translate, or of doctor's findings.
func terminalSentences(node ast.Node) []ast.Expr {
	if argument := firstArgument(node, "errors.New", "fmt.Errorf", ".translate"); argument != nil {
		return []ast.Expr{argument}
	}
	return findingTexts(node)
}

// findingTexts returns the Text fields in a literal of one or more adapters.Finding.
func findingTexts(node ast.Node) []ast.Expr {
	literal, ok := node.(*ast.CompositeLit)
	if !ok || literal.Type == nil || !strings.HasSuffix(types.ExprString(literal.Type), "adapters.Finding") {
		return nil
	}
	var texts []ast.Expr
	for inner := range ast.Preorder(literal) {
		if field, ok := inner.(*ast.KeyValueExpr); ok && types.ExprString(field.Key) == "Text" {
			texts = append(texts, field.Value)
		}
	}
	return texts
}

// firstArgument returns the first argument of a call to a function whose name has one of the suffixes, or nil.
func firstArgument(node ast.Node, suffixes ...string) ast.Expr {
	call, ok := node.(*ast.CallExpr)
	if !ok || len(call.Args) == 0 {
		return nil
	}
	for _, suffix := range suffixes {
		if strings.HasSuffix(types.ExprString(call.Fun), suffix) {
			return call.Args[0]
		}
	}
	return nil
}

var formatVerb = regexp.MustCompile(`%(\[\d\])?[-+#.\d]*[a-z]`)

// sampleText returns a string that an expression could give, with X for each part that is not a literal.
func sampleText(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(expr.Value)
		return formatVerb.ReplaceAllString(strings.ReplaceAll(text, "%q", `"X"`), "X")
	case *ast.BinaryExpr:
		return sampleText(expr.X) + sampleText(expr.Y)
	}
	if format := firstArgument(expr, "fmt.Sprintf"); format != nil {
		return sampleText(format)
	}
	return "X"
}

func hasWords(text string) bool {
	return strings.ToUpper(text) != text
}
