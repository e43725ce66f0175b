package catalog

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

// declared returns the fields and methods of each type here, and the ID, or the
// beginning of the IDs, of those that are messages.
func declared(t *testing.T) (members map[string][]string, ids map[string]string) {
	members, ids = map[string][]string{}, map[string]string{}
	paths, _ := filepath.Glob("*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		var owner string
		inID := false
		ast.Inspect(file, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.TypeSpec:
				owner, inID = n.Name.Name, false
			case *ast.FuncDecl:
				owner, inID = "", n.Recv != nil && n.Name.Name == "ID"
				if n.Recv != nil {
					for receiver := range ast.Preorder(n.Recv.List[0].Type) {
						if name, ok := receiver.(*ast.Ident); ok {
							owner = name.Name
						}
					}
					members[owner] = append(members[owner], n.Name.Name)
				}
			case *ast.Field:
				for _, name := range n.Names {
					members[owner] = append(members[owner], name.Name)
				}
				if n.Names == nil {
					members[owner] = append(members[owner], "*") // it embeds more
				}
			case *ast.BasicLit:
				if inID && ids[owner] == "" {
					ids[owner] = strings.Trim(n.Value, `"`)
				}
			}
			return true
		})
	}
	return members, ids
}

// A template that names a field which its struct lacks fails only when it is said, and some seldom are.
func TestTemplatesNameOnlyTheirParameters(t *testing.T) {
	members, ids := declared(t)
	action, field := regexp.MustCompile(`{{.*?}}`), regexp.MustCompile(`[{( ]\.(\w+)`)
	paths, _ := fs.Glob(files, "*/*.toml")
	checked := 0
	for _, path := range paths {
		var tables map[string]map[string]string
		if _, err := toml.DecodeFS(files, path, &tables); err != nil {
			t.Fatal(err)
		}
		for table, messages := range tables {
			for key, text := range messages {
				var known []string
				for owner, id := range ids {
					if id == table+"."+key || id == table+"." {
						known = append(known, members[owner]...)
					}
				}
				all := " " + strings.Join(known, " ") + " "
				for _, name := range field.FindAllStringSubmatch(strings.Join(action.FindAllString(text, -1), ""), -1) {
					if checked += len(known); known != nil && !strings.Contains(all, " "+name[1]+" ") && !strings.Contains(all, "*") {
						t.Errorf("%s: %s.%s names %s, which is none of%s", path, table, key, name[1], all)
					}
				}
			}
		}
	}
	if checked == 0 {
		t.Error("no template was matched with its struct")
	}
}
