//go:build !slow

package main

// propertyChecks is how many random inputs each property test tries in the plain run.
const propertyChecks = "200"
