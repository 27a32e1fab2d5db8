package main

import (
	"math/rand"
	"net"
	"sync/atomic"
	"testing"
	"time"
)

// Relay carries one client's datagrams. Each way it loses a fifth, doubles a tenth, and holds each back
// for up to 40 ms, which reorders them.
type Relay struct {
	Address string
	// While set, it loses everything.
	Cut atomic.Bool
}

func startRelay(t *testing.T, server string, seed int64) *Relay {
	front := must(net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	back := must(net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	t.Cleanup(func() { front.Close(); back.Close() })
	relay := &Relay{Address: front.LocalAddr().String()}
	var clientAddress, serverAddress atomic.Pointer[net.UDPAddr]
	serverAddress.Store(must(net.ResolveUDPAddr("udp", server)))

	carry := func(in, out *net.UDPConn, source, target *atomic.Pointer[net.UDPAddr], random *rand.Rand) {
		for {
			datagram := make([]byte, 1500)
			size, sender, err := in.ReadFromUDP(datagram)
			if err != nil {
				return
			}
			// Another test's server may still be writing to a client that had this port. A client is known
			// by its first datagram, which is FEC data number 0.
			if size > 6 && string(datagram[:6]) == "\x00\x00\x00\x00\xf1\x00" {
				source.CompareAndSwap(nil, sender)
			}
			if known := source.Load(); known == nil || known.Port != sender.Port {
				continue
			}
			copies := 1
			if chance := random.Float64(); chance < 0.2 || relay.Cut.Load() || target.Load() == nil {
				copies = 0
			} else if chance < 0.3 {
				copies = 2
			}
			for ; copies > 0; copies-- {
				delay := time.Duration(random.Intn(40)) * time.Millisecond
				time.AfterFunc(delay, func() { out.WriteToUDP(datagram[:size], target.Load()) })
			}
		}
	}
	go carry(front, back, &clientAddress, &serverAddress, rand.New(rand.NewSource(seed)))
	go carry(back, front, &serverAddress, &clientAddress, rand.New(rand.NewSource(-seed)))
	return relay
}
