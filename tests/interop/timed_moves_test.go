package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// BenchmarkMoves is Go's half of `./dev bench moves`. It judges the moves that lie in the folder that is its
// argument, and writes the milliseconds that took, then each answer.
func BenchmarkMoves(b *testing.B) {
	read := func(name string) []byte {
		text, err := os.ReadFile(filepath.Join(flag.Arg(0), name))
		if err != nil {
			b.Fatal(err)
		}
		return text
	}
	level, err := Load(read("moves-map.json"), true)
	if err != nil {
		b.Fatal(err)
	}
	type timedMove struct {
		from, to, end Vector3
		radius        float64
		verdict       string
	}
	var moves []timedMove
	for lines := bytes.NewReader(read("moves.txt")); ; {
		var m timedMove
		if _, err := fmt.Fscan(lines, &m.from.X, &m.from.Y, &m.from.Z, &m.to.X, &m.to.Y, &m.to.Z, &m.radius); err != nil {
			break
		}
		moves = append(moves, m)
	}

	start := time.Now()
	for i := range moves {
		m := &moves[i]
		m.verdict, m.end = level.Move(m.from, m.to, m.radius)
	}
	var answers bytes.Buffer
	fmt.Fprintln(&answers, time.Since(start).Seconds()*1000)
	for _, m := range moves {
		fmt.Fprintln(&answers, m.verdict, m.end.X, m.end.Y, m.end.Z)
	}
	if err := os.WriteFile(filepath.Join(flag.Arg(0), "moves-answers.txt"), answers.Bytes(), 0o644); err != nil {
		b.Fatal(err)
	}
}
