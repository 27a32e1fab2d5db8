package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/rand"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

const queriesForEachMap = 100000

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func carom(input string, arguments ...string) ([]byte, error) {
	command := exec.Command(os.Getenv("CAROM_CLI"), arguments...)
	command.Stdin = strings.NewReader(input)
	return command.Output()
}

func scratchFile(t *testing.T, text []byte) string {
	path := filepath.Join(t.TempDir(), "map.json")
	if err := os.WriteFile(path, text, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func exportOf(t *testing.T, path string, options ...string) []byte {
	output := filepath.Join(t.TempDir(), "export.json")
	must(carom("", append([]string{"export", path, "-o", output}, options...)...))
	return must(os.ReadFile(output))
}

func exported(t *testing.T, path string) *Map { return must(Load(exportOf(t, path), true)) }

func sameBits(a, b Vector3) bool {
	bits := math.Float64bits
	return bits(a.X) == bits(b.X) && bits(a.Y) == bits(b.Y) && bits(a.Z) == bits(b.Z)
}

// A judge answers a query in Go.
type judge func(q query) (string, Vector3)

func (m *Map) judge(q query) (string, Vector3) {
	if q.isMove {
		return m.Move(q.from, q.to, q.radius)
	}
	return m.Stand(q.from, q.radius), Vector3{}
}

// compareWithProbe returns how often each kind of verdict was given.
func compareWithProbe(t *testing.T, path, rules string, queries []query, judges map[string]judge) map[string]int {
	var input strings.Builder
	for _, q := range queries {
		input.WriteString(q.String())
	}
	answers := strings.Split(strings.TrimSpace(string(must(carom(input.String(), "probe", path, "--rules", rules)))), "\n")
	if len(answers) != len(queries) {
		t.Fatalf("%d answers to %d queries", len(answers), len(queries))
	}
	kinds := map[string]int{}
	for i, q := range queries {
		words := strings.Fields(answers[i])
		var end Vector3
		if q.isMove {
			end = Vector3{must(strconv.ParseFloat(words[1], 64)), must(strconv.ParseFloat(words[2], 64)), must(strconv.ParseFloat(words[3], 64))}
		}
		for name, answer := range judges {
			if verdict, wantedEnd := answer(q); verdict != words[0] || !sameBits(end, wantedEnd) {
				t.Fatalf("%vprobe --rules %s: %s\n%s: %s %v", q, rules, answers[i], name, verdict, wantedEnd)
			}
		}
		kinds[strings.Split(words[0], ":")[0]]++
	}
	return kinds
}

// compareVerdicts holds probe against the reference program and the Go package.
func compareVerdicts(t *testing.T, path string, level *Map) {
	queries := queryMaker{rand.New(rand.NewSource(1)), level}.many(queriesForEachMap)
	sampled, swept := packageJudges(must(json.Marshal(level)))
	kinds := compareWithProbe(t, path, "reference", queries, map[string]judge{"the reference program": level.judge, "the package": sampled})
	compareWithProbe(t, path, "swept", queries, map[string]judge{"the package": swept})
	t.Log(kinds)
	if kinds[free] < queriesForEachMap/100 || len(kinds) < 2 {
		t.Fatal("the queries hardly test this map")
	}
}

func samples(t *testing.T) []string {
	paths := must(filepath.Glob("../../maps/*.json"))
	if len(paths) < 2 {
		t.Fatal("the samples are missing")
	}
	return paths
}

func TestEverySampleLoadsAndIsJudgedAlike(t *testing.T) {
	for _, path := range samples(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			// A saved map is the server's JSON too, as long as unknown keys are allowed.
			must(Load(must(os.ReadFile(path)), false))
			compareVerdicts(t, path, exported(t, path))
		})
	}
}

// Awkward numbers, overlapping and inverted boxes, and cell values other than 0 and 1.
func TestAMapThatGoWroteIsJudgedAlike(t *testing.T) {
	random := queryMaker{Rand: rand.New(rand.NewSource(2))}
	level := &Map{Terrain: Terrain{Width: 70, Height: 50, CellSize: 0.3, Data: make([][]int64, 50)}}
	for row := range level.Terrain.Data {
		for column := 0; column < 70; column++ {
			level.Terrain.Data[row] = append(level.Terrain.Data[row], random.Int63n(12)-3)
		}
	}
	level.Obstacles = make([]Obstacle, 150)
	for i := range level.Obstacles {
		low := Vector3{random.between(0, 20), random.between(-2, 2), float64(float32(random.between(0, 15)))}
		level.Obstacles[i].ID = random.Int63() - math.MaxInt64/2
		level.Obstacles[i].Bounds.Min = low
		level.Obstacles[i].Bounds.Max = Vector3{low.X + random.between(-0.2, 1), low.Y + random.between(0, 2), low.Z + random.between(0, 1)}
	}
	compareVerdicts(t, scratchFile(t, must(json.Marshal(level))), level)
}

// Carom must read what Go reads, as Go reads it, and report each file that Go refuses.
func TestBothReadTheSameSpellings(t *testing.T) {
	for _, text := range []string{
		`{"obstacles": null, "terrain": {"data": null}}`,
		`{"OBSTACLES": [{"Id": -3, "TYPE": "<é\ud800>", "Bounds": {"MAX": {"X": 1e0, "y": 2.50}}}, null], "terrain": {}}`,
		`{"obſtacles": [{"id": 1, "id": 2, "id": null}], "terrain": {"cellSize": 2}, "terrain": {"width": 0}}`,
		`{"startPoint": {"x": 1}, "startPoint": {"z": 2}, "startPoint": null, "terrain": {}, "other": [{}]}`,
		`{"terrain": {"width": 2, "height": 1, "cellSize": 1e-1, "data": [[-0, null, 7], null]}}`,
		`{"obstacles": [{"id": 1.0}]}`,
		`{"obstacles": [{"id": 1e2}]}`,
		`{"obstacles": [{"id": "3"}]}`,
		`{"obstacles": [{"id": 1.0}], "obstacles": []}`,
		`{"obstacles": [], "version": 1}`,
		`{"terrain": {"width": 1, "height": 1, "cellSize": 1, "data": [[true]]}}`,
		"\ufeff" + `{"obstacles": []}`,
		`{"obstacles": [] /* none */}`,
	} {
		path := scratchFile(t, []byte(text))
		ours := exported(t, path)
		report, _ := carom("", "check", path)
		theirs, refusal := Load([]byte(text), false)
		if bytes.Contains(report, []byte("server-syntax")) != (refusal != nil) {
			t.Errorf("%s\nGo: %v\nCarom: %s", text, refusal, report)
		}
		checkPackageReadsAlike(t, text)
		// Printed, an empty list and a missing one are alike.
		if refusal == nil && fmt.Sprint(ours) != fmt.Sprint(theirs) {
			t.Errorf("%s\nGo: %v\nCarom: %v", text, theirs, ours)
		}
	}
}
