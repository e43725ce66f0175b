package slack

import "strings"

// replyMarker returns the ID for the first block of one of the bot's replies.
// Slack does not link a reply to the message that it answers, nor to its uploads,
// so the marker records both: key is that message's ID, or a post's key.
//
// Markers live on in old messages, so the format has a version.
func replyMarker(key string, fileIDs []string) string {
	return "v1:" + key + ":" + strings.Join(fileIDs, ",")
}

// parseMarker reports whether a marker has this key, and returns its file IDs.
func parseMarker(marker, key string) (fileIDs []string, ok bool) {
	list, ok := strings.CutPrefix(marker, "v1:"+key+":")
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' }), ok
}

// marker returns the ID of a message's first block, or "".
func (m *message) marker() string {
	if len(m.Blocks) == 0 {
		return ""
	}
	return m.Blocks[0].BlockID
}
