package slack

import (
	"strings"
	"testing"

	"mazebot/adapters"
	"mazebot/adapters/chattest"
)

// awkwardCode has everything that Slack escapes, links or might take for a mention.
const awkwardCode = `  #include <bits/stdc++.h>
@cache
int d[2][2] = {{0,1},{1,0}}; // 상하좌우 <@U200> <#C100> &lt;

	if (a.co < 1000000007 && q.front() > *p * *q) cout << "a|b";  `

func readBack(t *testing.T, m chattest.Message) adapters.Message {
	t.Helper()
	server := chattest.NewSlack(t)
	got, err := signedInClient(t, server).Read(t.Context(), adapters.Ref{Channel: "C100", ID: server.Send(m)})
	must(t, err)
	return got
}

func TestCodeArrivesIntact(t *testing.T) {
	block := "```\n" + awkwardCode + "\n```"
	for name, test := range map[string]struct {
		sent chattest.Message
		tag  string
	}{
		"through the API":   {sent: chattest.Message{Text: "judge\n" + block}},
		"forwarded":         {sent: chattest.Message{Text: block, Forward: true}},
		"from the composer": {sent: chattest.Message{Text: "judge\n" + block, RichText: true, Mention: true}},
		"with a language":   {sent: chattest.Message{Text: block, RichText: true, Language: "cpp"}, tag: "cpp"},
		"beside an emoji":   {sent: chattest.Message{Text: "help :pray:" + block, RichText: true, Language: "cpp"}, tag: "cpp"},
	} {
		got := readBack(t, test.sent).Text
		if !strings.Contains(got, "```"+test.tag+"\n"+awkwardCode+"\n```") {
			t.Errorf("%s, it arrives as:\n%s", name, got)
		}
	}
}

// The digests in released buttons were made without a block's language and mentions.
func TestDigestTextIsAsReleased(t *testing.T) {
	for want, sent := range map[string]chattest.Message{
		"```\n1 2\nJ.\n```":  {Text: "```\n1 2\nJ.\n```", RichText: true, Language: "python"},
		"```\n <queue>\n```": {Text: "```\n#include <queue>\n```"},
	} {
		got := strings.TrimSpace(readBack(t, sent).DigestText)
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASnippetIsNamedForItsLanguage(t *testing.T) {
	for name, want := range map[string]string{"Untitled": "Untitled.py", "2206.py": "2206.py"} {
		snippet := chattest.File{Name: name, ContentType: "text/plain", Language: "python", Data: []byte("print(1)")}
		got := readBack(t, chattest.Message{Files: []chattest.File{snippet}}).Files[0].Name
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
