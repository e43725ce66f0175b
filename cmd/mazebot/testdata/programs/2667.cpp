#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <string>
using namespace std;

const int dr[] = {1, 0, -1, 0, 1, 1, -1, -1}, dc[] = {0, 1, 0, -1, 1, -1, 1, -1};
int rows, cols;
char grid[25][26];
bool seen[25][25];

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
            if (y < 0 || y >= rows || x < 0 || x >= cols || seen[y][x] || !(grid[y][x] == '1')) continue;
            seen[y][x] = true;
            q.push({y, x});
        }
    }
    return size;
}

int main() {
    scanf("%d", &rows);
    cols = rows;
    for (int r = 0; r < rows; r++) scanf("%s", grid[r]);
    vector<int> sizes;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (grid[r][c] == '1' && !seen[r][c]) sizes.push_back(fill(r, c));
    printf("%zu\n", sizes.size());
    sort(sizes.begin(), sizes.end());
    for (int size : sizes) printf("%d\n", size);
}
