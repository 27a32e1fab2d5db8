package carom

import "sort"

// A zoneBox is one box of the zone at a place in Map.Zones.
type zoneBox struct {
	Box
	zone int
}

func (m *Map) indexZones() {
	var areas []rect
	for zone := range m.Zones {
		for _, box := range m.Zones[zone].Boxes {
			m.zoneBoxes = append(m.zoneBoxes, zoneBox{box, zone})
			areas = append(areas, box.footprint())
		}
	}
	m.zoneIndex = newIndex(areas)
}

func (b *Box) contains(at Vec3) bool {
	return b.Min.X <= at.X && at.X <= b.Max.X && b.Min.Y <= at.Y && at.Y <= b.Max.Y && b.Min.Z <= at.Z && at.Z <= b.Max.Z
}

// ZonesAt returns the zones that hold a point, in the order of the file. Heights count, and a point on a zone's
// surface is in it. It allocates only if it finds a zone.
func (m *Map) ZonesAt(at Vec3) []*Zone {
	if !isValid(at, 0) {
		return nil
	}
	var found []int
	m.zoneIndex.visit(rect{at.X, at.Z, at.X, at.Z}, func(item int) {
		if box := &m.zoneBoxes[item]; box.contains(at) {
			found = append(found, box.zone)
		}
	})
	if len(found) > 1 {
		sort.Ints(found)
	}
	var zones []*Zone
	for i, zone := range found {
		if i == 0 || zone != found[i-1] {
			zones = append(zones, &m.Zones[zone])
		}
	}
	return zones
}
