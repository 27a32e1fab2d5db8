package carom

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
)

// Load and Parse wrap these errors, whose texts are the codes that `carom-cli check` gives.
var (
	// ErrTerrainShape means that the terrain has less data than its size says. A plain server loads such a
	// map, and panics when a player reaches a missing cell.
	ErrTerrainShape = errors.New("terrain-shape")
	// ErrUnityTerrain means that the terrain is the flat list of Unity's exporter, which a plain server
	// silently drops.
	ErrUnityTerrain = errors.New("unity-terrain")
)

// Metres. The range is that of carom.server.stride in a map.
const (
	defaultStride  = 0.2
	shortestStride = 0.01
	longestStride  = 100
)

type terrainJSON struct {
	Width, Height int64
	CellSize      float64
	Data          [][]int64
}

type serverJSON struct{ Stride *float64 }

// mapJSON has every key that is read.
type mapJSON struct {
	Name, Version        string
	StartPoint, EndPoint Vec3
	Terrain              terrainJSON
	Obstacles            []Obstacle
	Markers              []Marker
	Zones                []Zone
	Bodies               []Body
	Properties           Properties
	Server               *serverJSON
	Carom                struct{ Server *serverJSON }
	TerrainGrid          []json.RawMessage
}

// plainJSON has the keys that a plain server reads.
type plainJSON struct {
	Name      string
	Terrain   terrainJSON
	Obstacles []struct {
		ID     int64
		Type   string
		Bounds Box
	}
}

// Load reads the file at path, as Parse does.
func Load(path string) (*Map, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	m, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

// Parse reads Carom's export for the server, or its extended export. The terrain may have any size.
//
// It also reads a map that Carom saved, as a plain server would: every shape and sensor is then one solid box,
// and there are no markers or zones. So export a map that has any of those.
func Parse(data []byte) (*Map, error) {
	file, err := decode(data)
	if err != nil {
		return nil, err
	}
	m := &Map{
		Name: file.Name, Version: file.Version, StartPoint: file.StartPoint, EndPoint: file.EndPoint,
		Obstacles: file.Obstacles, Markers: file.Markers, Zones: file.Zones, Bodies: file.Bodies,
		Properties: file.Properties,
	}
	if m.stride, err = file.stride(); err != nil {
		return nil, err
	}
	if m.terrain, err = newTerrain(file.Terrain); err != nil {
		return nil, err
	}
	if m.terrain.isAbsent() && len(file.TerrainGrid) > 0 {
		return nil, fmt.Errorf("%w: the terrain is in Unity's form, so export the map with Carom", ErrUnityTerrain)
	}
	m.indexObstacles()
	m.indexZones()
	return m, nil
}

func decode(data []byte) (*mapJSON, error) {
	if bytes.HasPrefix(data, []byte("\ufeff")) {
		return nil, errors.New("the file starts with a byte-order mark, which JSON does not allow")
	}
	var file mapJSON
	err := json.Unmarshal(data, &file)
	if err != nil && (bytes.HasPrefix(data, []byte("<<<<<<<")) || bytes.Contains(data, []byte("\n<<<<<<<"))) {
		return nil, errors.New("the file holds git's conflict markers, so finish the merge with `carom-cli merge` and export the map again")
	}
	var mistyped *json.UnmarshalTypeError
	if errors.As(err, &mistyped) && !file.isExtended() {
		// A team may have a key of its own with the name of one of ours. Unmarshal has skipped it and read the
		// rest, so the file is good if a plain server accepts it.
		err = json.Unmarshal(data, new(plainJSON))
	}
	if err != nil {
		return nil, withLine(err, data)
	}
	return &file, nil
}

func (file *mapJSON) isExtended() bool { return file.Server != nil && file.Server.Stride != nil }

func (file *mapJSON) stride() (float64, error) {
	for _, server := range []*serverJSON{file.Server, file.Carom.Server} {
		if server == nil || server.Stride == nil {
			continue
		}
		if stride := *server.Stride; stride < shortestStride || stride > longestStride {
			return 0, fmt.Errorf("the server's stride must be a number from %v to %v", shortestStride, longestStride)
		}
		return *server.Stride, nil
	}
	return defaultStride, nil
}

func withLine(err error, data []byte) error {
	var offset int64
	switch cause := err.(type) {
	case *json.SyntaxError:
		offset = cause.Offset
	case *json.UnmarshalTypeError:
		offset = cause.Offset
	default:
		return err
	}
	return fmt.Errorf("line %d: %w", 1+bytes.Count(data[:offset], []byte("\n")), err)
}

func (m *Map) indexObstacles() {
	areas := make([]rect, len(m.Obstacles))
	m.obstacleByID = make(map[int64]*Obstacle, len(m.Obstacles))
	// Backwards, so that the first of a repeated ID stays.
	for i := len(m.Obstacles) - 1; i >= 0; i-- {
		obstacle := &m.Obstacles[i]
		areas[i] = obstacle.Bounds.footprint()
		m.obstacleByID[obstacle.ID] = obstacle
	}
	m.obstacleIndex = newIndex(areas)
}
