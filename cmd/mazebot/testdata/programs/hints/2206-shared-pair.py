# A right search, but [[0] * 2] * m makes every cell of a row share one pair.
import sys
from collections import deque
input = sys.stdin.readline
n, m = map(int, input().split())
g = [list(map(int, input().strip())) for _ in range(n)]
v = [[[0] * 2] * m for _ in range(n)]
v[0][0][0] = 1
q = deque([(0, 0, 0)])
ans = -1
while q:
    x, y, w = q.popleft()
    if x == n - 1 and y == m - 1:
        ans = v[x][y][w]
        break
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= a < n and 0 <= b < m:
            u = w + g[a][b]
            if u < 2 and not v[a][b][u]:
                v[a][b][u] = v[x][y][w] + 1
                q.append((a, b, u))
print(ans)
