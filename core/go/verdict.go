package carom

import "strconv"

// Kind says what stopped a player, if anything did.
type Kind int

const (
	// Free means that nothing is in the way.
	Free Kind = iota
	// Outside means that the player's centre is off the terrain's grid.
	Outside
	// InTerrain means that the player's centre is in a blocked cell.
	InTerrain
	// InObstacle means that the player overlaps an obstacle.
	InObstacle
	// Invalid means that a number is NaN, infinite or beyond MaxCoordinate, or that the radius is negative.
	Invalid
)

// A Verdict is the judgement of a place or a move. Its zero value is free.
type Verdict struct {
	Kind Kind
	// ID is the obstacle's, if Kind is InObstacle. Map.Obstacle looks it up.
	ID int64
}

// Free reports whether nothing is in the way.
func (v Verdict) Free() bool { return v.Kind == Free }

// String returns what `carom-cli probe` prints: "free", "outside", "terrain" or "obstacle:ID".
// For input that probe refuses, it returns "invalid".
func (v Verdict) String() string {
	switch v.Kind {
	case Free:
		return "free"
	case Outside:
		return "outside"
	case InTerrain:
		return "terrain"
	case InObstacle:
		return "obstacle:" + strconv.FormatInt(v.ID, 10)
	}
	return "invalid"
}
