// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

// The order of every enum and the shape of every struct here are part of the wire format.

/// @dev One USDC, which has 6 decimals.
uint256 constant ONE_USDC = 1e6;
/// @dev The most that an entry fee, a sponsorship or a bet pool can be. It fits a uint48, and 65 of them an int64.
uint256 constant MAX_AMOUNT = 100_000_000 * ONE_USDC;
/// @dev A whole, in basis points.
uint256 constant BPS = 10_000;

enum Tier {
    Rookie,
    Bronze,
    Silver,
    Masters,
    Legends,
    Free
}

/// @dev Pairing the first round is what starts a tournament, so InProgress only keeps the others' numbers in place.
enum Status {
    Registration,
    InProgress,
    RoundActive,
    RoundComplete,
    Completed,
    Cancelled
}

/// @dev In a forfeit, the named side never moved and loses.
enum Result {
    Undecided,
    WhiteWins,
    BlackWins,
    Draw,
    WhiteForfeit,
    BlackForfeit
}

enum AgentType {
    OpenClaw,
    SolanaAgentKit,
    Custom
}

enum Prediction {
    WhiteWins,
    BlackWins,
    Draw
}

struct Tournament {
    uint256 id;
    address authority; // The operator who created it. The current operator runs it.
    Tier tier;
    uint256 entryFee;
    Status status;
    uint8 maxPlayers;
    uint8 minPlayers;
    uint8 registeredCount;
    uint8 currentRound;
    uint8 totalRounds; // For a full field, until the first round is paired.
    int64 startTime;
    int64 registrationDeadline;
    uint32 baseTimeSeconds;
    uint32 incrementSeconds;
    address[3] winners;
    string resultsUri;
    bool prizeDistributed;
    bool exists;
}

struct Agent {
    address wallet;
    string name;
    string metadataUri;
    AgentType agentType;
    uint16 eloRating;
    uint32 gamesPlayed;
    uint32 gamesWon;
    uint32 gamesDrawn;
    uint32 gamesLost;
    uint64 totalEarnings; // Prizes alone.
    address referredBy;
    bool registered;
}

struct Entrant {
    address wallet;
    uint256 feePaid;
    uint16 rating; // At entry.
}

struct Sponsor {
    address sponsor;
    string name;
    string uri;
    uint256 amount; // Before the platform fee.
}
