// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

// The order of every enum and the shape of every struct here are part of the wire format.

/// @dev One USDC, which has 6 decimals.
uint256 constant ONE_USDC = 1e6;
/// @dev The most that an entry fee, a sponsorship or a bet pool can be. It fits a uint48, and 271 of them an int64.
uint256 constant MAX_AMOUNT = 100_000_000 * ONE_USDC;
/// @dev A whole, in basis points.
uint256 constant BPS = 10_000;
/// @dev The time for its first move that a player has after forfeiting its last game, until it is seen again.
uint256 constant ABSENTEE_SECONDS = 30;
/// @dev The sides, which index every pair of values.
uint256 constant WHITE = 0;
uint256 constant BLACK = 1;

enum Tier {
    Rookie,
    Bronze,
    Silver,
    Masters,
    Legends,
    Free,
    Custom
}

enum Format {
    Swiss,
    RoundRobin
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

/// @dev In a forfeit, the named side never moved and loses. In a double forfeit, neither side came, and both lose.
enum Result {
    Undecided,
    WhiteWins,
    BlackWins,
    Draw,
    WhiteForfeit,
    BlackForfeit,
    DoubleForfeit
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

/// @dev What every tournament is created with. See `createTournament`.
struct Terms {
    uint8 tier;
    uint256 entryFee;
    uint8 maxPlayers;
    uint8 minPlayers;
    int64 startTime;
    int64 registrationDeadline;
    uint32 baseTimeSeconds;
    uint32 incrementSeconds;
}

/// @dev An organiser's further terms. Zero is each one's default, and only the first three work outside Custom.
struct Options {
    string name; // At most 64 bytes.
    bool invitedOnly;
    bool signedOnly;
    Format format;
    uint8 rounds; // Swiss only: at most 15, cut to ceil(n / 2), and at least 2 if n is odd. The default is ceil(log2 n).
    uint8 cycles; // Round robin only: how often each pair meets, for at most 255 rounds. The default is 1.
    bytes prizeShares; // Up to 16 positive percentages that total 100, best place first. The default is 70, 20, 10.
    bytes[] openings; // Up to 128 lines of 4,096 bytes in all, each an even number of moves as IChessRules has them.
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

/// @dev A game as the chain knows it, which is all that its players need in order to play it or to appeal.
struct Board {
    address[2] players;
    address[2] moveKeys; // Zero for a player who does not sign.
    bool[2] absentees; // Set for a player who forfeited its last game.
    uint256 startsAt;
    uint256 appealsUntil; // Zero until the round is reported.
    uint32 baseTimeSeconds;
    uint32 incrementSeconds;
    uint16 operatorTerm; // That of the operator who paired it. See `isOperatorSince`.
    bytes opening;
    Result result; // The report or the ruling, even while it is suspended.
    bool suspended;
}
