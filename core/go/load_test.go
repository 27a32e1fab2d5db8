package carom

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAMapThatWouldHarmAPlainServerIsRefusedByName(t *testing.T) {
	for text, wanted := range map[string]error{
		`{"terrain": {"width": 1, "height": 2, "cellSize": 1, "data": [[0]]}}`:                   ErrTerrainShape,
		`{"terrain": {"width": 2, "height": 2, "cellSize": 1, "data": [[0, 0], null]}}`:          ErrTerrainShape,
		`{"terrain": {"width": 4294967296, "height": 4294967296, "cellSize": 1, "data": [[0]]}}`: ErrTerrainShape,
		`{"terrainWidth": 2, "terrainHeight": 1, "terrainGrid": [0, 1]}`:                         ErrUnityTerrain,
	} {
		if _, err := Parse([]byte(text)); !errors.Is(err, wanted) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestAnErrorNamesTheFileAndTheCause(t *testing.T) {
	path := filepath.Join(t.TempDir(), "level.json")
	if _, err := Load(path); !errors.Is(err, fs.ErrNotExist) {
		t.Error(err)
	}
	for text, wanted := range map[string]string{
		"":                                   "unexpected end",
		"\ufeff{}":                           "byte-order mark",
		"{\n<<<<<<< HEAD\n}":                 "conflict markers",
		"{\n\n// none\n}":                    "line 3",
		"{\n\"obstacles\": [{\"id\": 1.0}]}": "line 2",
		`{"server": {"stride": 0}}`:          "stride must be",
		`{"server": {"stride": 0.2}, "markers": [{"id": "a"}]}`: "Markers",
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Load(path); err == nil || !strings.Contains(err.Error(), wanted) || !strings.HasPrefix(err.Error(), path) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestATeamsOwnKeysAreSkippedAsAPlainServerSkipsThem(t *testing.T) {
	m := parse(t, `{"version": 3, "server": "eu-1", "zones": 4, "obstacles": [
		{"name": 5, "properties": [1], "id": 7, "bounds": {"max": {"x": 1, "y": 1, "z": 1}}}]}`)
	if verdict := m.Stand(Vec3{}, 0.5); verdict != (Verdict{InObstacle, 7}) {
		t.Error(verdict)
	}
}

func TestTheStrideComesFromEitherKindOfFile(t *testing.T) {
	const obstacles = `"obstacles": [{"bounds": {"min": {"x": 1.9, "y": -1, "z": -1}, "max": {"x": 9, "y": 1, "z": 1}}}]`
	for keys, wanted := range map[string]string{
		`"server": {"rules": "swept"}`:       "1.8",
		`"server": {"stride": 0.5}`:          "1.5",
		`"carom": {"server": {"stride": 1}}`: "1",
	} {
		end, _ := parse(t, "{"+keys+", "+obstacles+"}").MoveSampled(Vec3{}, Vec3{X: 4}, 0)
		if found := fmt.Sprintf("%.6g", end.X); found != wanted {
			t.Errorf("%s: %s", keys, found)
		}
	}
}

func TestTheTerrainMayBeAsLargeAsCaromAllows(t *testing.T) {
	row := "[" + strings.Repeat("0,", 1999) + "1]"
	m := parse(t, `{"terrain": {"width": 2000, "height": 1000, "cellSize": 1, "data": [`+strings.Repeat(row+",", 999)+row+`]}}`)
	if end, verdict := m.Move(Vec3{}, Vec3{X: 2000, Z: 999}, 0.5); verdict.Kind != InTerrain || end.X < 1998 {
		t.Error(end, verdict)
	}
}

func TestATerrainWithNoAreaBlocksEveryone(t *testing.T) {
	for _, terrain := range []string{`{"width": 1, "height": 1, "data": [[0]]}`, `{"width": -1, "height": 5, "cellSize": 1}`} {
		if _, verdict := parse(t, `{"terrain": `+terrain+`}`).Move(Vec3{}, Vec3{X: 1}, 0); verdict.Kind != Outside {
			t.Error(terrain, verdict)
		}
	}
}
