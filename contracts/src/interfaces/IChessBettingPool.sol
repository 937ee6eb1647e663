// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Prediction} from "../Types.sol";
import {IEscrow} from "./IEscrow.sol";

struct Pool {
    bool opened;
    uint16 vigBps;
    int64 closesAt;
    uint256[3] stakes; // By Prediction.
    bool settled;
    bool refunded;
    Prediction outcome; // Meaningless unless settled and not refunded.
}

struct Bet {
    uint64 amount; // 0 if there is no bet.
    Prediction prediction;
    bool claimed;
}

/// @notice Pari-mutuel bets on single games. The owner, operator and treasury are those of the tournament contract.
/// @dev A pool's id is `tournamentId << 16 | round << 8 | gameIndex`.
///
/// The contract's balance always covers the sum of: the stakes of unsettled pools, what settled pools have yet to pay
/// out, and credits. Tokens sent to it directly are lost.
interface IChessBettingPool is IEscrow {
    /// @param games Bit i is set if this call opened the pool of game i.
    event PoolsOpened(uint256 indexed tournamentId, uint8 round, uint32 games, uint16 vigBps, int64 closesAt);
    /// @notice As `PoolsOpened`, for games from 32 on.
    event MorePoolsOpened(uint256 indexed tournamentId, uint8 round, uint128 games, uint16 vigBps, int64 closesAt);
    event BetPlaced(uint256 indexed poolId, address indexed bettor, uint8 prediction, uint256 amount);
    /// @param outcome A Prediction; meaningless when refunded.
    event PoolSettled(uint256 indexed poolId, bool refunded, uint8 outcome, uint256 vig);
    /// @notice Winnings or a refund. Emitted too when the transfer became a credit.
    event WinningsClaimed(uint256 indexed poolId, address indexed bettor, uint256 amount);
    /// @notice What rounding left in a pool went to the treasury, with the last claim.
    event DustSwept(uint256 indexed poolId, uint256 amount);
    event VigChanged(uint16 vigBps);

    error NotOwner(address caller);
    error NotOperator(address caller);
    error VigTooHigh(uint16 vigBps);
    /// @notice The round is not the current one, or has begun, or its tournament is cancelled.
    error BettingClosed(uint256 tournamentId, uint8 round);
    error UnknownGame(uint256 tournamentId, uint8 round, uint8 gameIndex);
    error PoolsAlreadyOpen(uint256 tournamentId, uint8 round);
    error UnknownPool(uint256 poolId);
    error InvalidPrediction(uint8 prediction);
    error BetTooSmall(uint256 amount);
    error PoolFull(uint256 poolId, uint256 room);
    error AlreadyBet(uint256 poolId, address bettor);
    /// @notice The operator and the game's two players may not bet.
    error BettorExcluded(uint256 poolId, address bettor);
    error ResultPending(uint256 poolId);
    error AlreadySettled(uint256 poolId);

    /// @notice Owner only: the vig, at most 10%, of rounds whose first pool opens from now on.
    function setVig(uint16 newVigBps) external;

    /// @notice Operator only: opens one game's pool, in the current round and before its start.
    function createBetPool(uint256 tournamentId, uint8 round, uint8 gameIndex) external returns (uint256 poolId);

    /// @notice Operator only: opens every pool of the current round that is not yet open, before its start.
    function createRoundPools(uint256 tournamentId, uint8 round) external;

    /// @notice Stakes at least 1 USDC, once for each address and pool, strictly before the round's start.
    function placeBet(uint256 poolId, uint8 prediction, uint256 amount) external;

    /// @notice Settles a pool by the game's final result, and pays the vig. Everyone is refunded, with no vig,
    /// if nobody backed the outcome, the game was forfeited, or the tournament was cancelled before the result was
    /// final.
    /// @dev A pool without bets needs no settling: the call writes and logs nothing.
    function settleBets(uint256 poolId) external;

    /// @notice As `settleBets` for each pool, but skips those already settled.
    function settleMany(uint256[] calldata poolIds) external;

    /// @notice Pays the caller's winnings or refund, settling the pool first if need be.
    /// @dev A pool's last claim also sends its dust, so an estimate made before the other claims can fall short.
    function claimWinnings(uint256 poolId) external;

    /// @notice As `claimWinnings`, for and to `bettor`. Anyone may call.
    function claimWinningsFor(uint256 poolId, address bettor) external;

    /// @notice What a claim would pay `bettor` now, whether or not the pool is settled.
    function claimable(uint256 poolId, address bettor) external view returns (uint256);

    /// @notice All zeros, `opened` included, for a pool that was never opened.
    function getPool(uint256 poolId) external view returns (Pool memory);

    function getBet(uint256 poolId, address bettor) external view returns (Bet memory);

    function vigBps() external view returns (uint16);

    function getPoolId(uint256 tournamentId, uint8 round, uint8 gameIndex) external pure returns (uint256);
}
