package main

import (
	"fmt"
	"math"
	"math/rand"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"sync"
	"syscall"
	"time"
)

// benchmarkMap is a pen 200 m across, with a pillar every 8 m.
func benchmarkMap() []byte {
	boxes := Pen(100)
	for x := -92.0; x < 100; x += 8 {
		for z := -92.0; z < 100; z += 8 {
			boxes = append(boxes, Box{x - 0.5, z - 0.5, x + 0.5, z + 0.5})
		}
	}
	return MapText("1", boxes)
}

// yieldCores lowers the priority of this process, which on Linux is one for each thread.
func yieldCores() {
	const niceness = 10
	syscall.Setpriority(syscall.PRIO_PROCESS, 0, niceness)
	threads, _ := os.ReadDir("/proc/self/task")
	for _, thread := range threads {
		syscall.Setpriority(syscall.PRIO_PROCESS, must(strconv.Atoi(thread.Name())), niceness)
	}
}

// benchmark has all the clients join at the start, and spread out from that throng.
func benchmark(count int, duration time.Duration, yields bool, flags []string) error {
	// The clients are the load, and should leave the server what they can.
	debug.SetGCPercent(400)
	folder := must(os.MkdirTemp("", "carom"))
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "map.json")
	if err := os.WriteFile(path, benchmarkMap(), 0o600); err != nil {
		return err
	}
	interval := duration / 3
	server, err := StartServer(append([]string{path, "--statistics-interval", fmt.Sprint(interval.Seconds())}, flags...)...)
	if err != nil {
		return err
	}
	defer server.Stop()
	if yields {
		yieldCores()
	}

	clients := make([]*Client, count)
	for i := range clients {
		clients[i] = must(Dial(server.Address, fmt.Sprint("bot", i), Dialling{}))
		defer clients[i].Close()
	}
	for _, client := range clients {
		if !client.Admitted() {
			return fmt.Errorf("%s could not join: %s", client.Name, client.Known().Parting)
		}
	}
	stop := make(chan struct{})
	var playing sync.WaitGroup
	for i, client := range clients {
		playing.Add(1)
		go func(seed int64, client *Client) {
			defer playing.Done()
			time.Sleep(time.Duration(rand.Int63n(int64(moveInterval))))
			place := client.Known().Position
			client.Play(Wanderer(seed, 5, math.Atan2(place.Z, place.X)), stop)
			client.Settle()
		}(int64(i), client)
	}
	time.Sleep(duration)
	close(stop)
	playing.Wait()

	var sent, settled, inView int
	for _, client := range clients {
		client.With(func(k *Knowledge) {
			sent += int(k.Sent)
			inView += len(k.Others)
			if k.Judged == k.Sent && k.Position == k.Confirmed {
				settled++
			}
		})
	}
	if err := server.Stop(); err != nil {
		return err
	}
	fmt.Printf("\nserver, %v on each line; the clients have a lower priority: %v\n", interval, yields)
	printStatistics(server)
	lost := sent - server.Total("moves")
	state := server.command.ProcessState
	fmt.Printf("\nClients: %d, at %.1f moves a second, with %d others in view at the end.\n", count,
		float64(sent)/float64(count)/duration.Seconds(), inView/count)
	fmt.Printf("Moves sent: %d. Lost: %d. Strikes: %d. Clients at the server's position: %d.\n", sent, lost,
		server.Total("strikes"), settled)
	var own syscall.Rusage
	syscall.Getrusage(syscall.RUSAGE_SELF, &own)
	fmt.Printf("CPU seconds: the server %.1f, the clients %.1f.\n", (state.UserTime() + state.SystemTime()).Seconds(),
		time.Duration(own.Utime.Nano()+own.Stime.Nano()).Seconds())
	if lost != 0 || settled != count {
		return fmt.Errorf("moves were lost")
	}
	return nil
}

func printStatistics(server *Server) {
	keys := []string{"players", "moves", "corrections", "ticks", "tick_median_ms", "tick_p99_ms", "tick_max_ms",
		"collision_us", "memory_mib", "received", "sent", "resent"}
	for _, key := range keys {
		fmt.Printf("%7s ", key)
	}
	for _, event := range server.Events("statistics") {
		fmt.Println()
		for _, key := range keys {
			fmt.Printf("%*s ", int(math.Max(7, float64(len(key)))), event[key])
		}
	}
	fmt.Println()
}
