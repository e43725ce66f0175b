//go:build slow

package main

// propertyChecks is how many random inputs each property test tries under the slow tag.
const propertyChecks = "3000"
