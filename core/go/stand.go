package carom

import "math"

// MaxCoordinate is the furthest that a player can go from the origin along any axis, in metres. It is also the
// largest radius.
const MaxCoordinate = 1e6

// isWithin is false for NaN.
func (v Vec3) isWithin(limit float64) bool {
	return math.Abs(v.X) <= limit && math.Abs(v.Y) <= limit && math.Abs(v.Z) <= limit
}

// isValid allows a little more than MaxCoordinate, since rounding can end a move just past its target.
func isValid(at Vec3, radius float64) bool {
	return at.isWithin(MaxCoordinate+1) && radius >= 0 && radius <= MaxCoordinate
}

func isValidMove(from, to Vec3, radius float64) bool {
	return isValid(from, radius) && to.isWithin(MaxCoordinate)
}

// overlaps tests one axis of a player's cube. Touching is free, and an inverted span is tested as written.
func overlaps(middle, radius, min, max float64) bool {
	return middle-radius < max && middle+radius > min
}

func (b *Box) blocks(at Vec3, radius float64) bool {
	return overlaps(at.X, radius, b.Min.X, b.Max.X) && overlaps(at.Z, radius, b.Min.Z, b.Max.Z) &&
		overlaps(at.Y, radius, b.Min.Y, b.Max.Y)
}

// Stand judges whether a player can be at a place. It tests the terrain first, and then names the first obstacle
// in the file that the player overlaps.
func (m *Map) Stand(at Vec3, radius float64) Verdict {
	if !isValid(at, radius) {
		return Verdict{Kind: Invalid}
	}
	return m.stand(at, radius)
}

func (m *Map) stand(at Vec3, radius float64) Verdict {
	if kind := m.terrain.kindAt(at.ground()); kind != Free {
		return Verdict{Kind: kind}
	}
	first := len(m.Obstacles)
	m.obstacleIndex.visit(rect{at.X - radius, at.Z - radius, at.X + radius, at.Z + radius}, func(item int) {
		if item < first && m.Obstacles[item].Bounds.blocks(at, radius) {
			first = item
		}
	})
	if first == len(m.Obstacles) {
		return Verdict{}
	}
	return Verdict{InObstacle, m.Obstacles[first].ID}
}

// MoveSampled judges a move by the reference rules, and returns where the player ends. It cuts the move into
// equal strides, tests the end of each as Stand does, and takes back the first that fails. So a player can jump
// a thin wall or clip a corner: use it only where the verdicts must stay those of a server that samples.
//
// The stride is the one in the file, or 0.2. Y never changes, and the start is not tested. The time that it takes
// grows with the distance, so limit a client's speed first. An Invalid move ends at from.
func (m *Map) MoveSampled(from, to Vec3, radius float64) (Vec3, Verdict) {
	if !isValidMove(from, to, radius) {
		return from, Verdict{Kind: Invalid}
	}
	dx, dy, dz := to.X-from.X, to.Y-from.Y, to.Z-from.Z
	// Without the conversions, Go fuses the multiplications and the additions on arm64, and rounds differently.
	count := math.Ceil(math.Sqrt(float64(dx*dx)+float64(dy*dy)+float64(dz*dz)) / m.stride)
	strideX, strideZ := dx/count, dz/count
	at := from
	for left := count; left > 0; left-- {
		at.X += strideX
		at.Z += strideZ
		if verdict := m.stand(at, radius); !verdict.Free() {
			return Vec3{at.X - strideX, at.Y, at.Z - strideZ}, verdict
		}
	}
	return at, Verdict{}
}
