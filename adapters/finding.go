package adapters

// A Finding is one result of checking a platform's set-up.
type Finding struct {
	OK   bool
	Text string // what is right, or what is wrong and how to fix it
}
