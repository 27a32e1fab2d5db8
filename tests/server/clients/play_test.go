package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// lastLoggedPlaces gives where the log of moves leaves each player.
func lastLoggedPlaces(t *testing.T, path string) map[string]Point {
	places := map[string]Point{}
	for lines := json.NewDecoder(bytes.NewReader(must(os.ReadFile(path)))); lines.More(); {
		var move struct {
			Time   time.Time
			Player string
			Ended  Point
		}
		if err := lines.Decode(&move); err != nil {
			t.Fatal(err)
		}
		places[move.Player] = move.Ended
	}
	return places
}

func seesExactly(viewer *Client, everyone []*Client) bool {
	wanted := map[uint32]Other{}
	for _, client := range everyone {
		if k := client.Known(); client != viewer {
			millimetres := func(metres float64) int32 { return int32(math.Floor(metres*1000 + 0.5)) }
			wanted[k.ID] = Other{client.Name, millimetres(k.Confirmed.X), millimetres(k.Confirmed.Z)}
		}
	}
	agrees := true
	viewer.With(func(k *Knowledge) {
		agrees = len(k.Others) == len(wanted)
		for id, other := range k.Others {
			agrees = agrees && wanted[id] == *other
		}
	})
	return agrees
}

// playHonestly has the bots wander while `meanwhile` runs, and then holds them to the server's positions.
func playHonestly(t *testing.T, server *Server, mapPath, logPath string, bots []*Client, meanwhile func()) {
	stop := make(chan struct{})
	var playing sync.WaitGroup
	for i, bot := range bots {
		playing.Add(1)
		go func(seed int, bot *Client) {
			defer playing.Done()
			bot.AskClock()
			// At the speed limit itself.
			bot.Play(Wanderer(int64(seed), 10, float64(seed)), stop)
			if !bot.Settle() {
				t.Errorf("%s did not settle: %+v", bot.Name, bot.Known())
			}
		}(i, bot)
	}
	func() {
		defer playing.Wait()
		defer close(stop)
		meanwhile()
		await(t, "every bot makes 60 moves, and bumps into something", func() bool {
			for _, bot := range bots {
				if k := bot.Known(); k.Sent < 60 || k.Epoch == 0 {
					return false
				}
			}
			return true
		})
	}()
	for _, bot := range bots {
		await(t, bot.Name+" sees the others where they are", func() bool { return seesExactly(bot, bots) })
	}
	stopServer(t, server)

	logged := lastLoggedPlaces(t, logPath)
	for _, bot := range bots {
		k := bot.Known()
		expect(t, bot.Name+"'s strikes", k.Strikes, 0)
		expect(t, bot.Name+"'s warnings", k.Warnings, [11]int{})
		expect(t, bot.Name+"'s clock replies", k.ClockReplies, 1)
		expect(t, bot.Name+"'s position", k.Confirmed, logged[fmt.Sprint(bot.Name, "#", k.ID)])
		if math.Hypot(k.Position.X-k.Confirmed.X, k.Position.Z-k.Confirmed.Z) > 1e-9 {
			t.Errorf("%s is at %v, and the server has it at %v", bot.Name, k.Position, k.Confirmed)
		}
	}
	audit, err := exec.Command(os.Getenv("CAROM_CLI"), "moves", mapPath, logPath).CombinedOutput()
	if err != nil || !bytes.Contains(audit, []byte("Differing: 0.")) {
		t.Errorf("carom-cli moves: %v: %s", err, audit)
	}
	t.Logf("%s", audit)
}

// joinBots joins them all at once. `route` gives the address for each.
func joinBots(t *testing.T, names []string, route func() string) (bots []*Client) {
	for _, name := range names {
		bots = append(bots, dial(route(), name, Dialling{}))
	}
	for _, bot := range bots {
		if !bot.Admitted() {
			t.Fatalf("%s could not join", bot.Name)
		}
	}
	return
}

var honestNames = []string{"ann", "bo", "cy", "dee", "Émile", "小明"}

