package main

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"sync"
	"time"

	"github.com/xtaci/kcp-go"
)

// The types of message and the reasons, from docs/server-protocol.md.
const (
	sendJoin = 1 + iota
	sendAnswer
	sendClock
	sendMove
	sendHeartbeat
	sendLeave
)

const (
	gotChallenge = 101 + iota
	gotWelcome
	gotMap
	gotClock
	gotAccepted
	gotCorrection
	gotWarning
	gotSnapshot
	gotDelta
	gotGone
	gotHeartbeat
	gotLeave
)

const (
	byObstacle = 3
	byPlayer   = 4
	byMap      = 5
	bySpeed    = 8
	byWall     = 10
)

var little = binary.LittleEndian

type Point struct{ X, Z float64 }

func (p Point) toward(angle, distance float64) Point {
	return Point{p.X + distance*math.Cos(angle), p.Z + distance*math.Sin(angle)}
}

// Other is a player in view, in millimetres.
type Other struct {
	Name string
	X, Z int32
}

// Knowledge is all that a client knows.
type Knowledge struct {
	ID                                   uint32
	MapVersion                           string
	MapChecksum                          uint32
	SpeedLimit, MessageRate, IdleTimeout float64
	// Position runs ahead of the server; Confirmed is its last word.
	Position, Confirmed Point
	Sent, Judged, Epoch uint32
	// Counted by reason.
	Corrections, Warnings [11]int
	Strikes               uint32
	Others                map[uint32]*Other
	ClockReplies          int
	// Why the server ended the connection.
	Parting string

	// Microseconds to add to our clock.
	offset        int64
	bestRoundTrip int64
}

// Dialling says how a client connects. Its zero value is the stock setup.
type Dialling struct {
	Token string
	// Data and parity shards.
	Shards *[2]int
}

type Client struct {
	Name    string
	session *kcp.UDPSession
	mutex   sync.Mutex
	known   Knowledge
	// Held to make the client stop reading.
	Reading sync.Mutex
}

var started = time.Now()

func localTime() int64 { return time.Since(started).Microseconds() }

// Dial connects and asks to join.
func Dial(address, name string, how Dialling) (*Client, error) {
	shards := [2]int{10, 3}
	if how.Shards != nil {
		shards = *how.Shards
	}
	session, err := kcp.DialWithOptions(address, nil, shards[0], shards[1])
	if err != nil {
		return nil, err
	}
	session.SetNoDelay(1, 10, 2, 1)
	session.SetStreamMode(true)
	session.SetWindowSize(128, 128)
	session.SetMtu(1350)
	session.SetACKNoDelay(true)
	c := &Client{Name: name, session: session}
	c.known = Knowledge{Others: map[uint32]*Other{}, bestRoundTrip: math.MaxInt64}
	go c.read()
	fields := append(append([]byte{1, 0, byte(len(name))}, name...), byte(len(how.Token)))
	c.Send(sendJoin, append(fields, how.Token...))
	return c, nil
}

func (c *Client) Close() { c.session.Close() }

func (c *Client) Send(kind byte, fields []byte) {
	// A server that has gone never opens its window again.
	c.session.SetWriteDeadline(time.Now().Add(5 * time.Second))
	c.session.Write(append(append(little.AppendUint16(nil, uint16(1+len(fields))), kind), fields...))
}

func (c *Client) AskClock() { c.Send(sendClock, little.AppendUint64(nil, uint64(localTime()))) }

// Move goes to where `choose` says, at once, as a game predicts its own player.
func (c *Client) Move(choose func(*Knowledge) Point) {
	fields := make([]byte, 0, 32)
	c.With(func(k *Knowledge) {
		k.Position = choose(k)
		k.Sent++
		fields = little.AppendUint32(little.AppendUint32(fields, k.Sent), k.Epoch)
		fields = little.AppendUint64(fields, uint64(localTime()+k.offset))
		fields = little.AppendUint64(fields, math.Float64bits(k.Position.X))
		fields = little.AppendUint64(fields, math.Float64bits(k.Position.Z))
	})
	c.Send(sendMove, fields)
}

