package main

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"

	gopackage "carom"
)

func packageJudges(text []byte) (sampled, swept judge) {
	level := must(gopackage.Parse(text))
	judgeBy := func(move func(from, to gopackage.Vec3, radius float64) (gopackage.Vec3, gopackage.Verdict)) judge {
		return func(q query) (string, Vector3) {
			if !q.isMove {
				return level.Stand(gopackage.Vec3(q.from), q.radius).String(), Vector3{}
			}
			end, verdict := move(gopackage.Vec3(q.from), gopackage.Vec3(q.to), q.radius)
			return verdict.String(), Vector3(end)
		}
	}
	return judgeBy(level.MoveSampled), judgeBy(level.Move)
}

func checkPackageReadsAlike(t *testing.T, text string) {
	plain, refusal := Load([]byte(text), false)
	ours, err := gopackage.Parse([]byte(text))
	// The reference program reads the version, which the plain loader skips.
	if (err != nil) != (refusal != nil && !strings.Contains(refusal.Error(), "version")) {
		t.Fatalf("%.200s\nplain: %v\npackage: %v", text, refusal, err)
	}
	if refusal != nil {
		return
	}
	var obstacles []Obstacle
	if err := json.Unmarshal(must(json.Marshal(ours.Obstacles)), &obstacles); err != nil ||
		fmt.Sprint(ours.Name, ours.StartPoint, obstacles) != fmt.Sprint(plain.Name, plain.StartPoint, plain.Obstacles) {
		t.Fatalf("%.200s\nplain: %v\npackage: %v", text, plain.Obstacles, ours.Obstacles)
	}
}

func TestThePackageReadsEveryKindOfFileAsThePlainLoaderDoes(t *testing.T) {
	for _, path := range samples(t) {
		for _, text := range [][]byte{must(os.ReadFile(path)), exportOf(t, path), exportOf(t, path, "--target", "extended")} {
			checkPackageReadsAlike(t, string(text))
		}
	}
}

// All lies on a coarse lattice, so that moves pass exactly through corners and meet several things at once.
func TestRandomMapsWithOtherStridesAreJudgedAlike(t *testing.T) {
	for seed := 0; seed < 12; seed++ {
		random := queryMaker{rand.New(rand.NewSource(int64(seed))), &Map{}}
		level, grain := random.level, []float64{0.25, 0.1, 1}[seed%3]
		onLattice := func(count int) float64 { return float64(random.Intn(count)-2) * grain }
		level.Terrain = Terrain{Width: 30, Height: int64(seed % 4 * 10), CellSize: 2 * grain}
		for row := int64(0); row < level.Terrain.Height; row++ {
			cells := make([]int64, level.Terrain.Width)
			for column := range cells {
				cells[column] = random.Int63n(int64(4 + 3*seed))
			}
			level.Terrain.Data = append(level.Terrain.Data, cells)
		}
		level.Obstacles = make([]Obstacle, 25)
		for i := range level.Obstacles {
			low := Vector3{onLattice(60), -1, onLattice(60)}
			level.Obstacles[i].ID, level.Obstacles[i].Bounds.Min = int64(i), low
			level.Obstacles[i].Bounds.Max = Vector3{low.X + onLattice(12), 1, low.Z + onLattice(12)}
		}
		queries := random.many(2000)
		for len(queries) < 6000 {
			from, way := Vector3{onLattice(64), 0, onLattice(64)}, onLattice(60)
			to := Vector3{from.X + way*float64(random.Intn(3)-1), 0, from.Z + way*float64(random.Intn(5)-2)}
			queries = append(queries, query{from, to, float64(random.Intn(3)) * grain, true})
		}
		text := []byte(fmt.Sprintf(`{"carom": {"server": {"stride": %v}}, %s`, random.between(0.05, 1), must(json.Marshal(level))[1:]))
		sampled, swept := packageJudges(text)
		compareWithProbe(t, scratchFile(t, text), "reference", queries, map[string]judge{"the package": sampled})
		compareWithProbe(t, scratchFile(t, text), "swept", queries, map[string]judge{"the package": swept})
	}
}

func TestTheExtendedExportCarriesTheStride(t *testing.T) {
	path := scratchFile(t, []byte(strings.Replace(string(must(os.ReadFile("../../maps/yard.json"))),
		`"world":`, `"server": {"stride": 0.7}, "world":`, 1)))
	sampled, _ := packageJudges(exportOf(t, path, "--target", "extended"))
	queries := queryMaker{rand.New(rand.NewSource(4)), exported(t, path)}.many(500)
	compareWithProbe(t, path, "reference", queries, map[string]judge{"the package": sampled})
}

func distance(a, b gopackage.Vec3) float64 { return math.Hypot(a.X-b.X, a.Z-b.Z) }

