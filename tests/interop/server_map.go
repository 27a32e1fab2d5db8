package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

type Vector3 struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	Z float64 `json:"z"`
}

type Obstacle struct {
	ID     int64  `json:"id"`
	Type   string `json:"type"`
	Bounds struct {
		Min Vector3 `json:"min"`
		Max Vector3 `json:"max"`
	} `json:"bounds"`
}

type Terrain struct {
	Width    int64     `json:"width"`
	Height   int64     `json:"height"`
	CellSize float64   `json:"cellSize"`
	Data     [][]int64 `json:"data"`
}

// Map is the server's full map type.
type Map struct {
	Name       string     `json:"name"`
	Version    string     `json:"version"`
	StartPoint Vector3    `json:"startPoint"`
	EndPoint   Vector3    `json:"endPoint"`
	Terrain    Terrain    `json:"terrain"`
	Obstacles  []Obstacle `json:"obstacles"`
}

// Load decodes a map as the server does. Strict decoding also refuses unknown keys.
func Load(text []byte, strict bool) (*Map, error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if strict {
		decoder.DisallowUnknownFields()
	}
	var level Map
	if err := decoder.Decode(&level); err != nil {
		return nil, err
	}
	if decoder.More() {
		return nil, errors.New("text follows the map")
	}
	if cells := level.Terrain.Width * level.Terrain.Height; cells > 10000 {
		return nil, fmt.Errorf("the terrain has %d cells", cells)
	}
	return &level, nil
}
