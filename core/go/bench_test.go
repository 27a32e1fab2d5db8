package carom

import (
	"math"
	"testing"
)

// scanMove is a plain server's move.
func scanMove(m *Map, at, to Vec3, radius float64) {
	dx, dz := to.X-at.X, to.Z-at.Z
	count := math.Ceil(math.Sqrt(dx*dx+dz*dz) / defaultStride)
	for i := 0.0; i < count; i++ {
		at.X += dx / count
		at.Z += dz / count
		if !scanStand(m, at, radius).Free() {
			return
		}
	}
}

// BenchmarkMoves judges moves of 0.1 to 1 m from free places among 10,000 obstacles.
func BenchmarkMoves(b *testing.B) {
	const radius = 0.5
	d := newDice(1)
	m := walls(b, d.scatter(10000, 250)...)
	var moves [][2]Vec3
	for len(moves) < 20000 {
		from, angle, length := d.near(Vec3{}, 250), d.between(0, 2*math.Pi), d.between(0.1, 1)
		if m.Stand(from, radius).Free() {
			moves = append(moves, [2]Vec3{from, {from.X + length*math.Cos(angle), 0, from.Z + length*math.Sin(angle)}})
		}
	}
	run := func(name string, judge func(from, to Vec3)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; i < b.N; i++ {
				move := &moves[i%len(moves)]
				judge(move[0], move[1])
			}
		})
	}
	run("LinearScan", func(from, to Vec3) { scanMove(m, from, to, radius) })
	run("Move", func(from, to Vec3) { m.Move(from, to, radius) })
	run("MoveSampled", func(from, to Vec3) { m.MoveSampled(from, to, radius) })
	run("Slide", func(from, to Vec3) { m.Slide(from, to, radius) })
}
