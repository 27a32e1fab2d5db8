package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const playerRadius = 0.3

// shapesMap writes a Carom map with circles, turned boxes and triangles, at several heights, on awkward cells.
func shapesMap(t *testing.T, seed int64) string {
	random := queryMaker{Rand: rand.New(rand.NewSource(seed))}
	var rows, obstacles []string
	for row := 0; row < 30; row++ {
		var cells []string
		for column := 0; column < 30; column++ {
			cells = append(cells, fmt.Sprint(random.Intn(9)))
		}
		rows = append(rows, "["+strings.Join(cells, ",")+"]")
	}
	for id := 0; id < 30; id++ {
		size := random.between(0.2, 1.5)
		shape := []string{
			fmt.Sprintf(`{"kind": "circle", "radius": %v}`, size),
			fmt.Sprintf(`{"kind": "box", "size": {"x": 3, "z": %v}, "angle": %v}`, size/4, random.between(0, 180)),
			fmt.Sprintf(`{"kind": "polygon", "points": [{}, {"x": 2}, {"x": 1, "z": %v}]}`, size),
		}[id%3]
		obstacles = append(obstacles, fmt.Sprintf(
			`{"id": %d, "bounds": {"min": {"y": %v}, "max": {"y": 3}}, "carom": {"position": {"x": %v, "z": %v}, "shape": %s}}`,
			id, random.between(-1, 0.6), random.between(0, 20), random.between(0, 20), shape))
	}
	return scratchFile(t, []byte(fmt.Sprintf(
		`{"terrain": {"width": 30, "height": 30, "cellSize": 0.7, "data": [%s]}, "obstacles": [%s], "carom": {"world": {"playerRadius": %v}}}`,
		strings.Join(rows, ","), strings.Join(obstacles, ","), playerRadius)))
}

type area struct{ minX, minZ, maxX, maxZ float64 }

func (a area) holds(p Vector3) bool {
	return a.minX <= p.X && p.X < a.maxX && a.minZ <= p.Z && p.Z < a.maxZ
}

func TestTheServerViewShowsWhereGoLetsAPlayerStand(t *testing.T) {
	path := shapesMap(t, 3)
	level := exported(t, path)
	compareVerdicts(t, path, level)

	var areas []area
	for _, line := range strings.Split(strings.TrimSpace(string(must(exec.Command(os.Getenv("CAROM_VIEW"), path).Output()))), "\n") {
		var a area
		must(fmt.Sscan(line, &a.minX, &a.minZ, &a.maxX, &a.maxZ))
		areas = append(areas, a)
	}
	maker := queryMaker{rand.New(rand.NewSource(4)), level}
	for i := 0; i < queriesForEachMap; i++ {
		p := maker.point(playerRadius)
		p.Y = 0
		shownFree := areas[0].holds(p)
		for _, a := range areas[1:] {
			shownFree = shownFree && !a.holds(p)
		}
		if verdict := level.Stand(p, playerRadius); shownFree != (verdict == free) {
			t.Fatalf("at %v the view shows free: %v, and Go says %s", p, shownFree, verdict)
		}
	}
}

func TestASweptMoveEndsWhereGoLetsAPlayerStand(t *testing.T) {
	path := shapesMap(t, 5)
	level := exported(t, path)
	maker := queryMaker{rand.New(rand.NewSource(6)), level}
	var moves []query
	var input strings.Builder
	for len(moves) < queriesForEachMap/5 {
		if q := maker.next(); q.isMove && level.Stand(q.from, q.radius) == free {
			moves = append(moves, q)
			input.WriteString(q.String())
		}
	}
	answers := strings.Split(string(must(carom(input.String(), "probe", path, "--rules", "swept"))), "\n")
	for i, q := range moves {
		var verdict string
		var end Vector3
		must(fmt.Sscan(answers[i], &verdict, &end.X, &end.Y, &end.Z))
		if stand := level.Stand(end, q.radius); stand != free {
			t.Fatalf("%vends at %s, where Go says %s", q, answers[i], stand)
		}
	}
}

// The struct that docs/move-logs.md gives.
type loggedMove struct {
	Time   time.Time `json:"time"`
	Player string    `json:"player"`
	From   Vector3   `json:"from"`
	To     Vector3   `json:"to"`
	Radius float64   `json:"radius"`
	Ended  Vector3   `json:"ended"`
}

func TestALogThatGoWroteDiffersOnlyOnAnotherMap(t *testing.T) {
	path := shapesMap(t, 7)
	level := exported(t, path)
	maker := queryMaker{rand.New(rand.NewSource(8)), level}
	var log bytes.Buffer
	for i := 0; i < 2000; i++ {
		q := maker.next()
		_, end := level.Move(q.from, q.to, q.radius)
		log.Write(append(must(json.Marshal(loggedMove{time.Unix(int64(i), 0), "ann", q.from, q.to, q.radius, end})), '\n'))
	}
	logPath := scratchFile(t, log.Bytes())
	if report, err := carom("", "moves", path, logPath); err != nil || !bytes.Contains(report, []byte("logged end: 2000. Differing: 0.")) {
		t.Fatalf("%v: %s", err, report)
	}
	if report, err := carom("", "moves", shapesMap(t, 9), logPath); err == nil || !bytes.Contains(report, []byte("but on this map")) {
		t.Fatalf("%v: %s", err, report)
	}
}
