// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {MAX_AMOUNT, ONE_USDC, Sponsor} from "../Types.sol";
import {ITournamentMoney} from "../interfaces/ITournamentMoney.sol";
import {Labels} from "../libraries/Labels.sol";
import {Payments} from "./Payments.sol";
import {TournamentStorage} from "./TournamentStorage.sol";

/// @notice Those who add to a tournament's prizes.
abstract contract Sponsors is TournamentStorage, Payments, ITournamentMoney {
    uint256 private constant MIN_SPONSORSHIP = 10 * ONE_USDC;
    uint256 private constant MAX_SPONSORS = 16;

    /// @inheritdoc ITournamentMoney
    function sponsorTournament(uint256 id, uint256 amount, string calldata name, string calldata uri)
        external
        nonReentrant
    {
        Labels.checkName(name);
        Labels.checkUri(uri);
        Sponsorship storage own = _placeFor(id, amount);
        if (own.sponsor != msg.sender) _takePlace(id, own);
        uint256 total = own.amount + amount;

        own.amount = uint48(total);
        own.name = name;
        own.uri = uri;
        emit TournamentSponsored(id, msg.sender, amount, total, name, uri);
        _collect(id, amount);
    }

    /// @inheritdoc ITournamentMoney
    function getSponsor(uint256 id) external view returns (Sponsor memory largest) {
        Sponsor[] memory all = getSponsors(id);
        for (uint256 i = 0; i < all.length; ++i) {
            if (all[i].amount > largest.amount) largest = all[i];
        }
    }

    /// @inheritdoc ITournamentMoney
    function getSponsors(uint256 id) public view returns (Sponsor[] memory all) {
        Sponsorship[] storage stored = _tournaments[id].sponsorships;
        all = new Sponsor[](stored.length);
        for (uint256 i = 0; i < all.length; ++i) {
            Sponsorship storage s = stored[i];
            all[i] = Sponsor({sponsor: s.sponsor, name: s.name, uri: s.uri, amount: s.amount});
        }
    }

    function _sponsored(State storage t) internal view returns (uint256 total) {
        for (uint256 i = 0; i < t.sponsorships.length; ++i) {
            total += t.sponsorships[i].amount;
        }
    }

    /// @dev The index of an account's sponsorship, or the number of sponsors if it has none.
    function _sponsorIndex(State storage t, address account) internal view returns (uint256 index) {
        while (index < t.sponsorships.length && t.sponsorships[index].sponsor != account) ++index;
    }

    /// @dev The caller's own place, or a new one, or that of the smallest sponsor (the last, if several are equal).
    function _placeFor(uint256 id, uint256 amount) private returns (Sponsorship storage place) {
        State storage t = _undecided(id);
        Sponsorship[] storage all = t.sponsorships;
        uint256 index = _sponsorIndex(t, msg.sender);
        uint256 before = index < all.length ? all[index].amount : 0;
        if (amount == 0 || amount > MAX_AMOUNT - before || before + amount < MIN_SPONSORSHIP) {
            revert InvalidSponsorship(amount, before);
        }
        if (before != 0) return all[index];
        if (index < MAX_SPONSORS) return all.push();

        place = all[0];
        for (uint256 i = 1; i < MAX_SPONSORS; ++i) {
            if (all[i].amount <= place.amount) place = all[i];
        }
        if (amount <= place.amount) revert SponsorsFull(id, place.amount);
    }

    function _takePlace(uint256 id, Sponsorship storage place) private {
        (address displaced, uint256 refund) = (place.sponsor, place.amount);
        (place.sponsor, place.amount) = (msg.sender, 0);
        if (refund == 0) return;
        emit SponsorDisplaced(id, displaced, refund);
        _pay(id, displaced, refund);
    }
}
