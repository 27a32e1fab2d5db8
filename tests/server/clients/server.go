package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Event is a line of the server's standard output.
type Event map[string]string

func (e Event) Number(key string) float64 { return must(strconv.ParseFloat(e[key], 64)) }

var pair = regexp.MustCompile(`(\w+)=("(?:[^"\\]|\\.)*"|\S+)`)

// Server is a running carom-server, on a loopback port that the system picks.
type Server struct {
	Address string
	// Complete once it has stopped.
	Complaints bytes.Buffer
	command    *exec.Cmd
	ended      chan struct{}
	mutex      sync.Mutex
	events     map[string][]Event
}

func StartServer(arguments ...string) (*Server, error) {
	s := &Server{ended: make(chan struct{}), events: map[string][]Event{}}
	s.command = exec.Command(os.Getenv("CAROM_SERVER"), append(arguments, "--listen", "127.0.0.1:0")...)
	s.command.Stderr = &s.Complaints
	lines := bufio.NewScanner(must(s.command.StdoutPipe()))
	if err := s.command.Start(); err != nil {
		return nil, err
	}
	go func() {
		defer close(s.ended)
		for lines.Scan() {
			event := Event{}
			for _, found := range pair.FindAllStringSubmatch(lines.Text(), -1) {
				event[found[1]] = found[2]
			}
			what := strings.Fields(lines.Text())[1]
			s.mutex.Lock()
			s.events[what] = append(s.events[what], event)
			s.mutex.Unlock()
		}
	}()
	if !eventually(func() bool { return len(s.Events("listening")) > 0 || s.hasEnded() }) || s.hasEnded() {
		return nil, fmt.Errorf("the server did not start: %v: %s", s.Stop(), &s.Complaints)
	}
	s.Address = s.Events("listening")[0]["address"]
	return s, nil
}

func (s *Server) hasEnded() bool {
	select {
	case <-s.ended:
		return true
	default:
		return false
	}
}

func (s *Server) Events(what string) []Event {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.events[what]
}

// Total sums a figure of the statistics.
func (s *Server) Total(key string) (total int) {
	for _, event := range s.Events("statistics") {
		total += int(event.Number(key))
	}
	return
}

// Stop sends SIGTERM, and gives an error unless the server exits with 0.
func (s *Server) Stop() error {
	if s.command.ProcessState != nil {
		return nil
	}
	s.command.Process.Signal(syscall.SIGTERM)
	if !eventually(s.hasEnded) {
		s.command.Process.Kill()
	}
	return s.command.Wait()
}

// Box is an obstacle: its least X and Z, then its greatest.
type Box [4]float64

// Pen gives four thin walls round a square about the origin.
func Pen(half float64) []Box {
	out := half + 0.2
	return []Box{{-out, -out, -half, out}, {half, -out, out, out}, {-out, -out, out, -half}, {-out, half, out, out}}
}

// MapText is a map in the Go server's own format. It starts at the origin.
func MapText(version string, boxes []Box) []byte {
	obstacles := make([]string, len(boxes))
	for i, box := range boxes {
		obstacles[i] = fmt.Sprintf(`{"id": %d, "bounds": {"min": {"x": %v, "z": %v}, "max": {"x": %v, "y": 2, "z": %v}}}`,
			i+1, box[0], box[1], box[2], box[3])
	}
	return []byte(fmt.Sprintf(`{"name": "Pen", "version": %q, "obstacles": [%s]}`, version, strings.Join(obstacles, ",\n")))
}
