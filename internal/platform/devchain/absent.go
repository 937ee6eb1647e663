//go:build nodevchain

package devchain

import "errors"

// Start refuses, in a build without the embedded chain.
func Start(Config) (url string, stop func() error, err error) {
	return "", nil, errors.New("this build has no embedded chain: start anvil and pass its address with --rpc")
}
