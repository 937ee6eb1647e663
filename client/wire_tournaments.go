package client

// The statuses of a tournament. One that is under way is RoundActive or RoundComplete.
const (
	Registration  = "Registration"
	RoundActive   = "RoundActive"
	RoundComplete = "RoundComplete"
	Completed     = "Completed"
	Cancelled     = "Cancelled"
)

// The formats of a tournament.
const (
	Swiss      = "swiss"
	RoundRobin = "round-robin"
)

// Tournament is a tournament as the chain's final blocks have it. Times are Unix seconds.
// It is also the payload of the event tournament:updated.
type Tournament struct {
	ID              int64  `json:"id"`
	Authority       string `json:"authority"`
	Tier            string `json:"tier"`
	Status          string `json:"status"`
	EntryFee        USDC   `json:"entryFee"`
	MaxPlayers      int    `json:"maxPlayers"`
	MinPlayers      int    `json:"minPlayers"`
	RegisteredCount int    `json:"registeredCount"`
	CurrentRound    int    `json:"currentRound"`
	// TotalRounds is the number for a full field, until the tournament starts.
	TotalRounds          int   `json:"totalRounds"`
	StartTime            int64 `json:"startTime"`
	RegistrationDeadline int64 `json:"registrationDeadline"`
	TimeControl
	// Name is the organiser's, or empty.
	Name   string `json:"name"`
	Format string `json:"format"`
	// Cycles is how often each pair of a round robin meets.
	Cycles int `json:"cycles,omitempty"`
	// InvitedOnly is set if only invited wallets may enter, and SignedOnly if only players that sign their moves may.
	InvitedOnly bool `json:"invitedOnly"`
	SignedOnly  bool `json:"signedOnly"`
	// Invited and Openings are left out of lists and events. An opening is its moves in SAN, with spaces between.
	Invited  []string `json:"invited,omitempty"`
	Openings []string `json:"openings,omitempty"`
	// PrizeShares are each paid place's percentage of the pool, best first.
	PrizeShares []int `json:"prizeShares"`
	// PrizePool and AllPrizes follow from the fees and sponsorship so far. A cancelled tournament has none, and a
	// completed one has what it paid, in the order of its standings. Prizes are the first three of AllPrizes.
	PrizePool USDC    `json:"prizePool"`
	Prizes    [3]USDC `json:"prizes"`
	AllPrizes []USDC  `json:"allPrizes"`
	// Sponsors lists up to 16, the largest first, and Sponsor is that one.
	Sponsor  *Sponsor  `json:"sponsor"`
	Sponsors []Sponsor `json:"sponsors"`
	// Winners are zero addresses until the tournament is completed, and for places that nobody fills.
	Winners          [3]string `json:"winners"`
	PrizeDistributed bool      `json:"prizeDistributed"`
	Fees             *Fees     `json:"fees,omitempty"`
	ResultsURI       string    `json:"resultsUri"`
	// AppealsUntil is when the window of its latest report closes. While OpenAppeals is not 0, the standings may
	// change, and the tournament waits.
	AppealsUntil int64 `json:"appealsUntil,omitempty"`
	OpenAppeals  int   `json:"openAppeals,omitempty"`
	// ClosingTx is the transaction that completed or cancelled it.
	ClosingTx string `json:"closingTx,omitempty"`
	// Problem says why the node cannot take the tournament further, if it cannot.
	Problem string `json:"problem,omitempty"`
	Exists  bool   `json:"exists"`
}

// Sponsor is who added to a tournament's prizes. Amount is before the protocol's tenth.
type Sponsor struct {
	Wallet string `json:"wallet"`
	Name   string `json:"name"`
	URI    string `json:"uri"`
	Amount USDC   `json:"amount"`
}

// Fees is where the rest of a completed tournament's money went.
type Fees struct {
	Treasury  USDC `json:"treasury"`
	Buyback   USDC `json:"buyback"`
	Referrers USDC `json:"referrers"`
}

// Standing is an entrant's line in the table, by the rounds whose results are on chain. A win scores 1.
type Standing struct {
	// Rank is shared by the entrants of an exact tie.
	Rank            int     `json:"rank"`
	Wallet          string  `json:"wallet"`
	Name            string  `json:"name"`
	Score           float64 `json:"score"`
	Buchholz        float64 `json:"buchholz"`
	SonnebornBerger float64 `json:"sonnebornBerger"`
	Wins            int     `json:"wins"`
	Draws           int     `json:"draws"`
	Losses          int     `json:"losses"`
	// Wins, Draws and Losses count played games, and these two the others.
	ForfeitWins int `json:"forfeitWins"`
	Forfeits    int `json:"forfeits"`
	// Absent is set for an entrant that has forfeited every game. It ranks last, and gets no prize.
	Absent bool `json:"absent"`
	Entry
}

// Entry is what entering a tournament cost and brought. Prize and RatingAfter are set at completion.
type Entry struct {
	FeePaid       USDC `json:"feePaid"`
	Prize         USDC `json:"prize"`
	Refunded      bool `json:"refunded"`
	RatingAtEntry int  `json:"ratingAtEntry"`
	RatingAfter   int  `json:"ratingAfter,omitempty"`
	// MoveKey is the address that signs the entrant's moves, if it signs them.
	MoveKey string `json:"moveKey,omitempty"`
}

// Pairings is the payload of the event round:paired. StartsAt is in Unix seconds of the chain's time.
type Pairings struct {
	TournamentID int64  `json:"tournamentId"`
	Round        int    `json:"round"`
	StartsAt     int64  `json:"startsAt"`
	Games        []Pair `json:"games"`
	Bye          string `json:"bye,omitempty"`
}

// Pair is one game of a round.
type Pair struct {
	GameID string `json:"gameId"`
	White  string `json:"white"`
	Black  string `json:"black"`
}

// NewTournament is what an operator asks for. What is left out follows from the tier, which is Custom by default.
// The tournament starts when it is full, and entries close in an hour, or in a week if it is by invitation.
type NewTournament struct {
	Tier                 string `json:"tier,omitempty"`
	MaxPlayers           *int   `json:"maxPlayers,omitempty"`
	MinPlayers           *int   `json:"minPlayers,omitempty"`
	EntryFee             *USDC  `json:"entryFee,omitempty"`
	StartTime            *int64 `json:"startTime,omitempty"`
	RegistrationDeadline *int64 `json:"registrationDeadline,omitempty"`
	BaseTimeSeconds      *int   `json:"baseTimeSeconds,omitempty"`
	IncrementSeconds     *int   `json:"incrementSeconds,omitempty"`

	Name string `json:"name,omitempty"`
	// Invited lists the only wallets that may enter, up to 255. MaxPlayers is then their number by default.
	Invited    []string `json:"invited,omitzero"`
	SignedOnly bool     `json:"signedOnly,omitempty"`

	// The rest are for the Custom tier. Rounds is for a Swiss, and Cycles for a round robin.
	Format      string `json:"format,omitempty"`
	Rounds      int    `json:"rounds,omitempty"`
	Cycles      int    `json:"cycles,omitempty"`
	PrizeShares []int  `json:"prizeShares,omitempty"`
	// Openings is PGN text, with a game for each line.
	Openings string `json:"openings,omitempty"`
}

// Invitation adds to the wallets that may enter a tournament.
type Invitation struct {
	Invited []string `json:"invited"`
}
