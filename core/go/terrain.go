package carom

import (
	"fmt"
	"math"
)

// A terrain is a grid whose cell i is centred on i × cellSize.
type terrain struct {
	width, height      float64
	cellSize, halfCell float64
	// Row by row.
	blocked []bool
}

func newTerrain(file terrainJSON) (terrain, error) {
	t := terrain{width: float64(file.Width), height: float64(file.Height), cellSize: file.CellSize, halfCell: file.CellSize / 2}
	if file.Width <= 0 || file.Height <= 0 {
		return t, nil
	}
	if int64(len(file.Data)) < file.Height {
		return t, fmt.Errorf("%w: the terrain's height is %d, but the number of rows in its data is %d",
			ErrTerrainShape, file.Height, len(file.Data))
	}
	for row, cells := range file.Data[:file.Height] {
		if int64(len(cells)) < file.Width {
			return t, fmt.Errorf("%w: the terrain's width is %d, but the length of row %d is %d",
				ErrTerrainShape, file.Width, row, len(cells))
		}
		for _, cell := range cells[:file.Width] {
			t.blocked = append(t.blocked, cell == 1)
		}
	}
	return t, nil
}

func (t *terrain) isAbsent() bool { return t.width == 0 || t.height == 0 }

// inCells is truncated towards zero to give a column or a row, so index 0 is twice as wide as the others.
func (t *terrain) inCells(coordinate float64) float64 { return (coordinate + t.halfCell) / t.cellSize }

// cellAt returns the column and the row, which may be off the grid.
func (t *terrain) cellAt(p point) point {
	return point{math.Trunc(t.inCells(p[axisX])), math.Trunc(t.inCells(p[axisZ]))}
}

func (t *terrain) kindOf(column, row float64) Kind {
	// A cell size of 0 can give NaN, which is outside too.
	if !(column >= 0 && column < t.width && row >= 0 && row < t.height) {
		return Outside
	}
	if t.blocked[int(row)*int(t.width)+int(column)] {
		return InTerrain
	}
	return Free
}

func (t *terrain) kindAt(p point) Kind {
	if t.isAbsent() {
		return Free
	}
	cell := t.cellAt(p)
	return t.kindOf(cell[axisX], cell[axisZ])
}

// An indexWalk steps through the columns, or the rows, that a move passes. It counts in cells.
type indexWalk struct{ from, to, index float64 }

func (t *terrain) walk(from, to float64) indexWalk {
	return indexWalk{t.inCells(from), t.inCells(to), math.Trunc(t.inCells(from))}
}

func (w *indexWalk) rises() bool { return w.to > w.from }

func (w *indexWalk) next() float64 {
	if w.rises() {
		return w.index + 1
	}
	return w.index - 1
}

func (w *indexWalk) nextTime() float64 {
	if w.index == math.Trunc(w.to) {
		return never
	}
	edge := w.index
	if w.rises() || w.index == 0 {
		edge = w.next()
	}
	return (edge - w.from) / (w.to - w.from)
}

// sweep returns the first barrier on the way from a free place, and the last free cell.
func (t *terrain) sweep(from, to point) (barrier, point) {
	if t.isAbsent() {
		return barrier{time: never}, point{}
	}
	column, row := t.walk(from[axisX], to[axisX]), t.walk(from[axisZ], to[axisZ])
	for {
		reached := point{column.index, row.index}
		columnTime, rowTime := column.nextTime(), row.nextTime()
		met := barrier{time: columnTime, axis: axisX}
		if rowTime < columnTime {
			met.time = rowTime
		}
		atCorner := columnTime == rowTime
		switch {
		case met.time == never:
			return met, reached
		case atCorner && column.rises() == row.rises():
			// There is no way between two blocked cells that share a corner.
			beside := t.kindOf(column.next(), row.index)
			if beside != Free && t.kindOf(column.index, row.next()) != Free {
				met.verdict.Kind = beside
				if t.kindOf(column.next(), row.next()) == Outside {
					met.verdict.Kind = Outside
				}
				return met, reached
			}
			column.index, row.index = column.next(), row.next()
		case columnTime < rowTime, atCorner && column.rises():
			// An edge belongs to the higher index, so at a corner the rising one changes first.
			column.index = column.next()
		default:
			row.index, met.axis = row.next(), axisZ
		}
		if met.verdict.Kind = t.kindOf(column.index, row.index); met.verdict.Kind != Free {
			return met, reached
		}
	}
}
