// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ChessBettingPool} from "../../src/ChessBettingPool.sol";
import {ChessBotsTournament, Setup} from "../../src/ChessBotsTournament.sol";
import {ChessBuyback} from "../../src/ChessBuyback.sol";
import {ChessStaking} from "../../src/ChessStaking.sol";
import {ChessStandings} from "../../src/ChessStandings.sol";
import {ChessToken} from "../../src/ChessToken.sol";
import {ChessVault} from "../../src/ChessVault.sol";
import {Options, Prediction, Result, Status, Terms, Tier} from "../../src/Types.sol";
import {IChessBotsTournament} from "../../src/interfaces/IChessBotsTournament.sol";
import {IChessReferee} from "../../src/interfaces/IChessReferee.sol";
import {IChessRules} from "../../src/interfaces/IChessRules.sol";
import {MockMarket} from "../../src/mocks/MockMarket.sol";
import {HostileUSDC} from "./HostileUSDC.sol";
import {roundRobin} from "./RoundRobin.sol";
import {deploy, skip, vm} from "./Vm.sol";

/// @dev All the contracts, deployed together, and the steps that tests share. The test contract holds the $CHESS.
abstract contract Fixture {
    uint256 internal constant USDC = 1e6;
    uint256 internal constant FUNDS = 1_000_000_000 * USDC;
    uint256 internal constant NOW = 1_800_000_000;
    uint32 internal constant BETTING_WINDOW = 60;
    uint32 internal constant APPEAL_WINDOW = 10 minutes;
    uint32 internal constant PRICE_WINDOW = 30 minutes;

    address internal constant OWNER = address(0xA1);
    address internal constant OPERATOR = address(0xA2);
    address internal constant TREASURY = address(0xA3);
    address internal constant SPONSOR = address(0xB1);
    address internal constant ALICE = address(0xB2);
    address internal constant BOB = address(0xB3);
    address internal constant CAROL = address(0xB4);
    address internal constant STRANGER = address(0xC1);

    HostileUSDC internal usdc;
    ChessToken internal chess;
    ChessStaking internal staking;
    MockMarket internal market;
    ChessBuyback internal buyback;
    Setup internal setup;
    IChessBotsTournament internal tournament;
    /// @dev The same address, for the calls and getters that the interface leaves out.
    ChessBotsTournament internal core;
    ChessVault internal vault;
    IChessReferee internal referee;
    ChessBettingPool internal betting;

    function setUp() public virtual {
        vm.warp(NOW);
        usdc = deployUsdc();
        chess = ChessToken(deploy("ChessToken", abi.encode(this)));
        staking = ChessStaking(deploy("ChessStaking", abi.encode(chess)));
        market = MockMarket(deploy("MockMarket", abi.encode(usdc, chess, 1_000_000 * USDC)));
        buyback = ChessBuyback(deploy("ChessBuyback", abi.encode(usdc, chess, market, PRICE_WINDOW, OWNER)));
        setup.director = deploy("ChessDirector", "");
        setup.standings = ChessStandings(deploy("ChessStandings", ""));
        setup.rules = IChessRules(deploy("ChessRules", ""));
        setup.appealWindow = APPEAL_WINDOW;
        deployTournament();
        giveChess(address(market), 100_000_000e18);
        market.sync();
        fund(SPONSOR);
        fund(ALICE);
        fund(BOB);
        fund(CAROL);
    }

    function deployUsdc() internal virtual returns (HostileUSDC) {
        return HostileUSDC(deploy("HostileUSDC", ""));
    }

    /// @dev Deploys the tournament contract as `setup` says, and the betting beside it.
    function deployTournament() internal {
        bytes memory args = abi.encode(usdc, staking, buyback, OWNER, OPERATOR, TREASURY, setup);
        tournament = IChessBotsTournament(deploy("ChessBotsTournament", args));
        core = ChessBotsTournament(address(tournament));
        vault = core.vault();
        referee = IChessReferee(address(core.referee()));
        betting = ChessBettingPool(deploy("ChessBettingPool", abi.encode(usdc, tournament)));
    }

    function player(uint256 index) internal pure returns (address) {
        return address(uint160(0x1000 + index));
    }

    function fund(address account) internal {
        usdc.mint(account, FUNDS);
        vm.startPrank(account);
        usdc.approve(address(tournament), type(uint256).max);
        usdc.approve(address(betting), type(uint256).max);
        vm.stopPrank();
    }

    function giveChess(address account, uint256 amount) internal {
        vm.assertTrue(chess.transfer(account, amount));
    }

    /// @dev Funds and registers a wallet, unless it is an agent already. The referrer may be zero.
    function enrol(address wallet, address referrer) internal {
        if (tournament.getAgent(wallet).registered) return;
        fund(wallet);
        vm.prank(wallet);
        if (referrer == address(0)) tournament.registerAgent("bot", "", 2);
        else tournament.registerAgentWithReferral("bot", "", 2, referrer);
    }

    function stake(address account, uint256 amount) internal {
        giveChess(account, amount);
        vm.startPrank(account);
        chess.approve(address(staking), amount);
        staking.stake(amount);
        vm.stopPrank();
    }

    function time(uint256 secondsAhead) internal view returns (int64) {
        return int64(int256(block.timestamp + secondsAhead));
    }

    /// @dev A Legends tournament of at least four, which starts when full or after an hour.
    function create(uint256 fee, uint8 maxPlayers) internal returns (uint256) {
        vm.prank(OPERATOR);
        return tournament.createTournament(uint8(Tier.Legends), fee, maxPlayers, 4, time(0), time(1 hours), 900, 10);
    }

    function createFree() internal returns (uint256) {
        vm.prank(OPERATOR);
        return tournament.createTournament(uint8(Tier.Free), 0, 8, 8, time(0), time(1 hours), 300, 3);
    }

    /// @dev The terms of a Custom tournament at 300+3 for two or more, which starts when full or after an hour.
    function customTerms(uint256 fee, uint8 maxPlayers) internal view returns (Terms memory terms) {
        (terms.tier, terms.entryFee) = (uint8(Tier.Custom), fee);
        (terms.minPlayers, terms.maxPlayers) = (2, maxPlayers);
        (terms.startTime, terms.registrationDeadline) = (time(0), time(1 hours));
        (terms.baseTimeSeconds, terms.incrementSeconds) = (300, 3);
    }

    function createEvent(Terms memory terms, Options memory options) internal returns (uint256) {
        vm.prank(OPERATOR);
        return tournament.createEvent(terms, options, new address[](0));
    }

    function enterWithKey(uint256 id, address wallet, address moveKey) internal {
        enrol(wallet, address(0));
        vm.prank(wallet);
        tournament.registerForTournamentWithKey(id, moveKey);
    }

    function enter(uint256 id, address wallet) internal {
        enrol(wallet, address(0));
        vm.prank(wallet);
        tournament.registerForTournament(id);
    }

    function enterPlayers(uint256 id, uint256 count) internal {
        for (uint256 i = 0; i < count; ++i) {
            enter(id, player(i));
        }
    }

    /// @dev A full tournament, at 500 USDC an entry.
    function filled(uint8 players) internal returns (uint256 id) {
        id = create(500 * USDC, players);
        enterPlayers(id, players);
    }

    function sponsor(uint256 id, uint256 amount) internal {
        vm.prank(SPONSOR);
        tournament.sponsorTournament(id, amount, "Sponsor", "https://example.com");
    }

    function cancel(uint256 id) internal {
        vm.prank(OPERATOR);
        tournament.cancelTournament(id);
    }

    function pair(uint256 id, uint8 round, bytes memory pairings) internal {
        vm.prank(OPERATOR);
        tournament.pairRound(id, round, pairings, BETTING_WINDOW);
    }

    function pairNext(uint256 id) internal returns (uint8 round, bytes memory pairings) {
        round = roundOf(id) + 1;
        pairings = roundRobin(tournament.getTournament(id).registeredCount, round);
        pair(id, round, pairings);
    }

    /// @dev Waits out the betting window, and reports the current round.
    function report(uint256 id, bytes memory results) internal {
        uint8 round = roundOf(id);
        skip(BETTING_WINDOW);
        vm.prank(OPERATOR);
        tournament.submitResults(id, round, results, new bytes32[](results.length));
    }

    /// @dev Reports the current round, and waits until its results can no longer be appealed.
    function reportFinal(uint256 id, bytes memory results) internal {
        report(id, results);
        skip(APPEAL_WINDOW);
    }

    /// @dev Plays the next round. The earlier entrant wins each game, so in a field of four, 0 and 1 share first place.
    function playRound(uint256 id) internal {
        (, bytes memory pairings) = pairNext(id);
        bytes memory results = new bytes(pairings.length / 2);
        for (uint256 i = 0; i < results.length; ++i) {
            results[i] = bytes1(uint8(pairings[2 * i] < pairings[2 * i + 1] ? Result.WhiteWins : Result.BlackWins));
        }
        report(id, results);
    }

    /// @dev Plays the next round as given, and waits until its results are final.
    function playAs(uint256 id, bytes memory pairings, bytes memory results) internal {
        pair(id, roundOf(id) + 1, pairings);
        reportFinal(id, results);
    }

    /// @dev Plays the remaining rounds, and waits until the last results are final.
    function playAllRounds(uint256 id) internal {
        do {
            playRound(id);
        } while (roundOf(id) < tournament.getTournament(id).totalRounds);
        skip(APPEAL_WINDOW);
    }

    function finish(uint256 id) internal {
        playAllRounds(id);
        tournament.completeTournament(id);
    }

    /// @dev Four players with round 1 paired and its pools open. The pool is that of player 0 against player 3.
    function openPool() internal returns (uint256 id, uint256 poolId) {
        id = filled(4);
        pairNext(id);
        vm.prank(OPERATOR);
        betting.createRoundPools(id, 1);
        poolId = betting.getPoolId(id, 1, 0);
    }

    function bet(address bettor, uint256 poolId, Prediction prediction, uint256 amount) internal {
        vm.prank(bettor);
        betting.placeBet(poolId, uint8(prediction), amount);
    }

    function roundOf(uint256 id) internal view returns (uint8 round) {
        (, round,,,) = tournament.getProgress(id);
    }

    function statusOf(uint256 id) internal view returns (Status status) {
        (status,,,,) = tournament.getProgress(id);
    }

    function assertStatus(uint256 id, Status status) internal view {
        vm.assertEq(uint256(statusOf(id)), uint256(status));
    }

    function assertHolds(address account, uint256 amount) internal view {
        vm.assertEq(usdc.balanceOf(account), amount);
    }
}
