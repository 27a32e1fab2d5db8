package main

import (
	"math"
	"strconv"
)

const free = "free"

// Stand gives the verdict on a player at p with radius r.
func (m *Map) Stand(p Vector3, r float64) string {
	if t := &m.Terrain; t.Width != 0 && t.Height != 0 {
		column := int64((p.X + t.CellSize/2) / t.CellSize)
		row := int64((p.Z + t.CellSize/2) / t.CellSize)
		if column < 0 || column >= t.Width || row < 0 || row >= t.Height {
			return "outside"
		}
		if t.Data[row][column] == 1 {
			return "terrain"
		}
	}
	for i := range m.Obstacles {
		low, high := &m.Obstacles[i].Bounds.Min, &m.Obstacles[i].Bounds.Max
		if p.X-r < high.X && p.X+r > low.X && p.Y-r < high.Y && p.Y+r > low.Y && p.Z-r < high.Z && p.Z+r > low.Z {
			return "obstacle:" + strconv.FormatInt(m.Obstacles[i].ID, 10)
		}
	}
	return free
}

// Move gives the verdict on a move from p to target, and where the player ends.
func (m *Map) Move(p, target Vector3, r float64) (string, Vector3) {
	dx, dy, dz := target.X-p.X, target.Y-p.Y, target.Z-p.Z
	// The conversions keep the compiler from fusing a multiply with an add.
	samples := math.Ceil(math.Sqrt(float64(dx*dx)+float64(dy*dy)+float64(dz*dz)) / 0.2)
	for i := 0; i < int(samples); i++ {
		p.X += dx / samples
		p.Z += dz / samples
		if verdict := m.Stand(p, r); verdict != free {
			p.X -= dx / samples
			p.Z -= dz / samples
			return verdict, p
		}
	}
	return free, p
}
