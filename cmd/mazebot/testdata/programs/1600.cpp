#include <cstdio>
#include <queue>
using namespace std;

struct Item { int r, c, jumps, moves; };
const int dr[] = {-1, 1, 0, 0, -2, 2, -2, 2, -1, 1, -1, 1}, dc[] = {0, 0, -1, 1, -1, 1, 1, -1, -2, 2, 2, -2};
int k, rows, cols, grid[200][200];
bool seen[200][200][31];

int main() {
    scanf("%d %d %d", &k, &cols, &rows);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) scanf("%d", &grid[r][c]);
    queue<Item> q;
    seen[0][0][0] = true;
    for (q.push({0, 0, 0, 0}); !q.empty(); q.pop()) {
        auto [r, c, jumps, moves] = q.front();
        if (r == rows - 1 && c == cols - 1) return printf("%d\n", moves), 0;
        for (int d = 0; d < 12; d++) {
            int y = r + dr[d], x = c + dc[d], made = jumps + (d >= 4);
            if (y < 0 || y >= rows || x < 0 || x >= cols || made > k || grid[y][x] == 1) continue;
            if (seen[y][x][made]) continue;
            seen[y][x][made] = true;
            q.push({y, x, made, moves + 1});
        }
    }
    puts("-1");
}
