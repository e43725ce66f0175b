package search

// appendDoubling is append for a list that may grow to millions of items. The
// built-in grows a long slice by only a quarter, and so leaves four times its size as garbage.
func appendDoubling[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		larger := make([]T, len(list), 2*len(list)+1)
		copy(larger, list)
		list = larger
	}
	return append(list, item)
}
