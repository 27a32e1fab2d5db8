package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Installs the package, and builds and runs what docs/go.md shows against that copy.
func TestTheManualsServerRunsOnTheInstalledPackage(t *testing.T) {
	manual := strings.ReplaceAll(string(must(os.ReadFile("../../docs/go.md"))), "\r", "")
	blocks := func(language string) (found []string) {
		for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(manual, -1) {
			found = append(found, match[1])
		}
		return found
	}
	folder := t.TempDir()
	run := func(program string, arguments ...string) string {
		command := exec.Command(program, arguments...)
		command.Dir = folder
		output, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", command, err, output)
		}
		return string(output)
	}
	run(os.Getenv("CAROM_CMAKE"), "--install", os.Getenv("CAROM_GO_BUILD"), "--prefix", filepath.Join(folder, "usr"))
	for name, text := range map[string]string{
		"go.mod":     strings.Replace(blocks("go.mod")[0], "/usr/", "./usr/", 1),
		"main.go":    strings.Join(blocks("go"), "\n"),
		"level.json": string(exportOf(t, "../../maps/village.json", "--target", "extended")),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if printed := run("go", "run", "."); printed != blocks("text")[0] {
		t.Errorf("The manual's program prints:\n%s", printed)
	}
}
