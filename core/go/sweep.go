package carom

import "math"

// never is later than the end of any move.
const never = math.MaxFloat64

// A barrier is the first thing in a move's way.
type barrier struct {
	// A share of the move, or never.
	time    float64
	verdict Verdict
	// The axis along which it is met.
	axis int
	// For an obstacle: the centre's coordinate on that axis when the player touches it.
	contact float64
}

// A mover is a player who keeps to one height.
type mover struct {
	*Map
	y, radius float64
}

// Move judges a move by the swept rules, and returns where the player ends. It tests the whole way, so no wall
// is too thin for it. A free move ends exactly at the target, and any other ends touching what stopped it, where
// Stand is free.
//
// Y never changes. A move that is Invalid, or that starts where Stand is not free, ends at from.
func (m *Map) Move(from, to Vec3, radius float64) (Vec3, Verdict) {
	if verdict := m.judgeStart(from, to, radius); !verdict.Free() {
		return from, verdict
	}
	end, met := mover{m, from.Y, radius}.sweep(from.ground(), to.ground())
	return end.atHeight(from.Y), met.verdict
}

func (m *Map) judgeStart(from, to Vec3, radius float64) Verdict {
	if !isValidMove(from, to, radius) {
		return Verdict{Kind: Invalid}
	}
	return m.stand(from, radius)
}

// sweep moves from a free place until something is in the way. It follows sweptMove in Carom's
// core/authority/swept_rules.cpp operation for operation, so change both together.
func (m mover) sweep(from, to point) (point, barrier) {
	first, reached := m.terrain.sweep(from, to)
	// Of those met at once, the terrain counts, and then the first in the file.
	firstItem := 0
	m.obstacleIndex.visitAlong(from, to, m.radius, &first.time, func(item int) {
		met := m.sweepObstacle(&m.Obstacles[item], from, to)
		if met.time < first.time || met.time == first.time && item < firstItem {
			first, firstItem = met, item
		}
	})
	if first.time == never {
		return to, barrier{time: never}
	}

	end := from.along(to, first.time)
	if first.verdict.Kind == InObstacle {
		// The sum turns -0 into 0.
		end[first.axis] = first.contact + 0
	}
	// Back off by the least that rounding allows. The start is free, so this ends.
	for back := 0x1p-53; !m.mayEndAt(end, from, reached); back *= 2 {
		end = from.along(to, clamp(first.time-back, 0, never))
	}
	return end, first
}

// mayEndAt keeps to the cells that the move passed, because the corner between two blocked cells is itself free
// but belongs to the far side.
func (m mover) mayEndAt(end, from, reached point) bool {
	if !m.terrain.isAbsent() {
		cell := m.terrain.cellAt(end)
		passed, last := rectAround(m.terrain.cellAt(from), reached, 0), rectAround(cell, cell, 0)
		if !passed.meets(&last) {
			return false
		}
	}
	return m.stand(end.atHeight(m.y), m.radius).Free()
}

// sweepObstacle tells which side each end is on by the comparisons of Stand, so going along a face is free.
func (m mover) sweepObstacle(obstacle *Obstacle, from, to point) barrier {
	bounds, radius := &obstacle.Bounds, m.radius
	if !overlaps(m.y, radius, bounds.Min.Y, bounds.Max.Y) {
		return barrier{time: never}
	}
	min, max := bounds.Min.ground(), bounds.Max.ground()
	met := barrier{time: -never, verdict: Verdict{InObstacle, obstacle.ID}}
	leaves := never
	for axis := range from {
		start, end := from[axis], to[axis]
		startsBelow, startsAbove := start+radius <= min[axis], start-radius >= max[axis]
		endsBelow, endsAbove := end+radius <= min[axis], end-radius >= max[axis]
		if startsBelow && endsBelow || startsAbove && endsAbove {
			return barrier{time: never}
		}
		crossing := func(isBelow bool) (face, time float64) {
			face = max[axis] + radius
			if isBelow {
				face = min[axis] - radius
			}
			return face, clamp((face-start)/(end-start), 0, 1)
		}
		if startsBelow || startsAbove {
			if face, time := crossing(startsBelow); time > met.time {
				met.time, met.axis, met.contact = time, axis, face
			}
		}
		if endsBelow || endsAbove {
			if _, time := crossing(endsBelow); time < leaves {
				leaves = time
			}
		}
	}
	if met.time >= leaves {
		return barrier{time: never}
	}
	return met
}
