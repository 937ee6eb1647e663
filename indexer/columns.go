package indexer

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Options are a tournament's options, in a column of JSON.
type Options struct{ tournament.Options }

func (o *Options) Scan(column any) error       { return scanJSON(column, &o.Options) }
func (o Options) Value() (driver.Value, error) { return jsonValue(o.Options) }

// List is a list in a column of JSON.
type List[T any] []T

func (l *List[T]) Scan(column any) error       { return scanJSON(column, l) }
func (l List[T]) Value() (driver.Value, error) { return jsonValue(l) }

func scanJSON(column, into any) error { return json.Unmarshal(fmt.Appendf(nil, "%s", column), into) }

func jsonValue(value any) (driver.Value, error) {
	encoded, err := json.Marshal(value)
	return string(encoded), err
}
