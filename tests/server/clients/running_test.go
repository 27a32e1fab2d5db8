package main

import (
	"bufio"
	"context"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestAChangedMapIsReloadedAndABrokenOneIsNot(t *testing.T) {
	t.Parallel()
	path := penFile(t)
	server := startServer(t, path)
	ann := join(t, server.Address, "ann", Dialling{})

	for i, broken := range []string{`{"name": `, `{"terrain": {"width": 2, "height": 2, "cellSize": 1}}`, ""} {
		if writeFile(t, path, []byte(broken)); broken == "" {
			os.Remove(path)
		}
		await(t, "the broken map is refused", func() bool { return len(server.Events("kept")) > i })
	}
	ann.Move(func(*Knowledge) Point { return Point{0.25, 0} })
	ann.Settle()
	expect(t, "the map in force", ann.Known().MapVersion, "1")

	// As an editor saves it, and with a block where ann stands.
	if err := os.Rename(writeFile(t, path+".new", MapText("2", append(Pen(8), Box{-1, -1, 1, 1}))), path); err != nil {
		t.Fatal(err)
	}
	await(t, "ann is moved out of the block", func() bool { return ann.Known().Corrections[byMap] == 1 })
	expect(t, "the map in force", ann.Known().MapVersion, "2")
	expect(t, "ann's place", ann.Known().Position, Point{1.5, 0})
	ann.Move(func(*Knowledge) Point { return Point{1.25, 0} })
	await(t, "the new block stops her", func() bool { return ann.Known().Corrections[byObstacle] == 1 })

	stopServer(t, server)
	for _, cause := range []string{"map.json: line 1", "stays in force"} {
		if !strings.Contains(server.Complaints.String(), cause) {
			t.Errorf("%q is missing from:\n%s", cause, &server.Complaints)
		}
	}
}

func TestAMapOfTheSameSizeAndTimeIsReloadedWithItsChecksum(t *testing.T) {
	t.Parallel()
	first, second := MapText("1", Pen(8)), MapText("1", Pen(9))
	expect(t, "the sizes", len(first), len(second))
	path := filepath.Join(t.TempDir(), "map.json")
	install := func(text []byte) {
		then := time.Unix(1e9, 0)
		expect(t, "dating", os.Chtimes(writeFile(t, path+".new", text), then, then) == nil, true)
		expect(t, "renaming", os.Rename(path+".new", path) == nil, true)
	}
	install(first)
	server := startServer(t, path)
	ann := join(t, server.Address, "ann", Dialling{})
	await(t, "the first checksum", func() bool { return ann.Known().MapChecksum == crc32.ChecksumIEEE(first) })
	install(second)
	await(t, "the second checksum", func() bool { return ann.Known().MapChecksum == crc32.ChecksumIEEE(second) })
	walk(t, ann, 15)
	stopServer(t, server)
	expect(t, "reloads", len(server.Events("reloaded")), 1)
}

func TestWelcomeGivesTheLimitsAndAccelerationFollowsSpeed(t *testing.T) {
	t.Parallel()
	for strikes, flags := range [][]string{{}, {"--max-acceleration", "50"}} {
		server := startServer(t, append(flags, penFile(t), "--max-speed", "20")...)
		expect(t, "the token", server.Events("listening")[0]["token"], "none")
		ann := join(t, server.Address, "ann", Dialling{})
		k := ann.Known()
		expect(t, "the limits", [3]float64{k.SpeedLimit, k.MessageRate, k.IdleTimeout}, [3]float64{20, 250, 120})
		// She stands, and then runs at 15 m/s. The times are made up, so a busy machine changes nothing.
		began := localTime() + k.offset
		for i, x := range []float64{0, 0, 3} {
			move := little.AppendUint64(make([]byte, 8), uint64(began+[]int64{0, 50_000, 250_000}[i]))
			ann.Send(sendMove, little.AppendUint64(little.AppendUint64(move, math.Float64bits(x)), 0))
		}
		ann.Send(sendLeave, nil)
		expectParting(t, ann, "left")
		expect(t, fmt.Sprint("strikes with ", flags), int(ann.Known().Strikes), strikes)
	}
}

func TestAnUnreadOutputHoldsUpNeitherTheMoveLogNorSigterm(t *testing.T) {
	t.Parallel()
	output, input, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer input.Close()
	defer output.Close()
	limited, cancel := context.WithTimeout(context.Background(), 2*patience)
	defer cancel()
	path := filepath.Join(t.TempDir(), "moves.log")
	command := exec.CommandContext(limited, os.Getenv("CAROM_SERVER"),
		append([]string{penFile(t), "--listen=127.0.0.1:0", "--statistics-interval=0.1", "--log-moves", path}, lenient...)...)
	command.Stdout = input
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	address := pair.FindStringSubmatch(must(bufio.NewReader(output).ReadString('\n')))[2]
	go input.Write(make([]byte, 4<<20))
	time.Sleep(500 * time.Millisecond)
	walk(t, join(t, address, "ann", Dialling{}), 5)
	await(t, "her moves are logged", func() bool { return strings.Count(string(must(os.ReadFile(path))), "ann#1") == 7 })
	command.Process.Signal(syscall.SIGTERM)
	if err := command.Wait(); err != nil {
		t.Errorf("SIGTERM: %v", err)
	}
}

func TestAnEmptyTokenVariableIsRefused(t *testing.T) {
	t.Setenv("CAROM_TOKEN", "")
	output, exit := runToItsEnd(penFile(t), "--listen=127.0.0.1:0")
	expect(t, "the exit", exit, 2)
	expect(t, "the cause is named", strings.Contains(output, "CAROM_TOKEN"), true)
}

func TestStatisticsAreLoggedAndSigtermSaysGoodbye(t *testing.T) {
	t.Parallel()
	server := startServer(t, penFile(t), "--statistics-interval", "0.2")
	ann := join(t, server.Address, `a "b" c=d`, Dialling{})
	walk(t, ann, 10)
	await(t, "statistics count her moves", func() bool { return server.Total("moves") == int(ann.Known().Sent) })
	for _, event := range server.Events("statistics") {
		if event["moves"] != "0" {
			expect(t, "players", event["players"], "1")
			expect(t, "a collision time", event.Number("collision_us") > 0, true)
		}
		if runtime.GOOS == "linux" {
			expect(t, "memory and threads", event.Number("memory_mib") > 1 && event.Number("threads") >= 3, true)
		}
	}
	stopServer(t, server)
	expectParting(t, ann, "shutdown")
	expect(t, "the last line", len(server.Events("stopped")), 1)
	expect(t, "her name in the log", server.Events("left")[0]["player"], `"a \"b\" c=d#1"`)
	expect(t, "standard error", server.Complaints.String(), "")
}

func TestTheMoveLogIsAppendedToAndCanBeRotated(t *testing.T) {
	t.Parallel()
	const earlier = `{"time": 1, "player": "bo", "from": {}, "to": {}, "radius": 0.5}` + "\n"
	path := writeFile(t, filepath.Join(t.TempDir(), "moves.log"), []byte(earlier))
	ann := join(t, startServer(t, penFile(t), "--log-moves", path).Address, "ann", Dialling{})
	holdsAnn := func() bool { text, _ := os.ReadFile(path); return strings.Contains(string(text), "ann#1") }
	await(t, "her joining is logged while the server runs", holdsAnn)
	expect(t, "the old lines stay", strings.HasPrefix(string(must(os.ReadFile(path))), earlier), true)
	if err := os.Rename(path, path+".1"); err != nil {
		t.Fatal(err)
	}
	walk(t, ann, 2)
	await(t, "a new log is begun", holdsAnn)
}

func TestJoiningNeedsTheTokenAndASeat(t *testing.T) {
	t.Parallel()
	server := startServer(t, penFile(t), "--token", "sesame", "--max-players", "1", "--max-connections", "8")
	expect(t, "the token", server.Events("listening")[0]["token"], "needed")
	expectParting(t, dial(server.Address, "eve", Dialling{Token: "sesam"}), "token")
	ann := join(t, server.Address, "ann", Dialling{Token: "sesame"})
	expectParting(t, dial(server.Address, "bo", Dialling{Token: "sesame"}), "full")
	ann.Send(sendLeave, nil)
	expectParting(t, ann, "left")
	expect(t, "the next id", join(t, server.Address, "bo", Dialling{Token: "sesame"}).Known().ID, 2)
}

func TestConnectionsAreTwiceThePlayers(t *testing.T) {
	t.Parallel()
	server := startServer(t, penFile(t), "--max-players", "2", "--statistics-interval", "0.1")
	socket := must(net.Dial("udp", server.Address))
	defer socket.Close()
	for conversation := byte(1); conversation <= 9; conversation++ {
		// The first KCP segment of a stream, with one byte in it.
		socket.Write([]byte{0: conversation, 4: 81, 6: 128, 20: 1, 24: 1})
	}
	await(t, "all have arrived", func() bool { return server.Total("received") == 9 })
	lines := server.Events("statistics")
	expect(t, "connections", lines[len(lines)-1]["connections"], "4")
}

func TestJunkAndAClientThatStopsReadingCostOthersNothing(t *testing.T) {
	t.Parallel()
	server := startServer(t, penFile(t), "--max-queue", "2048")
	deaf := join(t, server.Address, "deaf", Dialling{})
	deaf.Reading.Lock()
	ann := join(t, server.Address, "ann", Dialling{})
	garbled := join(t, server.Address, "garbled", Dialling{})
	garbled.Send(sendMove, []byte{1, 2, 3})
	expectParting(t, garbled, "malformed")

	socket := must(net.Dial("udp", server.Address))
	defer socket.Close()
	random := rand.New(rand.NewSource(1))
	await(t, "the deaf client is dropped", func() bool {
		for i := 0; i < 20; i++ {
			junk := make([]byte, random.Intn(2000))
			if random.Read(junk); len(junk) > 6 {
				junk[4], junk[5] = []byte{0xF1, 0xF2, 81}[i%3], 0
			}
			socket.Write(junk)
		}
		// The answers fill its window, a segment in each tick, and then the server's queue.
		for i := 0; i < 4; i++ {
			deaf.AskClock()
			time.Sleep(5 * time.Millisecond)
		}
		ann.Move(func(k *Knowledge) Point { return k.Position })
		return len(server.Events("left")) == 2
	})
	expect(t, "why", server.Events("left")[1]["reason"], "slow")
	walk(t, ann, 5)
	stopServer(t, server)
	expect(t, "ann's warnings", ann.Known().Warnings, [11]int{})
	expect(t, "moves judged", server.Total("moves"), int(ann.Known().Sent))
	expect(t, "junk was counted", server.Total("dropped") > 0, true)
}

func runToItsEnd(arguments ...string) (string, int) {
	limited, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	command := exec.CommandContext(limited, os.Getenv("CAROM_SERVER"), arguments...)
	output, _ := command.CombinedOutput()
	return string(output), command.ProcessState.ExitCode()
}

func TestWhatCannotBeServedIsNamed(t *testing.T) {
	t.Parallel()
	pen := penFile(t)
	taken := must(net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	defer taken.Close()
	scratch := func(text []byte) string { return writeFile(t, filepath.Join(t.TempDir(), "bad.json"), text) }
	const anyPort = "--listen=127.0.0.1:0"
	for _, test := range []struct {
		arguments []string
		exit      int
		cause     string
	}{
		{[]string{"--version"}, 0, "carom-server 1."},
		{[]string{anyPort}, 2, "MAP is required"},
		{[]string{pen + ".missing", anyPort}, 2, "map.json.missing"},
		{[]string{scratch([]byte(`{"terrain": {"width": 1, "height": 1, "data": [[0]]}}`)), anyPort}, 1, "bad.json: "},
		{[]string{scratch(MapText("1", []Box{{-99, -99, 99, 99}})), anyPort}, 1, "nowhere near the start"},
		{[]string{pen, "--listen", "8888"}, 2, "HOST:PORT"},
		{[]string{pen, "--listen", "127.0.0.1:65536"}, 2, "HOST:PORT"},
		{[]string{pen, "--listen", taken.LocalAddr().String()}, 2, "cannot listen there"},
		{[]string{pen, anyPort, "--max-speed", "nan"}, 2, "--max-speed"},
		{[]string{pen, anyPort, "--max-players", "9", "--max-connections", "9"}, 2, "more than --max-players"},
		{[]string{pen, anyPort, "--token", ""}, 2, "--token"},
		{[]string{pen, anyPort, "--log-moves", pen, "--replace"}, 2, "that it is made from"},
		{[]string{pen, anyPort, "--log-moves", penFile(t)}, 2, "add --replace"},
		{[]string{pen, anyPort, "--log-moves", t.TempDir()}, 2, "cannot be written"},
	} {
		if output, exit := runToItsEnd(test.arguments...); exit != test.exit || !strings.Contains(output, test.cause) {
			t.Errorf("%q: exit %d: %s", test.arguments, exit, output)
		}
	}
}

func TestReplaceStartsTheMoveLogAfresh(t *testing.T) {
	t.Parallel()
	path := writeFile(t, filepath.Join(t.TempDir(), "notes.txt"), []byte("mine\n"))
	startServer(t, penFile(t), "--log-moves", path, "--replace")
	expect(t, "what the file holds", string(must(os.ReadFile(path))), "")
}

func TestTheManualListsEveryFlagWithItsDefault(t *testing.T) {
	t.Parallel()
	help, _ := runToItsEnd("--help")
	manual := string(must(os.ReadFile("../../../docs/server.md")))
	flags := regexp.MustCompile(`(?m)^  (--[a-z-]+)(?: \S+ \[(\S+)\])?`).FindAllStringSubmatch(help, -1)
	expect(t, "the help lists flags", len(flags) > 30, true)
	for _, flag := range flags {
		row := regexp.MustCompile("\\| `" + flag[1] + "[^`]*` \\| `?" + regexp.QuoteMeta(flag[2]))
		if flag[1] != "--version" && !row.MatchString(manual) {
			t.Errorf("docs/server.md lacks %s, or its default of %s", flag[1], flag[2])
		}
	}
}
