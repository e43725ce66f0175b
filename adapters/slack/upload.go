package slack

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/slack-go/slack"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
	"mazebot/bot"
)

// reserveUploads asks Slack for each file's ID, and for the URL that takes its bytes.
func (c *Client) reserveUploads(ctx context.Context, files []bot.File) (ids, urls []string, err error) {
	for _, f := range files {
		params := slack.GetUploadURLExternalParameters{FileName: f.Name, FileSize: len(f.Data), AltTxt: f.Alt}
		var reserved *slack.GetUploadURLExternalResponse
		err := c.call(ctx, web.Repeatable, func() (err error) {
			reserved, err = c.api.GetUploadURLExternalContext(ctx, params)
			return err
		})
		if err != nil {
			return nil, nil, err
		}
		ids = append(ids, reserved.FileID)
		urls = append(urls, reserved.UploadURL)
	}
	return ids, urls, nil
}

// upload sends a reply's reserved files, and shares them in its thread. Slack
// puts them in a message of their own.
func (c *Client) upload(ctx context.Context, reply adapters.Sent, files []bot.File, urls []string) error {
	if len(files) == 0 {
		return nil
	}
	share := slack.CompleteUploadExternalParameters{Channel: reply.Channel, ThreadTimestamp: uploadThread(reply)}
	for i, f := range files {
		share.Files = append(share.Files, slack.FileSummary{ID: reply.Files[i], Title: f.Name})
		err := c.call(ctx, web.Repeatable, func() error {
			params := slack.UploadToURLParameters{UploadURL: urls[i], Filename: f.Name, Reader: bytes.NewReader(f.Data)}
			return c.api.UploadToURL(ctx, params)
		})
		if err != nil {
			return err
		}
	}
	return c.channelQueues.Do(ctx, reply.Channel, func() error {
		// Slack completes a file only once, so a repeat cannot share it twice.
		return c.call(ctx, web.Repeatable, func() error {
			_, err := c.api.CompleteUploadExternalContext(ctx, share)
			return err
		})
	})
}

// uploadThread returns the thread for a reply's files: the one that it is in, or else its own.
func uploadThread(reply adapters.Sent) string { return cmp.Or(reply.Thread, reply.ID) }

// deleteUploads removes a reply's files, and the message that shared them, which
// would otherwise stay to say "This file was deleted". It only logs a failure.
func (c *Client) deleteUploads(ctx context.Context, reply adapters.Sent) {
	var failures []error
	noteFailure := func(err error) {
		if err != nil && !isFileGone(err) && !errors.Is(err, adapters.ErrGone) {
			failures = append(failures, err)
		}
	}
	var messages []adapters.Ref
	for _, id := range reply.Files {
		if len(messages) == 0 { // one message shares them all
			var err error
			messages, err = c.awaitSharingMessages(ctx, id)
			noteFailure(err)
		}
		err := c.call(ctx, web.Repeatable, func() error { return c.api.DeleteFileContext(ctx, id) })
		noteFailure(err)
	}
	for _, ref := range messages {
		// A message anywhere else is from someone who passed the file on.
		if ref.Channel == reply.Channel && ref.Thread == uploadThread(reply) {
			err := c.deleteMessage(ctx, ref)
			noteFailure(err)
		}
	}
	if err := errors.Join(failures...); err != nil {
		c.log.Warn("could not delete an outdated file", "channel", reply.Channel, "message", reply.ID, "error", err)
	}
}

// awaitSharingMessages returns the messages that share a file. It asks a few
// times, because Slack creates the first some time after it accepts the upload.
func (c *Client) awaitSharingMessages(ctx context.Context, fileID string) ([]adapters.Ref, error) {
	for pause := 250 * time.Millisecond; ; pause *= 2 {
		info, err := c.fileInfo(ctx, fileID)
		if err != nil {
			return nil, err
		}
		refs := sharingMessages(info)
		if len(refs) > 0 || pause > c.config.Timeout/4 {
			return refs, nil
		}
		if err := web.Sleep(ctx, pause); err != nil {
			return nil, err
		}
	}
}

// sharingMessages returns the messages that share a file, in any channel.
func sharingMessages(info *slack.File) []adapters.Ref {
	var refs []adapters.Ref
	for _, byChannel := range []map[string][]slack.ShareFileInfo{info.Shares.Public, info.Shares.Private} {
		for channel, shares := range byChannel {
			for _, share := range shares {
				refs = append(refs, adapters.Ref{Channel: channel, ID: share.Ts, Thread: cmp.Or(share.ThreadTs, share.Ts)})
			}
		}
	}
	return refs
}
