package carom

import (
	"fmt"
	"math"
	"sync"
	"testing"
)

const leakyYard = `{
	"terrain": {"width": 4, "height": 4, "cellSize": 1, "data": [[0,0,0,0],[0,0,1,0],[0,1,0,0],[0,0,0,2]]},
	"obstacles": [{"id": 5, "bounds": {"min": {"z": 3}, "max": {"x": 1, "z": 3.02}}}],
	"zones": [{"boxes": [{"max": {"x": 1, "z": 1}}]}]}`

func TestSweepingClosesTheLeaksOfSampling(t *testing.T) {
	m := parse(t, leakyYard)
	for _, c := range []struct {
		from, to       Vec3
		radius         float64
		sampled, swept string
	}{
		{Vec3{0, 0, 1}, Vec3{3, 0, 1}, 0.5, "{1.4 0 1} terrain", "{1.5 0 1} terrain"},
		{Vec3{1, 0, 1}, Vec3{2, 0, 2}, 0.5, "{2 0 2} free", "{1.5 0 1.5} terrain"},
		{Vec3{0.4, 0, 2.7}, Vec3{0.4, 0, 3.29}, 0.05, "{0.4 0 3.2900000000000005} free", "{0.4 0 2.95} obstacle:5"},
	} {
		end, verdict := m.Move(c.from, c.to, c.radius)
		sampled, swept := fmt.Sprint(m.MoveSampled(c.from, c.to, c.radius)), fmt.Sprintf("%.12g %v", end, verdict)
		if sampled != c.sampled || swept != c.swept {
			t.Errorf("%v: %s and %s", c, sampled, swept)
		}
	}
}

func TestInputThatIsNoPlaceIsInvalidAndMovesNobody(t *testing.T) {
	for _, m := range []*Map{parse(t, leakyYard), parse(t, "{}")} {
		for _, bad := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e300, -2e6} {
			here := Vec3{X: 0.25}
			for _, there := range []Vec3{{X: bad}, {Y: bad}, {Z: bad}} {
				checkInvalid(t, m, here, there, 0.5)
				checkInvalid(t, m, there, here, 0.5)
				if m.Stand(there, 0.5).String() != "invalid" || m.ZonesAt(there) != nil || m.LineOfSight(here, there) {
					t.Error(there, "is taken for a place")
				}
			}
			checkInvalid(t, m, here, Vec3{}, bad)
			checkInvalid(t, m, here, Vec3{}, -0.5)
		}
	}
}

func checkInvalid(t *testing.T, m *Map, from, to Vec3, radius float64) {
	t.Helper()
	found := fmt.Sprint(m.Move(from, to, radius)) + fmt.Sprint(m.MoveSampled(from, to, radius)) + fmt.Sprint(m.Slide(from, to, radius))
	if found != fmt.Sprintf("%[1]v invalid%[1]v invalid%[1]v", from) {
		t.Error(from, to, radius, found)
	}
}

func TestTheIndexFindsWhatAScanFinds(t *testing.T) {
	d := newDice(1)
	obstacles := d.scatter(300, 60)
	for size := 10.0; size < 1e9; size *= 3 {
		at := d.near(Vec3{}, 60)
		obstacles = append(obstacles, wall(-size, at.Z, size, at.Z+0.1), wall(at.X, size, at.X-0.3, -size), wall(size, size, 2*size, 1e300))
	}
	m := walls(t, obstacles...)
	for i := 0; i < 20000; i++ {
		at, radius := d.near(Vec3{}, []float64{70, 1e6}[i%2]), math.Pow(10, d.between(-3, 2))
		if found, wanted := m.Stand(at, radius), scanStand(m, at, radius); found != wanted {
			t.Fatal(at, radius, found, wanted)
		}
	}
}

