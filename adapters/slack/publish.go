package slack

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/slackutilsx"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
	"mazebot/bot"
)

var markup = bot.Markup{
	Bold: [2]string{"*", "*"}, Literal: [2]string{"`", "`"}, Code: [2]string{"```\n", "\n```"},
	Escape: slackutilsx.EscapeMessage,
}

// Limits returns what fits one section block.
func (*Client) Limits() bot.Limits { return markup.Limits(3000) }

// A reply's first block has a label for its ID: what it answers, and its
// uploads. That is how the reply is found again, so the format has a version.
func label(key string, files []string) string { return "v1:" + key + ":" + strings.Join(files, ",") }

func parseLabel(label, key string) (files []string, ok bool) {
	list, ok := strings.CutPrefix(label, "v1:"+key+":")
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' }), ok
}

func blocks(post *adapters.Post, text, label string) []slack.Block {
	// Verbatim keeps Slack from making links and mentions of what is in the text.
	section := slack.NewSectionBlock(slack.NewTextBlockObject(slack.MarkdownType, text, false, true), nil, nil)
	section.BlockID = label
	const maxValue = 2000
	if len(post.Buttons) == 0 || len(post.Input) > maxValue {
		return []slack.Block{section}
	}
	var buttons []slack.BlockElement
	for _, b := range post.Buttons {
		buttons = append(buttons, slack.NewButtonBlockElement(post.ButtonID(b), cmp.Or(post.Input, b.Command), plain(b.Label)))
	}
	return []slack.Block{section, slack.NewActionBlock("", buttons...)}
}

func plain(text string) *slack.TextBlockObject {
	return slack.NewTextBlockObject(slack.PlainTextType, text, false, false)
}

func content(post *adapters.Post, label string) []slack.MsgOption {
	text := markup.Render(post.Parts...)
	return []slack.MsgOption{slack.MsgOptionText(text, false), slack.MsgOptionBlocks(blocks(post, text, label)...), slack.MsgOptionDisableLinkUnfurl()}
}

// publish posts a reply in a thread, or in the channel if there is none, and
// then its files. They get their IDs first, so that the reply can name them.
func (c *Client) publish(ctx context.Context, to adapters.Ref, key string, previous adapters.Sent, post *adapters.Post) (adapters.Sent, error) {
	sent := adapters.Sent{Ref: adapters.Ref{Channel: to.Channel, Thread: to.Thread, ID: previous.ID}}
	var uploadURLs []string
	for _, f := range post.Files {
		err := call(ctx, web.Repeatable, func() error {
			slot, err := c.api.GetUploadURLExternalContext(ctx, slack.GetUploadURLExternalParameters{FileName: f.Name, FileSize: len(f.Data)})
			if err == nil {
				sent.Files, uploadURLs = append(sent.Files, slot.FileID), append(uploadURLs, slot.UploadURL)
			}
			return err
		})
		if err != nil {
			return previous, fmt.Errorf("%w: %w", adapters.ErrFilesRefused, err)
		}
	}

	var err error
	if options := content(post, label(key, sent.Files)); previous.ID == "" {
		sent.ID, err = c.postOnce(ctx, to, key, options)
	} else {
		err = call(ctx, web.Repeatable, func() error {
			_, _, _, err := c.api.UpdateMessageContext(ctx, to.Channel, previous.ID, options...)
			return err
		})
	}
	if err == nil || errors.Is(err, adapters.ErrGone) {
		c.deleteFiles(ctx, previous.Files)
	}
	if err != nil {
		return adapters.Sent{}, err
	}
	if err := c.upload(ctx, sent, post.Files, uploadURLs); err != nil {
		return sent, fmt.Errorf("%w: %w", adapters.ErrFilesRefused, err)
	}
	return sent, nil
}

// postOnce posts a message. Slack has no key by which to repeat that safely, so
// after a failure that may have got through, it looks in the thread first.
func (c *Client) postOnce(ctx context.Context, to adapters.Ref, key string, options []slack.MsgOption) (ts string, err error) {
	if to.Thread != "" {
		options = append(options, slack.MsgOptionTS(to.Thread))
	}
	unsure := false
	err = call(ctx, web.Repeat(to.Thread != ""), func() error {
		if unsure {
			found, err := c.find(ctx, to, key)
			if ts = found.ID; ts != "" || err != nil {
				return err
			}
		}
		_, ts, err = c.api.PostMessageContext(ctx, to.Channel, options...)
		_, limited := errors.AsType[*web.LimitedError](err)
		unsure = unsure || !limited
		return err
	})
	if isRefusal(err) && codeOf(err) != "missing_scope" {
		select {
		case c.revoked <- err:
		default:
		}
	}
	return ts, err
}

func (c *Client) upload(ctx context.Context, reply adapters.Sent, files []bot.File, urls []string) error {
	if len(files) == 0 {
		return nil
	}
	share := slack.CompleteUploadExternalParameters{Channel: reply.Channel, ThreadTimestamp: cmp.Or(reply.Thread, reply.ID)}
	for i, f := range files {
		share.Files = append(share.Files, slack.FileSummary{ID: reply.Files[i], Title: f.Name})
		err := call(ctx, web.Repeatable, func() error {
			return c.api.UploadToURL(ctx, slack.UploadToURLParameters{UploadURL: urls[i], Filename: f.Name, Reader: bytes.NewReader(f.Data)})
		})
		if err != nil {
			return err
		}
	}
	// Slack completes a file only once, so a repeat cannot share it twice.
	return call(ctx, web.Repeatable, func() error {
		_, err := c.api.CompleteUploadExternalContext(ctx, share)
		return err
	})
}

func (c *Client) deleteFiles(ctx context.Context, ids []string) {
	for _, id := range ids {
		err := call(ctx, web.Repeatable, func() error { return c.api.DeleteFileContext(ctx, id) })
		if code := codeOf(err); err != nil && code != "file_not_found" && code != "file_deleted" {
			c.log.Warn("could not delete an outdated file", "file", id, "error", err)
		}
	}
}
