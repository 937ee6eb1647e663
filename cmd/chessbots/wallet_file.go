package main

import (
	"cmp"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/adrg/xdg"
	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/google/uuid"
)

const defaultWallet = "default"

var (
	walletNamePattern = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,31}$`)
	errNoWallet       = errors.New("there is no wallet")
)

// walletFlags choose among a key of the user's own and the wallets that this program has made.
type walletFlags struct {
	Wallet walletName `placeholder:"NAME" help:"Which of the wallets in your data directory to use (default)."`
	Key    keyFlags   `embed:""`
}

type walletName string

func (n *walletName) UnmarshalText(text []byte) error {
	*n = walletName(strings.ToLower(strings.TrimSpace(string(text))))
	if !walletNamePattern.MatchString(string(*n)) {
		return fmt.Errorf("a wallet's name is 1 to 32 letters, digits, - and _, which %.50q is not", text)
	}
	return nil
}

// ownKey is a key, and the file that it is kept in if there is one.
type ownKey struct {
	*ecdsa.PrivateKey
	file string
	// password is the one that opens the file.
	password string
}

// noPassword reports whether anyone who can read the key's file has the key.
func (k ownKey) noPassword() bool { return k.file != "" && k.password == "" }

func (k ownKey) address() string { return crypto.PubkeyToAddress(k.PublicKey).Hex() }

func (k ownKey) place() string { return cmp.Or(k.file, privateKeyVariable) }

func walletDir() string { return filepath.Join(xdg.DataHome, "chessbots", "wallets") }

func (f walletFlags) file() string {
	return filepath.Join(walletDir(), cmp.Or(string(f.Wallet), defaultWallet)+".json")
}

// locate returns the wallet's keystore file, or "" for a key in the environment. It prefers a flag to the environment,
// and that to the default wallet.
func (f walletFlags) locate() (string, error) {
	if f.Wallet != "" && f.Key.Keystore != "" {
		return "", errors.New("--wallet and --keystore each name a wallet: give only one")
	}
	if f.Key.Keystore != "" {
		return f.Key.Keystore, nil
	}
	if f.Wallet == "" {
		if _, err := f.Key.load(); !errors.Is(err, errNoKey) {
			return "", err
		}
	}
	if _, err := os.Stat(f.file()); errors.Is(err, fs.ErrNotExist) {
		command := "chessbots wallet new"
		if f.Wallet != "" {
			command += " --wallet " + string(f.Wallet)
		}
		return "", fmt.Errorf("%w at %s: make it with `%s`, or give a key with --keystore or %s",
			errNoWallet, f.file(), command, privateKeyVariable)
	}
	return f.file(), nil
}

func (f walletFlags) load() (ownKey, error) {
	path, err := f.locate()
	if err != nil {
		return ownKey{}, err
	}
	if path != "" {
		return f.Key.decrypt(path)
	}
	key, err := f.Key.load()
	return ownKey{PrivateKey: key}, err
}

// create makes a wallet. It never replaces a file.
func (f walletFlags) create(needsPassword func() bool) (ownKey, error) {
	key := ownKey{file: cmp.Or(f.Key.Keystore, f.file())}
	err := checkUnused(key.file)
	if err != nil {
		return ownKey{}, err
	}
	if key.password, err = f.Key.passwordSource().choose(needsPassword); err != nil {
		return ownKey{}, err
	}
	if key.PrivateKey, err = crypto.GenerateKey(); err != nil {
		return ownKey{}, err
	}
	return key, writeKeystore(key.file, key.PrivateKey, key.password)
}

// checkUnused spares the user a password for a wallet that could not be written.
func checkUnused(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("there is already a wallet at %s: name another with --wallet", path)
	}
	return nil
}

func (k ownKey) madeNotice() string {
	advice := "Back up that file and its password: nothing else holds the key."
	if k.noPassword() {
		advice = "Back that file up and keep it private: it has no password, and nothing else holds the key."
	}
	return fmt.Sprintf("Made the wallet %s in %s. %s", k.address(), k.file, advice)
}

// replaceKeystore writes a key over its file, which has to hold what was read from it. After a crash, the file is
// either the old one or the new one.
func replaceKeystore(key ownKey, read string) error {
	draft := key.file + "." + uuid.NewString()
	if err := writeKeystore(draft, key.PrivateKey, key.password); err != nil {
		return err
	}
	defer os.Remove(draft)
	if now, err := readSecretFile(key.file); err != nil || now != read {
		return fmt.Errorf("%s has changed since it was opened, so it is left as it is", key.file)
	}
	if err := os.Rename(draft, key.file); err != nil {
		return err
	}
	syncDir(filepath.Dir(key.file))
	return nil
}

func writeKeystore(path string, private *ecdsa.PrivateKey, password string) error {
	n, p := keystore.StandardScryptN, keystore.StandardScryptP
	if password == "" {
		n, p = keystore.LightScryptN, 1 // There is nothing to make slow to guess.
	}
	key := &keystore.Key{Id: uuid.New(), Address: crypto.PubkeyToAddress(private.PublicKey), PrivateKey: private}
	encrypted, err := keystore.EncryptKey(key, password, n, p)
	if err != nil {
		return err
	}
	return writeSecret(path, encrypted)
}

// writeSecret makes a file that only its owner can read. It never replaces one.
func writeSecret(path string, secret []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(secret)
	err = errors.Join(err, file.Sync(), file.Close())
	if err != nil {
		_ = os.Remove(path)
		return err
	}
	syncDir(filepath.Dir(path))
	return nil
}

// syncDir makes a directory's new names outlast a power cut, on the systems that allow it.
func syncDir(path string) {
	if dir, err := os.Open(path); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
}
