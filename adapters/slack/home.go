package slack

import (
	"context"

	"github.com/slack-go/slack"

	"mazebot/adapters/internal/web"
)

// publishHome fills a user's App Home tab. It is done each time that they open
// the tab, because their language may have changed.
func (c *Client) publishHome(ctx context.Context, userID string) error {
	language := c.relay.Language(c.Locale(ctx, userID))
	view := slack.HomeTabViewRequest{
		Type:   slack.VTHomeTab,
		Blocks: slack.Blocks{BlockSet: []slack.Block{c.richText(ctx, "", language.Home())}},
	}
	return c.call(ctx, web.Repeatable, func() error {
		_, err := c.api.PublishViewContext(ctx, slack.PublishViewContextRequest{UserID: userID, View: view})
		return err
	})
}
