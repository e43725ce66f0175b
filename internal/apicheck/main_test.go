package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

// declarations is a released package, and later the internal package to which its types move.
const declarations = `
type Style int

const Bold Style = 2
const Setup = "1. Open the page.\n2. Copy the token.\n"

type Span struct {
	Text  string
	Style Style
	position
}

type position struct{ Line int }

func (s Span) Width(tabs int) int { return 0 }
func (s *Span) Trim()             {}
func (s *Span) Origin() *origin   { return nil }

type origin struct{ File string }

type Markup interface{ Render(spans ...Span) string }
`

const releasedPackage = "package bot\n" + declarations + `
func Join(spans []Span) Span { return Span{} }`

const packageOfAliases = `package bot

import "example/internal/render"

type (
	Style  = render.Style
	Span   = render.Span
	Markup = render.Markup
)

const Bold = render.Bold
const Setup = render.Setup

func Join(spans []Span) Span { return Span{} }`

func TestChangesToMovedTypes(t *testing.T) {
	released := listAPI([]*types.Package{typeCheck(t, "example/bot", releasedPackage, nil)})
	for _, test := range []struct {
		name     string
		from, to string // an edit of the moved code
		broken   string // part of the fact that must be reported, or empty if the edit is compatible
	}{
		{"only moved", "", "", ""},
		{"new field", "Text  string", "Text string; Link string", ""},
		{"new alias", "Style  = render.Style", "Style = render.Style; Accent = render.Style", ""},
		{"renamed parameter", "tabs int", "tabWidth int", ""},
		{"renamed private type", "origin", "source", ""},
		{"promoted field made direct", "\tposition\n", "Line int\n", ""},
		{"pointer no longer needed", "(s *Span) Trim", "(s Span) Trim", ""},
		{"reworded prose", "Copy the token", "Copy its token", ""},

		{"lost field", "Text  string", "", "bot.Span.Text field string"},
		{"field of another type", "Style Style", "Style int", "bot.Span.Style field example/bot.Style"},
		{"lost promoted field", "Line int", "line int", "bot.Span.Line field"},
		{"direct field made promoted", "Text  string", "embedded", "bot.Span.Text field"},
		{"lost field of a private type", "File string", "", "bot.Span.Origin.(private).File"},
		{"no longer comparable", "Text  string", "Text string; cache []int", "bot.Span is comparable"},
		{"lost method", "Trim()", "trim()", "bot.Span.Trim method"},
		{"method of another type", "tabs int", "tabs uint", "bot.Span.Width method func(int) int"},
		{"pointer now needed", "(s Span) Width", "(s *Span) Width", "bot.Span.Width method"},
		{"no longer variadic", "...Span", "[]Span", "bot.Markup.Render method"},
		{"interface gains a method", "interface{ ", "interface{ Escape(); ", "bot.Markup requires only {Render}"},
		{"interface gains a private method", "interface{ ", "interface{ sealed(); ", "bot.Markup requires only {Render}"},
		{"constant of another value", "Style = 2", "Style = 3", "bot.Bold = 2"},
		{"constant loses its type", "Bold Style", "Bold", "bot.Bold const example/bot.Style"},
		{"other underlying type", "Style int", "Style uint8", "bot.Style type int"},
		{"lost alias", "Markup = render.Markup", "", "bot.Markup type interface"},
		{"a copy in place of an alias", "Span   = render.Span", "Span render.Span", "bot.Span.Width method"},
		{"lost function", "func Join", "func join", "bot.Join func"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if source := declarations + packageOfAliases; !strings.Contains(source, test.from) {
				t.Fatalf("there is no %q to edit", test.from)
			}
			edit := strings.NewReplacer(test.from, test.to).Replace
			moved := "package render\n" + edit(declarations) + "type embedded struct{ Text string }"
			internal := typeCheck(t, "example/internal/render", moved, nil)
			public := typeCheck(t, "example/bot", edit(packageOfAliases), internal)

			report := strings.Join(brokenFacts([]*types.Package{public}, released), "\n")
			if test.broken == "" && report != "" {
				t.Errorf("a compatible change was reported:\n%s", report)
			}
			if !strings.Contains(report, test.broken) {
				t.Errorf("the report lacks %q:\n%s", test.broken, report)
			}
		})
	}
}

// singleImporter answers every import with one package.
type singleImporter struct{ pkg *types.Package }

func (i singleImporter) Import(string) (*types.Package, error) { return i.pkg, nil }

func typeCheck(t *testing.T, path, source string, imported *types.Package) *types.Package {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "source.go", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	config := types.Config{Importer: singleImporter{imported}}
	pkg, err := config.Check(path, files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}
