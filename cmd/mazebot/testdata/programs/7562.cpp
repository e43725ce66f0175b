#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Item { int r, c, moves; };
const int dr[] = {-2, 2, -2, 2, -1, 1, -1, 1}, dc[] = {-1, 1, 1, -1, -2, 2, 2, -2};
bool seen[301][301];
queue<Item> q;

int jumps(int side, Item start, Item goal) {
    memset(seen, 0, sizeof seen);
    q = {};
    q.push(start);
    seen[start.r][start.c] = true;
    while (!q.empty()) {
        auto [r, c, moves] = q.front();
        q.pop();
        if (r == goal.r && c == goal.c) return moves;
        for (int d = 0; d < 8; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= side || x < 0 || x >= side || seen[y][x]) continue;
            seen[y][x] = true;
            q.push({y, x, moves + 1});
        }
    }
    return -1;
}

int main() {
    int cases, side;
    Item start{}, goal{};
    for (scanf("%d", &cases); cases > 0; cases--) {
        scanf("%d %d %d %d %d", &side, &start.r, &start.c, &goal.r, &goal.c);
        printf("%d\n", jumps(side, start, goal));
    }
}
