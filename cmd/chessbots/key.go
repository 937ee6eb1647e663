package main

import (
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// Secrets come from the environment and from files, never from flags, which other users of a machine can see.
const (
	privateKeyVariable  = "CHESSBOTS_PRIVATE_KEY"
	passwordVariable    = "CHESSBOTS_PASSWORD"
	newPasswordVariable = "CHESSBOTS_NEW_PASSWORD"
)

const keyDigits = 64

var errNoKey = errors.New("no key is given: name a keystore file with --keystore, or set " + privateKeyVariable)

// aroundKey matches what comes with a key and is no part of it: quotes and comments, which Docker's --env-file
// passes on, and spaces, line ends, byte order marks and 0x.
var aroundKey = regexp.MustCompile(`\s#.*|["'“”‘’\s\p{Z}\p{Cf}]|0[xX]`)

// keyFlags are those of every command that signs.
type keyFlags struct {
	Keystore     string `type:"path" placeholder:"FILE" help:"Keystore file of the wallet (the key in CHESSBOTS_PRIVATE_KEY)."`
	PasswordFile string `type:"path" placeholder:"FILE" help:"File that holds the keystore's password (CHESSBOTS_PASSWORD)."`
}

// load returns the key that the user gave, or errNoKey.
func (f keyFlags) load() (*ecdsa.PrivateKey, error) {
	if f.Keystore != "" {
		key, err := f.decrypt(f.Keystore)
		return key.PrivateKey, err
	}
	return parseKey(privateKeyVariable, os.Getenv(privateKeyVariable))
}

// parseKey never quotes the text in an error, since most of it may be the key.
func parseKey(source, text string) (*ecdsa.PrivateKey, error) {
	digits := strings.ToLower(aroundKey.ReplaceAllString(text, ""))
	if len(digits) == keyDigits+2 {
		digits = strings.TrimPrefix(digits, "00") // Java's BigInteger puts a sign byte first.
	}
	isHex := strings.Trim(digits, "0123456789abcdef") == ""
	var cause string
	switch {
	case digits == "":
		return nil, errNoKey
	case !isHex && strings.ContainsAny(digits, `{/\.`):
		cause = "looks like a keystore or a file's name, which --keystore takes"
	case !isHex && len(strings.Fields(text)) >= 12:
		cause = "looks like a recovery phrase, so export the account's key from your wallet"
	case !isHex:
		cause = "has characters that are not hex digits"
	case len(digits) == 2*common.AddressLength:
		cause = "has 40 digits, as an address has"
	case len(digits) < keyDigits:
		cause = fmt.Sprintf("has only %d digits, so it was cut short or has lost its leading zeros", len(digits))
	case len(digits) > keyDigits:
		cause = fmt.Sprintf("has %d digits", len(digits))
	default:
		if key, err := crypto.HexToECDSA(digits); err == nil {
			return key, nil
		}
		cause = "is outside the range of keys"
	}
	return nil, fmt.Errorf("%s is not a private key, which is %d hex digits: it %s", source, keyDigits, cause)
}

// decrypt opens a keystore file with the password given. If it needs one and none was, it asks on the terminal.
func (f keyFlags) decrypt(path string) (ownKey, error) {
	encrypted, err := readSecretFile(path)
	if err != nil {
		return ownKey{}, err
	}
	return f.unlock(path, encrypted)
}

// unlock is decrypt for a file that has been read.
func (f keyFlags) unlock(path, encrypted string) (ownKey, error) {
	password, given, err := f.passwordSource().read()
	if err != nil {
		return ownKey{}, err
	}
	key, err := openKeystore(decodeText(encrypted), password)
	if errors.Is(err, keystore.ErrDecrypt) && !given && onTerminal() {
		if password, err = askPassword("Password of " + path + ": "); err != nil {
			return ownKey{}, err
		}
		key, err = openKeystore(decodeText(encrypted), password)
	}
	if errors.Is(err, keystore.ErrDecrypt) {
		return ownKey{}, fmt.Errorf("the password does not open %s: give the right one in --password-file or %s",
			path, passwordVariable)
	}
	if err != nil {
		return ownKey{}, fmt.Errorf("%s is not a keystore file: %w", path, err)
	}
	key.file = path
	return key, nil
}

// openKeystore catches the damage that the library does not: it panics on missing parameters, and a changed IV
// gives another key.
func openKeystore(encrypted, password string) (_ ownKey, err error) {
	if _, err := parseKey("it", encrypted); err == nil {
		return ownKey{}, fmt.Errorf("it holds a bare key, which goes in %s", privateKeyVariable)
	}
	defer func() {
		if recover() != nil {
			err = errors.New("its encryption parameters are damaged")
		}
	}()
	for _, reading := range passwordReadings(password) {
		key, err := keystore.DecryptKey([]byte(encrypted), reading)
		if errors.Is(err, keystore.ErrDecrypt) {
			continue
		}
		if err != nil {
			return ownKey{}, err
		}
		if address, named := keystoreAddress(encrypted); named && address != key.Address {
			return ownKey{}, fmt.Errorf("its key is not that of its address, %s", address)
		}
		return ownKey{PrivateKey: key.PrivateKey, password: reading}, nil
	}
	return ownKey{}, keystore.ErrDecrypt
}

func keystoreAddress(encrypted string) (address common.Address, named bool) {
	var stored struct{ Address string }
	named = json.Unmarshal([]byte(encrypted), &stored) == nil && common.IsHexAddress(stored.Address)
	return common.HexToAddress(stored.Address), named
}
