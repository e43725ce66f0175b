package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// otherSourceExtensions are those of source files that mazebot cannot build.
var otherSourceExtensions = strings.Fields(`
	.h .hh .hpp .c++ .cs .fs .vb .swift .m .d .zig .nim .pas .f90 .asm .s
	.kts .scala .groovy .clj .dart .ts .tsx .jsx .mjs .cjs .pyw .pyx .ipynb
	.rb .php .pl .lua .r .jl .hs .ml .ex .exs .erl .lisp .scm .sh .bash .ps1 .bat .sql`)

// checkOutFile returns an error if saving the failing input in a file would replace source
// code: a file with a source file's extension, or one of the files of the program under test.
func checkOutFile(outFile string, programFiles ...string) error {
	existing, err := os.Stat(outFile)
	if err != nil {
		return nil // there is nothing to replace, or writing it will report the error
	}
	isOutFile := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && os.SameFile(info, existing)
	}
	target, _ := filepath.EvalSymlinks(outFile) // "" for a link to something that has no path, such as a pipe
	if hasSourceExtension(outFile) || hasSourceExtension(target) || slices.ContainsFunc(programFiles, isOutFile) {
		return fmt.Errorf("--out would overwrite the source file %s", outFile)
	}
	return nil
}

func hasSourceExtension(path string) bool {
	return isSourceFile(path) || slices.Contains(otherSourceExtensions, strings.ToLower(filepath.Ext(path)))
}
