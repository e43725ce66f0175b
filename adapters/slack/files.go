package slack

import (
	"cmp"
	"context"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/slack-go/slack"

	"mazebot/adapters"
	"mazebot/adapters/internal/web"
)

// A file has the fields that we read from one that is shared in a message.
type file struct {
	ID          string
	Name        string
	Mimetype    string
	Filetype    string // for a snippet, the language that its author chose
	Mode        string
	Size        int
	URL         string `json:"url_private"` // may redirect to another host, so DownloadURL is preferred
	DownloadURL string `json:"url_private_download"`
}

func fileFromInfo(info *slack.File) file {
	return file{
		ID:          info.ID,
		Name:        info.Name,
		Mimetype:    info.Mimetype,
		Filetype:    info.Filetype,
		Mode:        info.Mode,
		Size:        info.Size,
		URL:         info.URLPrivate,
		DownloadURL: info.URLPrivateDownload,
	}
}

func (f file) isDeleted() bool { return f.Mode == "tombstone" }

// isStub reports whether Slack sent only the file's ID, as it does in a channel shared by Slack Connect.
func (f file) isStub() bool { return f.URL == "" && f.DownloadURL == "" && !f.isDeleted() }

// snippetExtensions has the file extension for some of the languages that a snippet can have.
var snippetExtensions = map[string]string{
	"c":          ".c",
	"cpp":        ".cpp",
	"go":         ".go",
	"java":       ".java",
	"javascript": ".js",
	"kotlin":     ".kt",
	"python":     ".py",
	"rust":       ".rs",
}

// convert returns the file in the relay's form. A snippet may be called just
// "Untitled", so it gets the extension that tells its language.
func (f file) convert() adapters.File {
	name := f.Name
	if path.Ext(name) == "" {
		name += snippetExtensions[f.Filetype]
	}
	return adapters.File{ID: f.ID, Name: name, ContentType: f.Mimetype, URL: cmp.Or(f.DownloadURL, f.URL), Size: f.Size}
}

// convertFiles returns the files that have not been deleted, in the relay's form.
func convertFiles(files []file) []adapters.File {
	var out []adapters.File
	for _, f := range files {
		if !f.isDeleted() {
			out = append(out, f.convert())
		}
	}
	return out
}

func (c *Client) fileInfo(ctx context.Context, id string) (*slack.File, error) {
	var info *slack.File
	err := c.call(ctx, web.Repeatable, func() (err error) {
		info, _, _, err = c.api.GetFileInfoContext(ctx, id, 0, 0)
		return err
	})
	if err != nil {
		return nil, err
	}
	info.ID = id
	return info, nil
}

func isFileGone(err error) bool { return hasCode(err, "file_not_found", "file_deleted") }

func (m *message) hasFileStubs() bool { return slices.ContainsFunc(m.Files, file.isStub) }

// fillFileStubs looks up the files of which a message has only the ID. It ignores
// a failure, because [Client.Download] tries again and can report it.
func (c *Client) fillFileStubs(ctx context.Context, m *message) {
	for i, f := range m.Files {
		if !f.isStub() {
			continue
		}
		if info, err := c.fileInfo(ctx, f.ID); err == nil {
			m.Files[i] = fileFromInfo(info)
		}
	}
}

// Download implements [adapters.Chat].
func (c *Client) Download(ctx context.Context, f adapters.File, limit int) (string, error) {
	if f.URL == "" { // a stub that could not be filled
		info, err := c.fileInfo(ctx, f.ID)
		if hasCode(err, "missing_scope") {
			return "", adapters.ErrSignIn
		}
		if err != nil {
			return "", err
		}
		f = fileFromInfo(info).convert()
		if !f.Textual() {
			return "", adapters.ErrNotText
		}
	}
	download := web.Download{
		URL:           f.URL,
		Authorization: "Bearer " + c.config.BotToken,
		Check:         c.checkDownloadURL,
		Limit:         limit,
	}
	data, err := download.Get(ctx, c.http)
	if f.ContentType != "text/html" && looksLikeHTML(data) {
		return "", adapters.ErrSignIn // Slack serves its sign-in page with status 200
	}
	return data, err
}

// checkDownloadURL refuses a host that is not Slack's, and the redirect to the
// sign-in page that a bot without access gets.
func (c *Client) checkDownloadURL(u *url.URL) error {
	if u.Query().Has("redir") {
		return adapters.ErrSignIn
	}
	return c.hosts().Check(u)
}

func looksLikeHTML(data string) bool {
	start := strings.ToLower(strings.TrimSpace(data[:min(len(data), 64)]))
	return strings.HasPrefix(start, "<!doctype html") || strings.HasPrefix(start, "<html")
}
