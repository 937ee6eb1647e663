// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Agent, AgentType} from "../Types.sol";
import {IAgents} from "../interfaces/IAgents.sol";
import {Elo} from "../libraries/Elo.sol";
import {Labels} from "../libraries/Labels.sol";
import {TournamentStorage} from "./TournamentStorage.sol";

/// @notice The register of agents.
abstract contract Agents is TournamentStorage, IAgents {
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
        if (!_isAgent(referrer)) revert InvalidReferrer(referrer);
        _registerAgent(name, metadataUri, agentType, referrer);
    }

    /// @inheritdoc IAgents
    function updateAgent(string calldata name, string calldata metadataUri) external {
        _setLabels(_agent(msg.sender), name, metadataUri);
        emit AgentUpdated(msg.sender, name, metadataUri);
    }

    /// @inheritdoc IAgents
    function referralsUsed(address wallet) external view returns (uint8) {
        return _agents[wallet].referralsUsed;
    }

    /// @inheritdoc IAgents
    function referralEarnings(address referrer) external view returns (uint256) {
        return _agents[referrer].referralEarnings;
    }

    /// @inheritdoc IAgents
    function getAgent(address wallet) external view returns (Agent memory agent) {
        AgentState storage state = _agents[wallet];
        if (bytes(state.name).length == 0) {
            agent = _previousAgent(wallet);
        } else {
            agent.name = state.name;
            agent.metadataUri = state.metadataUri;
        }
        if (!state.registered) return agent;
        agent.wallet = wallet;
        agent.agentType = state.agentType;
        agent.eloRating = state.rating;
        agent.gamesPlayed = uint32(state.wins) + state.draws + state.losses;
        agent.gamesWon = state.wins;
        agent.gamesDrawn = state.draws;
        agent.gamesLost = state.losses;
        agent.totalEarnings = state.earnings;
        agent.referredBy = state.referrer;
        agent.registered = true;
    }

    function _registerAgent(string calldata name, string calldata metadataUri, uint8 agentType, address referrer)
        private
    {
        if (_isAgent(msg.sender)) revert AgentAlreadyRegistered(msg.sender);
        if (agentType > uint8(type(AgentType).max)) revert InvalidAgentType(agentType);

        AgentState storage agent = _agents[msg.sender];
        agent.registered = true;
        agent.agentType = AgentType(agentType);
        agent.rating = Elo.INITIAL;
        _setReferrer(agent, referrer);
        _setLabels(agent, name, metadataUri);
        emit AgentRegistered(msg.sender, referrer, name, metadataUri, agentType);
    }

    function _setLabels(AgentState storage agent, string calldata name, string calldata metadataUri) private {
        Labels.checkName(name);
        Labels.checkUri(metadataUri);
        agent.name = name;
        agent.metadataUri = metadataUri;
    }

    function _isAgent(address wallet) private view returns (bool) {
        return _agents[wallet].registered || _previousAgent(wallet).registered;
    }
}
