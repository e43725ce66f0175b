// Package adapters is the relay between the chat platforms and the bot.
//
// A platform's package turns its events into an [Event] or an [Interaction] and
// implements [Chat]. The [Relay] does what the platforms share: it drops
// duplicates, queues and throttles requests, fetches the files and messages that
// the bot asks for, and keeps each reply in step with the edits of its message.
// Only the bot decides what a message means.
//
// There are three ways in, which all end in a request (request.go):
//
//   - A message is posted, edited or deleted: events.go, and then replysync.go.
//   - A slash command, its box or a message's menu is used: interactions.go.
//   - A button is pressed, or the box that it opened is submitted: interactions.go
//     too, but the input is found by press.go.
//
// Any of them may also update an earlier reply, such as a quiz: amend.go.
//
// A reply to a program is not final: followup.go replaces it as the runner's verdict comes.
//
// The relay stores nothing. What it remembers is in bounded caches, and what it
// has forgotten it finds again in the chat.
package adapters
