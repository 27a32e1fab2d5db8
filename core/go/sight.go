package carom

import "math"

// LineOfSight reports whether nothing lies on the straight line between two points. Heights count, so an eye can
// see over a low wall and under a bridge. A blocked cell or the terrain's edge hides what is beyond it at any
// height.
//
// A line that touches an obstacle is blocked, so that nobody sees through a seam or along the ground under a
// wall. Only an obstacle's top may be touched, since players stand on it. Invalid points see nothing.
func (m *Map) LineOfSight(from, to Vec3) bool {
	if !isValid(from, 0) || !isValid(to, 0) || m.terrain.kindAt(from.ground()) != Free {
		return false
	}
	if met, _ := m.terrain.sweep(from.ground(), to.ground()); met.time != never {
		return false
	}
	until := never
	m.obstacleIndex.visitAlong(from.ground(), to.ground(), 0, &until, func(item int) {
		if m.Obstacles[item].Bounds.hides(from, to) {
			until = -1
		}
	})
	return until == never
}

func (b *Box) hides(from, to Vec3) bool {
	if from.Y >= b.Max.Y && to.Y >= b.Max.Y {
		return false
	}
	enters, leaves := 0.0, 1.0
	crosses := func(start, end, min, max float64) bool {
		if start == end {
			return min <= start && start <= max
		}
		if end < start {
			min, max = max, min
		}
		enters = math.Max(enters, (min-start)/(end-start))
		leaves = math.Min(leaves, (max-start)/(end-start))
		return enters <= leaves
	}
	return crosses(from.X, to.X, b.Min.X, b.Max.X) && crosses(from.Z, to.Z, b.Min.Z, b.Max.Z) &&
		crosses(from.Y, to.Y, b.Min.Y, b.Max.Y)
}
