package catalog

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/BurntSushi/toml"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/image/font/sfnt"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

func ids(t *testing.T, file string) (ids []string) {
	var tables map[string]map[string]toml.Primitive
	if _, err := toml.DecodeFS(files, file, &tables); err != nil {
		t.Fatal(err)
	}
	for table, messages := range tables {
		for key := range maps.Keys(messages) {
			ids = append(ids, table+"."+key)
		}
	}
	slices.Sort(ids)
	return ids
}

func TestEveryMessageIsTranslated(t *testing.T) {
	if diff := cmp.Diff(ids(t, "en.toml"), ids(t, "ko.toml")); diff != "" {
		t.Fatalf("(-English +Korean):\n%s", diff)
	}
	onlyFacts := []string{"check.both", "traps.item"}
	for _, id := range ids(t, "en.toml") {
		for count := range 3 {
			facts := Facts{Count: count, Got: 1, Text: "t", More: "m", Symbol: "s"}
			english, korean := English().Say(id, facts), Korean().Say(id, facts)
			if strings.Count(english, "`")%2 != 0 || strings.Count(korean, "`")%2 != 0 {
				t.Errorf("%s has a stray backtick", id)
			}
			if !strings.ContainsFunc(korean, func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) && !slices.Contains(onlyFacts, id) {
				t.Errorf("%s is not in Korean: %s", id, korean)
			}
		}
	}
}

func TestEveryProblemHasItsWording(t *testing.T) {
	known := ids(t, "en.toml")
	for _, s := range solver.Spellings() {
		var needed []string
		for key := range strings.FieldsSeq("name escaped no_way steps frame clock runner_times legend_wall legend_hazard legend_shade rules") {
			needed = append(needed, s.Problem.Name+"."+key)
		}
		if hunt.Example(s).Solve().Spreads() {
			needed = append(needed, s.Problem.Name+".too_late", s.Problem.Name+".hazard_times")
		}
		for _, trap := range hunt.Traps(s) {
			needed = append(needed, "trap."+trap.Name)
		}
		for _, mistake := range hunt.Mistakes(s) {
			needed = append(needed, "mistake."+string(mistake))
		}
		for _, id := range needed {
			if !slices.Contains(known, id) {
				t.Errorf("there is no message %s", id)
			}
		}
	}
}

func TestTheFontHasWhatPicturesSay(t *testing.T) {
	file, _ := os.ReadFile("../draw/font/labels.otf")
	font, err := sfnt.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range ids(t, "ko.toml") {
		if !slices.ContainsFunc([]string{"legend", ".name", ".clock", ".frame", "answer.size"}, func(part string) bool { return strings.Contains(id, part) }) {
			continue
		}
		for _, r := range English().Say(id, Facts{}) + Korean().Say(id, Facts{}) + "·" {
			if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 {
				t.Errorf("%s has %c: run bot/internal/draw/font/subset", id, r)
			}
		}
	}
}
