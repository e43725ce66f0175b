package slack

import "strings"

// Source code has to arrive exactly as it was typed. The prose around it is read
// more loosely: mentions are dropped, and one emoji makes [message.typedText] give
// up on the rich text. So a message's code blocks are read separately, here.

const fence = "```"

// withCodeBlocks returns a text with the contents of its code blocks replaced by
// the given ones. It returns the text unchanged if their numbers differ.
func withCodeBlocks(text string, blocks []string) string {
	if len(blocks) == 0 {
		return text
	}
	pieces := strings.Split(text, fence)
	if len(pieces) != 2*len(blocks)+1 {
		return text
	}
	for i, block := range blocks {
		pieces[2*i+1] = block
	}
	return strings.Join(pieces, fence)
}

// codeBlocks returns what goes between the fences of each of a message's code blocks.
func (m *message) codeBlocks() []string {
	var blocks []string
	for _, block := range m.Blocks {
		for _, e := range block.Elements {
			if e.Type != "rich_text_preformatted" {
				continue
			}
			var code strings.Builder // it holds only text and links
			for _, piece := range e.Elements {
				code.WriteString(piece.shownText())
			}
			blocks = append(blocks, e.Language+"\n"+code.String()+"\n")
		}
	}
	if blocks == nil {
		return escapedCodeBlocks(m.Text)
	}
	return blocks
}

// escapedCodeBlocks returns what was typed between each pair of fences in a text
// that Slack has escaped.
func escapedCodeBlocks(text string) []string {
	var blocks []string
	pieces := strings.Split(text, fence)
	for i := 1; i < len(pieces)-1; i += 2 {
		code := tagPattern().ReplaceAllStringFunc(pieces[i], unwrapTagInCode)
		blocks = append(blocks, htmlEntities.Replace(code))
	}
	return blocks
}

// unwrapTagInCode is [unwrapTag], but restores a mention: #include may have been
// taken for a channel, or @cache for a user or a group.
func unwrapTagInCode(tag string) string {
	target, label, _ := strings.Cut(tag[1:len(tag)-1], "|")
	switch {
	case label == "":
		return unwrapTag(tag)
	case strings.HasPrefix(target, "#"):
		return "#" + label
	case strings.HasPrefix(target, "@"), strings.HasPrefix(target, "!"):
		return "@" + strings.TrimPrefix(label, "@")
	default:
		return label
	}
}
