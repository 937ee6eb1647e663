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
	// noPassword is set if anyone who can read the file has the key.
	noPassword bool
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
	if f.Key.Keystore != "" {
		return f.Key.decrypt(f.Key.Keystore)
	}
	if f.Wallet == "" {
		if key, err := f.Key.load(); !errors.Is(err, errNoKey) {
			return ownKey{PrivateKey: key}, err
		}
	}
	if _, err := os.Stat(f.file()); errors.Is(err, fs.ErrNotExist) {
		command := "chessbots wallet new"
		if f.Wallet != "" {
			command += " --wallet " + string(f.Wallet)
		}
		return ownKey{}, fmt.Errorf("%w at %s: make it with `%s`, or give a key with --keystore or %s",
			errNoWallet, f.file(), command, privateKeyVariable)
	}
	return f.Key.decrypt(f.file())
}

// create makes a wallet. It never replaces a file.
func (f walletFlags) create(needsPassword func() bool) (ownKey, error) {
	path := cmp.Or(f.Key.Keystore, f.file())
	if _, err := os.Lstat(path); err == nil {
		return ownKey{}, fmt.Errorf("there is already a wallet at %s: name another with --wallet", path)
	}
	password, err := f.Key.newPassword(needsPassword)
	if err != nil {
		return ownKey{}, err
	}
	private, err := crypto.GenerateKey()
	if err != nil {
		return ownKey{}, err
	}
	return ownKey{private, path, password == ""}, writeKeystore(path, private, password)
}

func (k ownKey) madeNotice() string {
	advice := "Back up that file and its password: nothing else holds the key."
	if k.noPassword {
		advice = "Back that file up and keep it private: it has no password, and nothing else holds the key."
	}
	return fmt.Sprintf("Made the wallet %s in %s. %s", k.address(), k.file, advice)
}

// protect puts a password on a wallet that has none. The old file is replaced only once the new one is whole.
func (f walletFlags) protect() (ownKey, error) {
	path, err := filepath.EvalSymlinks(cmp.Or(f.Key.Keystore, f.file()))
	if err != nil {
		return ownKey{}, err
	}
	encrypted, err := readSecretFile(path)
	if err != nil {
		return ownKey{}, err
	}
	key, err := openKeystore(decodeText(encrypted), "")
	if errors.Is(err, keystore.ErrDecrypt) {
		return ownKey{}, fmt.Errorf("%s has a password already", path)
	}
	if err != nil {
		return ownKey{}, fmt.Errorf("%s is not a keystore file: %w", path, err)
	}
	password, err := f.Key.newPassword(func() bool { return true })
	if err != nil {
		return ownKey{}, err
	}
	if password == "" {
		return ownKey{}, errors.New("the password file is empty")
	}
	draft := path + "." + uuid.NewString()
	if err := writeKeystore(draft, key.PrivateKey, password); err != nil {
		return ownKey{}, err
	}
	return ownKey{PrivateKey: key.PrivateKey, file: path}, os.Rename(draft, path)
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
	}
	return err
}