func TestHonestBotsEndWhereTheServerHasThemAndCheatsAreBanned(t *testing.T) {
	for _, setup := range []string{"swept direct", "swept lossy", "reference lossy"} {
		rules, link, _ := strings.Cut(setup, " ")
		t.Run(setup, func(t *testing.T) {
			t.Parallel()
			mapPath, logPath := penFile(t), filepath.Join(t.TempDir(), "moves.log")
			server := startServer(t, mapPath, "--rules", rules, "--log-moves", logPath, "--strike-fade", "100")
			var relays []*Relay
			route := func() string {
				if link == "direct" {
					return server.Address
				}
				relays = append(relays, startRelay(t, server.Address, int64(len(relays)+1)))
				return relays[len(relays)-1].Address
			}
			bots := joinBots(t, honestNames, route)
			cheats := joinBots(t, []string{"speeder", "wall-walker"}, route)
			speeder, wallWalker := cheats[0], cheats[1]
			playHonestly(t, server, mapPath, logPath, bots, func() {
				go speeder.Play(Speeder(), nil)
				go wallWalker.Play(WallWalker(), nil)
				if link == "lossy" {
					relays[0].Cut.Store(true)
					time.Sleep(1500 * time.Millisecond)
					relays[0].Cut.Store(false)
				}
				expectParting(t, speeder, "banned")
				expectParting(t, wallWalker, "banned")
				expectParting(t, dial(server.Address, "speeder", Dialling{}), "banned")
			})
			if k := speeder.Known(); k.Corrections[bySpeed] == 0 || k.Strikes != 6 {
				t.Errorf("the speeder: %+v", k)
			}
			if k := wallWalker.Known(); k.Warnings[byWall] < 6 || math.Max(math.Abs(k.Confirmed.X), math.Abs(k.Confirmed.Z)) > 7.5001 {
				t.Errorf("the wall-walker: %+v", k)
			}
			if link == "lossy" && server.Total("rebuilt") == 0 {
				t.Error("no datagram was rebuilt from kcp-go's parity")
			}
		})
	}
}

func TestBotsPlayASampleAndNoMoveIsLost(t *testing.T) {
	t.Parallel()
	mapPath, logPath := "../../../maps/courtyard.json", filepath.Join(t.TempDir(), "moves.log")
	server := startServer(t, mapPath, "--log-moves", logPath, "--view-distance", "100")
	seed := int64(100)
	bots := joinBots(t, honestNames, func() string { seed++; return startRelay(t, server.Address, seed).Address })
	playHonestly(t, server, mapPath, logPath, bots, func() {})
	sent := 0
	for _, bot := range bots {
		sent += int(bot.Known().Sent)
	}
	expect(t, "moves judged", server.Total("moves"), sent)
}

func TestClientsWithOtherShardCountsPlayToo(t *testing.T) {
	t.Parallel()
	server := startServer(t, penFile(t))
	for _, shards := range [][2]int{{0, 0}, {5, 2}, {20, 3}} {
		shards := shards
		walk(t, join(t, server.Address, fmt.Sprint(shards), Dialling{Shards: &shards}), 25)
	}
}

func TestTheClientInTheManualRuns(t *testing.T) {
	t.Parallel()
	_, rest, _ := strings.Cut(string(must(os.ReadFile("../../../docs/server-protocol.md"))), "```go\n")
	source, _, _ := strings.Cut(rest, "```")
	// Go finds the import that ends in /v5 for a module inside GOPATH.
	root := t.TempDir()
	folder := filepath.Join(root, "src", "client")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(folder, "go.mod"), []byte("module client\n"))
	writeFile(t, filepath.Join(folder, "main.go"), []byte(source))
	build := exec.Command("go", "build", "-o", "client")
	build.Dir = folder
	build.Env = append(build.Environ(), "GOPATH="+root+string(os.PathListSeparator)+os.Getenv("GOPATH"))
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}

	server := startServer(t, penFile(t))
	output, err := exec.Command(filepath.Join(folder, "client"), server.Address).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	// It walks east from the origin into the wall at 8.
	for _, line := range []string{"joined as 1 at 0 0\n", "MessageRate:250 IdleTimeout:120}", "put back to 7.5 0, reason 3\n", "ended: left\n"} {
		if !strings.Contains(string(output), line) {
			t.Errorf("%q is missing from:\n%s", line, output)
		}
	}
	stopServer(t, server)
	expect(t, "strikes", server.Total("strikes"), 0)
}
