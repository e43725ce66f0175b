package bot_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"mazebot/adapters/paste"
	"mazebot/bot"
)

var update = flag.Bool("update", false, "rewrite the transcripts' replies")

var markdown = bot.Markup{Bold: [2]string{"**", "**"}, Literal: [2]string{"`", "`"}, Code: [2]string{"```\n", "\n```"}}

// ask returns the reply to a message, within Discord's limit. It is addressed
// to the bot if it begins with "@bot".
func ask(t testing.TB, message string, language bot.Language) (reply bot.Reply, spoke bool) {
	text, addressed := strings.CutPrefix(message, "@bot")
	req := bot.Request{Language: language, Addressed: addressed, Limits: markdown.Limits(2000)}
	if addressed {
		req.Command, req.Blocks = bot.Parse(paste.Blocks(text))
	} else if req.Blocks = paste.OpenBlocks(text); !bot.Speaks(req.Blocks) {
		return reply, false
	}
	reply, err := bot.Answer(req)
	if err != nil {
		t.Fatal(err)
	}
	return reply, true
}

func transcribe(t *testing.T, message string, language bot.Language) string {
	reply, spoke := ask(t, message, language)
	if !spoke {
		return "(silence)\n"
	}
	checkBounds(t, reply)
	notes := []string{string(reply.Outcome)}
	for _, f := range reply.Files {
		notes = append(notes, f.Name)
	}
	for _, b := range reply.Buttons {
		notes = append(notes, "["+b.Label+"]")
	}
	return fmt.Sprintf("%s\n(%s)\n", markdown.Render(reply.Parts...), strings.Join(notes, " "))
}

// A transcript is messages, each followed by its reply in "en" and in "ko".
func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			want, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			got := &txtar.Archive{Comment: want.Comment}
			for _, f := range want.Files {
				if f.Name == "en" || f.Name == "ko" {
					continue
				}
				got.Files = append(got.Files, f)
				for _, l := range []bot.Language{bot.English, bot.Korean} {
					got.Files = append(got.Files, txtar.File{Name: string(l), Data: []byte(transcribe(t, string(f.Data), l))})
				}
			}
			if *update {
				if err := os.WriteFile(path, txtar.Format(got), 0o666); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(string(txtar.Format(want)), string(txtar.Format(got))); diff != "" {
				t.Errorf("(-want +got; -update accepts it):\n%s", diff)
			}
		})
	}
}
