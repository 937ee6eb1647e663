package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
)

// maxRowsAtOnce is the most rows that one statement inserts.
const maxRowsAtOnce = 32

// Inserter adds rows to a busy table. The rows that share a commit share a statement too, which spares the database
// a round trip for each.
type Inserter struct {
	store *Store
	// statements has one that is prepared for each number of rows, from 1 up.
	statements []*sql.Stmt
}

// NewInserter prepares to insert into some columns of a table.
func (s *Store) NewInserter(ctx context.Context, table string, columns ...string) (*Inserter, error) {
	in := &Inserter{store: s}
	row := "(?" + strings.Repeat(", ?", len(columns)-1) + ")"
	insert := "INSERT"
	if !s.Shared() {
		// SQLite would copy every page so as to undo the statement alone, but a failure undoes the whole transaction.
		insert = "INSERT OR FAIL"
	}
	query := fmt.Sprintf(`%s INTO %s (%s) VALUES %s`, insert, table, strings.Join(columns, ", "), row)
	for more := range maxRowsAtOnce {
		statement, err := s.Prepare(ctx, query+strings.Repeat(", "+row, more))
		if err != nil {
			return nil, fmt.Errorf("prepare to insert into %s: %w", table, err)
		}
		in.statements = append(in.statements, statement)
	}
	return in, nil
}

// Insert is Write for one row.
func (in *Inserter) Insert(ctx context.Context, row []any) error {
	return in.store.submit(write{ctx: ctx, inserter: in, row: row})
}

// InsertIn adds rows within a write.
func (in *Inserter) InsertIn(tx *Tx, rows ...[]any) error {
	for some := range slices.Chunk(rows, maxRowsAtOnce) {
		if _, err := tx.Stmt(in.statements[len(some)-1]).Exec(slices.Concat(some...)...); err != nil {
			return err
		}
	}
	return nil
}
