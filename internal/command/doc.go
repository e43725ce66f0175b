// Package command turns what a user asks for into a [Command].
//
// [Parse] finds the command in a message, where it may be a sentence in English or
// Korean with its words in any order. [Decode] reads the command of a button or a
// box, which [Command.Encode] wrote. The table in verbs.go lists every verb.
//
// The package does no I/O, reads no maze and writes no reply.
package command
