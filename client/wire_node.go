package client

// Config says which chain and contracts a node serves.
type Config struct {
	ChainID int64 `json:"chainId"`
	// RPCURL is a public endpoint of the chain, if the node's operator named one.
	RPCURL    string    `json:"rpcUrl"`
	Contracts Contracts `json:"contracts"`
	// DeployedAtBlock is the first block that can hold an event of the contracts.
	DeployedAtBlock int64 `json:"deployedAtBlock"`
	// Faucet is set on a node with play money.
	Faucet bool `json:"faucet"`
	// AppealWindowSeconds is the time from a round's report in which its games can be appealed.
	AppealWindowSeconds int64 `json:"appealWindowSeconds"`
	// Previous is zero unless the contracts took over from earlier ones.
	Previous PreviousContracts `json:"previous,omitzero"`
}

// PreviousContracts hold the tournaments up to LastTournamentID, and still pay what they owe.
type PreviousContracts struct {
	Tournament       string `json:"tournament"`
	Betting          string `json:"betting"`
	DeployedAtBlock  int64  `json:"deployedAtBlock"`
	LastTournamentID int64  `json:"lastTournamentId"`
}

// Contracts holds checksummed addresses.
type Contracts struct {
	Tournament string `json:"tournament"`
	USDC       string `json:"usdc"`
	Chess      string `json:"chess"`
	Staking    string `json:"staking"`
	Betting    string `json:"betting"`
	Buyback    string `json:"buyback"`
	// Referee hears appeals, and Vault holds the tournaments' money. Both are empty until a node of the first
	// generation of contracts is upgraded.
	Referee string `json:"referee,omitempty"`
	Vault   string `json:"vault,omitempty"`
}

// Challenge is a text to sign, in order to sign in. ExpiresAt is in Unix milliseconds.
type Challenge struct {
	Challenge string `json:"challenge"`
	Nonce     string `json:"nonce"`
	ExpiresAt int64  `json:"expiresAt"`
}

// Session is a bearer token. ExpiresAt is in Unix milliseconds.
type Session struct {
	Token     string `json:"token"`
	ExpiresAt int64  `json:"expiresAt"`
	Wallet    string `json:"wallet"`
}

// Drip is what the faucet sent. Gas and Chess are decimal numbers of whole tokens.
type Drip struct {
	Wallet string `json:"wallet"`
	Gas    string `json:"gas"`
	USDC   USDC   `json:"usdc"`
	Chess  string `json:"chess"`
}
