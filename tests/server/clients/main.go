// Real kcp-go clients for carom-server, written from docs/server-protocol.md and sharing no code with it.
// `./dev bots` sends some to a running server, and `./dev bench server` runs the benchmark.
package main

import (
	"flag"
	"fmt"
	"os"
	"sync"
	"time"
)

func sendBots(address, token string, count int, cheats bool, duration time.Duration) error {
	names, gaits := []string{}, []Gait{}
	for i := 1; i <= count; i++ {
		names, gaits = append(names, fmt.Sprint("bot", i)), append(gaits, Wanderer(int64(i), 5, float64(i)))
	}
	if cheats {
		names, gaits = append(names, "speeder", "wall-walker"), append(gaits, Speeder(), WallWalker())
	}
	stop := make(chan struct{})
	var playing sync.WaitGroup
	for i, name := range names {
		client, err := Dial(address, name, Dialling{Token: token})
		if err != nil {
			return err
		}
		if !client.Admitted() && client.Known().Parting == "" {
			return fmt.Errorf("no server answers at %s", address)
		}
		playing.Add(1)
		go func(gait Gait) {
			defer playing.Done()
			client.Play(gait, stop)
			client.Send(sendLeave, nil)
			eventually(func() bool { return client.Known().Parting != "" })
			k := client.Known()
			fmt.Printf("%s: moves %d, corrections %d, strikes %d, %s\n", client.Name, k.Sent, k.Epoch, k.Strikes, k.Parting)
		}(gaits[i])
	}
	time.AfterFunc(duration, func() { close(stop) })
	playing.Wait()
	return nil
}

func main() {
	address := flag.String("address", "127.0.0.1:8888", "the server")
	token := flag.String("token", "", "the server's join token")
	count := flag.Int("count", 12, "how many honest bots")
	cheats := flag.Bool("cheats", false, "add a speeder and a wall-walker")
	duration := flag.Duration("for", 30*time.Second, "how long they play")
	isBenchmark := flag.Bool("benchmark", false, "start $CAROM_SERVER, with any flags after --, and time it")
	yields := flag.Bool("yield", false, "in the benchmark, give the clients a lower priority than the server")
	flag.Parse()
	var err error
	if *isBenchmark {
		err = benchmark(*count, *duration, *yields, flag.Args())
	} else {
		err = sendBots(*address, *token, *count, *cheats, *duration)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
