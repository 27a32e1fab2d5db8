package main

import (
	"fmt"
	"math/rand"
	"strings"
	"testing"
)

// Writes maps whose keys come in any order, number and letter case, with null anywhere.
type speller struct{ *rand.Rand }

type member struct {
	key   string
	value func() string
}

func (s speller) orNull(value func() string) string {
	if s.Intn(8) == 0 {
		return "null"
	}
	return value()
}

func (s speller) object(members ...member) func() string {
	return func() string {
		parts := make([]string, s.Intn(2*len(members)+2))
		for i := range parts {
			chosen := members[s.Intn(len(members))]
			key := []string{chosen.key, strings.ToUpper(chosen.key), strings.ReplaceAll(chosen.key, "s", "ſ")}[s.Intn(3)]
			parts[i] = fmt.Sprintf("%q: %s", key, s.orNull(chosen.value))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
}

// Some are longer than the four elements that Go allocates at first.
func (s speller) list(element func() string) func() string {
	return func() string {
		parts := make([]string, s.Intn(8))
		for i := range parts {
			parts[i] = s.orNull(element)
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
}

func (s speller) number(sign int) func() string {
	return func() string { return fmt.Sprint(sign * (1 + s.Intn(99))) }
}

func (s speller) point(sign int) func() string {
	return s.object(member{"x", s.number(sign)}, member{"y", s.number(sign)}, member{"z", s.number(sign)})
}

// No box is inverted and the terrain has no width, so every map can be exported.
func (s speller) level() string {
	text := func() string { return fmt.Sprintf(`"t%d"`, s.Intn(99)) }
	obstacle := s.object(member{"id", s.number(1)}, member{"type", text},
		member{"bounds", s.object(member{"min", s.point(-1)}, member{"max", s.point(1)})})
	terrain := s.object(member{"cellSize", s.number(1)}, member{"data", s.list(s.list(s.number(1)))})
	root := s.object(member{"name", text}, member{"startPoint", s.point(1)}, member{"terrain", terrain},
		member{"obstacles", s.list(obstacle)}, member{"obstacles", s.list(obstacle)})
	// Without any terrain, Go has a cell size of 0 and Carom one of 1. Neither is used.
	return strings.Replace(`{"terrain": {}, `+root()[1:], ", }", "}", 1)
}

func TestRepeatedKeysAreReadAlike(t *testing.T) {
	random := speller{rand.New(rand.NewSource(3))}
	for i := 0; i < 300; i++ {
		text := random.level()
		checkPackageReadsAlike(t, text)
		theirs := must(Load([]byte(text), false))
		if ours := exported(t, scratchFile(t, []byte(text))); fmt.Sprint(ours) != fmt.Sprint(theirs) {
			t.Fatalf("%s\nGo: %v\nCarom: %v", text, theirs, ours)
		}
	}
}
