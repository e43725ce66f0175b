package adapters

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// Guard turns a panic into an error, so that one request cannot end the process.
func Guard(call func() error) (err error) {
	defer func() {
		recovered := recover()
		switch value := recovered.(type) {
		case nil:
		case runtime.Error:
			err = fmt.Errorf("panic: %w\n%s", value, debug.Stack())
		default:
			// Only the type is given: the value could hold a message's text, which must not be logged.
			err = fmt.Errorf("panic: %T\n%s", value, debug.Stack())
		}
	}()
	return call()
}
