package bot_test

import (
	"archive/zip"
	"context"
	"errors"
	"io/fs"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"mazebot/bot"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

func TestALineOfChatterAllocatesNothing(t *testing.T) {
	if build, _ := debug.ReadBuildInfo(); slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector empties the pools from which regexp takes its memory")
	}
	for _, text := range []string{"I think the trouble is in my BFS: it's visiting each cell 2 times on test 3.", "방문 처리를 큐에 넣을 때 해야 합니다."} {
		for _, inThread := range []bool{false, true} {
			in := bot.Input{Text: clean(text), InThread: inThread}
			if allocations := testing.AllocsPerRun(10, func() {
				if bot.Read(in) != nil || bot.WrittenIn(text) == "" {
					t.Error("it is not chatter")
				}
			}); allocations > 0 {
				t.Errorf("%v allocations for %q", allocations, text)
			}
		}
	}
}

func TestAFileIsDownloadedOnce(t *testing.T) {
	c := newChannel(t)
	c.do("1 ann", "||hint||\n[file a.txt]\nn.d\n...")
	c.do("2 bob menu=1", "")
	shown := c.do("3 bob press=2+:Times", "")
	if downloads := c.messages["2"].downloads - c.messages["1"].downloads; !strings.Contains(shown, "**Yes**") || downloads != 2 {
		t.Errorf("%d downloads for two requests:\n%s", downloads, shown)
	}
}

func TestOnlyAReplyWaitsForAdmission(t *testing.T) {
	refused := errors.New("refused")
	for _, test := range []struct {
		text            string
		admitted, heavy bool
	}{
		{"notes\n[file a.txt]\nnothing here", false, false},
		{fireMaze, true, false},
		{"@bot animate\n" + fireMaze, true, true},
		{"big\n[file a.txt]\n" + snake(), true, true},
	} {
		m, heavy := typed(test.text), false
		reply, err := bot.Respond(t.Context(), bot.Read(m.in), m, bot.Host{Admit: func(_ context.Context, h bool) (func(), error) {
			heavy = h
			return nil, refused
		}})
		if reply != nil || errors.Is(err, refused) != test.admitted || heavy != test.heavy {
			t.Errorf("%.20q: heavy %v, %v", test.text, heavy, err)
		}
	}
}

func TestTheZipHoldsEveryTrap(t *testing.T) {
	for _, s := range solver.Spellings() {
		reply, _ := ask(t, "@bot traps "+s.ID, bot.English)
		data := fileOf(reply, "traps-"+s.ID+".zip")
		archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
		if err != nil || len(archive.File) != 2*len(hunt.Traps(s)) {
			t.Fatalf("%s: %v", s.ID, err)
		}
		in, _ := fs.ReadFile(archive, "02.in")
		out, _ := fs.ReadFile(archive, "02.out")
		if m := hunt.Traps(s)[1].Maze; string(in) != s.Input(m) || solver.Check(string(out), m) != nil {
			t.Errorf("%s: %q gives %q", s.ID, in, out)
		}
	}
}

// Whoever asks gets a reply that fits, whatever they write and however it arrives.
func FuzzRespond(f *testing.F) {
	for _, text := range []string{"4179번 반례 주세요", "check YES\n3\nRRD\n" + fireMaze, "quiz ice 4x4 1", "check ice 1. 10 2) 4 #3", "`steps` ||J.||", program} {
		f.Add(text, "check k=4179 a=1", uint8(len(text)))
	}
	f.Add("", "check", uint8(bot.ViaButton))
	f.Add(" thanks!", "", uint8(bot.ViaMessage))
	f.Fuzz(func(t *testing.T, text, action string, via uint8) {
		m := toAnswer(t, "@bot"+text)
		if m.in.Via = bot.Via(via % 5); m.in.Via >= bot.ViaButton {
			m.in.Action = action
		}
		r := bot.Read(m.in)
		if r == nil {
			if m.in.Via != bot.ViaMessage || strings.Contains(text, "?") {
				t.Error("only thanks may go unanswered")
			}
			return
		}
		if _, refused := r.Refusal(); r.Box() == nil && !refused && !r.Cost().Heavy {
			checkBounds(t, *m.respond(t, r))
		}
	})
}
