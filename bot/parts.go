package bot

import "mazebot/internal/render"

// What a reply is made of, and how a platform writes it.
type (
	// A Part is a line of text, made of Spans, or else a code block, in Code. Neither
	// holds a backtick, nor any control character but a newline.
	Part = render.Part
	// A Span is Text in one Style.
	Span = render.Span
	// A Style is how a span is shown.
	Style = render.Style
	// A File is an attachment of a reply.
	File = render.File
	// Markup is how a platform writes parts. Its Render method writes them, and its
	// Limits method gives the limits of a message of some length.
	Markup = render.Markup
	// Limits bound a reply. The zero value sets no bound.
	Limits = render.Limits
)

// The styles.
const (
	Plain   = render.Plain
	Bold    = render.Bold
	Literal = render.Literal // the user's own text always has this style
	User    = render.User    // the text is a user's ID, to show as their name without a ping
)
