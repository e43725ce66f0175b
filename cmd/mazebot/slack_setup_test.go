package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestSlackManifestIsPrintedAlone(t *testing.T) {
	t.Parallel()
	yamlLine := regexp.MustCompile(`^ *(- )?\w+:( .+)?\n$`)
	for _, language := range []string{"en", "ko"} {
		stdout, _, status := mazebot(t, nil, "setup", "slack", "--manifest", "--lang", language)
		if status != 0 {
			t.Errorf("exit status %d", status)
		}
		wantText(t, stdout, "display_information:", "callback_id: solve_maze", "callback_id: judge_code")
		for line := range strings.Lines(stdout) {
			if !yamlLine.MatchString(line) {
				t.Errorf("%q is not part of the manifest", line)
			}
		}
	}

	_, stderr, _ := mazebot(t, nil, "setup", "discord", "--manifest")
	wantText(t, stderr, "only for slack")
}
