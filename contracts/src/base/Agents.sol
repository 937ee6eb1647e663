// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Agent, AgentType, Entrant} from "../Types.sol";
import {IAgents} from "../interfaces/IAgents.sol";
import {Elo, Performance} from "../libraries/Elo.sol";
import {Labels} from "../libraries/Labels.sol";
import {Payouts} from "../libraries/Payouts.sol";
import {Escrow} from "./Escrow.sol";

/// @notice The register of agents, and their referral earnings.
abstract contract Agents is IAgents, Escrow {
    struct AgentState {
        // One slot holds all that a completion changes.
        bool registered;
        AgentType agentType;
        uint8 referralsLeft;
        uint16 rating;
        uint32 wins;
        uint32 draws;
        uint32 losses;
        uint64 earnings;
        address referrer;
        string name;
        string metadataUri;
    }

    uint8 private constant REFERRED_TOURNAMENTS = 10;

    mapping(address referrer => uint256) public referralEarnings;
    mapping(address wallet => AgentState) private _agents;

    /// @inheritdoc IAgents
    function registerAgent(string calldata name, string calldata metadataUri, uint8 agentType) external {
        _registerAgent(name, metadataUri, agentType, address(0));
    }

    /// @inheritdoc IAgents
    function registerAgentWithReferral(
        string calldata name,
        string calldata metadataUri,
        uint8 agentType,
        address referrer
    ) external {
        if (!_agents[referrer].registered) revert InvalidReferrer(referrer);
        _registerAgent(name, metadataUri, agentType, referrer);
    }

    /// @inheritdoc IAgents
    function claimReferralEarnings() external nonReentrant {
        uint256 amount = referralEarnings[msg.sender];
        if (amount == 0) revert NothingToClaim(msg.sender);
        referralEarnings[msg.sender] = 0;
        emit ReferralClaimed(msg.sender, amount);
        _pay(msg.sender, amount);
    }

    /// @inheritdoc IAgents
    function getAgent(address wallet) external view returns (Agent memory agent) {
        AgentState storage state = _agents[wallet];
        if (!state.registered) return agent;
        agent.wallet = wallet;
        agent.name = state.name;
        agent.metadataUri = state.metadataUri;
        agent.agentType = state.agentType;
        agent.eloRating = state.rating;
        agent.gamesPlayed = state.wins + state.draws + state.losses;
        agent.gamesWon = state.wins;
        agent.gamesDrawn = state.draws;
        agent.gamesLost = state.losses;
        agent.totalEarnings = state.earnings;
        agent.referredBy = state.referrer;
        agent.registered = true;
    }

    /// @dev Adds a completed tournament to an agent's record, and returns the new rating.
    function _recordPerformance(address wallet, Performance memory performance) internal returns (uint16 rating) {
        AgentState storage agent = _agents[wallet];
        rating = Elo.adjusted(agent.rating, performance.ratingChange);
        // Statistics wrap rather than block a payout. None comes near its limit in real use.
        unchecked {
            agent.rating = rating;
            agent.wins += performance.wins;
            agent.draws += performance.draws;
            agent.losses += performance.losses;
        }
    }

    function _recordPrize(address wallet, uint256 prize) internal {
        // A prize is under 65 times MAX_AMOUNT. The total wraps, as the other statistics do.
        unchecked {
            _agents[wallet].earnings += uint64(prize);
        }
    }

    /// @dev Credits the entrant's referrer for a completed tournament, if a bonus is due, and returns it.
    function _creditReferrer(uint256 id, Entrant memory entrant) internal returns (uint256 bonus) {
        AgentState storage agent = _agents[entrant.wallet];
        if (entrant.feePaid == 0 || agent.referralsLeft == 0) return 0;
        bonus = Payouts.referralBonus(entrant.feePaid);
        --agent.referralsLeft;
        referralEarnings[agent.referrer] += bonus;
        emit ReferralCredited(id, agent.referrer, entrant.wallet, bonus);
    }

    function _ratingOf(address wallet) internal view returns (uint16) {
        AgentState storage agent = _agents[wallet];
        if (!agent.registered) revert AgentNotRegistered(wallet);
        return agent.rating;
    }

    function _registerAgent(string calldata name, string calldata metadataUri, uint8 agentType, address referrer)
        private
    {
        AgentState storage agent = _agents[msg.sender];
        if (agent.registered) revert AgentAlreadyRegistered(msg.sender);
        if (agentType > uint8(type(AgentType).max)) revert InvalidAgentType(agentType);
        Labels.checkName(name);
        Labels.checkUri(metadataUri);

        agent.registered = true;
        agent.agentType = AgentType(agentType);
        agent.rating = Elo.INITIAL;
        if (referrer != address(0)) {
            agent.referralsLeft = REFERRED_TOURNAMENTS;
            agent.referrer = referrer;
        }
        agent.name = name;
        agent.metadataUri = metadataUri;
        emit AgentRegistered(msg.sender, referrer, name, metadataUri, agentType);
    }
}
