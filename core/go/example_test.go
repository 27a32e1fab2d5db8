package carom_test

import (
	"fmt"
	"log"

	"carom"
)

// A server would call carom.Load with the path of an export.
const yard = `{
  "obstacles": [{"id": 1, "type": "wall", "bounds": {"min": {"x": 4, "z": -9}, "max": {"x": 5, "y": 2, "z": 9}}}],
  "markers": [{"id": 2, "type": "spawn", "name": "red", "position": {"x": 1.5}, "properties": {"team": 1}}],
  "zones": [{"id": 3, "type": "lava", "boxes": [{"min": {"z": 3}, "max": {"x": 4, "y": 2, "z": 5}}]}]
}`

func Example() {
	level, err := carom.Parse([]byte(yard))
	if err != nil {
		log.Fatal(err)
	}
	const radius = 0.5
	spawn := level.Markers[0]
	target := carom.Vec3{X: 5.5, Z: 4}
	fmt.Println(spawn.Name, "of team", spawn.Properties["team"], "is", level.Stand(spawn.Position, radius))

	end, verdict := level.Move(spawn.Position, target, radius)
	fmt.Println("a move ends at", end, "by a", level.Obstacle(verdict.ID).Type)

	end = level.Slide(spawn.Position, target, radius)
	fmt.Println("a slide ends at", end, "in", level.ZonesAt(end)[0].Type)
	fmt.Println("it sees its target:", level.LineOfSight(end, target))
	// Output:
	// red of team 1 is free
	// a move ends at {3.5 0 2} by a wall
	// a slide ends at {3.5 0 4} in lava
	// it sees its target: false
}
