package discord

import "testing"

func TestCodeBlocksKeepWhatLooksLikeTags(t *testing.T) {
	const code = "```cpp\n\tint d[2][2] = {{0,1},{1,0}}; // 상하좌우 <@900> <#12>\n  if (a<t:1>b && c) {}\n```"
	for _, test := range []struct{ content, text, digestText string }{
		{
			content:    "<@900> 채점 <:ok:123>\n" + code + " <@55>",
			text:       " 채점 \n" + code + " ",
			digestText: " 채점 \n```cpp\n\tint d[2][2] = {{0,1},{1,0}}; // 상하좌우  \n  if (ab && c) {}\n``` ",
		},
		{content: "a fence that never closes ``` <@55>", text: "a fence that never closes ``` ", digestText: "a fence that never closes ``` "},
	} {
		c := &Client{guilds: newCache[guild](), threadParents: newCache[string]()}
		c.self.Store(&identity{userID: "900"})
		got := c.convert(&message{Content: test.content}, "")
		if got.Text != test.text || got.DigestText != test.digestText {
			t.Errorf("%q\nhas the text %q\nand the digest's text %q", test.content, got.Text, got.DigestText)
		}
	}
}
