package schedule_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/schedule"
)

func TestOneTournamentIsKeptOpenUntilItFillsOrCloses(t *testing.T) {
	var rule schedule.KeepOpen
	require.NoError(t, rule.UnmarshalText([]byte(" Rookie ")))
	s, now := schedule.Schedule{KeepOpen: []schedule.KeepOpen{rule}, OpenFor: time.Hour}, time.Unix(1000, 0)
	field := schedule.Field{Tier: tournament.Rookie, Players: 8}
	require.Empty(t, s.Missing([]schedule.Open{{Field: field, Registered: 7, Deadline: 1001}}, now))
	for _, other := range []schedule.Open{
		{Field: field, Registered: 8, Deadline: 1001},
		{Field: field, Deadline: 1000},
		{Field: field, StartTime: 2000, Deadline: 2000},
		{Field: schedule.Field{Tier: tournament.Free, Players: 8}, Deadline: 1001},
	} {
		missing := s.Missing([]schedule.Open{other}, now)
		require.Len(t, missing, 1, other)
		require.NoError(t, missing[0].Terms.Validate(1000))
		require.EqualValues(t, 4600, missing[0].Terms.RegistrationDeadline)
	}
}

func TestADailyTournamentOpensADayAhead(t *testing.T) {
	var rule schedule.Daily
	require.NoError(t, rule.UnmarshalText([]byte("bronze:16 @ 18:00 utc")))
	s := schedule.Schedule{Daily: []schedule.Daily{rule}}
	for now, start := range map[string]string{
		"2027-03-01T00:00:00Z": "2027-03-01T18:00:00Z", "2027-03-01T17:49:59Z": "2027-03-01T18:00:00Z",
		"2027-03-01T17:50:00Z": "2027-03-02T18:00:00Z", "2027-03-01T23:00:00-08:00": "2027-03-02T18:00:00Z",
	} {
		at, err := time.Parse(time.RFC3339, now)
		require.NoError(t, err)
		terms := s.Missing(nil, at)[0].Terms
		require.Equal(t, start, time.Unix(terms.StartTime, 0).UTC().Format(time.RFC3339), now)
		require.Equal(t, terms.StartTime, terms.RegistrationDeadline)
		require.Empty(t, s.Missing([]schedule.Open{{Field: rule.Field, Registered: 16, StartTime: terms.StartTime}}, at))
	}
}

func TestARuleThatCannotBeKeptIsRefused(t *testing.T) {
	for text, cause := range map[string]string{
		"bronze": "bronze@18:00", "bronze@25:00": "bronze@18:00", "gold@18:00": "Legends", "bronze:4@18:00": "8 to 32",
	} {
		require.ErrorContains(t, new(schedule.Daily).UnmarshalText([]byte(text)), cause, text)
	}
}
