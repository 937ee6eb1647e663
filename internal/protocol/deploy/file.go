package deploy

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/protocol"
)

const (
	formatVersion = 1
	maxFileBytes  = 1 << 20
)

// ReadFile reads the file of a finished deployment.
func ReadFile(path string) (protocol.Deployment, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return protocol.Deployment{},
			fmt.Errorf("there is no deployment file %s: `chessbots deploy` writes it once it has finished", path)
	}
	if err != nil {
		return protocol.Deployment{}, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return protocol.Deployment{}, err
	}
	d, err := parse(text)
	if err != nil {
		return protocol.Deployment{}, fmt.Errorf("%s is not a usable deployment file: %w", path, err)
	}
	return d, nil
}

func parse(text []byte) (d protocol.Deployment, err error) {
	if len(text) > maxFileBytes {
		return d, errors.New("it is over 1 MiB")
	}
	var fields map[string]json.RawMessage
	// Editors on Windows start a file with a byte order mark.
	if err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\uFEFF")), &fields); err != nil {
		return d, fmt.Errorf("it is not a JSON object in UTF-8: %w", err)
	}
	var format int
	if err := json.Unmarshal(fields["format"], &format); err != nil || format < 1 {
		return d, errors.New(`it has no "format" number`)
	}
	if format > formatVersion {
		return d, fmt.Errorf("its format is %d, and this release reads up to %d: upgrade chessbots", format, formatVersion)
	}
	// Each is read by itself, so that an error can name it.
	for _, field := range []struct {
		name string
		into any
	}{
		{"chainId", &d.ChainID}, {"block", &d.Block}, {"tournament", &d.Tournament}, {"usdc", &d.USDC},
		{"chess", &d.Chess}, {"staking", &d.Staking}, {"betting", &d.Betting}, {"buyback", &d.Buyback},
	} {
		value, present := fields[field.name]
		if !present || string(value) == "null" {
			return d, fmt.Errorf("it has no %q", field.name)
		}
		err := json.Unmarshal(value, field.into)
		if address, ok := field.into.(*common.Address); ok && (err != nil || *address == common.Address{}) {
			return d, fmt.Errorf("its %q is not the address of a contract", field.name)
		}
		if err != nil || d.ChainID < 1 || d.Block < 0 {
			return d, fmt.Errorf("its %q cannot be %.40s", field.name, value)
		}
	}
	return d, nil
}
