package catalog

import (
	"io/fs"
	"slices"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/google/go-cmp/cmp"
)

func ids(t *testing.T, language string) (ids []string) {
	paths, _ := fs.Glob(files, language+"/*.toml")
	for _, path := range paths {
		var tables map[string]map[string]toml.Primitive
		if _, err := toml.DecodeFS(files, path, &tables); err != nil {
			t.Fatal(err)
		}
		for table, messages := range tables {
			for key := range messages {
				ids = append(ids, table+"."+key)
			}
		}
	}
	slices.Sort(ids)
	return ids
}

func TestEveryMessageIsTranslated(t *testing.T) {
	if diff := cmp.Diff(ids(t, "en"), ids(t, "ko")); diff != "" {
		t.Fatalf("(-English +Korean):\n%s", diff)
	}
}
