package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

const maxSecretFileBytes = 1 << 20

// passwordSource is where a password may be given: in the file that a flag names, or else in a variable.
type passwordSource struct{ file, flag, variable string }

func (f keyFlags) passwordSource() passwordSource {
	return passwordSource{f.PasswordFile, "--password-file", passwordVariable}
}

// read returns the password as it is stored. An empty file counts as given. An empty variable does not, as
// that is what a script passes for one that it forgot to set.
func (s passwordSource) read() (stored string, given bool, err error) {
	if s.file == "" {
		stored = os.Getenv(s.variable)
		return stored, cleanPassword(stored) != "", nil
	}
	stored, err = readSecretFile(s.file)
	return stored, true, err
}

// cleanPassword is the password without what an editor or a shell adds on saving it.
func cleanPassword(stored string) string { return strings.TrimRight(decodeText(stored), "\r\n") }

// passwordReadings lists what the tool that made a keystore may have taken a stored password for, likeliest first.
func passwordReadings(stored string) (readings []string) {
	clean := cleanPassword(stored)
	firstLine, _, _ := strings.Cut(clean, "\n")
	for _, reading := range []string{
		clean,
		unquote(strings.TrimSpace(clean)),   // Docker's --env-file passes quotes on.
		strings.TrimSpace(clean),            // Windows's echo adds a space.
		strings.TrimSuffix(firstLine, "\r"), // Geth reads one line.
		norm.NFKC.String(clean),             // Ethers normalises accents.
		strings.TrimRight(stored, "\r\n"),
		stored,
		"", // A wallet with no password opens whichever is given.
	} {
		if !slices.Contains(readings, reading) {
			readings = append(readings, reading)
		}
	}
	return readings
}

func unquote(text string) string {
	if last := len(text) - 1; last > 0 && text[0] == text[last] && strings.ContainsAny(text[:1], `"'`) {
		return text[1:last]
	}
	return text
}

// choose returns the password for a new keystore. If none is given, and needed says that the wallet may hold
// real money, it asks for one on the terminal or refuses.
func (s passwordSource) choose(needed func() bool) (string, error) {
	stored, given, err := s.read()
	password := cleanPassword(stored)
	switch {
	case err != nil:
		return "", err
	case s.file == "" && unquote(password) != password:
		return "", fmt.Errorf("%s is in quotes, which Docker's --env-file passes on: "+
			"take them off or, if they are part of the password, give it in %s", s.variable, s.flag)
	case given || !needed():
		return password, nil
	case !onTerminal():
		return "", fmt.Errorf("a wallet that may hold real money needs a password: give it in %s or %s "+
			"(an empty file means none)", s.flag, s.variable)
	}
	if password, err = askPassword("This wallet may hold real money. Choose a password for it: "); err != nil {
		return "", err
	}
	if password == "" {
		return "", fmt.Errorf("no password was typed: to go without one, name an empty file with %s", s.flag)
	}
	repeated, err := askPassword("Type it again: ")
	if err == nil && repeated != password {
		err = errors.New("the two passwords differ")
	}
	return password, err
}

func onTerminal() bool { return term.IsTerminal(int(os.Stdin.Fd())) }

// askPassword reads a line without showing it. Raw mode makes Ctrl-C end the read, so the terminal is always restored.
func askPassword(prompt string) (string, error) {
	stdin := int(os.Stdin.Fd())
	state, err := term.MakeRaw(stdin)
	if err != nil {
		return "", err
	}
	defer func() { _ = term.Restore(stdin, state) }()
	password, err := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{os.Stdin, os.Stderr}, "").ReadPassword(prompt)
	if err != nil {
		return "", errors.New("no password was typed")
	}
	return password, nil
}

func readSecretFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return readSecret(file)
}

func readSecret(file *os.File) (string, error) {
	data, err := io.ReadAll(io.LimitReader(file, maxSecretFileBytes+1))
	if len(data) > maxSecretFileBytes {
		return "", fmt.Errorf("%s is over 1 MiB, which no keystore or password is", file.Name())
	}
	return string(data), err
}

// decodeText follows a byte order mark, as Windows's editors and PowerShell write, and leaves other bytes as they are.
func decodeText(stored string) string {
	// The decoders replace what they cannot read, and never fail.
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), stored)
	return text
}
