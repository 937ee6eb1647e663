// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

import {ChessVault} from "../../src/ChessVault.sol";
import {Prediction, Status, Tournament} from "../../src/Types.sol";
import {IChessBettingPool as B} from "../../src/interfaces/IChessBettingPool.sol";
import {BuybackState} from "../../src/interfaces/IChessBuyback.sol";
import {ITournamentEvents as T} from "../../src/interfaces/ITournamentEvents.sol";
import {draw, skip, vm, within} from "../support/Vm.sol";
import {Organiser} from "./Organiser.sol";

/// @dev What anyone can do to all the contracts together. Each call must succeed, or else be refused as expected.
contract Handler is Organiser {
    uint256 private constant MAX_LIVE = 3;

    function setUp() public override {
        super.setUp();
        for (uint256 i = 0; i < AGENTS; ++i) {
            accounts.push(player(i));
            if (i % 2 == 1) referrerOf[player(i)] = player(i / 2);
            enrol(player(i), referrerOf[player(i)]);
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
        seed = draw(seed, 0);
        if (live.length == 0 || (roll < 4 && live.length < MAX_LIVE)) createAny(seed);
        else if (roll < 46) advance(pick(live, seed), seed);
        else if (roll < 54) betAny(pick(live, seed), seed);
        else if (roll < 60) sponsorAny(pick(live, seed), seed);
        else if (roll < 65) appealAny(pick(live, seed), seed);
        else if (roll < 68) cancelAny(pick(live, seed));
        else if (roll < 71) leaveAny(pick(live, seed), seed);
        else if (roll < 74) refundAny(seed);
        else if (roll < 82) settleOrClaim(seed);
        else if (roll < 85) withdrawAny(accounts[draw(seed, 1) % accounts.length]);
        else if (roll < 88) restake(agent(seed, 1), seed);
        else if (roll < 92) upsetToken(seed);
        else if (roll < 95) govern(seed);
        else if (roll < 97) buyBack();
        else if (roll < 98) skip(draw(seed, 1) % 2 days);
        else checkEveryoneCanLeave();
    }

    /// @dev The names of what this run reached, for tools/reach.ts.
    function milestones() external returns (string memory line) {
        for (uint256 i = 0; i < pools.length; ++i) {
            if (betting.getPool(pools[i]).refunded) reached["refunded-pool"] = true;
            else if (betting.getPool(pools[i]).settled) reached["settlement"] = true;
        }
        for (uint256 i = 0; i < accounts.length; ++i) {
            if (tournament.creditOf(accounts[i]) + betting.creditOf(accounts[i]) != 0) reached["credit"] = true;
        }
        string[11] memory names = [
            "completion",
            "round-robin",
            "shared-prize",
            "cancellation",
            "withdrawal",
            "ruling",
            "handover",
            "settlement",
            "refunded-pool",
            "credit",
            "buyback"
        ];
        for (uint256 i = 0; i < names.length; ++i) {
            line = string.concat(line, reached[names[i]] ? "+" : "-", names[i], " ");
        }
    }

    /// @dev Takes a tournament its next step.
    function advance(uint256 id, uint256 seed) private {
        Tournament memory t = tournament.getTournament(id);
        if (books[id].openAppeals.length != 0) {
            ruleAny(id, seed);
        } else if (t.status == Status.RoundActive) {
            reportAny(id, t.currentRound, seed);
        } else if (t.currentRound == t.totalRounds) {
            completeOnceFinal(id, t.totalRounds);
        } else if (t.registeredCount < t.maxPlayers && time(0) < t.registrationDeadline) {
            enterSome(id, t.maxPlayers - t.registeredCount, seed);
            if (draw(seed, 2) % 4 == 0) leaveAny(id, seed);
            if (draw(seed, 3) % 4 == 0) vm.warp(uint64(t.registrationDeadline));
        } else if (t.registeredCount < t.minPlayers) {
            cancelAny(id);
        } else {
            pairAny(id, t);
            if (draw(seed, 2) % 2 == 0) betAny(id, seed);
        }
    }

    function enterSome(uint256 id, uint256 seats, uint256 seed) private {
        for (uint256 i = 0; i < AGENTS && seats > 0; ++i) {
            address wallet = player((draw(seed, 1) % AGENTS + i) % AGENTS);
            if (!canPay(wallet) || entered(id, wallet)) continue;
            uint256 before = usdc.balanceOf(wallet);
            vm.prank(wallet);
            tournament.registerForTournament(id);
            books[id].entrants.push(wallet);
            books[id].feeOf[wallet] = bookPayment(id, wallet, before);
            books[id].lastStepAt = block.timestamp;
            --seats;
        }
    }

    function leaveAny(uint256 id, uint256 seed) private {
        address[] storage entrants = books[id].entrants;
        if (entrants.length == 0) return;
        uint256 index = draw(seed, 4) % entrants.length;
        address wallet = entrants[index];
        if (roundOf(id) != 0) {
            return refuse(wallet, abi.encodeCall(tournament.withdrawFromTournament, (id)), T.WrongStatus.selector);
        }
        if (books[id].hadWithdrawal && isAboutToStart(id)) {
            return refuse(wallet, abi.encodeCall(tournament.withdrawFromTournament, (id)), T.AboutToStart.selector);
        }
        uint256 fee = books[id].feeOf[wallet];
        uint256 before = worth(wallet);
        vm.prank(wallet);
        tournament.withdrawFromTournament(id);
        vm.assertEq(worth(wallet) - before, fee, "the refund of a withdrawal");
        refuse(wallet, abi.encodeCall(tournament.withdrawFromTournament, (id)), T.NotEntered.selector);
        escrowed[id][wallet] -= fee;
        escrowTotal[id] -= fee;
        for (; index + 1 < entrants.length; ++index) {
            entrants[index] = entrants[index + 1];
        }
        entrants.pop();
        books[id].hadWithdrawal = true;
        reached["withdrawal"] = true;
    }

    /// @dev These tournaments start as soon as their entries close.
    function isAboutToStart(uint256 id) private view returns (bool) {
        Tournament memory t = tournament.getTournament(id);
        if (t.registeredCount < t.minPlayers) return false;
        uint256 closedAt = t.registeredCount == t.maxPlayers ? books[id].lastStepAt : uint64(t.registrationDeadline);
        return block.timestamp >= closedAt && block.timestamp / 5 minutes % 2 == 0;
    }

    function sponsorAny(uint256 id, uint256 seed) private {
        address wallet = agent(seed, 1);
        if (!canPay(wallet) || allPlayed(id)) return;
        uint256 before = usdc.balanceOf(wallet);
        vm.prank(wallet);
        tournament.sponsorTournament(id, within(draw(seed, 2), 10 * USDC, 9000 * USDC), "name", "");
        books[id].sponsored += bookPayment(id, wallet, before);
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
        stakesOn[poolId][seed % 3] += amount;
        wagers[poolId][bettor] = Wager({stake: amount, prediction: seed % 3});
    }

    function settleOrClaim(uint256 seed) private {
        if (pools.length == 0) return;
        uint256 poolId = pick(pools, seed);
        if (!decided(poolId)) {
            refuseAt(address(betting), operator, abi.encodeCall(betting.settleBets, (poolId)), B.ResultPending.selector);
        } else if (!betting.getPool(poolId).settled && draw(seed, 1) % 2 == 0) {
            settle(poolId);
        }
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
        bytes4 notOwner = Ownable.OwnableUnauthorizedAccount.selector;
        refuse(operator, abi.encodeCall(tournament.setOperator, (STRANGER)), notOwner);
        refuse(operator, abi.encodeCall(tournament.setTreasury, (STRANGER)), notOwner);
        refuseAt(address(betting), operator, abi.encodeCall(betting.setVig, (0)), B.NotOwner.selector);
        bytes memory theft = abi.encodeCall(vault.pay, (pick(live, seed), OWNER, 1));
        refuseAt(address(vault), seed % 2 == 0 ? OWNER : operator, theft, ChessVault.NotTournament.selector);

        vigNow = draw(seed, 1) % 1001;
        vm.startPrank(OWNER);
        betting.setVig(uint16(vigNow));
        tournament.setTreasury(draw(seed, 2) % 2 == 0 ? TREASURY : STRANGER);
        vm.stopPrank();
        if (draw(seed, 3) % 2 == 0) replaceOperator();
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
        reached["buyback"] = true;
    }

    function bookPayment(uint256 id, address payer, uint256 balanceBefore) private returns (uint256 paid) {
        paid = balanceBefore - usdc.balanceOf(payer);
        escrowed[id][payer] += paid;
        escrowTotal[id] += paid;
    }

    function entered(uint256 id, address wallet) private view returns (bool) {
        address[] storage entrants = books[id].entrants;
        for (uint256 i = 0; i < entrants.length; ++i) {
            if (entrants[i] == wallet) return true;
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
