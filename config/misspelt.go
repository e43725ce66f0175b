package config

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

const prefix = "MAZEBOT_"

// Misspelt returns an error for each variable that begins with MAZEBOT_ and is no setting.
func Misspelt(environ []string) (errs []error) {
	var settings []string
	for field := range reflect.TypeFor[Config]().Fields() {
		settings = append(settings, field.Tag.Get("env"))
	}
	for _, name := range slices.Sorted(maps.Keys(variables(environ))) {
		if !strings.HasPrefix(name, prefix) || isFromKubernetes(name) || slices.Contains(settings, name) {
			continue
		}
		nearest := slices.MaxFunc(settings, func(a, b string) int { return similarity(a, name) - similarity(b, name) })
		errs = append(errs, fmt.Errorf("%s is not a setting: did you mean %s?", name, nearest))
	}
	return errs
}

// isFromKubernetes reports whether a variable is one that Kubernetes sets to describe a service named mazebot.
func isFromKubernetes(name string) bool {
	return strings.HasPrefix(name, "MAZEBOT_PORT") || strings.HasPrefix(name, "MAZEBOT_SERVICE_")
}

// similarity counts the pairs of adjacent letters in a setting that a name has too, not counting the prefix.
func similarity(setting, name string) int {
	setting = strings.TrimPrefix(setting, prefix)
	name = strings.TrimPrefix(name, prefix)
	shared := 0
	for i := range len(setting) - 1 {
		if strings.Contains(name, setting[i:i+2]) {
			shared++
		}
	}
	return shared
}
