#include <algorithm>
#include <cstdio>
#include <queue>
using namespace std;

struct Cell { int z, r, c; };
const Cell steps[] = {{0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}};
int layers, rows, cols;
int box[100][100][100]; // the day on which a tomato ripens, plus one

int main() {
    scanf("%d %d %d", &cols, &rows, &layers);
    queue<Cell> q;
    for (int z = 0; z < layers; z++)
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                scanf("%d", &box[z][r][c]);
                if (box[z][r][c] == 1) q.push({z, r, c});
            }
    for (; !q.empty(); q.pop()) {
        Cell from = q.front();
        for (Cell step : steps) {
            int z = from.z + step.z, r = from.r + step.r, c = from.c + step.c;
            if (z < 0 || z >= layers || r < 0 || r >= rows || c < 0 || c >= cols || box[z][r][c] != 0) continue;
            box[z][r][c] = box[from.z][from.r][from.c] + 1;
            q.push({z, r, c});
        }
    }
    int last = 1;
    for (int z = 0; z < layers; z++)
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                if (box[z][r][c] == 0) return puts("-1"), 0;
                last = max(last, box[z][r][c]);
            }
    printf("%d\n", last - 1);
}
