// Package bot turns a chat message into a reply, for any platform.
//
// A message passes through four stages, each of which hands a plain value to the next:
//
//  1. Parse. [Read] finds the command and the mazes in the message's own text. It does
//     no I/O, and returns nil for chatter.
//  2. Resolve. [Respond] downloads the message's files and, if the maze is in an
//     earlier message, finds it there. It does that through the caller's [Source].
//  3. Respond. The command's handler decides what to say.
//  4. Render. The reply is worded and drawn within the caller's [Limits]. It holds no
//     platform's markup until the caller gives it to a [Markup].
//
// Only the second stage lives in this package. The others are the internal packages
// command and mazes, respond, and render.
//
// The bot keeps no state. Whatever a later request needs is in the reply itself: a
// button's command names the problem or the seed, and a quiz lists its solvers.
//
// A program with no chat, such as a terminal, can use [Scan] and the methods of [Language].
package bot
