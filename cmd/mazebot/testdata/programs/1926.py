import sys

sys.setrecursionlimit(10**6)


def fill(grid, r, c):
    """Clears the region of a cell, and returns its size."""
    symbol, grid[r][c] = grid[r][c], None
    size = 1
    for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
        y, x = r + dr, c + dc
        if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] == symbol:
            size += fill(grid, y, x)
    return size


def sizes(grid, symbols):
    return [fill(grid, r, c) for r in range(len(grid)) for c in range(len(grid[0])) if grid[r][c] in symbols]


rows, cols = map(int, sys.stdin.readline().split())
found = sizes([sys.stdin.readline().split() for _ in range(rows)], ["1"])
print(len(found))
print(max(found, default=0))
