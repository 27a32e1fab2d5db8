package main

import (
	"os"
	"path/filepath"
	"testing"
)

// Each import must load as it is saved, and its export must load strictly, with room for a player at the start.
func TestEveryImportLoads(t *testing.T) {
	sources := append(must(filepath.Glob("../fixtures/tiled/*.tm?")), "../fixtures/ldtk/caves.ldtk", "../fixtures/map/unity.json")
	sources = append(sources, must(filepath.Glob("../fixtures/unity/Assets/Scenes/*.unity"))...)
	if len(sources) < 10 {
		t.Fatalf("only %d sources", len(sources))
	}
	for _, source := range sources {
		t.Run(filepath.Base(source), func(t *testing.T) {
			saved := filepath.Join(t.TempDir(), "imported.json")
			must(carom("", "import", source, "-o", saved))
			must(Load(must(os.ReadFile(saved)), false))
			level := exported(t, saved)
			if verdict := level.Stand(level.StartPoint, 0.5); verdict != "free" {
				t.Errorf("the start is %s", verdict)
			}
		})
	}
}

// Tiled counts from a corner with Y down, and the server centres its cells with Z up.
func TestTheServerFindsImportedCellsAndObjectsTogether(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "imported.json")
	must(carom("", "import", "../fixtures/tiled/infinite.tmx", "--solid", "Walls,Things", "-o", saved))
	level := exported(t, saved)
	for place, expected := range map[Vector3]string{
		{0.49, 0, 0.49}: "obstacle:1",
		{0.51, 0, 0.49}: "free",
		{2.49, 0, 1.51}: "terrain",
		{2.51, 0, 1.51}: "free",
		{2.51, 0, 0.49}: "terrain",
		{4.51, 0, 1}:    "outside",
	} {
		if verdict := level.Stand(Vector3{place.X, 1, place.Z}, 0); verdict != expected {
			t.Errorf("at %v: %s, not %s", place, verdict, expected)
		}
	}
}
