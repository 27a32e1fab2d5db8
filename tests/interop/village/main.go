// A small game server that needs nothing but Carom's Go package. `go run . EXPORT` serves an extended export on
// loopback. Each TCP connection is a player, who is told "NAME X Z" on joining and can then send these lines:
//
//	move X Z   slides towards that place, and is answered with the X and Z where the player ends
//	zones      is answered with who is in a zone, as in "p1:lava p3:lava"
package main

import (
	"bufio"
	"errors"
	"fmt"
	"log"
	"net"
	"os"
	"sort"
	"strings"
	"sync"

	"carom"
)

const radius = 0.5

type server struct {
	level  *carom.Map
	spawns []carom.Vec3

	mutex   sync.Mutex
	players map[string]carom.Vec3
}

func newServer(path string) (*server, error) {
	level, err := carom.Load(path)
	if err != nil {
		return nil, err
	}
	s := &server{level: level, players: map[string]carom.Vec3{}}
	for _, marker := range level.Markers {
		if marker.Type == "spawn" && level.Stand(marker.Position, radius).Free() {
			s.spawns = append(s.spawns, marker.Position)
		}
	}
	if len(s.spawns) == 0 {
		return nil, errors.New("the map has no free spawn marker")
	}
	return s, nil
}

// serve returns when the listener is closed.
func (s *server) serve(listener net.Listener) error {
	for joined := 0; ; joined++ {
		connection, err := listener.Accept()
		if err != nil {
			return err
		}
		go s.play(connection, fmt.Sprint("p", joined+1), s.spawns[joined%len(s.spawns)])
	}
}

func (s *server) play(connection net.Conn, name string, at carom.Vec3) {
	defer connection.Close()
	defer s.remove(name)
	s.place(name, at)
	fmt.Fprintln(connection, name, at.X, at.Z)
	for lines := bufio.NewScanner(connection); lines.Scan(); {
		to := at
		if lines.Text() == "zones" {
			fmt.Fprintln(connection, s.whoIsInZones())
		} else if _, err := fmt.Sscanf(lines.Text(), "move %g %g", &to.X, &to.Z); err == nil {
			// The map needs no lock.
			at = s.level.Slide(at, to, radius)
			s.place(name, at)
			fmt.Fprintln(connection, at.X, at.Z)
		} else {
			return
		}
	}
}

func (s *server) place(name string, at carom.Vec3) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.players[name] = at
}

func (s *server) remove(name string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.players, name)
}

func (s *server) whoIsInZones() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var found []string
	for name, at := range s.players {
		for _, zone := range s.level.ZonesAt(at) {
			found = append(found, name+":"+zone.Type)
		}
	}
	sort.Strings(found)
	return strings.Join(found, " ")
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("Give the path of an extended export.")
	}
	s, err := newServer(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Listening on", listener.Addr())
	log.Fatal(s.serve(listener))
}
