package client

// The statuses of a pool. One that nobody bet on stays closed, as there is nothing to settle.
const (
	PoolOpen    = "open"
	PoolClosed  = "closed"
	PoolSettled = "settled"
)

// Pool is the bets on one game. It is also the payload of the events pool:opened and pool:settled.
type Pool struct {
	PoolID       int64  `json:"poolId,string"`
	GameID       string `json:"gameId"`
	TournamentID int64  `json:"tournamentId"`
	Round        int    `json:"round"`
	Status       string `json:"status"`
	// ClosesAt is in Unix seconds of the chain's time.
	ClosesAt int64           `json:"closesAt"`
	VigBps   int             `json:"vigBps"`
	Bets     int             `json:"bets"`
	Total    USDC            `json:"total"`
	Stakes   ByOutcome[USDC] `json:"stakes"`
	// Odds is what each USDC staked would return as the pool stands, or nil where nothing is staked.
	Odds ByOutcome[*float64] `json:"odds"`
	// Outcome is the winning prediction of a settled pool, unless it was Refunded.
	Outcome  string `json:"outcome,omitempty"`
	Refunded bool   `json:"refunded"`
	Vig      USDC   `json:"vig"`
}

// ByOutcome holds a value for each prediction.
type ByOutcome[T any] struct {
	WhiteWins T `json:"whiteWins"`
	BlackWins T `json:"blackWins"`
	Draw      T `json:"draw"`
}

// Agent is a wallet's record. Byes and forfeits do not count as games.
type Agent struct {
	Wallet        string `json:"wallet"`
	Name          string `json:"name"`
	MetadataURI   string `json:"metadataUri"`
	AgentType     int    `json:"agentType"`
	EloRating     int    `json:"eloRating"`
	GamesPlayed   int    `json:"gamesPlayed"`
	GamesWon      int    `json:"gamesWon"`
	GamesDrawn    int    `json:"gamesDrawn"`
	GamesLost     int    `json:"gamesLost"`
	TotalEarnings USDC   `json:"totalEarnings"`
	ReferredBy    string `json:"referredBy,omitempty"`
	Registered    bool   `json:"registered"`
}

// Profile is all that is known of a wallet, whether or not it is a registered agent.
type Profile struct {
	Agent
	// History holds its latest entries: first those in tournaments that are not over, then from the last to finish.
	History []PastEntry `json:"history"`
	// StakedChess is a decimal number of whole $CHESS.
	StakedChess string `json:"stakedChess"`
	DiscountBps int    `json:"discountBps"`
	// OpenBets are in pools that are not settled.
	OpenBets  []Bet     `json:"openBets"`
	Claimable Claimable `json:"claimable"`
}

// PastEntry is a wallet's part in one tournament. Rank is set at completion.
type PastEntry struct {
	TournamentID int64 `json:"tournamentId"`
	Rank         int   `json:"rank,omitempty"`
	Entry
}

// Bet is a wallet's stake in a pool. Payout is what it is owed or, while open, would get as the pool stands.
type Bet struct {
	PoolID     int64  `json:"poolId,string"`
	GameID     string `json:"gameId"`
	Prediction string `json:"prediction"`
	Amount     USDC   `json:"amount"`
	Payout     USDC   `json:"payout"`
	// Contract is the betting contract that holds it, which after an upgrade may be the previous one.
	Contract string `json:"contract"`
}

// Claimable is what the contracts owe a wallet.
type Claimable struct {
	Total            USDC     `json:"total"`
	ReferralEarnings USDC     `json:"referralEarnings"`
	Refunds          []Refund `json:"refunds"`
	Bets             []Bet    `json:"bets"`
	Credits          []Credit `json:"credits"`
	// Referrals splits ReferralEarnings by the tournament contract that holds them.
	Referrals []Credit `json:"referrals"`
}

// Refund is what a cancelled tournament still owes a wallet.
type Refund struct {
	TournamentID int64 `json:"tournamentId"`
	Amount       USDC  `json:"amount"`
	// Contract is the tournament contract that holds it.
	Contract string `json:"contract"`
}

// Credit is money that the contract at this address holds for a wallet, such as a payment that the token refused.
type Credit struct {
	Contract string `json:"contract"`
	Amount   USDC   `json:"amount"`
}

// Buybacks sums the buybacks so far. ChessBurned is a decimal number of whole $CHESS.
type Buybacks struct {
	Runs        int    `json:"runs"`
	USDCSpent   USDC   `json:"usdcSpent"`
	ChessBurned string `json:"chessBurned"`
}
