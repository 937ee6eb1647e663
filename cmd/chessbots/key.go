package main

import (
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// Secrets come from the environment and from files, never from flags, which other users of a machine can see.
const (
	privateKeyVariable = "CHESSBOTS_PRIVATE_KEY"
	passwordVariable   = "CHESSBOTS_PASSWORD"
)

var errNoKey = errors.New("no key is given: name a keystore file with --keystore, or set " + privateKeyVariable)

// keyFlags are those of every command that signs.
type keyFlags struct {
	Keystore     string `type:"path" placeholder:"FILE" help:"go-ethereum keystore file of the wallet. Without one, the key is read from CHESSBOTS_PRIVATE_KEY."`
	PasswordFile string `type:"path" placeholder:"FILE" help:"File that holds the keystore's password. Without one, it is read from CHESSBOTS_PASSWORD."`
}

// load returns the key that the user gave, or errNoKey.
func (f keyFlags) load() (*ecdsa.PrivateKey, error) {
	if f.Keystore != "" {
		return f.decrypt(f.Keystore)
	}
	text := strings.TrimSpace(os.Getenv(privateKeyVariable))
	if text == "" {
		return nil, errNoKey
	}
	key, err := crypto.HexToECDSA(strings.TrimPrefix(strings.ToLower(text), "0x"))
	if err != nil {
		return nil, errors.New(privateKeyVariable + " is not a private key, which is 64 hex digits")
	}
	return key, nil
}

func (f keyFlags) decrypt(path string) (*ecdsa.PrivateKey, error) {
	encrypted, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	password, err := f.password()
	if err != nil {
		return nil, err
	}
	key, err := openKeystore(encrypted, password)
	if errors.Is(err, keystore.ErrDecrypt) {
		return nil, fmt.Errorf("the password does not open %s: give the right one in --password-file or %s", path, passwordVariable)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not a keystore file: %w", path, err)
	}
	return key.PrivateKey, nil
}

// openKeystore catches the damage that the library does not: it panics on missing parameters, and a changed IV gives another key.
func openKeystore(encrypted []byte, password string) (key *keystore.Key, err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("its encryption parameters are damaged")
		}
	}()
	if key, err = keystore.DecryptKey(encrypted, password); err != nil {
		return nil, err
	}
	if address, named := keystoreAddress(encrypted); named && address != key.Address {
		return nil, fmt.Errorf("its key is not that of its address, %s", address)
	}
	return key, nil
}

func keystoreAddress(encrypted []byte) (address common.Address, named bool) {
	var stored struct{ Address string }
	named = json.Unmarshal(encrypted, &stored) == nil && common.IsHexAddress(stored.Address)
	return common.HexToAddress(stored.Address), named
}

func (f keyFlags) password() (string, error) {
	if f.PasswordFile == "" {
		return os.Getenv(passwordVariable), nil
	}
	text, err := os.ReadFile(f.PasswordFile)
	// Editors on Windows start a file with a byte order mark, and most end it with a line break.
	return strings.TrimRight(strings.TrimPrefix(string(text), "\uFEFF"), "\r\n"), err
}
