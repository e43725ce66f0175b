// Package fair shares memory, CPU time and turns among users, so that one user's
// requests cannot make everyone else wait.
//
// [Resources] bound the memory and CPU that requests use at once. A [Throttle]
// bounds how often each user may ask. [Lines] make calls take turns.
package fair
