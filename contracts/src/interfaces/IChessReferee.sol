// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Result} from "../Types.sol";

/// @dev The operator's word on a game at one moment, in the chain's time.
struct Receipt {
    uint16 ply; // The moves so far, the opening's included.
    bytes32 movesHash;
    uint32 whiteMs;
    uint32 blackMs;
    uint64 timeMs;
    uint8 result; // A Result. Any other number counts as Undecided, so that whatever was signed can be shown.
    bytes signature; // Empty for no receipt.
}

/// @dev What someone shows of a game. Every part is optional.
struct Evidence {
    bytes moves; // From the first, as IChessRules has them.
    // Each side's signature of its last move among `moves`, unless the referee has that move. For a side that does not
    // sign, the receipt must be of that move or of the one after it.
    bytes whiteSignature;
    bytes blackSignature;
    bytes resignation; // Either side's.
    Receipt receipt;
}

enum Phase {
    None,
    Open,
    Concluded
}

/// @dev What decides a game under appeal, strongest first.
enum Ground {
    None, // Nothing yet: the game goes on, on chain.
    DoubleMove, // The loser signed two moves for one ply.
    Resignation,
    Board,
    Time, // The loser's time ran out, or the operator says that a player who does not sign has lost.
    Dismissed // Neither side came in time, so the operator's report stands.
}

struct Appeal {
    Phase phase;
    uint8 appellant; // 0 is White.
    uint256 openedAt;
    uint256 answersUntil; // No ruling comes sooner.
    bytes moves; // The longest signed game. Once it is concluded, without a last move that came too late.
    uint256 turnStartsAt; // From then, after the allowance, the mover's clock runs.
    uint256[2] clocksMs; // As of `turnStartsAt`. That of a side which does not sign decides nothing.
    Ground ground; // That of the ruling or, while the appeal is open, of the one that would be made now.
    Result result;
}

/// @notice Decides a game that one of its players has appealed, from signatures, the rules of chess and the chain's clock.
/// @dev A game's id is that of its betting pool: `tournamentId << 16 | round << 8 | gameIndex`. Signatures are EIP-712,
/// as the Signed library has them.
///
/// A receipt promises each side that its flag will not fall before the receipt's time plus its clock. So a side's clock
/// here is the best that any receipt gives it, less that receipt's age when the appeal opened. The pairing is a receipt
/// too. An old receipt thus gains nothing, and a false one takes nothing away.
interface IChessReferee {
    event AppealOpened(uint256 indexed gameId, uint8 appellant);
    /// @notice Evidence or an opening has made the game `ply` long, and it ends with `moves`. A signature is that side's
    /// for its last move, where that move is among these and the side signs. Otherwise it is empty.
    event MovesAdded(uint256 indexed gameId, uint16 ply, bytes moves, bytes whiteSignature, bytes blackSignature);
    /// @notice Ends every `appeal` and `answer`, with these fields of `getAppeal` as they then are.
    event AppealUpdated(
        uint256 indexed gameId, uint256 answersUntil, uint256 turnStartsAt, uint256[2] clocksMs, Ground ground
    );
    /// @notice The one event of a `move`: its arguments, and then those of AppealUpdated.
    event MovePlayed(
        uint256 indexed gameId,
        uint16 move,
        bytes signature,
        uint256 answersUntil,
        uint256 turnStartsAt,
        uint256[2] clocksMs,
        Ground ground
    );
    /// @param plies How many of the moves count.
    event AppealConcluded(uint256 indexed gameId, Ground ground, Result result, uint16 plies);

    /// @notice Only a player who signs may appeal, from its wallet or its move key.
    error NotASigner(uint256 gameId, address caller);
    error AlreadyAppealed(uint256 gameId);
    error NoOpenAppeal(uint256 gameId);
    error BadReceipt(uint256 gameId);
    error BadSignature(uint256 gameId, uint256 ply);
    error BadResignation(uint256 gameId);
    error WrongOpening(uint256 gameId);
    error IllegalMove(uint256 gameId);
    /// @notice The evidence so far ends the game, or the mover's time has run out.
    error GameOver(uint256 gameId, Ground ground);
    error AnswersStillOpen(uint256 gameId, uint256 answersUntil);
    error GameGoesOn(uint256 gameId);

    /// @notice Suspends a game's result, from its round's start until the appeal window closes. A game has one appeal.
    function appeal(uint256 gameId, Evidence calldata evidence) external;

    /// @notice Adds evidence to an open appeal. Anyone may, as often as they like.
    function answer(uint256 gameId, Evidence calldata evidence) external;

    /// @notice Plays the next move, while no ground ends the game. Anyone may relay it. A cancelled tournament's
    /// move is taken too, but counts for nothing.
    /// @param signature The mover's, or the operator's for a mover who does not sign. A new operator takes
    /// over with the next `answer`.
    function move(uint256 gameId, uint16 move_, bytes calldata signature) external;

    /// @notice Makes the ruling, from `answersUntil` on and once there is a ground. Anyone may call.
    function conclude(uint256 gameId) external;

    /// @notice All zeros for a game that was never appealed. Cancelling a tournament leaves its open appeals Open,
    /// with no ruling to come.
    function getAppeal(uint256 gameId) external view returns (Appeal memory);

    /// @notice When the longest game that a tournament's latest appeal allows would end, or zero. While an appeal is open,
    /// the operator's silence counts from then, but from no later than 2 days into the step.
    function playEndsBy(uint256 tournamentId) external view returns (uint256);
}
