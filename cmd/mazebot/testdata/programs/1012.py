import sys

sys.setrecursionlimit(10**6)


def fill(grid, r, c):
    """Clears the region of a cell, and returns its size."""
    symbol, grid[r][c] = grid[r][c], None
    size = 1
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] == symbol:
            size += fill(grid, y, x)
    return size


def sizes(grid, symbols):
    return [fill(grid, r, c) for r in range(len(grid)) for c in range(len(grid[0])) if grid[r][c] in symbols]


for _ in range(int(sys.stdin.readline())):
    cols, rows, cabbages = map(int, sys.stdin.readline().split())
    field = [[0] * cols for _ in range(rows)]
    for _ in range(cabbages):
        col, row = map(int, sys.stdin.readline().split())
        field[row][col] = 1
    print(len(sizes(field, [1])))
