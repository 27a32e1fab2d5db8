// A model of the Go game server, written from docs/server-rules.md and sharing no code with Carom.
// `go run . EXPORT...` loads each file with strict decoding; the tests compare its verdicts with Carom's.
package main

import (
	"fmt"
	"os"
)

func describe(path string) (string, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	level, err := Load(text, true)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%q, terrain %d x %d, %d obstacles, start %s", level.Name, level.Terrain.Width,
		level.Terrain.Height, len(level.Obstacles), level.Stand(level.StartPoint, 0.5)), nil
}

func main() {
	for _, path := range os.Args[1:] {
		summary, err := describe(path)
		if err != nil {
			fmt.Fprintf(os.Stderr, "%s: %v\n", path, err)
			os.Exit(1)
		}
		fmt.Printf("%s: %s\n", path, summary)
	}
}
