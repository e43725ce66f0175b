#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

const int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
int rows, cols, lab[8][8], room[8][8], best;

void infect(int r, int c) {
    for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (y < 0 || y >= rows || x < 0 || x >= cols || room[y][x] != 0) continue;
        room[y][x] = 3;
        infect(y, x);
    }
}

int safeCells() {
    memcpy(room, lab, sizeof lab);
    int viruses = 0, safe = 0;
    for (int i = 0; i < rows * cols; i++)
        if (lab[i / cols][i % cols] == 2 && viruses++ < 10) infect(i / cols, i % cols);
    for (int i = 0; i < rows * cols; i++) safe += room[i / cols][i % cols] == 0;
    return safe;
}

void build(int walls, int from) {
    if (walls == 3) best = max(best, safeCells());
    for (int i = from; i < rows * cols && walls < 3; i++) {
        int r = i / cols, c = i % cols;
        if (lab[r][c] != 0) continue;
        lab[r][c] = 1;
        build(walls + 1, i + 1);
        lab[r][c] = 0;
    }
}

int main() {
    scanf("%d %d", &rows, &cols);
    for (int i = 0; i < rows * cols; i++) scanf("%d", &lab[i / cols][i % cols]);
    build(0, 0);
    printf("%d\n", best);
}
