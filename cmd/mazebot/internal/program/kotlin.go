package program

var (
	kotlinPackage  = lazyRegexp(`(?m)^\s*package\s+([^\s;]+)`)
	kotlinSolution = lazyRegexp(`\b(class|object)\s+Solution\b`)
)

// kotlinFunction returns the expression by which another file names a Kotlin source's solution function.
func kotlinFunction(source string) string {
	code := withoutCommentsAndLiterals(source)
	qualifier := ""
	if match := kotlinPackage().FindStringSubmatch(code); match != nil {
		qualifier = match[1] + "."
	}
	match := kotlinSolution().FindStringSubmatch(code)
	switch {
	case match == nil:
		return qualifier + "solution"
	case match[1] == "object":
		return qualifier + "Solution.solution"
	default:
		return qualifier + "Solution().solution"
	}
}
