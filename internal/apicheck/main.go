// Command apicheck guards the released Go API of the module in the current folder.
//
//	apicheck            prints the public API, one fact to a line
//	apicheck FILE...    fails if a fact in one of these listings no longer holds
//
// A type is known by its public name, wherever it is declared. It can therefore
// move to an internal package and leave an alias behind, which apidiff would
// report as a change, and its fields and methods are still checked.
package main

import (
	"errors"
	"fmt"
	"go/types"
	"os"
	"strings"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(listings []string) error {
	packages, err := loadPublicPackages(".")
	if err != nil {
		return err
	}
	if len(listings) == 0 {
		_, err := fmt.Println(strings.Join(listAPI(packages), "\n"))
		return err
	}
	var failures []error
	for _, path := range listings {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		released := strings.Split(strings.TrimSpace(string(data)), "\n")
		broken := brokenFacts(packages, released)
		if len(broken) > 0 {
			failures = append(failures, fmt.Errorf("%s: these no longer hold:\n\t%s", path, strings.Join(broken, "\n\t")))
			continue
		}
		fmt.Printf("%s: all %d facts hold\n", path, len(released))
	}
	return errors.Join(failures...)
}

// listAPI returns every fact about the packages' exported names.
func listAPI(packages []*types.Package) []string {
	return describe(packages, func(string) bool { return true })
}

// brokenFacts returns the released facts that are not true of the packages.
func brokenFacts(packages []*types.Package, released []string) []string {
	// Only the released names are described, so that a newer alias of a type
	// does not change what the facts call it.
	releasedNames := map[string]bool{}
	for _, fact := range released {
		name, _, _ := strings.Cut(fact, " ")
		releasedNames[name] = true
	}
	holds := map[string]bool{}
	for _, fact := range describe(packages, func(name string) bool { return releasedNames[name] }) {
		holds[fact] = true
	}
	var broken []string
	for _, fact := range released {
		unrestricted, _, _ := strings.Cut(fact, restrictionMark)
		if !holds[fact] && !holds[unrestricted] {
			broken = append(broken, fact)
		}
	}
	return broken
}