func TestSightAgreesWithFineSampling(t *testing.T) {
	d := newDice(2)
	m := walls(t, d.scatter(40, 15)...)
	seen := 0
	for i := 0; i < 300; i++ {
		from, to := d.near(Vec3{Y: d.between(-1, 3)}, 15), d.near(Vec3{Y: d.between(-1, 3)}, 15)
		// No point of the line is further than 0.01 from a sample.
		hit, grazed := false, false
		for share := 0.0; share <= 1; share += 1.0 / 2048 {
			at := from.ground().along(to.ground(), share).atHeight(from.Y + (to.Y-from.Y)*share)
			hit, grazed = hit || !scanStand(m, at, 0).Free(), grazed || !scanStand(m, at, 0.01).Free()
		}
		sees := m.LineOfSight(from, to)
		if sees && hit || !sees && !grazed {
			t.Fatal(from, to, sees)
		}
		if sees {
			seen++
		}
	}
	if seen < 30 || seen > 270 {
		t.Error("lines that are clear:", seen)
	}
}

func TestSightAtSeamsFloorsAndCells(t *testing.T) {
	seam, yard := walls(t, wall(1, -1, 2, 0), wall(1, 0, 2, 1)), parse(t, leakyYard)
	for name, holds := range map[string]bool{
		"a seam hides":           !seam.LineOfSight(Vec3{Y: 1}, Vec3{X: 3, Y: 1}),
		"a wall's foot hides":    !seam.LineOfSight(Vec3{Z: 0.5}, Vec3{X: 3, Z: 0.5}),
		"a wall's top does not":  seam.LineOfSight(Vec3{Y: 2}, Vec3{X: 3, Y: 2}),
		"diagonal cells hide":    !yard.LineOfSight(Vec3{1, 9, 1}, Vec3{2, 9, 2}),
		"the grid's edge hides":  !yard.LineOfSight(Vec3{}, Vec3{X: 9}),
		"free cells do not hide": yard.LineOfSight(Vec3{}, Vec3{X: 3}),
	} {
		if !holds {
			t.Error("not so:", name)
		}
	}
}

func TestZonesComeOnceEachInFileOrder(t *testing.T) {
	small, large := wall(0, 0, 1, 1).Bounds, wall(-99, -99, 99, 99).Bounds
	m := mapOf(t, mapJSON{Zones: []Zone{{Name: "a", Boxes: []Box{large, small}}, {Name: "b", Boxes: []Box{small}}, {Name: "c", Boxes: []Box{large}}}})
	for at, wanted := range map[Vec3]string{{0.5, 1, 0.5}: "abc", {1, 0, 1}: "abc", {2, 0, 1}: "ac", {0.5, 3, 0.5}: "", {100, 0, 0}: ""} {
		found := ""
		for _, zone := range m.ZonesAt(at) {
			found += zone.Name
		}
		if found != wanted {
			t.Errorf("%v: %q", at, found)
		}
	}
}

func TestNoMoveAllocates(t *testing.T) {
	d := newDice(3)
	for _, m := range []*Map{walls(t, d.scatter(20, 8)...), walls(t, staircase(0.14, 0.14)...), parse(t, leakyYard)} {
		allocations := testing.AllocsPerRun(1, func() {
			for i := 0; i < 500; i++ {
				from, to := d.near(Vec3{Y: 0.1}, 3), d.near(Vec3{}, 9)
				m.Stand(from, 0.2)
				m.Move(from, to, 0.2)
				m.MoveSampled(from, to, 0.2)
				m.Slide(from, to, 0.2)
				m.LineOfSight(from, to)
				m.ZonesAt(from)
			}
		})
		if allocations > 0 {
			t.Error(allocations)
		}
	}
}

// This is most telling under `go test -race`.
func TestGoroutinesShareAMap(t *testing.T) {
	m := walls(t, newDice(4).scatter(100, 20)...)
	walk := func() string {
		d, at := newDice(5), Vec3{X: -22}
		for i := 0; i < 2000; i++ {
			at, _ = m.MoveSampled(m.Slide(at, d.near(Vec3{}, 20), 0.5), d.near(at, 1), 0.5)
		}
		return fmt.Sprint(at, m.ZonesAt(at), m.LineOfSight(at, Vec3{}))
	}
	var group sync.WaitGroup
	ends := make([]string, 8)
	for i := range ends {
		group.Add(1)
		go func(end *string) {
			defer group.Done()
			*end = walk()
		}(&ends[i])
	}
	group.Wait()
	alone := walk()
	for _, end := range ends {
		if end != alone {
			t.Error(end, alone)
		}
	}
}
