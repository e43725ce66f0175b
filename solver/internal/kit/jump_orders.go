package kit

import (
	"cmp"
	"slices"
	"sync"
)

// JumpOrders returns the orders in which people list a knight's jumps: round the clock,
// sorted, or as nested loops give them. All 40,320 orders would take too long to try.
var JumpOrders = sync.OnceValue(func() (orders [][]Point) {
	for _, order := range basicJumpOrders() {
		for _, image := range mirrorImages(order) {
			isKnown := slices.ContainsFunc(orders, func(known []Point) bool { return slices.Equal(known, image) })
			if !isKnown {
				orders = append(orders, image)
			}
		}
	}
	return orders
})

// basicJumpOrders returns the orders of which [JumpOrders] are the mirror images.
func basicJumpOrders() [][]Point {
	clockwise := []Point{{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}}
	orders := [][]Point{Jumps(), clockwise, slices.Concat(clockwise[1:], clockwise[:1])}

	keys := []func(Point) int{
		func(jump Point) int { return jump.Row },
		func(jump Point) int { return jump.Row * jump.Row },
		func(jump Point) int { return cmp.Compare(jump.Row, 0) },
		func(jump Point) int { return cmp.Compare(jump.Col, 0) },
		func(jump Point) int { return jump.Row * jump.Col },
	}
	for _, outer := range keys {
		for _, middle := range keys {
			for _, inner := range keys {
				orders = append(orders, slices.SortedStableFunc(slices.Values(clockwise), func(a, b Point) int {
					return cmp.Or(outer(a)-outer(b), middle(a)-middle(b), inner(a)-inner(b))
				}))
			}
		}
	}
	return orders
}

// mirrorImages returns an order of jumps in each of the board's eight symmetries, itself first.
func mirrorImages(order []Point) (images [][]Point) {
	for _, sign := range []Point{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		var mirrored, transposed []Point
		for _, jump := range order {
			mirrored = append(mirrored, Point{jump.Row * sign.Row, jump.Col * sign.Col})
			transposed = append(transposed, Point{jump.Col * sign.Col, jump.Row * sign.Row})
		}
		images = append(images, mirrored, transposed)
	}
	return images
}
