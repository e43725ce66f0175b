package adapters

import (
	"cmp"
	"context"
	"errors"

	"mazebot/adapters/paste"
	"mazebot/bot"
)

// A fileResult is a file's bytes, or the reason why they could not be downloaded.
type fileResult struct {
	data string
	err  error
}

// Download implements [bot.Source]. After a large file the request holds a CPU
// slot, in which the bot goes on to parse it.
func (s *messageSource) Download(ctx context.Context, attachment int) (bot.Text, bot.Notice) {
	file := &s.message.Files[attachment]
	result, ok := s.fetched[attachment]
	if ok {
		delete(s.fetched, attachment)
	} else {
		result = s.fetch(ctx, file)
	}
	if result.err != nil {
		return bot.Text{}, s.downloadNotice(file, result.err)
	}
	if err := s.request.reservation.AcquireForParsing(ctx, len(result.data)); err != nil {
		return bot.Text{}, s.downloadNotice(file, err)
	}
	text, err := paste.Decode(result.data)
	if err != nil {
		return bot.Text{}, bot.Notice{Topic: bot.NotText, File: file.Name}
	}
	return cleanText(text), bot.Notice{}
}

// prefetch downloads all the message's files, and keeps them until the bot asks for them.
func (s *messageSource) prefetch(ctx context.Context) {
	s.fetched = map[int]fileResult{}
	for i := range s.message.Files {
		s.fetched[i] = s.fetch(ctx, &s.message.Files[i])
	}
}

// fetch downloads a file within the request's limits, and records its checksum.
func (s *messageSource) fetch(ctx context.Context, file *File) fileResult {
	switch {
	case !file.Textual():
		return fileResult{err: ErrNotText}
	case file.Size > *s.bytesLeft:
		return fileResult{err: ErrTooLarge}
	}
	req := s.request
	expectedBytes := cmp.Or(file.Size, *s.bytesLeft)
	if err := req.reservation.AcquireInput(ctx, expectedBytes, req.maxDownloadBytes()); err != nil {
		return fileResult{err: err}
	}

	data, err := req.chat.Download(ctx, *file, *s.bytesLeft)
	*s.bytesLeft -= len(data)
	if errors.Is(err, ErrTooLarge) {
		*s.bytesLeft = 0
	}
	if err != nil {
		return fileResult{err: err}
	}
	s.checksums = append(s.checksums, checksum(data))
	return fileResult{data: data}
}

// maxDownloadBytes returns the most that a request can download: its own files,
// and one more input limit if it can lead to other messages.
func (req *request) maxDownloadBytes() int {
	limit := req.relay.options.MaxInputBytes
	ownBytes := 0
	for _, file := range req.message.Files {
		if file.readable(limit) {
			ownBytes += cmp.Or(file.Size, limit)
		}
	}
	ownBytes = min(ownBytes, limit)
	if req.leadsToOthers {
		return ownBytes + limit
	}
	return ownBytes
}

// downloadNotice returns the notice for a failed download, and logs a failure
// that is not the fault of the file.
func (s *messageSource) downloadNotice(file *File, err error) bot.Notice {
	relay := s.request.relay
	notice := bot.Notice{Topic: bot.Unreadable, File: file.Name, Limit: relay.options.MaxInputBytes}
	switch {
	case errors.Is(err, ErrTooLarge):
		notice.Topic = bot.TooLarge
		return notice
	case errors.Is(err, ErrNotText):
		notice.Topic = bot.NotText
		return notice
	case errors.Is(err, ErrSignIn):
		notice.Topic = bot.SignIn
	}
	if !errors.Is(err, context.Canceled) {
		relay.log.Warn("could not download a file", "platform", s.request.chat.Name(), "file", file.ID, "error", err)
	}
	return notice
}
