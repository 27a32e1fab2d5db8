// Package carom loads a map that Carom exported, and judges where players can stand and move on it.
//
// Lengths are in metres, Y is up, and the ground is X and Z. A player is a cube that reaches its radius from
// its position in every direction. It may touch an obstacle but not overlap one, and the terrain stops only
// its centre. Stand, Move and MoveSampled answer as `carom-cli probe` does, to the bit.
//
// A loaded Map never changes, so any number of goroutines can use it at once. No move allocates.
// Positions may come straight from a client: NaN, infinity and anything beyond MaxCoordinate are Invalid.
package carom
