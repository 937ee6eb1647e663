// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Entrant, Prediction, Result, Status, Tournament} from "../../src/Types.sol";
import {BuybackState} from "../../src/interfaces/IChessBuyback.sol";
import {draw, skip, vm, within} from "../support/Vm.sol";
import {Ledger} from "./Ledger.sol";

/// @dev What anyone can do to all the contracts together. Each action makes only calls that must succeed.
contract Handler is Ledger {
    uint256 private constant MAX_LIVE = 3;

    uint256[] private live; // Neither completed nor cancelled.
    uint256[] private cancelled;
    uint256 private completions;
    uint256 private buybacks;

    function setUp() public override {
        super.setUp();
        for (uint256 i = 0; i < AGENTS; ++i) {
            accounts.push(player(i));
            enrol(player(i), i % 2 == 0 ? address(0) : player(i / 2));
        }
        accounts.push(TREASURY);
        accounts.push(STRANGER);
        accounts.push(address(buyback));
    }

    /// @dev One entry point, so that the odds of each action are set here: a run must get somewhere in 100 calls.
    function act(uint256 entropy) external {
        uint256 seed = draw(entropy, block.timestamp);
        skip(1);
        uint256 roll = seed % 100;
        if (live.length == 0 || (roll < 6 && live.length < MAX_LIVE)) createAny(seed);
        else if (roll < 44) advance(pick(live, seed), seed);
        else if (roll < 58) betAny(pick(live, seed), seed);
        else if (roll < 63) sponsorAny(pick(live, seed), seed);
        else if (roll < 66) cancelAny(pick(live, seed));
        else if (roll < 71) refundAny(seed);
        else if (roll < 80) settleOrClaim(seed);
        else if (roll < 84) withdrawAny(accounts[draw(seed, 1) % accounts.length]);
        else if (roll < 88) restake(agent(seed, 1), seed);
        else if (roll < 92) upsetToken(seed);
        else if (roll < 94) govern(seed);
        else if (roll < 96) buyBack();
        else if (roll < 97) skip(draw(seed, 1) % 2 days);
        else checkEveryoneCanLeave();
    }

    /// @dev The names of what this run reached, for tools/reach.ts.
    function reached() external view returns (string memory names) {
        bool won = false;
        bool refunded = false;
        for (uint256 i = 0; i < pools.length; ++i) {
            if (betting.getPool(pools[i]).refunded) refunded = true;
            else if (betting.getPool(pools[i]).settled) won = true;
        }
        bool credited = false;
        for (uint256 i = 0; i < accounts.length; ++i) {
            if (tournament.creditOf(accounts[i]) + betting.creditOf(accounts[i]) != 0) credited = true;
        }
        return string.concat(
            completions != 0 ? "completion " : "",
            cancelled.length != 0 ? "cancellation " : "",
            won ? "settlement " : "",
            refunded ? "refunded-pool " : "",
            credited ? "credit " : "",
            buybacks != 0 ? "buyback " : ""
        );
    }

    function createAny(uint256 seed) private {
        uint8 players = uint8(draw(seed, 1) % 2 == 0 ? 4 : within(draw(seed, 2), 5, AGENTS));
        live.push(draw(seed, 3) % 10 == 0 ? createFree() : create(within(seed, 500 * USDC, 9000 * USDC), players));
    }

    /// @dev Takes a tournament its next step.
    function advance(uint256 id, uint256 seed) private {
        Tournament memory t = tournament.getTournament(id);
        if (t.status == Status.RoundActive) {
            bytes memory results = new bytes(t.registeredCount / 2);
            for (uint256 i = 0; i < results.length; ++i) {
                results[i] = bytes1(uint8(1 + draw(seed, 10 + i) % 8 % 5));
            }
            report(id, results);
        } else if (allPlayed(id)) {
            skip(APPEAL_WINDOW);
            complete(id);
            retire(id);
            ++completions;
        } else if (t.registeredCount < t.maxPlayers && time(0) < t.registrationDeadline) {
            enterSome(id, t.maxPlayers - t.registeredCount, seed);
            if (draw(seed, 2) % 4 == 0) vm.warp(uint64(t.registrationDeadline));
        } else if (t.registeredCount < t.minPlayers) {
            cancelAny(id);
        } else {
            (uint8 round,) = pairNext(id);
            vm.prank(OPERATOR);
            betting.createRoundPools(id, round);
            if (draw(seed, 2) % 2 == 0) betAny(id, seed);
        }
    }

    function enterSome(uint256 id, uint256 seats, uint256 seed) private {
        for (uint256 i = 0; i < AGENTS && seats > 0; ++i) {
            address wallet = player((draw(seed, 1) % AGENTS + i) % AGENTS);
            if (!canPay(wallet) || entered(id, wallet)) continue;
            uint256 before = usdc.balanceOf(wallet);
            enter(id, wallet);
            book(id, wallet, before);
            --seats;
        }
    }

    function sponsorAny(uint256 id, uint256 seed) private {
        address wallet = tournament.getSponsor(id).sponsor;
        if (wallet == address(0)) wallet = agent(seed, 1);
        if (!canPay(wallet) || allPlayed(id)) return;
        uint256 before = usdc.balanceOf(wallet);
        vm.prank(wallet);
        tournament.sponsorTournament(id, within(draw(seed, 2), 10 * USDC, 9000 * USDC), "name", "");
        book(id, wallet, before);
    }

    function cancelAny(uint256 id) private {
        if (allPlayed(id)) return;
        (,,,, uint256 cancellableAt) = tournament.getProgress(id);
        vm.prank(block.timestamp < cancellableAt ? OPERATOR : STRANGER);
        tournament.cancelTournament(id);
        retire(id);
        cancelled.push(id);
    }

    function refundAny(uint256 seed) private {
        if (cancelled.length == 0) return;
        for (uint256 i = 0; i < 4; ++i) {
            refund(pick(cancelled, seed), agent(seed, 10 + i));
        }
    }

    function betAny(uint256 id, uint256 seed) private {
        (Status status, uint8 round, uint8 games, uint256 startsAt,) = tournament.getProgress(id);
        if (status != Status.RoundActive || block.timestamp >= startsAt) return;
        uint8 game = uint8(draw(seed, 3) % games);
        for (uint256 i = 0; i < 5; ++i) {
            betOnce(id, round, game, draw(seed, 20 + i));
        }
    }

    function betOnce(uint256 id, uint8 round, uint8 game, uint256 seed) private {
        address bettor = agent(seed, 1);
        uint256 poolId = betting.getPoolId(id, round, game);
        if (!canPay(bettor) || tournament.isPlayer(id, round, game, bettor)) return;
        if (betting.getBet(poolId, bettor).amount != 0) return;
        uint256 amount = within(draw(seed, 2), USDC, 9000 * USDC);
        bet(bettor, poolId, Prediction(seed % 3), amount);
        if (poolHolds[poolId] == 0) pools.push(poolId);
        poolHolds[poolId] += amount;
    }

    function settleOrClaim(uint256 seed) private {
        if (pools.length == 0) return;
        uint256 poolId = pick(pools, seed);
        (Result result,) = tournament.getFinalResult(poolId >> 16, uint8(poolId >> 8), uint8(poolId));
        bool decided = result != Result.Undecided || statusOf(poolId >> 16) == Status.Cancelled;
        if (decided && !betting.getPool(poolId).settled && draw(seed, 1) % 2 == 0) settle(poolId);
        for (uint256 i = 0; i < 4; ++i) {
            claim(poolId, agent(seed, 10 + i));
        }
    }

    function withdrawAny(address account) private {
        uint256 owned = worth(account);
        if (tournament.referralEarnings(account) != 0) {
            vm.prank(account);
            tournament.claimReferralEarnings();
        }
        if (canPay(account) && tournament.creditOf(account) != 0) tournament.withdrawCredit(account);
        if (canPay(account) && betting.creditOf(account) != 0) betting.withdrawCredit(account);
        vm.assertEq(worth(account), owned, "a withdrawal changed what an account owns");
    }

    function restake(address account, uint256 seed) private {
        uint256 staked = staking.stakedBalance(account);
        if (staked == 0) return stake(account, within(draw(seed, 2), 1, 10_000e18 * 2 ** (draw(seed, 3) % 11)));
        vm.prank(account);
        staking.unstake(within(draw(seed, 2), 1, staked));
    }

    function upsetToken(uint256 seed) private {
        address account = accounts[draw(seed, 1) % accounts.length];
        if (usdc.paused() || draw(seed, 2) % 5 == 0) usdc.setPaused(!usdc.paused());
        else usdc.setBlocked(account, !usdc.blocked(account));
    }

    function govern(uint256 seed) private {
        vm.startPrank(OWNER);
        betting.setVig(uint16(draw(seed, 1) % 1001));
        tournament.setTreasury(draw(seed, 2) % 2 == 0 ? TREASURY : STRANGER);
        vm.stopPrank();
    }

    function buyBack() private {
        (BuybackState state,,) = buyback.buybackStatus();
        if (state == BuybackState.NeedsPrice) buyback.recordPrice();
        skip(PRICE_WINDOW);
        (state,,) = buyback.buybackStatus();
        if (state != BuybackState.Ready || !canPay(address(buyback))) return;
        uint256 supply = chess.totalSupply();
        buyback.executeBuyback();
        vm.assertGt(supply, chess.totalSupply());
        ++buybacks;
    }

    function book(uint256 id, address payer, uint256 balanceBefore) private {
        uint256 paid = balanceBefore - usdc.balanceOf(payer);
        escrowed[id][payer] += paid;
        escrowTotal[id] += paid;
    }

    function retire(uint256 id) private {
        for (uint256 i = 0; i < live.length; ++i) {
            if (live[i] == id) live[i] = live[live.length - 1];
        }
        live.pop();
    }

    function entered(uint256 id, address wallet) private view returns (bool) {
        Entrant[] memory entrants = tournament.getEntrants(id);
        for (uint256 i = 0; i < entrants.length; ++i) {
            if (entrants[i].wallet == wallet) return true;
        }
        return false;
    }

    function canPay(address account) private view returns (bool) {
        return !usdc.paused() && !usdc.blocked(account);
    }

    function agent(uint256 seed, uint256 n) private pure returns (address) {
        return player(draw(seed, n) % AGENTS);
    }

    function pick(uint256[] storage list, uint256 seed) private view returns (uint256) {
        return list[draw(seed, 0) % list.length];
    }
}
