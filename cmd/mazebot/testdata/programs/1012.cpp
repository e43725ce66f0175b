#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <string>
using namespace std;

const int dr[] = {1, 0, -1, 0, 1, 1, -1, -1}, dc[] = {0, 1, 0, -1, 1, -1, 1, -1};
int rows, cols;
bool grid[50][50];
bool seen[50][50];

// fill visits the region of a cell, and returns its size.
int fill(int row, int col) {
    queue<pair<int, int>> q;
    q.push({row, col});
    seen[row][col] = true;
    int size = 0;
    for (; !q.empty(); q.pop()) {
        auto [r, c] = q.front();
        size++;
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= rows || x < 0 || x >= cols || seen[y][x] || !(grid[y][x])) continue;
            seen[y][x] = true;
            q.push({y, x});
        }
    }
    return size;
}

int main() {
    int cases, cabbages, row, col;
    for (scanf("%d", &cases); cases > 0; cases--) {
        memset(grid, 0, sizeof grid);
        memset(seen, 0, sizeof seen);
        scanf("%d %d %d", &cols, &rows, &cabbages);
        while (cabbages--) {
            scanf("%d %d", &col, &row);
            grid[row][col] = true;
        }
        int patches = 0;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (grid[r][c] && !seen[r][c]) patches += fill(r, c) > 0;
        printf("%d\n", patches);
    }
}
