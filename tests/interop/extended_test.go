package main

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

// Properties that are named like the server's own keys, which Go matches in any letter case.
const mapWithClashingProperties = `{"obstacles": [
	{"id": 1, "type": "wall", "bounds": {"max": {"x": 1, "y": 2, "z": 1}},
	 "carom": {"name": "gate", "properties": {"ID": 9, "Type": 3, "BOUNDS": {"min": {"x": 50}}}}},
	{"id": 1, "carom": {"position": {"x": 4, "z": 4}, "shape": {"kind": "circle", "radius": 1}}}],
	"carom": {"properties": {"Obstacles": [], "terrain": {"width": 1.5}, "Name": 1},
	          "markers": [{"id": 7, "type": "spawn", "properties": {"obstacles": null}}]}}`

// The server decodes both exports to the same value, so every verdict on them is the same.
func TestTheServerSeesNothingMoreInAnExtendedExport(t *testing.T) {
	paths := append(must(filepath.Glob("../../maps/*.json")), scratchFile(t, []byte(mapWithClashingProperties)))
	for _, path := range paths {
		output := filepath.Join(t.TempDir(), "extended.json")
		must(carom("", "export", path, "-o", output, "--target", "extended"))
		extended := must(Load(must(os.ReadFile(output)), false))
		if !reflect.DeepEqual(extended, exported(t, path)) {
			t.Errorf("%s: the two exports differ", path)
		}
		if filepath.Base(path) == "village.json" {
			compareVerdicts(t, output, extended)
		}
	}
}
