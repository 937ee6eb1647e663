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
	// Format 1 is that of the first generation of the contracts.
	formatVersion = 2
	maxFileBytes  = 1 << 20
)

// ReadFile reads the file of a finished deployment.
func ReadFile(path string) (protocol.Deployment, error) {
	_, d, err := readFile(path)
	return d, err
}

func readFile(path string) (text []byte, d protocol.Deployment, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, d, fmt.Errorf("there is no deployment file %s: `chessbots deploy` writes it once it has finished", path)
	}
	if err != nil {
		return nil, d, err
	}
	defer file.Close()
	if text, err = io.ReadAll(io.LimitReader(file, maxFileBytes+1)); err != nil {
		return nil, d, err
	}
	// Editors on Windows start a file with a byte order mark.
	text = bytes.TrimPrefix(text, []byte("\uFEFF"))
	if d, err = parse(text); err != nil {
		return nil, d, fmt.Errorf("%s is not a usable deployment file: %w", path, err)
	}
	return text, d, nil
}

func parse(text []byte) (d protocol.Deployment, err error) {
	if len(text) > maxFileBytes {
		return d, errors.New("it is over 1 MiB")
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(text, &fields); err != nil {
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
	d.FirstGeneration = format == 1
	if d.FirstGeneration {
		return d, nil
	}
	if json.Unmarshal(fields["appealWindowSeconds"], &d.AppealSeconds) != nil || d.AppealSeconds < 1 {
		return d, errors.New(`it has no "appealWindowSeconds" number`)
	}
	if previous, upgraded := fields["previous"]; upgraded {
		err = parsePrevious(previous, &d)
	}
	return d, err
}

func parsePrevious(text []byte, d *protocol.Deployment) error {
	var old struct {
		Tournament, Betting common.Address
		Block               int64
		Last                int64 `json:"lastTournamentId"`
	}
	err := json.Unmarshal(text, &old)
	if err != nil || old.Tournament == nobody || old.Betting == nobody || old.Block < 0 || old.Last < 0 {
		return errors.New(`its "previous" does not name the contracts that were upgraded`)
	}
	d.SetPrevious(old.Tournament, old.Betting, old.Block, old.Last)
	return nil
}
