package carom

import (
	"encoding/json"
	"math/rand"
	"testing"
)

func parse(t testing.TB, text string) *Map {
	t.Helper()
	m, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func mapOf(t testing.TB, file mapJSON) *Map {
	t.Helper()
	text, err := json.Marshal(file)
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, string(text))
}

// wall is 2 m high.
func wall(minX, minZ, maxX, maxZ float64) Obstacle {
	return Obstacle{Bounds: Box{Vec3{minX, 0, minZ}, Vec3{maxX, 2, maxZ}}}
}

// walls numbers them from 1.
func walls(t testing.TB, obstacles ...Obstacle) *Map {
	t.Helper()
	for i := range obstacles {
		obstacles[i].ID = int64(i + 1)
	}
	return mapOf(t, mapJSON{Obstacles: obstacles})
}

type dice struct{ *rand.Rand }

func newDice(seed int64) dice { return dice{rand.New(rand.NewSource(seed))} }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

func (d dice) near(at Vec3, reach float64) Vec3 {
	return Vec3{at.X + d.between(-reach, reach), at.Y, at.Z + d.between(-reach, reach)}
}

// scatter returns boxes of 0.5 to 3 m, around the origin.
func (d dice) scatter(count int, reach float64) []Obstacle {
	obstacles := make([]Obstacle, count)
	for i := range obstacles {
		at := d.near(Vec3{}, reach)
		obstacles[i] = wall(at.X, at.Z, at.X+d.between(0.5, 3), at.Z+d.between(0.5, 3))
	}
	return obstacles
}

// scanStand is a plain server's test of the obstacles.
func scanStand(m *Map, p Vec3, r float64) Verdict {
	for i := range m.Obstacles {
		low, high := &m.Obstacles[i].Bounds.Min, &m.Obstacles[i].Bounds.Max
		if p.X-r < high.X && p.X+r > low.X && p.Y-r < high.Y && p.Y+r > low.Y && p.Z-r < high.Z && p.Z+r > low.Z {
			return Verdict{InObstacle, m.Obstacles[i].ID}
		}
	}
	return Verdict{}
}
