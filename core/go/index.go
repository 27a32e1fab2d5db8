package carom

import "math"

// A rect is an area of the ground, with its edges.
type rect struct{ minX, minZ, maxX, maxZ float64 }

// rectAround encloses two points, with a margin.
func rectAround(a, b point, margin float64) rect {
	r := rect{a[axisX], a[axisZ], b[axisX], b[axisZ]}
	if r.minX > r.maxX {
		r.minX, r.maxX = r.maxX, r.minX
	}
	if r.minZ > r.maxZ {
		r.minZ, r.maxZ = r.maxZ, r.minZ
	}
	return rect{r.minX - margin, r.minZ - margin, r.maxX + margin, r.maxZ + margin}
}

func (b Box) footprint() rect { return rectAround(b.Min.ground(), b.Max.ground(), 0) }

func (r *rect) meets(other *rect) bool {
	return r.minX <= other.maxX && other.minX <= r.maxX && r.minZ <= other.maxZ && other.minZ <= r.maxZ
}

// An index finds the rectangles that meet an area. It is a stack of hashed grids, whose cells grow from one to
// the next. Each rectangle is in the finest grid where it covers few cells, so neither a huge floor nor a stray
// box far away slows the search for the rest.
type index struct {
	areas []rect
	grids []grid
}

const (
	finestCell      = 2.0 // metres
	cellGrowth      = 4
	mostCellsOfItem = 16
)

type grid struct {
	cellsPerMetre float64
	items         []int32
	// The items in the cells that hash to slot s are entries[starts[s]:starts[s+1]].
	starts   []int32
	entries  []int32
	slotMask uint32
}

// A cellRange holds the cells from a first to a last column and row.
type cellRange struct{ firstX, firstZ, lastX, lastZ int32 }

func (c cellRange) count() int64 { return int64(c.lastX-c.firstX+1) * int64(c.lastZ-c.firstZ+1) }

// cellOf counts from far below 0, so that the conversion rounds down. All that lies further out than any player
// can go shares the outermost cells.
func cellOf(coordinate, cellsPerMetre float64) int32 {
	const furthest = 4 * MaxCoordinate
	return int32(clamp(coordinate, -furthest, furthest)*cellsPerMetre + furthest)
}

func (g *grid) cellsOf(r *rect) cellRange {
	scale := g.cellsPerMetre
	return cellRange{cellOf(r.minX, scale), cellOf(r.minZ, scale), cellOf(r.maxX, scale), cellOf(r.maxZ, scale)}
}

// slotOf gives neighbours in a row neighbouring slots, and scatters the rows by the golden ratio.
func (g *grid) slotOf(x, z int32) uint32 { return (uint32(x) + (uint32(z)*0x9E3779B1)>>8) & g.slotMask }

func newIndex(areas []rect) index {
	var grids []grid
	for item := range areas {
		for level := 0; ; level++ {
			if level == len(grids) {
				grids = append(grids, grid{cellsPerMetre: 1 / (finestCell * math.Pow(cellGrowth, float64(level)))})
			}
			if g := &grids[level]; g.cellsOf(&areas[item]).count() <= mostCellsOfItem {
				g.items = append(g.items, int32(item))
				break
			}
		}
	}
	built := index{areas: areas}
	for _, g := range grids {
		if len(g.items) > 0 {
			g.fill(areas)
			built.grids = append(built.grids, g)
		}
	}
	return built
}

// fill sorts the items into their slots by counting.
func (g *grid) fill(areas []rect) {
	total := 0
	for _, item := range g.items {
		total += int(g.cellsOf(&areas[item]).count())
	}
	for int(g.slotMask) < total {
		g.slotMask = 2*g.slotMask + 1
	}
	g.starts = make([]int32, g.slotMask+2)
	g.entries = make([]int32, total)
	forEntries := func(do func(slot uint32, item int32)) {
		for _, item := range g.items {
			cells := g.cellsOf(&areas[item])
			for z := cells.firstZ; z <= cells.lastZ; z++ {
				for x := cells.firstX; x <= cells.lastX; x++ {
					do(g.slotOf(x, z), item)
				}
			}
		}
	}
	forEntries(func(slot uint32, _ int32) { g.starts[slot]++ })
	for slot := 1; slot < len(g.starts); slot++ {
		g.starts[slot] += g.starts[slot-1]
	}
	forEntries(func(slot uint32, item int32) {
		g.starts[slot]--
		g.entries[g.starts[slot]] = item
	})
}

// visit calls found for each rectangle that meets the area, in any order and perhaps more than once.
func (in *index) visit(area rect, found func(item int)) {
	scan := func(items []int32) {
		for _, item := range items {
			if in.areas[item].meets(&area) {
				found(int(item))
			}
		}
	}
	for i := range in.grids {
		g := &in.grids[i]
		cells := g.cellsOf(&area)
		if cells.count() >= int64(len(g.items)) {
			scan(g.items)
			continue
		}
		for z := cells.firstZ; z <= cells.lastZ; z++ {
			for x := cells.firstX; x <= cells.lastX; x++ {
				slot := g.slotOf(x, z)
				scan(g.entries[g.starts[slot]:g.starts[slot+1]])
			}
		}
	}
}

// visitAlong visits all that lies within reach of a line. It goes in stages, because the area around a long
// diagonal holds most of a map, and ends once it is past *until, which is a share of the line.
func (in *index) visitAlong(from, to point, reach float64, until *float64, found func(item int)) {
	const (
		stageLength = 8    // metres
		rounding    = 1e-6 // metres
		mostStages  = 256
	)
	stages := 1.0
	if way := math.Abs(to[axisX]-from[axisX]) + math.Abs(to[axisZ]-from[axisZ]); way > stageLength {
		stages = math.Min(math.Ceil(way/stageLength), mostStages)
	}
	start := from
	for stage := 0.0; stage < stages && stage <= *until*stages; stage++ {
		end := from.along(to, (stage+1)/stages)
		in.visit(rectAround(start, end, reach+rounding), found)
		start = end
	}
}

// clamp keeps the sign of a zero, as std::clamp does in Carom.
func clamp(value, low, high float64) float64 {
	if value < low {
		return low
	}
	if value > high {
		return high
	}
	return value
}
