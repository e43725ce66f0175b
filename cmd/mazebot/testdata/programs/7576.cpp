#include <algorithm>
#include <cstdio>
#include <queue>
using namespace std;

const int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
int rows, cols;
int box[1000][1000]; // the day on which a tomato ripens, plus one
queue<pair<int, int>> q;

void spread() {
    for (; !q.empty(); q.pop()) {
        auto [r, c] = q.front();
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= rows || x < 0 || x >= cols || box[y][x] != 0) continue;
            box[y][x] = box[r][c] + 1;
            q.push({y, x});
        }
    }
}

int main() {
    scanf("%d %d", &cols, &rows);
    int ripe = 0, unripe = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            scanf("%d", &box[r][c]);
            ripe += box[r][c] == 1;
            unripe += box[r][c] == 0;
        }
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (box[r][c] == 1) q.push({r, c});
    spread();
    int last = 1;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            if (box[r][c] == 0) return puts("-1"), 0;
            last = max(last, box[r][c]);
        }
    printf("%d\n", last - 1);
}
