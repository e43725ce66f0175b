#include <cstdio>
#include <queue>
using namespace std;

struct Item { int r, c, broken, cells; };
const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int rows, cols, k;
char grid[1000][1001];
bool seen[1000][1000][11];

int main() {
    scanf("%d %d %d", &rows, &cols, &k);
    for (int r = 0; r < rows; r++) scanf("%s", grid[r]);
    queue<Item> q;
    seen[0][0][0] = true;
    for (q.push({0, 0, 0, 1}); !q.empty(); q.pop()) {
        auto [r, c, broken, cells] = q.front();
        if (r == rows - 1 && c == cols - 1) return printf("%d\n", cells), 0;
        bool day = cells % 2 == 1, waits = false;
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
            int wall = grid[y][x] == '1';
            if (broken + wall > k || seen[y][x][broken + wall]) continue;
            if (wall && !day) { waits = true; continue; }
            seen[y][x][broken + wall] = true;
            q.push({y, x, broken + wall, cells + 1});
        }
        if (waits) q.push({r, c, broken, cells + 1});
    }
    puts("-1");
}
