import copy
import itertools

rows, cols = map(int, input().split())
lab = [input().split() for _ in range(rows)]
cells = [(r, c) for r in range(rows) for c in range(cols)]
empty = [(r, c) for r, c in cells if lab[r][c] == "0"]
viruses = [(r, c) for r, c in cells if lab[r][c] == "2"]


def safe_cells(walls):
    room = [row[:] for row in lab]
    for r, c in walls:
        room[r][c] = "1"
    infected = viruses[:]
    for r, c in infected:
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < rows and 0 <= x < cols and room[y][x] == "0":
                room[y][x] = "2"
                infected.append((y, x))
    return len(empty) - 3 - len(infected) + len(viruses)


print(max(map(safe_cells, itertools.combinations(empty, 3))))