func (c *Client) With(use func(*Knowledge)) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	use(&c.known)
}

// Known gives a copy, without the others.
func (c *Client) Known() (known Knowledge) {
	c.With(func(k *Knowledge) { known = *k })
	known.Others = nil
	return
}

func (c *Client) read() {
	stream := bufio.NewReader(c.session)
	message := make([]byte, 2)
	for {
		c.Reading.Lock()
		c.Reading.Unlock()
		if _, err := io.ReadFull(stream, message[:2]); err != nil {
			return
		}
		size := int(little.Uint16(message))
		if size > cap(message) {
			message = make([]byte, size)
		}
		if _, err := io.ReadFull(stream, message[:size]); err != nil {
			return
		}
		if message[0] == gotChallenge {
			c.Send(sendAnswer, message[1:9])
		} else {
			rest := fields(message[1:size:size])
			c.With(func(k *Knowledge) { k.learn(message[0], &rest) })
		}
	}
}

type fields []byte

func (f *fields) take(count int) []byte {
	taken := (*f)[:count]
	*f = (*f)[count:]
	return taken
}

func (f *fields) u8() byte     { return f.take(1)[0] }
func (f *fields) u16() uint16  { return little.Uint16(f.take(2)) }
func (f *fields) u32() uint32  { return little.Uint32(f.take(4)) }
func (f *fields) i64() int64   { return int64(little.Uint64(f.take(8))) }
func (f *fields) f64() float64 { return math.Float64frombits(little.Uint64(f.take(8))) }
func (f *fields) text() string { return string(f.take(int(f.u8()))) }
func (f *fields) point() Point { return Point{f.f64(), f.f64()} }

func (k *Knowledge) learn(kind byte, f *fields) {
	switch kind {
	case gotWelcome:
		k.ID, k.offset, k.Position = f.u32(), f.i64()-localTime(), f.point()
		k.Confirmed = k.Position
		k.SpeedLimit, k.MessageRate, k.IdleTimeout = f.f64(), f.f64(), f.f64()
	case gotMap:
		_, _, _, k.MapVersion = f.f64(), f.f64(), f.text(), f.text()
		k.MapChecksum = f.u32()
	case gotClock:
		asked, told, now := f.i64(), f.i64(), localTime()
		if now-asked < k.bestRoundTrip {
			k.bestRoundTrip, k.offset = now-asked, told-now
		}
		k.ClockReplies++
	case gotAccepted:
		k.Judged, k.Confirmed = f.u32(), f.point()
	case gotCorrection:
		_, k.Epoch, k.Position = f.u32(), f.u32(), f.point()
		k.Confirmed = k.Position
		k.Corrections[f.u8()]++
		f.i64()
	case gotWarning:
		k.Warnings[f.u8()]++
		k.Strikes, _ = f.u32(), f.u32()
	case gotSnapshot, gotDelta, gotGone:
		f.i64()
		for count := f.u16(); count > 0; count-- {
			k.learnOfOther(kind, f)
		}
	case gotLeave:
		_, _, k.Parting = f.u8(), f.u16(), f.text()
	}
	if len(*f) > 0 {
		panic(fmt.Sprintf("message %d has %d bytes that the protocol's page does not list", kind, len(*f)))
	}
}

func (k *Knowledge) learnOfOther(kind byte, f *fields) {
	id := f.u32()
	switch kind {
	case gotSnapshot:
		k.Others[id] = &Other{X: int32(f.u32()), Z: int32(f.u32()), Name: f.text()}
	case gotDelta:
		other := k.Others[id]
		other.X += int32(int16(f.u16()))
		other.Z += int32(int16(f.u16()))
	case gotGone:
		delete(k.Others, id)
	}
}