// The players keep a heading for a while, so that they spend much of the walk against walls.
func TestALongWalkOfSlidesNeverEndsInAWall(t *testing.T) {
	for _, path := range samples(t) {
		export := exportOf(t, path)
		level, reference := must(gopackage.Parse(export)), must(Load(export, true))
		random := queryMaker{rand.New(rand.NewSource(5)), reference}
		slid := 0
		for walk := 0; walk < 40; walk++ {
			radius := []float64{0.5, 0.05, random.between(0, 1)}[walk%3]
			at := gopackage.Vec3(random.point(radius))
			for !level.Stand(at, radius).Free() {
				at = gopackage.Vec3(random.point(radius))
			}
			var step Vector3
			for move := 0; move < 500; move++ {
				if move%25 == 0 {
					aim, pace := gopackage.Vec3(random.point(radius)), math.Pow(10, random.between(-1.5, 0.7))
					step = Vector3{X: (aim.X - at.X) / (distance(aim, at) + 1e-3) * pace, Z: (aim.Z - at.Z) / (distance(aim, at) + 1e-3) * pace}
				}
				to := gopackage.Vec3{X: at.X + step.X, Y: at.Y, Z: at.Z + step.Z}
				end := level.Slide(at, to, radius)
				if reference.Stand(Vector3(end), radius) != free || distance(at, end) > distance(at, to)+1e-9 {
					t.Fatal(filepath.Base(path), at, to, radius, end)
				}
				if stop, verdict := level.Move(at, to, radius); verdict.Free() && end != to {
					t.Fatal(filepath.Base(path), at, to, radius, end)
				} else if stop != end {
					slid++
				}
				at = end
			}
		}
		if slid < 200 {
			t.Errorf("%s: only %d moves slid", filepath.Base(path), slid)
		}
	}
}

// A player who pushes into a drawn wall at an angle must get along it, from either side and in either direction.
func TestNobodySticksOnAnExportedWall(t *testing.T) {
	for degrees := 3.0; degrees < 180; degrees += 14 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		level := must(gopackage.Parse(exportOf(t, scratchFile(t, []byte(fmt.Sprintf(`{"obstacles": [{"id": 1, "bounds": {"max": {"y": 2}},
			"carom": {"shape": {"kind": "wall", "thickness": 0.3, "points": [{"x": %v, "z": %v}, {"x": %v, "z": %v}]}}}]}`,
			-30*cos, -30*sin, 30*cos, 30*sin))))))
		for into := -170.0; into < 180; into += 20 {
			for _, pace := range []float64{0.02, 0.24, 2} {
				across, along := math.Sincos(into * math.Pi / 180)
				at := gopackage.Vec3{X: math.Copysign(1, across) * sin, Z: -math.Copysign(1, across) * cos}
				for walked := 0.0; walked < 20; walked += pace {
					at = level.Slide(at, gopackage.Vec3{X: at.X + pace*(along*cos-across*sin), Z: at.Z + pace*(along*sin+across*cos)}, 0.5)
				}
				if gone := at.X*cos + at.Z*sin; math.Abs(gone-20*along) > 0.5+0.3*math.Abs(20*along) {
					t.Errorf("a wall at %v°, pushed at %v° and a pace of %v: %.2f m along it, not %.2f", degrees, into, pace, gone, 20*along)
				}
			}
		}
	}
}

// The village's plaza is a ring of radius 8 around (21, 21), with gates.
func TestNobodySticksOnARoundWall(t *testing.T) {
	village := string(must(os.ReadFile("../../maps/village.json")))
	closed := strings.ReplaceAll(village, `"openings"`, `"removed"`)
	level := must(gopackage.Parse(exportOf(t, scratchFile(t, []byte(closed)))))
	for _, from := range []float64{6, 9.5} {
		for _, into := range []float64{15, 45, 65, 115, 135, 165} {
			at, turned := gopackage.Vec3{X: 21 + from, Z: 21}, 0.0
			across, along := math.Sincos(into * math.Pi / 180)
			for move := 0; move < 4000 && math.Abs(turned) < 2*math.Pi; move++ {
				bearing := math.Atan2(at.Z-21, at.X-21)
				sin, cos := math.Sincos(bearing)
				outward := math.Copysign(across, 8-from)
				at = level.Slide(at, gopackage.Vec3{X: at.X + 0.1*(outward*cos-along*sin), Z: at.Z + 0.1*(outward*sin+along*cos)}, 0.5)
				turned += math.Remainder(math.Atan2(at.Z-21, at.X-21)-bearing, 2*math.Pi)
			}
			if math.Abs(turned) < 2*math.Pi {
				t.Errorf("from %v m, pushed at %v°: stuck at %v", from, into, at)
			}
		}
	}
}
