// Package swiss pairs Swiss tournaments by the FIDE Dutch system, and reads and writes them as TRF. It is pure, and
// nothing in it is random. These are the rules that its comments cite.
//
// # Terms
//
//   - Rank is the order by score, and then by pairing number.
//   - A played game was contested on the board. A forfeit gives no colour, and its players may be paired again.
//   - The colour difference is the played games as White less those as Black.
//   - A preference is absolute for the rarer colour when the difference is 2 or more, or else for the other colour after
//     the same one twice running. Otherwise it is strong for the rarer colour when the difference is 1, and mild for a
//     change when it is 0. There is none before a first played game.
//   - A downfloat and an upfloat are what the higher and the lower player get from a played game between unequal scores.
//     Any points won without playing are a downfloat too.
//   - A topscorer has more than half of the points possible so far, and exists in the final round only.
//   - A bracket is a score group, the residents, with the players moved down to it, who meet only residents. Brackets are
//     paired from the top. Those left over are its downfloaters, and the last of all has the bye, worth one point.
//
// # Criteria
//
// C1 to C5 always hold. The rest are minimised in turn, each bracket by itself, with scores compared from the highest.
//
//   - C1: No played game is repeated.
//   - C2: The bye goes to nobody who has had a full point without playing.
//   - C3: Two players with the same absolute preference meet only if one is a topscorer.
//   - C4: What a bracket leaves can still be paired.
//   - C5: The bye goes to as low a score as possible.
//   - C6, C7: The number of downfloaters; their scores.
//   - C8: The same two, for the next bracket.
//   - C9: Unplayed rounds of the player who gets the bye, if that is the bracket's only downfloater.
//   - C10, C11: In pairs with a topscorer, players whose colour difference would pass 2; players who would get a colour
//     three times running.
//   - C12, C13: Players refused their preference; players refused a strong one.
//   - C14, C15: Residents who float down, as they did last round; residents who meet a moved-down player and floated up
//     last round.
//   - C16, C17: The same two, for the round before last.
//   - C18, C19: Scores of moved-down players who float on and floated down last round; scores of the moved-down players
//     in C15's pairs.
//   - C20, C21: The same two, for the round before last.
//
// # Ties between candidates
//
// The first candidate in this order wins.
//
//  1. The best-ranked set of moved-down players is paired, and each in turn takes the best-ranked resident.
//  2. The other residents are numbered from 1. If they form p pairs, the first p are S1 and the rest S2. Each of S1 in
//     turn takes the best-ranked of S2.
//  3. Only when no order of S2 is as good do S1 and S2 exchange players. Prefer fewer players; then the smaller gap
//     between the two sums of numbers; then higher numbers leaving S1; then lower numbers entering it.
//
// # Colours and boards
//
// The first of these that decides gives a pair its colours.
//
//  1. Grant both preferences, or the only one.
//  2. Grant the stronger. Between two absolute ones, grant that of the wider colour difference.
//  3. Going back through both players' played games, reverse the colours of the latest in which they differed.
//  4. Grant the higher-ranked player's preference.
//  5. The higher-ranked player takes the initial colour with an odd pairing number, and the other with an even one. This
//     count skips players who are absent and have never yet been paired.
//
// Boards go by the higher player's score, then the lower's, then the higher player's pairing number.
//
// # Method
//
// Trying candidates in turn takes factorial time. Instead, everyone still unpaired is a vertex of a graph, with one more
// for the bye, and Edmonds' blossom method finds its heaviest perfect matching. The edges are the pairs that C1 to C3
// allow, and a perfect matching is what C4 asks for. Each later criterion, and then each rule for ties, has its own range
// of bits in a big-integer weight, so that no sum of lesser ones can outweigh it. A round takes one matching for C5, and
// at most three for each bracket.
package swiss
