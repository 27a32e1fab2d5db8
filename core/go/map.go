package carom

// Vec3 is a position in metres.
type Vec3 struct{ X, Y, Z float64 }

// Box is an axis-aligned box.
type Box struct{ Min, Max Vec3 }

// Properties holds the designer's own values as encoding/json reads them, so a number is a float64.
type Properties = map[string]any

// An Obstacle is a box that stops players. A round or slanted object is exported as several.
type Obstacle struct {
	ID     int64
	Type   string
	Bounds Box

	// Object is the ID of the drawn object that this box is a piece of. Only the extended export has it
	// and the fields below.
	Object     int64
	Name       string
	Properties Properties
}

// A Marker is a point that collides with nothing, such as a spawn point.
type Marker struct {
	ID       int64
	Type     string
	Name     string
	Position Vec3
	// Angle is in degrees, from +X towards +Z.
	Angle      float64
	Properties Properties
}

// A Zone is a space that stops nobody, such as a trigger.
type Zone struct {
	ID   int64
	Type string
	Name string
	// Boxes together cover the zone.
	Boxes      []Box
	Properties Properties
}

// A Body is a loose object, such as a coin, at the place where it starts. It stops nobody.
type Body struct {
	ID         int64
	Type       string
	Name       string
	Position   Vec3
	Bounds     Box
	Properties Properties
}

// A Map is a level, made by Load or Parse. Do not change its fields or anything that they hold.
type Map struct {
	Name       string
	Version    string
	StartPoint Vec3
	EndPoint   Vec3
	// Obstacles are in the order of the file.
	Obstacles []Obstacle

	// Only the extended export has these four.
	Markers    []Marker
	Zones      []Zone
	Bodies     []Body
	Properties Properties

	stride        float64
	terrain       terrain
	obstacleByID  map[int64]*Obstacle
	obstacleIndex index
	zoneBoxes     []zoneBox
	zoneIndex     index
}

// Obstacle returns the first obstacle that has the ID, or nil.
func (m *Map) Obstacle(id int64) *Obstacle { return m.obstacleByID[id] }

// A point is a place on the ground. It is indexed by axis.
type point [2]float64

const (
	axisX = 0
	axisZ = 1
)

func (v Vec3) ground() point { return point{v.X, v.Z} }

func (p point) atHeight(y float64) Vec3 { return Vec3{p[axisX], y, p[axisZ]} }

// along returns the point that lies a share of the way from p to q.
func (p point) along(q point, share float64) point {
	// Without the conversions, Go fuses the multiplication and the addition on arm64, and rounds differently.
	return point{p[axisX] + float64((q[axisX]-p[axisX])*share), p[axisZ] + float64((q[axisZ]-p[axisZ])*share)}
}

// shifted returns p moved along one axis.
func (p point) shifted(axis int, by float64) point {
	p[axis] += by
	return p
}
