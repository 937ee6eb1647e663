package store

import "context"

// GetOrSet returns the value kept under name, first storing the proposed one if there is none.
// It suits facts that are decided once in a database's life.
func (s *Store) GetOrSet(ctx context.Context, name, proposed string) (string, error) {
	var kept string
	err := s.Write(ctx, func(tx *Tx) error {
		_, err := tx.Exec(`INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, proposed)
		if err != nil {
			return err
		}
		return tx.Get(&kept, `SELECT value FROM settings WHERE name = $1`, name)
	})
	return kept, err
}

// Unset forgets a value, so that the next GetOrSet decides it anew.
func (s *Store) Unset(ctx context.Context, name string) error {
	return s.Exec(ctx, `DELETE FROM settings WHERE name = $1`, name)
}
