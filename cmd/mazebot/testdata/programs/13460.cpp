#include <cstdio>
#include <queue>
using namespace std;

// A cell is an index into board, whose rows are 11 characters apart.
struct Item { int red, blue, tilts; };
char board[110];
bool seen[110][110];

int roll(int at, int step) {
    while (board[at] != 'O' && board[at + step] != '#') at += step;
    return at;
}

int main() {
    int rows, cols;
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) scanf("%s", board + 11 * r);
    Item start{};
    for (int at = 0; at < 110; at++) {
        if (board[at] == 'R') start.red = at;
        if (board[at] == 'B') start.blue = at;
    }
    queue<Item> q;
    seen[start.red][start.blue] = true;
    for (q.push(start); !q.empty() && q.front().tilts < 10; q.pop()) {
        Item from = q.front();
        for (int step : {-11, 11, -1, 1}) {
            int red = roll(from.red, step), blue = roll(from.blue, step);
            if (board[blue] == 'O') continue;
            if (board[red] == 'O') return printf("%d\n", from.tilts + 1), 0;
            if (red == blue) (from.red * step < from.blue * step ? red : blue) -= step;
            if (seen[red][blue]) continue;
            seen[red][blue] = true;
            q.push({red, blue, from.tilts + 1});
        }
    }
    puts("-1");
}
