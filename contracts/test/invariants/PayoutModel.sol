// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Result} from "../../src/Types.sol";

/// @dev A tournament's rounds, as the operator sent them and as appeals left them.
struct Crosstable {
    bool roundRobin;
    bytes shares;
    bytes[] pairings;
    bytes[] results;
}

/// @dev Who gets what, worked out from docs/money.md and docs/contracts.md in the slowest and plainest way. It shares
/// no code with the contracts: it sorts nothing, and goes player by player where they go game by game.
library PayoutModel {
    /// @dev One round of one player. Points are halves.
    struct Outing {
        bool bye;
        bool forfeited; // By either side.
        uint256 opponent;
        uint256 points;
    }

    struct Player {
        Outing[] outings;
        bool absent;
        uint256[3] criteria; // The score, then the two tie-breaks.
    }

    /// @return due Each entrant's prize, by entrant index.
    /// @return qualified How many can win one.
    /// @return shared Whether a tie shares one.
    function prizes(Crosstable memory table, uint256 pool)
        internal
        pure
        returns (uint256[] memory due, uint256 qualified, bool shared)
    {
        Player[] memory players = _players(table);
        due = new uint256[](players.length);
        for (uint256 i = 0; i < players.length; ++i) {
            if (!players[i].absent) ++qualified;
        }
        for (uint256 i = 0; i < players.length; ++i) {
            if (players[i].absent) continue;
            (uint256 ahead, uint256 level, uint256 levelAndEarlier) = _company(players, i);
            uint256 total = _firstPrizes(table.shares, qualified, pool, ahead + level)
                - _firstPrizes(table.shares, qualified, pool, ahead);
            due[i] = (total + level - 1 - levelAndEarlier) / level;
            if (level > 1 && total != 0) shared = true;
        }
    }

    /// @dev What a bet on `prediction` returns once the game's result is final. Stakes are on White, Black and a draw.
    function betReturn(uint256[3] memory stakes, uint256 vigBps, Result result, uint256 prediction, uint256 stake)
        internal
        pure
        returns (uint256)
    {
        uint256 right;
        if (result == Result.WhiteWins) right = 0;
        else if (result == Result.BlackWins) right = 1;
        else if (result == Result.Draw) right = 2;
        else return stake;
        if (stakes[right] == 0) return stake;
        if (prediction != right) return 0;
        uint256 lost = stakes[(right + 1) % 3] + stakes[(right + 2) % 3];
        return stake * (stakes[right] + lost - lost * vigBps / 10_000) / stakes[right];
    }

    function _players(Crosstable memory table) private pure returns (Player[] memory players) {
        players = new Player[](table.pairings[0].length);
        for (uint256 i = 0; i < players.length; ++i) {
            Player memory player = players[i];
            player.outings = new Outing[](table.pairings.length);
            uint256 games = 0;
            uint256 missed = 0;
            for (uint256 r = 0; r < table.pairings.length; ++r) {
                Outing memory outing = _outing(table, r, i);
                player.outings[r] = outing;
                player.criteria[0] += outing.points;
                if (!outing.bye) ++games;
                if (outing.forfeited && outing.points == 0) ++missed;
            }
            player.absent = games != 0 && missed == games;
        }
        for (uint256 i = 0; i < players.length; ++i) {
            _breakTies(players, players[i], table.roundRobin);
        }
    }

    function _outing(Crosstable memory table, uint256 round, uint256 player) private pure returns (Outing memory o) {
        bytes memory seats = table.pairings[round];
        uint256 seat = 0;
        while (uint8(seats[seat]) != player) ++seat;
        if (seat ^ 1 == seats.length) {
            o.bye = true;
            o.points = table.roundRobin ? 0 : 2;
            return o;
        }
        o.opponent = uint8(seats[seat ^ 1]);
        uint8 result = uint8(table.results[round][seat / 2]);
        o.forfeited = result >= uint8(Result.WhiteForfeit);
        o.points = (seat % 2 == 0 ? [0, 2, 0, 1, 0, 2, 0] : [0, 0, 2, 1, 2, 0, 0])[result];
    }

    function _breakTies(Player[] memory players, Player memory player, bool roundRobin) private pure {
        uint256 buchholz = 0;
        uint256 sonnebornBerger = 0;
        uint256 wins = 0;
        for (uint256 r = 0; r < player.outings.length; ++r) {
            Outing memory outing = player.outings[r];
            uint256 met = outing.bye ? player.outings.length : players[outing.opponent].criteria[0];
            if ((outing.bye || outing.forfeited) && met > player.criteria[0]) met = player.criteria[0];
            buchholz += met;
            sonnebornBerger += met * outing.points;
            if (outing.points == 2) ++wins;
        }
        (player.criteria[1], player.criteria[2]) = roundRobin ? (sonnebornBerger, wins) : (buchholz, sonnebornBerger);
    }

    /// @dev Counts the qualified players who beat this one, and those who tie with it, itself included.
    function _company(Player[] memory players, uint256 index)
        private
        pure
        returns (uint256 ahead, uint256 level, uint256 levelAndEarlier)
    {
        uint256[3] memory own = players[index].criteria;
        for (uint256 i = 0; i < players.length; ++i) {
            if (players[i].absent) continue;
            uint256 c = 0;
            while (c < 3 && players[i].criteria[c] == own[c]) ++c;
            if (c == 3) ++level;
            if (c == 3 && i < index) ++levelAndEarlier;
            if (c < 3 && players[i].criteria[c] > own[c]) ++ahead;
        }
    }

    /// @dev The total of the prizes of the first so many places.
    function _firstPrizes(bytes memory shares, uint256 qualified, uint256 pool, uint256 places)
        private
        pure
        returns (uint256 total)
    {
        if (places >= shares.length || places >= qualified) return pool;
        uint256 filledShares = 0;
        for (uint256 i = 0; i < shares.length && i < qualified; ++i) {
            filledShares += uint8(shares[i]);
        }
        for (uint256 i = 0; i < places; ++i) {
            total += pool * uint8(shares[i]) / filledShares;
        }
    }
}
