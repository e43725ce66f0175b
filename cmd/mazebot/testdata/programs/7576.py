import sys
from collections import deque


def main():
    cols, rows = map(int, sys.stdin.readline().split())
    box = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
    queue = deque((r, c) for r in range(rows) for c in range(cols) if box[r][c] == 1)
    while queue:
        r, c = queue.popleft()
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < rows and 0 <= x < cols and box[y][x] == 0:
                box[y][x] = box[r][c] + 1
                queue.append((y, x))
    print(-1 if any(0 in row for row in box) else max(map(max, box)) - 1)


main()
