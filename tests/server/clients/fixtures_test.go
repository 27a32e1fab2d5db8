package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// A busy machine may hold any process up for seconds, which must not pass for a silent client.
var lenient = []string{"--idle-timeout", "120", "--join-timeout", "120", "--clock-lag", "60"}

func writeFile(t *testing.T, path string, text []byte) string {
	if err := os.WriteFile(path, text, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// penFile is a pen 16 m across with a block in it.
func penFile(t *testing.T) string {
	return writeFile(t, filepath.Join(t.TempDir(), "map.json"), MapText("1", append(Pen(8), Box{-5, 3, -3, 5})))
}

func startServer(t *testing.T, arguments ...string) *Server {
	t.Helper()
	server, err := StartServer(append(arguments, lenient...)...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { stopServer(t, server) })
	return server
}

func stopServer(t *testing.T, server *Server) {
	t.Helper()
	if err := server.Stop(); err != nil {
		t.Errorf("SIGTERM: %v: %s", err, &server.Complaints)
	}
}

// Clients stay open until the program ends. Otherwise a later one could get the port of one that a
// server still writes to, and kcp-go would listen to that server alone.
func dial(address, name string, how Dialling) *Client { return must(Dial(address, name, how)) }

func join(t *testing.T, address, name string, how Dialling) *Client {
	t.Helper()
	client := dial(address, name, how)
	if !client.Admitted() {
		t.Fatalf("%s could not join: %q", name, client.Known().Parting)
	}
	return client
}

func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	if !eventually(holds) {
		t.Fatalf("never happened: %s", what)
	}
}

func expect[T comparable](t *testing.T, what string, actual, expected T) {
	t.Helper()
	if actual != expected {
		t.Errorf("%s: %v, not %v", what, actual, expected)
	}
}

func expectParting(t *testing.T, client *Client, reason string) {
	t.Helper()
	eventually(func() bool { return client.Known().Parting != "" })
	expect(t, client.Name+"'s parting", client.Known().Parting, reason)
}

// walk makes honest moves, and waits until they are judged.
func walk(t *testing.T, client *Client, moves int) {
	t.Helper()
	gait := Wanderer(1, 5, 1)
	for i := 0; i < moves; i++ {
		time.Sleep(moveInterval)
		client.Move(func(k *Knowledge) Point { return gait(k, moveInterval.Seconds()) })
	}
	if !client.Settle() {
		t.Errorf("%s did not settle: %+v", client.Name, client.Known())
	}
}
