//go:build linux

package main

import (
	"bufio"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"
)

func writeGrid(w *bufio.Writer, header string, rows, cols int, at func(row, col int) byte) {
	_, _ = w.WriteString(header + "\n")
	for row := range rows {
		for col := range cols {
			_ = w.WriteByte(at(row, col))
		}
		_ = w.WriteByte('\n')
	}
}

// shapes write inputs of about the given number of cells, all of which a search has to visit.
var shapes = []struct {
	name  string
	write func(w *bufio.Writer, cells int)
}{
	{"square", func(w *bufio.Writer, cells int) {
		n := int(math.Sqrt(float64(cells)))
		random := rand.New(rand.NewPCG(1, 0))
		writeGrid(w, fmt.Sprint(n, n), n, n, func(row, col int) byte {
			switch {
			case row == 1 && col == 1:
				return 'F'
			case row == 30 && col == 30:
				return 'J'
			case 0 < min(row, col) && max(row, col) < 40, min(row, col) > n-40:
				return '.'
			case min(row, col) == 0, max(row, col) == n-1, random.IntN(4) == 0:
				return '#'
			}
			return '.'
		})
	}},
	{"row", func(w *bufio.Writer, cells int) {
		writeGrid(w, fmt.Sprint(1, cells), 1, cells, func(_, col int) byte {
			switch col {
			case 0:
				return 'N'
			case cells - 1:
				return 'D'
			}
			return '.'
		})
	}},
	// Each stop in the second row can slide the whole length of the grid.
	{"ice-rows", func(w *bufio.Writer, cells int) {
		cols := cells / 6
		writeGrid(w, fmt.Sprint(cols, 6), 6, cols, func(row, col int) byte {
			switch {
			case row == 4 && col == 1:
				return 'T'
			case row == 5 && col == cols-1:
				return 'E'
			case row == 0, row == 5, col == 0, col == cols-1:
				return 'R'
			case row == 4 && col%6 == 5, row == 3 && col%6 == 2, row == 2 && col%6 == 0:
				return 'R'
			}
			return byte('0' + (row+col)%10)
		})
	}},
	{"tiny-mazes", func(w *bufio.Writer, cells int) {
		for range cells * 6 / 100 {
			_, _ = w.WriteString("4 4\n####\n#JF#\n#..#\n#..#\n")
		}
	}},
}

// BenchmarkScale runs "mazebot solve --judge" on ten times the judges' size, and
// reports its median time, its ratio to the time for a tenth of that size, and its memory.
func BenchmarkScale(b *testing.B) {
	binary := build(b)
	measure := func(b *testing.B, write func(*bufio.Writer, int), cells int) (median time.Duration, megabytes float64) {
		// The input goes straight to a file: Linux counts this process's memory as its child's.
		path := filepath.Join(b.TempDir(), "input")
		file, err := os.Create(path)
		if err != nil {
			b.Fatal(err)
		}
		defer file.Close()
		w := bufio.NewWriter(file)
		write(w, cells)
		if err := w.Flush(); err != nil {
			b.Fatal(err)
		}
		var times [9]time.Duration
		for i := range times {
			cmd := exec.Command(binary, "solve", "--judge", path)
			began := time.Now()
			if err := cmd.Run(); err != nil {
				b.Fatal(err)
			}
			times[i] = time.Since(began)
			kilobytes := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
			megabytes = max(megabytes, float64(kilobytes)*1024/1e6)
		}
		slices.Sort(times[:])
		return times[len(times)/2], megabytes
	}
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			small, _ := measure(b, shape.write, 1e6)
			large, megabytes := measure(b, shape.write, 1e7)
			b.ReportMetric(float64(large), "ns/op")
			b.ReportMetric(float64(large)/float64(small), "times")
			b.ReportMetric(megabytes, "peak-MB")
		})
	}
}
