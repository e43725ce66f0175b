package main

import (
	"cmp"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

// version is set by the linker in a release.
var version string

func (t *terminal) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		Run:   func(*cobra.Command, []string) { t.println("mazebot " + currentBuild()) },
	}
}

func currentBuild() string {
	info, _ := debug.ReadBuildInfo() // a module's binary always has it
	return describeBuild(version, info)
}

// describeBuild gives the version, the Go that built it and, if Go saw one, the commit.
func describeBuild(linkerVersion string, info *debug.BuildInfo) string {
	settings := map[string]string{}
	for _, s := range info.Settings {
		settings[s.Key] = s.Value
	}
	words := []string{cmp.Or(linkerVersion, info.Main.Version), info.GoVersion}
	if commit := settings["vcs.revision"]; commit != "" {
		words = append(words, "commit", commit[:min(len(commit), 12)])
	}
	if settings["vcs.modified"] == "true" {
		words = append(words, "(modified)")
	}
	return strings.Join(words, " ")
}
