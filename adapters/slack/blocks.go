package slack

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/slackutilsx"

	"mazebot/adapters"
	"mazebot/bot"
)

const (
	maxReplyCharacters = 3000 // our own limit: more is easier to read as a file
	maxTextBytes       = 4000 // the most text that chat.update takes
	maxButtonValue     = 2000
)

// markup is Slack's "mrkdwn". It is used only for a message's fallback text,
// which notifications and screen readers show in place of the blocks.
var markup = bot.Markup{
	Bold:    [2]string{"*", "*"},
	Literal: [2]string{"`", "`"},
	Code:    [2]string{"```\n", "\n```"},
	Escape:  slackutilsx.EscapeMessage,
}

// Limits implements [adapters.Chat].
func (*Client) Limits() bot.Limits {
	limits := markup.Limits(maxReplyCharacters)
	limits.Carry = maxButtonValue
	return limits
}

// A messageBody is a post in the form that Slack takes.
type messageBody struct {
	fallbackText string
	blocks       []slack.Block
}

// options returns the library's options for sending the body, in a thread unless that is empty.
func (b *messageBody) options(thread string) []slack.MsgOption {
	options := []slack.MsgOption{
		slack.MsgOptionText(b.fallbackText, false),
		slack.MsgOptionBlocks(b.blocks...),
		slack.MsgOptionDisableLinkUnfurl(),
	}
	if thread != "" {
		options = append(options, slack.MsgOptionTS(thread))
	}
	return options
}

// newMessageBody lays out a post. The marker, which may be empty, becomes the
// ID of its first block: see [replyMarker].
func (c *Client) newMessageBody(ctx context.Context, post *adapters.Post, marker string) *messageBody {
	body := &messageBody{
		fallbackText: c.fallbackText(ctx, post.Parts),
		blocks:       []slack.Block{c.richText(ctx, marker, post.Parts)},
	}
	// A button's value carries the post's input, so a long input means no buttons.
	if len(post.Buttons) > 0 && len(post.Input) <= maxButtonValue {
		var buttons []slack.BlockElement
		for _, button := range post.Buttons {
			buttons = append(buttons, slack.NewButtonBlockElement(post.ButtonID(button), post.Input, plainText(button.Label)))
		}
		body.blocks = append(body.blocks, slack.NewActionBlock("", buttons...))
	}
	return body
}

func plainText(text string) *slack.TextBlockObject {
	return slack.NewTextBlockObject(slack.PlainTextType, text, false, false)
}

// fallbackText renders as many whole parts as fit in a message's text. No part
// is cut: a forward quotes this text, and a piece of a grid would be read as another maze.
func (c *Client) fallbackText(ctx context.Context, parts []bot.Part) string {
	const ellipsis = "\n…"
	var text strings.Builder
	for _, part := range parts {
		line := markup.Render(c.withUserNames(ctx, part))
		if text.Len()+len(line)+len(ellipsis) >= maxTextBytes {
			text.WriteString(ellipsis)
			break
		}
		text.WriteString("\n" + line)
	}
	return strings.TrimPrefix(text.String(), "\n")
}

// withUserNames returns a copy of a part in which each user is named in inline
// code, which cannot ping anyone.
func (c *Client) withUserNames(ctx context.Context, part bot.Part) bot.Part {
	part.Spans = slices.Clone(part.Spans)
	for i, span := range part.Spans {
		if span.Style == bot.User {
			name := strings.NewReplacer("`", "'", "@", "").Replace(c.displayName(ctx, span.Text))
			part.Spans[i] = bot.Span{Text: name, Style: bot.Literal}
		}
	}
	return part
}

// richText lays parts out as a rich text block. Unlike mrkdwn, rich text can
// style a word that touches Hangul, is never folded behind "See more", and does
// not turn its text into links or mentions.
func (c *Client) richText(ctx context.Context, blockID string, parts []bot.Part) *slack.RichTextBlock {
	block := slack.NewRichTextBlock(blockID)
	var section *slack.RichTextSection // holds the lines of prose since the last code block
	for _, part := range parts {
		if part.Spans == nil {
			code := &slack.RichTextPreformatted{Type: slack.RTEPreformatted, Elements: textElements(part.Code, nil)}
			block.Elements = append(block.Elements, code)
			section = nil
			continue
		}
		if section == nil {
			section = slack.NewRichTextSection()
			block.Elements = append(block.Elements, section)
		} else {
			section.Elements = append(section.Elements, textElements("\n", nil)...)
		}
		for _, span := range part.Spans {
			section.Elements = append(section.Elements, c.spanElements(ctx, span)...)
		}
	}
	return block
}

func (c *Client) spanElements(ctx context.Context, span bot.Span) []slack.RichTextSectionElement {
	switch span.Style {
	case bot.User:
		link := slack.NewRichTextSectionLinkElement(c.profileLink(span.Text), c.displayName(ctx, span.Text), nil)
		return []slack.RichTextSectionElement{link}
	case bot.Plain: // the bot's own words, so a URL in them is safe to link
		return linkedElements(span.Text)
	default:
		style := &slack.RichTextSectionTextStyle{Bold: span.Style == bot.Bold, Code: span.Style == bot.Literal}
		return textElements(span.Text, style)
	}
}

// urlPattern matches a URL without the punctuation, or the Korean particle, that may follow it.
var urlPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`https://[\w./?=&#%~-]*[\w/]`)
})

// linkedElements returns plain text in which each URL is a link.
func linkedElements(text string) []slack.RichTextSectionElement {
	var elements []slack.RichTextSectionElement
	done := 0
	for _, match := range urlPattern().FindAllStringIndex(text, -1) {
		start, end := match[0], match[1]
		elements = append(elements, textElements(text[done:start], nil)...)
		elements = append(elements, slack.NewRichTextSectionLinkElement(text[start:end], "", nil))
		done = end
	}
	return append(elements, textElements(text[done:], nil)...)
}

// textElements returns one element, or none for an empty text, which Slack would refuse.
func textElements(text string, style *slack.RichTextSectionTextStyle) []slack.RichTextSectionElement {
	if text == "" {
		return nil
	}
	return []slack.RichTextSectionElement{slack.NewRichTextSectionTextElement(text, style)}
}
