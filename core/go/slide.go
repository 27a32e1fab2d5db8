package carom

import "math"

// Metres.
const (
	// The deepest steps that are taken for a slanted or round wall. At Carom's default export tolerance they
	// are at most 0.1 deep.
	deepestStep = 0.25
	// A face that is longer than this is flat.
	longestStep = 2.0
	// Enough to be past a face despite rounding, at any coordinate.
	nudge = 1e-8
)

// mostFaces bounds the work of one slide. It is about 100 m along a diagonal fence.
const mostFaces = 1024

// Slide moves as Move does, but goes on along what it meets with the part of the move that is not into it.
// It returns where the player ends. Every stretch of the way is swept, so the player never passes through a wall
// or ends in one, and the way is no longer than the move.
//
// A slanted or round wall is exported as a staircase of boxes. Slide follows the slant of steps that are up to
// 0.25 m deep, and so also passes the seams between boxes that are not quite flush.
//
// Y never changes. A move that is Invalid, or that starts where Stand is not free, ends at from.
func (m *Map) Slide(from, to Vec3, radius float64) Vec3 {
	if !m.judgeStart(from, to, radius).Free() {
		return from
	}
	s := slide{
		mover: mover{m, from.Y, radius},
		at:    from.ground(), target: to.ground(), way: point{to.X - from.X, to.Z - from.Z}, left: 1,
	}
	s.advance(s.target, 1)
	// In a corner, each of the two faces leads only to the other.
	for faces, stalls := 0, 0; s.isTouching && s.left > 0 && faces < mostFaces && stalls < 2; faces++ {
		before := s.at
		if tooth, isStep := s.toothAt(); isStep {
			s.followStep(tooth)
		} else {
			s.followFlat()
		}
		if stalls++; s.at != before {
			stalls = 0
		}
	}
	return s.at.atHeight(from.Y)
}

type slide struct {
	mover
	at, target point
	// The whole move that was asked for, and the share of its time that is left.
	way  point
	left float64
	// Whether the last stretch ended at a face, and the axis that the face is across.
	isTouching bool
	across     int
}

// advance sweeps towards a goal, which takes a share of the move's time to reach.
func (s *slide) advance(goal point, share float64) {
	for axis := range goal {
		// Along a flat wall, the stretches add up to the target but for rounding.
		if goal[axis] != s.at[axis] && math.Abs(goal[axis]-s.target[axis]) < nudge/8 {
			goal[axis] = s.target[axis]
		}
		goal[axis] = clamp(goal[axis], -MaxCoordinate, MaxCoordinate)
	}
	end, met := s.sweep(s.at, goal)
	s.at, s.isTouching, s.across = end, met.time != never, met.axis
	s.left -= share * math.Min(met.time, 1)
}

func (s *slide) followFlat() {
	along := 1 - s.across
	s.advance(s.at.shifted(along, s.way[along]*s.left), s.left)
}

// A tooth is one step of a staircase: two faces that meet at an outer corner, and each end in an inner one.
type tooth struct {
	// The way along the touched face to the outer corner, as ±1, and the metres to it.
	side, toCorner float64
	// The metres of the touched face, and of the face beyond the corner.
	near, far float64
}

// followStep goes along the touched face, at the pace that the line between the inner corners would allow. Both
// faces of a tooth give the same line, so the next move carries on where this one ends.
func (s *slide) followStep(t tooth) {
	across, along := s.across, 1-s.across
	span := math.Hypot(t.near, t.far)
	// Metres in a whole move, towards the outer corner.
	onLine := (s.way[along]*t.side*t.near + math.Abs(s.way[across])*t.far) / span
	fullPace := math.Hypot(s.way[axisX], s.way[axisZ])
	pace := clamp(onLine*span/t.near, -fullPace, fullPace)
	if pace*s.left <= t.toCorner+nudge {
		s.advance(s.at.shifted(along, t.side*pace*s.left), s.left)
		return
	}
	s.advance(s.at.shifted(along, t.side*t.toCorner), t.toCorner/pace)
	if !s.isTouching {
		// Past the corner, it is the other face that the move meets, if any.
		s.advance(s.at.shifted(across, math.Copysign(nudge, s.way[across])), nudge/fullPace)
	}
	if !s.isTouching {
		s.advance(s.at.shifted(axisX, s.way[axisX]*s.left).shifted(axisZ, s.way[axisZ]*s.left), s.left)
	}
}

// toothAt measures the step that the touched face belongs to. It returns false if the face is flat.
func (s *slide) toothAt() (tooth, bool) {
	along, inward := 1-s.across, math.Copysign(1, s.way[s.across])
	inWall := s.at.shifted(s.across, inward*nudge/2)
	for _, side := range [...]float64{-1, 1} {
		behind := s.room(s.at, along, -side)
		if behind == longestStep || s.faceLength(inWall, along, -side) < behind {
			continue
		}
		toCorner := s.faceLength(inWall, along, side)
		if behind+toCorner > longestStep || s.room(s.at, along, side) < toCorner {
			continue
		}
		t := tooth{side: side, toCorner: toCorner, near: behind + toCorner}
		t.far = s.room(s.at.shifted(along, side*toCorner), s.across, inward)
		// A slant of less than this is the noise in two boxes that were meant to be flush.
		const leastSlant = 1e-3
		return t, t.far > leastSlant*t.near && t.near*t.far <= deepestStep*math.Hypot(t.near, t.far)
	}
	return tooth{}, false
}

// room returns the metres that a player can go along an axis, up to longestStep.
func (m mover) room(from point, axis int, side float64) float64 {
	if !m.stand(from.atHeight(m.y), m.radius).Free() {
		return 0
	}
	end, met := m.sweep(from, from.shifted(axis, side*longestStep))
	if met.time == never {
		return longestStep
	}
	return math.Abs(end[axis] - from[axis])
}

// faceLength returns the metres along an axis from a place just inside a wall to just past the wall's end.
// It stops measuring beyond longestStep.
func (m mover) faceLength(inWall point, axis int, side float64) float64 {
	length := 0.0
	for boxes := 0; boxes < mostFaces && length <= longestStep; boxes++ {
		depth := m.depthAt(inWall.shifted(axis, side*length), axis, side)
		if depth < 0 {
			return math.Max(length, nudge)
		}
		length += depth + nudge
	}
	return never
}

// depthAt returns the metres along an axis to the far side of what a player overlaps, or -1 if it is free.
func (m mover) depthAt(at point, axis int, side float64) float64 {
	depth := -1.0
	switch m.terrain.kindAt(at) {
	case Outside:
		return never
	case InTerrain:
		edge := (m.terrain.cellAt(at)[axis] + side/2) * m.terrain.cellSize
		depth = math.Abs(edge - at[axis])
	}
	m.obstacleIndex.visit(rectAround(at, at, m.radius), func(item int) {
		if bounds := &m.Obstacles[item].Bounds; bounds.blocks(at.atHeight(m.y), m.radius) {
			far := bounds.Max
			if side < 0 {
				far = bounds.Min
			}
			depth = math.Max(depth, math.Abs(far.ground()[axis]+side*m.radius-at[axis]))
		}
	})
	return depth
}
