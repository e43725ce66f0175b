#include <cstdio>
#include <queue>
#include <tuple>
using namespace std;

const int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
const int unreached = 1e9;
int side, grid[125][125], best[125][125];

int cheapest() {
    for (auto &row : best)
        for (int &cost : row) cost = unreached;
    best[0][0] = grid[0][0];
    priority_queue<tuple<int, int, int>> q;
    q.push({-best[0][0], 0, 0});
    while (!q.empty()) {
        auto [negated, r, c] = q.top();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= side || x < 0 || x >= side) continue;
            int cost = grid[y][x] - negated;
            if (cost >= best[y][x]) continue;
            best[y][x] = cost;
            q.push({-cost, y, x});
        }
    }
    return best[side - 1][side - 1];
}

int main() {
    for (int number = 1; scanf("%d", &side) == 1 && side > 0; number++) {
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++) scanf("%d", &grid[r][c]);
        printf("Problem %d: %d\n", number, cheapest());
    }
}
