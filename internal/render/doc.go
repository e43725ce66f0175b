// Package render turns facts into the parts and files of a reply, in one language.
//
// Its functions word a solved maze, a reader's error, a notice or a judgement, and
// return [Part] values that hold no platform's markup. A [Message] collects parts
// within a platform's [Limits], and moves what does not fit into files. A [Markup]
// finally writes the parts as one platform's text.
//
// The package knows nothing of commands, or of the chat message that asked.
package render
