#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <string>
using namespace std;

const int dr[] = {1, 0, -1, 0, 1, 1, -1, -1}, dc[] = {0, 1, 0, -1, 1, -1, 1, -1};
int rows, cols;
char grid[100][101];
bool colourBlind;
bool seen[100][100];

bool joins(char from, char to) { return from == to || colourBlind && from != 'B' && to != 'B'; }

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
            if (y < 0 || y >= rows || x < 0 || x >= cols || seen[y][x] || !(joins(grid[r][c], grid[y][x]))) continue;
            seen[y][x] = true;
            q.push({y, x});
        }
    }
    return size;
}

// count returns the number of regions that begin in one of some colours.
int count(const char *colours) {
    memset(seen, 0, sizeof seen);
    int regions = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (strchr(colours, grid[r][c]) && !seen[r][c]) regions += fill(r, c) > 0;
    return regions;
}

int main() {
    scanf("%d", &rows);
    cols = rows;
    for (int r = 0; r < rows; r++) scanf("%s", grid[r]);
    printf("%d ", count("RGB"));
    colourBlind = true;
    printf("%d\n", count("RGB"));
}
