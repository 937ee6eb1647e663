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
	if *n = walletName(strings.ToLower(strings.TrimSpace(string(text)))); !walletNamePattern.MatchString(string(*n)) {
		return fmt.Errorf("a wallet's name is 1 to 32 letters, digits, - and _, which %.50q is not", text)
	}
	return nil
}

// ownKey is a key, and the file that it is kept in if there is one.
type ownKey struct {
	*ecdsa.PrivateKey
	file string
}

func (k ownKey) address() string { return crypto.PubkeyToAddress(k.PublicKey).Hex() }

func (k ownKey) place() string { return cmp.Or(k.file, privateKeyVariable) }

func walletDir() string { return filepath.Join(xdg.DataHome, "chessbots", "wallets") }

func (f walletFlags) file() string {
	return filepath.Join(walletDir(), cmp.Or(string(f.Wallet), defaultWallet)+".json")
}

// load prefers a flag to the environment, and that to the default wallet.
func (f walletFlags) load() (ownKey, error) {
	if f.Wallet != "" && f.Key.Keystore != "" {
		return ownKey{}, errors.New("--wallet and --keystore each name a wallet: give only one")
	}
	if f.Wallet == "" {
		if key, err := f.Key.load(); !errors.Is(err, errNoKey) {
			return ownKey{key, f.Key.Keystore}, err
		}
	}
	if _, err := os.Stat(f.file()); errors.Is(err, fs.ErrNotExist) {
		command := "chessbots wallet new"
		if f.Wallet != "" {
			command += " --wallet " + string(f.Wallet)
		}
		return ownKey{}, fmt.Errorf("%w at %s: make it with `%s`, or give a key with --keystore or %s", errNoWallet, f.file(), command, privateKeyVariable)
	}
	key, err := f.Key.decrypt(f.file())
	return ownKey{key, f.file()}, err
}

// create makes a wallet, and says so. It never replaces a file.
func (f walletFlags) create() (key ownKey, notice string, err error) {
	password, err := f.Key.password()
	if err != nil {
		return key, "", err
	}
	key.file = cmp.Or(f.Key.Keystore, f.file())
	if key.PrivateKey, err = crypto.GenerateKey(); err != nil {
		return key, "", err
	}
	n, p, guard := keystore.StandardScryptN, keystore.StandardScryptP, "Back up that file and its password: nothing else holds the key."
	if password == "" {
		// There is nothing to make slow to guess.
		n, p, guard = keystore.LightScryptN, 1, "Back that file up and keep it private: it has no password, and nothing else holds the key."
	}
	encrypted, err := keystore.EncryptKey(&keystore.Key{Id: uuid.New(), Address: crypto.PubkeyToAddress(key.PublicKey), PrivateKey: key.PrivateKey}, password, n, p)
	if err == nil {
		err = writeSecret(key.file, encrypted)
	}
	if errors.Is(err, fs.ErrExist) {
		err = fmt.Errorf("there is already a wallet at %s: name another with --wallet", key.file)
	}
	return key, fmt.Sprintf("Made the wallet %s in %s. %s", key.address(), key.file, guard), err
}

func writeSecret(path string, secret []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(secret)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}
