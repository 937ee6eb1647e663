package main

import (
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/ethereum/go-ethereum/crypto"
)

// standardStream is the file name that stands for stdin or stdout.
const standardStream = "-"

// keyLike matches a key, or most of one, which an error about a missing file must not repeat.
var keyLike = regexp.MustCompile(`^\W*(0[xX])?[0-9a-fA-F]{48,}\W*$`)

type walletImportCmd struct {
	File   string       `arg:"" optional:"" help:"File of a hex key or a keystore, or - for stdin. Else the key is asked for."`
	Node   gatewayFlags `embed:""`
	Keys   walletFlags  `embed:""`
	Output outputFlags  `embed:""`
}

func (c *walletImportCmd) Run(ctx context.Context, out io.Writer) error {
	if err := checkUnused(c.Keys.file()); err != nil {
		return err
	}
	key, err := c.readKey()
	if err != nil {
		return err
	}
	if key.password == "" {
		key.password, err = c.Keys.Key.passwordSource().choose(func() bool { return mayBeRealMoney(ctx, c.Node.Gateway) })
		if err != nil {
			return err
		}
	}
	key.file = c.Keys.file()
	if err := writeKeystore(key.file, key.PrivateKey, key.password); err != nil {
		return err
	}
	return c.Output.sentence(out, walletEntry{Address: key.address(), File: key.file},
		"Imported the wallet %s into %s, which %s.", key.address(), key.file, key.protection())
}

// readKey returns the key to import, with its password if it came from a keystore.
func (c *walletImportCmd) readKey() (key ownKey, err error) {
	source, text := cmp.Or(c.File, c.Keys.Key.Keystore), os.Getenv(privateKeyVariable)
	switch {
	case c.File != "" && c.Keys.Key.Keystore != "":
		return key, errors.New("a file and --keystore each name a key to import: give only one")
	case keyLike.MatchString(source):
		return key, errors.New("a key on the command line can be seen by others, and stays in your shell's history: " +
			"give it in a file, or give nothing and type it when asked")
	case source == standardStream:
		source = "the input"
		text, err = readSecret(os.Stdin)
	case source != "":
		text, err = readSecretFile(source)
	case text != "":
		source = privateKeyVariable
	case onTerminal():
		source = "what was typed"
		text, _ = askPassword("Private key (it is not shown): ") // Ctrl-C gives no key.
	default:
		return key, fmt.Errorf("no key is given: name its file, or - for stdin, or set %s", privateKeyVariable)
	}
	if err != nil {
		return key, err
	}
	if strings.Contains(decodeText(text), "ciphertext") {
		return c.Keys.Key.unlock(source, text)
	}
	key.PrivateKey, err = parseKey(source, decodeText(text))
	if errors.Is(err, errNoKey) {
		return key, fmt.Errorf("%s is empty", source)
	}
	return key, err
}

func (k ownKey) protection() string {
	if k.noPassword() {
		return "has no password"
	}
	return "has a password"
}

type walletExportCmd struct {
	File   string      `arg:"" help:"New file for the key, in hex and with no password, or - to print it."`
	Keys   walletFlags `embed:""`
	Output outputFlags `embed:""`
}

func (c *walletExportCmd) Run(out io.Writer) error {
	key, err := c.Keys.load()
	if err != nil {
		return err
	}
	text := "0x" + hex.EncodeToString(crypto.FromECDSA(key.PrivateKey))
	if c.File == standardStream {
		return c.Output.sentence(out, map[string]string{"address": key.address(), "privateKey": text}, "%s", text)
	}
	err = writeSecret(c.File, []byte(text+"\n"))
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("there is already a file at %s: name a new one", c.File)
	}
	if err != nil {
		return err
	}
	return c.Output.sentence(out, walletEntry{Address: key.address(), File: c.File},
		"Wrote the private key of %s to %s. Whoever reads it can spend the wallet's money, so delete it after use.",
		key.address(), c.File)
}

type walletPasswordCmd struct {
	NewPasswordFile string      `type:"path" placeholder:"FILE" help:"File that holds the new password (CHESSBOTS_NEW_PASSWORD)."`
	Keys            walletFlags `embed:""`
	Output          outputFlags `embed:""`
}

func (c *walletPasswordCmd) Run(out io.Writer) error {
	key, stored, err := c.open()
	if err != nil {
		return err
	}
	source := passwordSource{c.NewPasswordFile, "--new-password-file", newPasswordVariable}
	_, newIsGiven, err := source.read()
	if err != nil {
		return err
	}
	if key.noPassword() && !newIsGiven {
		source = c.Keys.Key.passwordSource() // There is no old password, so one that is given is the new one.
	}
	old := key.password
	if key.password, err = source.choose(func() bool { return true }); err != nil {
		return err
	}
	if key.password == old {
		return fmt.Errorf("%s is left as it is, as the new password is the same as the old", key.file)
	}
	if err := replaceKeystore(key, stored); err != nil {
		return err
	}
	return c.Output.sentence(out, walletEntry{Address: key.address(), File: key.file},
		"%s is written anew, and %s. Back it up again: any older copy still opens as it did.", key.file, key.protection())
}

// open returns the wallet's key, and its file as it is stored.
func (c *walletPasswordCmd) open() (key ownKey, stored string, err error) {
	path, err := c.Keys.locate()
	if err != nil {
		return key, "", err
	}
	if path == "" {
		return key, "", fmt.Errorf("the key in %s has no file: `chessbots wallet import` makes one, or name one with --wallet",
			privateKeyVariable)
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return key, "", err
	}
	if stored, err = readSecretFile(path); err != nil {
		return key, "", err
	}
	// Ethers keeps a recovery phrase beside the key.
	if strings.Contains(decodeText(stored), "mnemonic") {
		return key, "", fmt.Errorf("%s also holds a recovery phrase, which would be lost: "+
			"`chessbots wallet import` it, and change the copy's password", path)
	}
	key, err = c.Keys.Key.unlock(path, stored)
	return key, stored, err
}
