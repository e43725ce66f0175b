package bot_test

import (
	"slices"
	"strings"
	"testing"

	"mazebot/bot"
)

func TestHomeIsTheHelp(t *testing.T) {
	for _, lang := range []bot.Language{bot.English, bot.Korean} {
		help, _ := ask(t, "@bot help", lang)
		if home := markdown.Render(lang.Home()...); home != markdown.Render(help.Parts...) {
			t.Errorf("the home page is:\n%s", home)
		}
	}
}

func TestOnlyANoticeForAWholeChannelIsPublic(t *testing.T) {
	own := bot.Korean.Notify(bot.Notice{Topic: bot.Restarting})
	if !own.Private() || own.Outcome != bot.Noticed || own.Language() != bot.Korean {
		t.Errorf("the notice for one request is %+v", own)
	}
	shared := bot.English.Notify(bot.Notice{Topic: bot.Restarting, Count: 3})
	if shared.Private() || !strings.Contains(markdown.Render(shared.Parts...), "3 requests") {
		t.Errorf("the notice for a channel is %+v", shared)
	}
}

func TestRemarksGiveTheErrorOrTheWarnings(t *testing.T) {
	for text, want := range map[string]string{"1 2\nJ.": "", "2 1\nJ.": "Warning", "2 2\nJ.\n.": "Row 2"} {
		found := slices.Collect(bot.Scan(text, nil))[0]
		got := markdown.Render(bot.English.Remarks(found)...)
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestAReplyWithoutItsFilesSaysWhy(t *testing.T) {
	reply, _ := ask(t, "@bot gen fire 100x100 1", bot.English)
	bare := reply.WithoutFilesFor(bot.Outside)
	text := markdown.Render(bare.Parts...)
	if len(reply.Files) != 1 || bare.Files != nil || strings.Contains(text, "input.txt") || !strings.Contains(text, "/invite") {
		t.Error(text)
	}
}

func TestNewSeedsAreShortAndVary(t *testing.T) {
	seeds := map[uint64]bool{}
	for range 100 {
		seed := bot.NewSeed()
		if seed >= 1_000_000 {
			t.Errorf("%d has more than six digits", seed)
		}
		seeds[seed] = true
	}
	if len(seeds) == 1 {
		t.Error("every seed is the same")
	}
}
