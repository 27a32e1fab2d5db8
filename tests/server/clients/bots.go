package main

import (
	"math"
	"math/rand"
	"time"
)

const moveInterval = 50 * time.Millisecond

// patience bounds every wait. It is long because the machine may be busy.
const patience = 60 * time.Second

// A Gait chooses the next target, given the seconds since the last.
type Gait func(k *Knowledge, seconds float64) Point

// Wanderer is honest. It knows nothing of the map, and turns when it is corrected.
func Wanderer(seed int64, speed, angle float64) Gait {
	random := rand.New(rand.NewSource(seed))
	var epoch uint32
	return func(k *Knowledge, seconds float64) Point {
		if k.Epoch != epoch {
			epoch, angle = k.Epoch, random.Float64()*2*math.Pi
		}
		angle += (random.Float64() - 0.5) * 0.2
		// Like a game, it does not make up for a very long frame.
		return k.Position.toward(angle, speed*math.Min(seconds, 0.1))
	}
}

// Speeder runs round a small square at 15 m/s.
func Speeder() Gait {
	return func(k *Knowledge, seconds float64) Point {
		return k.Position.toward(float64(k.Sent)*math.Pi/2, 15*seconds)
	}
}

// WallWalker keeps to the speed limit, walks up to a wall, and tries to step through it.
func WallWalker() Gait {
	var angle float64
	var seen [11]int
	var warnings, unpunished int
	return func(k *Knowledge, _ float64) Point {
		before := seen
		seen = k.Corrections
		if k.Warnings[byWall] > warnings {
			warnings, unpunished = k.Warnings[byWall], 0
		}
		// Near a corner there is a way round, so a step through is no cheat. It then looks for another wall.
		if seen[byPlayer] > before[byPlayer] || unpunished == 4 {
			angle, unpunished = angle+math.Pi/2, 0
		} else if seen != before {
			unpunished++
			return k.Position.toward(angle, 2.5)
		}
		return k.Position.toward(angle, 0.3)
	}
}

// Play moves until `stop` closes or the server ends the connection.
func (c *Client) Play(gait Gait, stop <-chan struct{}) {
	ticker := time.NewTicker(moveInterval)
	defer ticker.Stop()
	for last := time.Now(); c.Known().Parting == ""; {
		select {
		case <-stop:
			return
		case <-ticker.C:
			now := time.Now()
			c.Move(func(k *Knowledge) Point { return gait(k, now.Sub(last).Seconds()) })
			last = now
		}
	}
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

// Admitted waits for the server's answer to the join.
func (c *Client) Admitted() bool {
	eventually(func() bool { k := c.Known(); return k.ID != 0 || k.Parting != "" })
	return c.Known().ID != 0
}

// Settle stands still until the server has accepted that, and so has judged every earlier move.
func (c *Client) Settle() bool {
	epoch := uint32(math.MaxUint32)
	return eventually(func() bool {
		if c.Known().Epoch != epoch {
			c.Move(func(k *Knowledge) Point { epoch = k.Epoch; return k.Position })
		}
		k := c.Known()
		return k.Judged == k.Sent || k.Parting != ""
	}) && c.Known().Parting == ""
}
