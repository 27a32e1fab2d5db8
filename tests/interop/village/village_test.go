package main

import (
	"bufio"
	"fmt"
	"math"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

type player struct {
	t          *testing.T
	connection net.Conn
	answers    *bufio.Reader
	name       string
	x, z       float64
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func serveVillage(t *testing.T) net.Addr {
	export := filepath.Join(t.TempDir(), "village.json")
	check(t, exec.Command(os.Getenv("CAROM_CLI"), "export", "../../../maps/village.json", "-o", export, "--target", "extended").Run())
	s, err := newServer(export)
	check(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { listener.Close() })
	go s.serve(listener)
	return listener.Addr()
}

func join(t *testing.T, address net.Addr) *player {
	connection, err := net.Dial("tcp", address.String())
	check(t, err)
	t.Cleanup(func() { connection.Close() })
	check(t, connection.SetDeadline(time.Now().Add(time.Minute)))
	p := &player{t: t, connection: connection, answers: bufio.NewReader(connection)}
	_, err = fmt.Fscanln(p.answers, &p.name, &p.x, &p.z)
	check(t, err)
	return p
}

func (p *player) ask(words ...any) string {
	fmt.Fprintln(p.connection, words...)
	answer, err := p.answers.ReadString('\n')
	check(p.t, err)
	return strings.TrimSpace(answer)
}

func (p *player) move(x, z float64) {
	_, err := fmt.Sscan(p.ask("move", x, z), &p.x, &p.z)
	check(p.t, err)
}

func (p *player) walkTo(x, z float64) {
	p.t.Helper()
	for moves := 0; p.x != x || p.z != z; moves++ {
		if moves == 500 {
			p.t.Fatalf("%s is stuck at (%v, %v) on the way to (%v, %v)", p.name, p.x, p.z, x, z)
		}
		if left := math.Hypot(x-p.x, z-p.z); left > 0.24 {
			p.move(p.x+(x-p.x)*0.24/left, p.z+(z-p.z)*0.24/left)
		} else {
			p.move(x, z)
		}
	}
}

func TestPlayersSpawnSlideAlongTheFenceAndAreFoundInTheZone(t *testing.T) {
	address := serveVillage(t)
	var players []*player
	for _, spawn := range [][2]float64{{7, 36}, {21.5, 37}, {21.5, 5}, {6, 21}} {
		p := join(t, address)
		if players = append(players, p); p.x != spawn[0] || p.z != spawn[1] {
			t.Fatal(p.name, "spawns at", p.x, p.z)
		}
	}
	if found := players[0].ask("zones"); found != "" {
		t.Fatal("in the zone at the start:", found)
	}

	// The fence runs from (33, 3) to (45, 15). Pushing due east against it leads north-east.
	slider := players[2]
	slider.walkTo(21.5, 10)
	slider.walkTo(30, 10)
	slider.walkTo(32, 5)
	for i := 0; i < 80; i++ {
		slider.move(slider.x+0.24, slider.z)
		if slider.x-slider.z > 30-1.35 {
			t.Fatal("in or through the fence at", slider.x, slider.z)
		}
	}
	if slider.z < 12 || slider.x-slider.z < 30-1.6 {
		t.Fatal("did not slide along the fence, but ended at", slider.x, slider.z)
	}

	visitor := players[3]
	visitor.walkTo(21, 21)
	visitor.move(math.NaN(), math.Inf(1))
	if found := slider.ask("zones"); found != "p4:zone" || visitor.x != 21 {
		t.Fatal("in the zone:", found)
	}
	visitor.walkTo(16, 21)
	if found := slider.ask("zones"); found != "" {
		t.Fatal("still in the zone:", found)
	}
}
