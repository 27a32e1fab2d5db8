package main

import (
	"fmt"
	"testing"

	gopackage "carom"
)

func TestThePackageLoadsAReleasedExtendedExportWhole(t *testing.T) {
	level := must(gopackage.Load("../released/export-extended-1.json"))
	at := func(x, z float64) gopackage.Vec3 { return gopackage.Vec3{X: x, Z: z} }
	// With the file's stride of 0.1 m the last free sample is at 8.7, and with the default it would be at 8.6.
	end, _ := level.MoveSampled(at(8, 2), at(10, 2), 0.25)
	for wanted, found := range map[string]any{
		"Format 2":              level.Name,
		"[11 3 3 5]":            []int{len(level.Obstacles), len(level.Markers), len(level.Zones), len(level.Bodies)},
		"{1.5 0 1.5} {5 0 1.5}": fmt.Sprint(level.StartPoint, level.EndPoint),
		"map[dark:true lives:3 music:caves waves:[1 2]]":                                              level.Properties,
		"{3 door {{9 0 0.5} {9.5 2 3}} 3 Door map[cost:3 key:red locked:true loot:[1 2] weight:0.5]}": *level.Obstacle(3),
		"{5662627688091130 wall {{19.875 0 10.125} {20.125 2 14.125}} 1 Hut map[]}":                   level.Obstacles[1],
		"{12 spawn red {3 0 4} 90 map[team:1]}":                                                       level.Markers[1],
		"{4 plate Plate [{{4.125 0 0.5} {6 2 1}}] map[opens:Door]}":                                   *level.ZonesAt(at(5, 0.75))[0],
		"{9 player Hero {1.5 0 1} {{1.25 0 0.5} {1.75 0 1.5}} map[team:1]}":                           level.Bodies[1],
		"8.70":    fmt.Sprintf("%.2f", end.X),
		"terrain": level.Stand(at(5, 0), 0.25),
	} {
		if fmt.Sprint(found) != wanted {
			t.Errorf("wanted %s, found %v", wanted, found)
		}
	}
}
