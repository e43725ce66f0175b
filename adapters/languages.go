package adapters

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"mazebot/bot"
)

const maxChannels = 10_000

// channelLanguages remember the language in which each recently active channel
// last wrote. A maze with no words around it is answered in that language.
type channelLanguages struct {
	cache *lru.Cache[channelKey, bot.Language]
}

func newChannelLanguages() *channelLanguages {
	cache, _ := lru.New[channelKey, bot.Language](maxChannels) // fails only for a size below 1
	return &channelLanguages{cache: cache}
}

// observe remembers the language of a user's message, if it has any words.
func (c *channelLanguages) observe(chat Chat, m *Message) {
	language := bot.WrittenIn(m.Text)
	if language != "" && !m.Own {
		c.cache.Add(channelKey{platform: chat.Name(), id: m.Channel}, language)
	}
}

// usual returns the language of a message's channel or, for a thread that has
// none yet, of the channel that contains it. It returns "" if neither is known.
func (c *channelLanguages) usual(chat Chat, m *Message) bot.Language {
	language, ok := c.cache.Get(channelKey{platform: chat.Name(), id: m.Channel})
	if !ok && m.ParentChannel != "" {
		language, _ = c.cache.Get(channelKey{platform: chat.Name(), id: m.ParentChannel})
	}
	return language
}
