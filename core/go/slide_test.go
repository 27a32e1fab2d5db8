package carom

import (
	"math"
	"testing"
)

// staircase covers the line through the origin with boxes of one size, as an export covers a thin fence.
func staircase(run, rise float64) []Obstacle {
	var steps []Obstacle
	for i := -300.0; i < 300; i++ {
		steps = append(steps, wall(i*run, i*rise, (i+1)*run, (i+1)*rise))
	}
	return steps
}

func push(m *Map, at Vec3, stepX, stepZ float64, moves int) Vec3 {
	for i := 0; i < moves; i++ {
		at = m.Slide(at, Vec3{at.X + stepX, at.Y, at.Z + stepZ}, 0.5)
	}
	return at
}

func TestAFlatWallKeepsThePartOfTheMoveAlongIt(t *testing.T) {
	m := walls(t, wall(1, -9, 2, 9), wall(-9, 5, 2, 6))
	for to, wanted := range map[Vec3]Vec3{
		{0.3, 7, 0.7}: {0.3, 0, 0.7},
		{3, 0, 0}:     {0.5, 0, 0},
		{3, 0, -1.7}:  {0.5, 0, -1.7},
		{3, 0, 4.3}:   {0.5, 0, 4.3},
		{3, 0, 20}:    {0.5, 0, 4.5},
	} {
		if end := m.Slide(Vec3{}, to, 0.5); end != wanted {
			t.Error(to, end)
		}
	}
	if inside := (Vec3{X: 1}); m.Slide(inside, Vec3{}, 0.5) != inside {
		t.Error("a player in a wall moves")
	}
}

func TestSeamsDoNotCatchAPlayer(t *testing.T) {
	d := newDice(6)
	for _, noise := range []float64{0, 1e-15, 1e-9, 1e-7, 0.01} {
		var tiles []Obstacle
		for z := -3.0; z < 30; z++ {
			tiles = append(tiles, wall(1.1+d.between(-noise, noise), z, 2, z+1))
		}
		if end := push(walls(t, tiles...), Vec3{}, 0.1, 0.1, 200); math.Abs(end.Z-20) > 1e-4+30*noise || end.X > 0.6+noise+1e-9 {
			t.Error(noise, end)
		}
	}
}

func TestTerrainIsSlidAlongToo(t *testing.T) {
	m := parse(t, `{"terrain": {"width": 2, "height": 5, "cellSize": 1, "data": [[0,1],[0,1],[0,1],[0,1],[0,1]]}}`)
	if end := push(m, Vec3{}, 0.1, 0.1, 40); math.Abs(end.X-0.5)+math.Abs(end.Z-4) > 1e-9 {
		t.Error(end)
	}
}

func TestAStaircaseIsFollowedAsTheWallThatItCovers(t *testing.T) {
	for _, step := range []point{{0.14, 0.14}, {0.2, 0.11}, {0.1, 0.6}, {0.3, 0.3}} {
		m, slant := walls(t, staircase(step[0], step[1])...), math.Atan2(step[1], step[0])
		for degrees := 5.0; degrees < 180; degrees += 10 {
			for _, pace := range []float64{0.01, 0.1, 0.5, 10} {
				// From the left of the wall, and into it at that angle.
				angle := slant - degrees*math.Pi/180
				start, _ := m.Move(Vec3{X: -3 * math.Sin(slant), Z: 3 * math.Cos(slant)}, Vec3{}, 0.5)
				end := push(m, start, pace*math.Cos(angle), pace*math.Sin(angle), int(10/pace))
				gone := (end.X-start.X)*math.Cos(slant) + (end.Z-start.Z)*math.Sin(slant)
				// Up and along the steps is as much as √2 further than straight.
				if share := gone / (10 * math.Cos(degrees*math.Pi/180)); share < 0.65 || share > 1.35 {
					t.Errorf("steps %v, %v°, pace %v: %.2f of the way along a smooth wall", step, degrees, pace, share)
				}
			}
		}
	}
}

func TestADeepStepIsACorner(t *testing.T) {
	m := walls(t, wall(-9, -1, 9, -0.5), wall(2, -0.5, 9, 0))
	if end := push(m, Vec3{}, 0.1, -0.02, 50); end != (Vec3{X: 1.5}) {
		t.Error(end)
	}
}

func TestNobodySlidesOutOfAThinClutteredRoom(t *testing.T) {
	d := newDice(7)
	for room := 0; room < 30; room++ {
		obstacles := append(staircase(0.1, d.between(0.05, 0.3)), d.scatter(6, 5)...)
		m := walls(t, append(obstacles, wall(-6, 5, 6, 5.001), wall(-6, -5.001, 6, -5), wall(5, -6, 5.001, 6), wall(-5.001, -6, -5, 6))...)
		radius := []float64{0.001, 0.1, 0.5}[room%3]
		at := d.near(Vec3{}, 4)
		for !m.Stand(at, radius).Free() {
			at = d.near(Vec3{}, 4)
		}
		for i := 0; i < 1000; i++ {
			to := d.near(at, math.Pow(10, d.between(-2, 2)))
			end := m.Slide(at, to, radius)
			if !scanStand(m, end, radius).Free() || !end.isWithin(5) || math.Hypot(end.X-at.X, end.Z-at.Z) > math.Hypot(to.X-at.X, to.Z-at.Z)+1e-9 {
				t.Fatal(room, at, to, end)
			}
			at = end
		}
	}
}
