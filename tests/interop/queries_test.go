package main

import (
	"fmt"
	"math"
	"math/rand"
)

type query struct {
	from, to Vector3
	radius   float64
	isMove   bool
}

func (q query) String() string {
	if q.isMove {
		return fmt.Sprintln("move", q.from.X, q.from.Y, q.from.Z, q.to.X, q.to.Y, q.to.Z, q.radius)
	}
	return fmt.Sprintln("stand", q.from.X, q.from.Y, q.from.Z, q.radius)
}

type queryMaker struct {
	*rand.Rand
	level *Map
}

func (m queryMaker) between(low, high float64) float64 { return low + (high-low)*m.Float64() }

// onEdge returns the edge itself, or the double next to it on either side.
func (m queryMaker) onEdge(edge float64) float64 {
	return math.Nextafter(edge, edge+float64(m.Intn(3)-1))
}

// nearSpan returns a coordinate at which a player just touches a span, or is somewhere about it.
func (m queryMaker) nearSpan(low, high, radius float64) float64 {
	switch m.Intn(4) {
	case 0:
		return m.onEdge(low - radius)
	case 1:
		return m.onEdge(high + radius)
	}
	return m.between(low-radius-0.3, high+radius+0.3)
}

func (m queryMaker) inTerrain(cells int64) float64 {
	size := m.level.Terrain.CellSize
	if m.Intn(2) == 0 {
		return m.onEdge((float64(m.Int63n(cells+4)) - 2.5) * size)
	}
	return m.between(-2, float64(cells)+1) * size
}

func (m queryMaker) point(radius float64) Vector3 {
	if count := len(m.level.Obstacles); count > 0 && m.Intn(2) == 0 {
		bounds := m.level.Obstacles[m.Intn(count)].Bounds
		return Vector3{m.nearSpan(bounds.Min.X, bounds.Max.X, radius), m.nearSpan(bounds.Min.Y, bounds.Max.Y, radius),
			m.nearSpan(bounds.Min.Z, bounds.Max.Z, radius)}
	}
	return Vector3{m.inTerrain(m.level.Terrain.Width), m.level.StartPoint.Y, m.inTerrain(m.level.Terrain.Height)}
}

func (m queryMaker) next() query {
	radius := []float64{0, 0.05, 0.5, m.between(0, 1.5)}[m.Intn(4)]
	q := query{from: m.point(radius), radius: radius, isMove: m.Intn(2) == 0}
	q.to = q.from
	switch m.Intn(6) {
	case 0:
		q.to = m.point(radius)
	case 1:
		// A whole number of strides, where the count of samples is decided by the last bit.
		q.to.X += float64(m.Intn(21)-10) * 0.2
	case 2:
		q.from.Z += float64(m.Intn(21)-10) * 0.2
	case 3:
		// The same on a slant, where a fused multiply and add changes that bit.
		sin, cos := math.Sincos(m.between(0, 2*math.Pi))
		length := float64(m.Intn(10)) * 0.2
		q.to.X += length * cos
		q.to.Z += length * sin
	default:
		q.from.X += m.between(-3, 3)
		q.from.Z += m.between(-3, 3)
	}
	return q
}

func (m queryMaker) many(count int) []query {
	queries := make([]query, count)
	for i := range queries {
		queries[i] = m.next()
	}
	return queries
}
