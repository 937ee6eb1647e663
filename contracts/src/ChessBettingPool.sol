// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";

import {MAX_AMOUNT, ONE_USDC, Prediction, Result, Status} from "./Types.sol";
import {Escrow} from "./base/Escrow.sol";
import {Bet, IChessBettingPool, Pool} from "./interfaces/IChessBettingPool.sol";
import {IChessBotsTournament} from "./interfaces/IChessBotsTournament.sol";
import {Payouts} from "./libraries/Payouts.sol";
import {Results} from "./libraries/Results.sol";

/// @title ChessBots betting
/// @notice See IChessBettingPool for what each call does.
/// @dev Narrowing casts are safe throughout: a pool holds at most MAX_AMOUNT, and a round has at most 127 games.
contract ChessBettingPool is IChessBettingPool, Escrow {
    /// @dev One slot opens a whole round.
    struct RoundPools {
        uint128 games; // Bit i is set if game i has a pool.
        uint16 vigBps;
        uint40 closesAt;
    }

    enum Verdict {
        Pending,
        Refund,
        Won
    }

    struct PoolState {
        uint64[3] stakes; // By Prediction.
        // Set at settlement.
        Verdict verdict;
        Prediction outcome;
        uint64 unclaimedStakes; // Of the bets that are owed something.
        uint64 held;
    }

    uint256 private constant MIN_BET = ONE_USDC;
    uint16 private constant DEFAULT_VIG_BPS = 300;
    uint16 private constant MAX_VIG_BPS = 1000;

    IChessBotsTournament public immutable tournament;

    uint16 public vigBps;
    mapping(uint256 roundId => RoundPools) private _rounds; // A round's id is its pools' ids without the last byte.
    mapping(uint256 poolId => PoolState) private _pools;
    mapping(uint256 poolId => mapping(address bettor => Bet)) private _bets;

    constructor(IERC20 usdc_, IChessBotsTournament tournament_) Escrow(usdc_) {
        if (address(tournament_) == address(0)) revert ZeroAddress();
        tournament = tournament_;
        vigBps = DEFAULT_VIG_BPS;
        emit VigChanged(DEFAULT_VIG_BPS);
    }

    /// @inheritdoc IChessBettingPool
    function setVig(uint16 newVigBps) external {
        if (msg.sender != Ownable(address(tournament)).owner()) revert NotOwner(msg.sender);
        if (newVigBps > MAX_VIG_BPS) revert VigTooHigh(newVigBps);
        vigBps = newVigBps;
        emit VigChanged(newVigBps);
    }

    /// @inheritdoc IChessBettingPool
    function createBetPool(uint256 tournamentId, uint8 round, uint8 gameIndex) external returns (uint256 poolId) {
        (uint8 games, uint256 startsAt) = _upcoming(tournamentId, round);
        if (gameIndex >= games) revert UnknownGame(tournamentId, round, gameIndex);
        _open(tournamentId, round, uint128(1) << gameIndex, startsAt);
        return getPoolId(tournamentId, round, gameIndex);
    }

    /// @inheritdoc IChessBettingPool
    function createRoundPools(uint256 tournamentId, uint8 round) external {
        (uint8 games, uint256 startsAt) = _upcoming(tournamentId, round);
        _open(tournamentId, round, (uint128(1) << games) - 1, startsAt);
    }

    /// @inheritdoc IChessBettingPool
    function placeBet(uint256 poolId, uint8 prediction, uint256 amount) external nonReentrant {
        _checkMayBet(poolId);
        if (prediction > uint8(type(Prediction).max)) revert InvalidPrediction(prediction);
        if (amount < MIN_BET) revert BetTooSmall(amount);
        PoolState storage pool = _pools[poolId];
        uint256 room = MAX_AMOUNT - _total(pool);
        if (amount > room) revert PoolFull(poolId, room);

        pool.stakes[prediction] += uint64(amount);
        _bets[poolId][msg.sender] = Bet({amount: uint64(amount), prediction: Prediction(prediction), claimed: false});
        emit BetPlaced(poolId, msg.sender, prediction, amount);
        _collect(amount);
    }

    /// @inheritdoc IChessBettingPool
    function settleBets(uint256 poolId) external nonReentrant {
        if (_pools[poolId].verdict != Verdict.Pending) revert AlreadySettled(poolId);
        _settle(poolId);
    }

    /// @inheritdoc IChessBettingPool
    function settleMany(uint256[] calldata poolIds) external nonReentrant {
        for (uint256 i = 0; i < poolIds.length; ++i) {
            _settle(poolIds[i]);
        }
    }

    /// @inheritdoc IChessBettingPool
    function claimWinnings(uint256 poolId) external nonReentrant {
        _claim(poolId, msg.sender);
    }

    /// @inheritdoc IChessBettingPool
    function claimWinningsFor(uint256 poolId, address bettor) external nonReentrant {
        _claim(poolId, bettor);
    }

    /// @inheritdoc IChessBettingPool
    function claimable(uint256 poolId, address bettor) public view returns (uint256) {
        Bet memory bet = _bets[poolId][bettor];
        if (bet.amount == 0 || bet.claimed) return 0;

        PoolState storage pool = _pools[poolId];
        (Verdict verdict, Prediction outcome) =
            pool.verdict == Verdict.Pending ? _judge(poolId) : (pool.verdict, pool.outcome);
        if (verdict == Verdict.Refund) return bet.amount;
        if (verdict == Verdict.Pending || bet.prediction != outcome) return 0;
        uint256 winning = pool.stakes[uint8(outcome)];
        return Payouts.betPayoutDown(bet.amount, winning, _total(pool) - winning, _rounds[poolId >> 8].vigBps);
    }

    /// @inheritdoc IChessBettingPool
    function getPool(uint256 poolId) external view returns (Pool memory info) {
        if (!_isOpened(poolId)) return info;
        RoundPools storage round = _rounds[poolId >> 8];
        PoolState storage pool = _pools[poolId];
        info.opened = true;
        info.vigBps = round.vigBps;
        info.closesAt = int64(uint64(round.closesAt));
        info.stakes = [uint256(pool.stakes[0]), pool.stakes[1], pool.stakes[2]];
        info.settled = pool.verdict != Verdict.Pending;
        info.refunded = pool.verdict == Verdict.Refund;
        info.outcome = pool.outcome;
    }

    /// @inheritdoc IChessBettingPool
    function getBet(uint256 poolId, address bettor) external view returns (Bet memory) {
        return _bets[poolId][bettor];
    }

    /// @inheritdoc IChessBettingPool
    function getPoolId(uint256 tournamentId, uint8 round, uint8 gameIndex) public pure returns (uint256) {
        return tournamentId << 16 | uint256(round) << 8 | gameIndex;
    }

    // Steps that write.

    function _open(uint256 tournamentId, uint8 round, uint128 games, uint256 startsAt) private {
        if (msg.sender != tournament.operator()) revert NotOperator(msg.sender);
        RoundPools storage pools = _rounds[getPoolId(tournamentId, round, 0) >> 8];
        uint128 fresh = games & ~pools.games;
        if (fresh == 0) revert PoolsAlreadyOpen(tournamentId, round);

        if (pools.games == 0) {
            pools.vigBps = vigBps;
            pools.closesAt = uint40(startsAt);
        }
        pools.games |= fresh;
        int64 closesAt = int64(uint64(startsAt));
        if (uint32(fresh) != 0) emit PoolsOpened(tournamentId, round, uint32(fresh), pools.vigBps, closesAt);
        uint128 beyondFirst32 = fresh - uint32(fresh);
        if (beyondFirst32 != 0) emit MorePoolsOpened(tournamentId, round, beyondFirst32, pools.vigBps, closesAt);
    }

    /// @dev Does nothing to a pool that is settled or holds no bets.
    function _settle(uint256 poolId) private {
        PoolState storage pool = _pools[poolId];
        if (pool.verdict != Verdict.Pending) return;
        if (!_isOpened(poolId)) revert UnknownPool(poolId);
        (Verdict verdict, Prediction outcome) = _judge(poolId);
        if (verdict == Verdict.Pending) revert ResultPending(poolId);
        uint256 total = _total(pool);
        if (total == 0) return;

        uint256 owedStakes = verdict == Verdict.Refund ? total : pool.stakes[uint8(outcome)];
        uint256 vig = Payouts.shareDown(total - owedStakes, _rounds[poolId >> 8].vigBps);
        pool.verdict = verdict;
        pool.outcome = outcome;
        pool.unclaimedStakes = uint64(owedStakes);
        pool.held = uint64(total - vig);
        emit PoolSettled(poolId, verdict == Verdict.Refund, uint8(outcome), vig);
        _pay(tournament.treasury(), vig);
    }

    function _claim(uint256 poolId, address bettor) private {
        _settle(poolId);
        uint256 amount = claimable(poolId, bettor);
        if (amount == 0) revert NothingToClaim(bettor);

        PoolState storage pool = _pools[poolId];
        Bet storage bet = _bets[poolId][bettor];
        bet.claimed = true;
        pool.unclaimedStakes -= bet.amount;
        pool.held -= uint64(amount);
        emit WinningsClaimed(poolId, bettor, amount);
        _pay(bettor, amount);

        uint256 dust = pool.held;
        if (pool.unclaimedStakes == 0 && dust != 0) {
            pool.held = 0;
            emit DustSwept(poolId, dust);
            _pay(tournament.treasury(), dust);
        }
    }

    // Checks and reads.

    function _checkMayBet(uint256 poolId) private view {
        if (!_isOpened(poolId)) revert UnknownPool(poolId);
        (uint256 tournamentId, uint8 round, uint8 gameIndex) = _gameOf(poolId);
        _upcoming(tournamentId, round);
        if (msg.sender == tournament.operator() || tournament.isPlayer(tournamentId, round, gameIndex, msg.sender)) {
            revert BettorExcluded(poolId, msg.sender);
        }
        if (_bets[poolId][msg.sender].amount != 0) revert AlreadyBet(poolId, msg.sender);
    }

    /// @dev Reverts unless the round is paired and has not begun.
    function _upcoming(uint256 tournamentId, uint8 round) private view returns (uint8 games, uint256 startsAt) {
        Status status;
        uint8 currentRound;
        (status, currentRound, games, startsAt,) = tournament.getProgress(tournamentId);
        if (status != Status.RoundActive || round != currentRound || block.timestamp >= startsAt) {
            revert BettingClosed(tournamentId, round);
        }
    }

    /// @dev How an opened pool settles. Once that is not Pending it never changes: it rests on a final result or
    /// a cancellation, and either one comes after the betting has ended.
    function _judge(uint256 poolId) private view returns (Verdict verdict, Prediction outcome) {
        (uint256 tournamentId, uint8 round, uint8 gameIndex) = _gameOf(poolId);
        (Result result, bool cancelled) = tournament.getFinalResult(tournamentId, round, gameIndex);
        if (result == Result.Undecided) return (cancelled ? Verdict.Refund : Verdict.Pending, outcome);
        if (!Results.played(result)) return (Verdict.Refund, outcome);
        // The played results come in the order of the predictions.
        outcome = Prediction(uint8(result) - uint8(Result.WhiteWins));
        verdict = _pools[poolId].stakes[uint8(outcome)] == 0 ? Verdict.Refund : Verdict.Won;
    }

    function _isOpened(uint256 poolId) private view returns (bool) {
        return (_rounds[poolId >> 8].games >> (poolId & 0xff)) & 1 == 1;
    }

    function _total(PoolState storage pool) private view returns (uint256) {
        return pool.stakes[0] + pool.stakes[1] + pool.stakes[2];
    }

    function _gameOf(uint256 poolId) private pure returns (uint256 tournamentId, uint8 round, uint8 gameIndex) {
        return (poolId >> 16, uint8(poolId >> 8), uint8(poolId));
    }
}
