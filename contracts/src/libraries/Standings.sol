// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {BLACK, Format, Result, WHITE} from "../Types.sol";
import {Elo} from "./Elo.sol";
import {Results} from "./Results.sol";
import {Rounds} from "./Rounds.sol";

/// @dev One entrant's tournament. Scores are in half points, and Sonneborn-Berger in quarters.
struct Tally {
    uint256 rating;
    int256 ratingChange;
    uint256 score;
    uint256 buchholz;
    uint256 sonnebornBerger;
    // These three count played games alone.
    uint256 wins;
    uint256 draws;
    uint256 losses;
    uint256 forfeitWins;
    uint256 forfeits;
}

/// @notice Scores and tie-breaks, by article 16 of FIDE's C.07: a round that was not played counts as a game against a
/// dummy with the player's own score, capped at the opponent's for a forfeit, and at half the rounds for a bye.
/// @dev With at most 255 rounds, a score takes 9 bits, Buchholz 17 and Sonneborn-Berger 18, so nothing overflows.
library Standings {
    function tally(Format format, bytes[] calldata rounds, uint256[] calldata ratings)
        internal
        pure
        returns (Tally[] memory all)
    {
        all = new Tally[](ratings.length);
        for (uint256 i = 0; i < all.length; ++i) {
            all[i].rating = ratings[i];
        }
        // A round robin's rest round scores nothing.
        bool byes = format == Format.Swiss && all.length % 2 == 1;
        for (uint256 r = 0; r < rounds.length; ++r) {
            _score(all, rounds[r], byes);
        }
        for (uint256 r = 0; r < rounds.length; ++r) {
            _breakTies(all, rounds[r], byes, rounds.length);
        }
    }

    /// @notice Whether an entrant forfeited every game that it had. A bye is not a game.
    function absent(Tally memory t) internal pure returns (bool) {
        return t.forfeits != 0 && t.wins | t.draws | t.losses | t.forfeitWins == 0;
    }

    /// @notice One number that is larger for a better entrant, and equal in an exact tie. It takes 97 bits.
    function merit(Tally memory t, Format format) internal pure returns (uint256) {
        uint256 tiebreaks = format == Format.Swiss
            ? t.buchholz << 32 | t.sonnebornBerger
            : t.sonnebornBerger << 32 | (t.wins + t.forfeitWins);
        return (absent(t) ? 0 : uint256(1) << 96) | t.score << 64 | tiebreaks;
    }

    function _score(Tally[] memory all, bytes memory body, bool byes) private pure {
        for (uint256 i = 0; i < all.length >> 1; ++i) {
            (uint256 w, uint256 b, Result result) = Rounds.game(body, all.length, i);
            if (result == Result.WhiteWins) {
                _win(all[w], all[b]);
            } else if (result == Result.BlackWins) {
                _win(all[b], all[w]);
            } else if (result == Result.Draw) {
                _draw(all[w], all[b]);
            } else {
                _unplayed(all[w], Results.wonBy(result, WHITE));
                _unplayed(all[b], Results.wonBy(result, BLACK));
            }
        }
        if (byes) all[Rounds.bye(body)].score += 2;
    }

    function _win(Tally memory winner, Tally memory loser) private pure {
        unchecked {
            int256 gain = Elo.gain(winner.rating, loser.rating, 2);
            winner.ratingChange += gain;
            loser.ratingChange -= gain;
            winner.score += 2;
            ++winner.wins;
            ++loser.losses;
        }
    }

    function _draw(Tally memory white, Tally memory black) private pure {
        unchecked {
            int256 gain = Elo.gain(white.rating, black.rating, 1);
            white.ratingChange += gain;
            black.ratingChange -= gain;
            ++white.score;
            ++black.score;
            ++white.draws;
            ++black.draws;
        }
    }

    function _unplayed(Tally memory t, bool won) private pure {
        if (won) {
            t.score += 2;
            ++t.forfeitWins;
        } else {
            ++t.forfeits;
        }
    }

    function _breakTies(Tally[] memory all, bytes memory body, bool byes, uint256 rounds) private pure {
        for (uint256 i = 0; i < all.length >> 1; ++i) {
            (uint256 w, uint256 b, Result result) = Rounds.game(body, all.length, i);
            _breakTie(all[w], all[b], result);
        }
        if (!byes) return;
        Tally memory t = all[Rounds.bye(body)];
        _meet(t, Math.min(t.score, rounds), 2);
    }

    function _breakTie(Tally memory white, Tally memory black, Result result) private pure {
        if (result <= Result.Draw) {
            uint256 halves = result == Result.Draw ? 1 : result == Result.WhiteWins ? 2 : 0;
            _meet(white, black.score, halves);
            _meet(black, white.score, 2 - halves);
        } else {
            uint256 dummy = Math.min(white.score, black.score);
            _meet(white, dummy, result == Result.BlackForfeit ? 2 : 0);
            _meet(black, dummy, result == Result.WhiteForfeit ? 2 : 0);
        }
    }

    function _meet(Tally memory t, uint256 opponentScore, uint256 halvesTaken) private pure {
        unchecked {
            t.buchholz += opponentScore;
            t.sonnebornBerger += opponentScore * halvesTaken;
        }
    }
}
