package answer_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/answer"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// White can castle on both sides, promote on b8, take en passant on d6, and bring either rook to d1.
const position = "4k3/1P6/8/3pP3/8/2n5/1P1NP1BP/R3K2R w KQ d6 0 20"

func read(t *testing.T, fen, text string) (string, error) {
	game, err := rules.FromFEN(fen)
	require.NoError(t, err)
	move, err := answer.Move(game, text)
	return move.SAN, err
}

func TestFindsTheChosenMoveInTheFormsThatModelsWrite(t *testing.T) {
	for want, texts := range map[string][]string{
		"Nf3": {
			"Nf3", " nf3.\r\n", "d2f3", "Nd2-f3", "20. Nf3", "20.Nf3!?", "**Nf3**", "`Nf3`", `"Nf3"`, "♘f3", "Nf3 (d2f3)",
			"```\nNf3\n```", "Move: Nf3", "MOVE: NF3", "**Move:** Nf3", "**Move**: **20. Nf3**", "Move: <Nf3>", "Move: [Nf3]",
			"### Best move:\n\nNf3 keeps the pawn.", "Move (SAN): Nf3", "White's move: Nf3", "Move: I'll play Nf3", "Move：Nf3",
			"e4 is loose, and Bxd5 fails. Final Answer: Nf3", "Final Answer: Nf3 because it guards e5", "**Answer:** d2-f3",
			"Weighing e3 and h4 gives my final answer: Nf3", "Final Answer: <b>Nf3</b>", `Final Answer: \text{Nf3}`,
			`The final answer is $\boxed{Nf3}$`, `$$ \boxed{\text{Nf3}} $$`, "bestmove d2f3", "make_move d2f3",
			`{"move":"Nf3"}`, "```json\n{\n  \"reasoning\": \"e4 is weak\",\n  \"best_move\": \"Nf3\"\n}\n```",
			"I could try <move>e4</move>, but no: <move>Nf3</move>", "Move: e4\nWait, that drops a pawn.\nMove: Nf3",
			"Move: Nf3\n\nBlack's move: Ne4\nAlternative move: e3\nThen the best move is h4.",
			"Your last move: d5. In reply, I suggest 20. Nf3, which prepares to castle kingside.",
			"I’ll play Nf3, which covers d4.", "The best move here is **Nf3**, and not **e4**.", "White plays Nf3. Black plays Ne4.",
			"Nf3\n\nIt covers e5 and d4.", "Nf3 - it covers d4", "Nf3 is the best move, as e4 hangs.",
			"Both e3 and h4 are slow.\n\n**Nf3**",
			"Against ...d4, **Nf3** holds e5.", "Knight to F3", "Knight f3", "Knight Moves to F3", "I move my knight from d2 to f3.",
			"I must end with \"Move:\" and a move.\nMove: Nf3", strings.Repeat("Is e4 good? Or Bxd5? ", 2000) + "\nMove: Nf3",
		},
		"e4":    {"e4", "Move: e4.", "Pawn to e4", "e2 to e4", "Move: e2 → e4", "I play e4 to hit d5"},
		"O-O":   {"O-O", "Final Answer: 20. O-O", "Move: 0-0", "Move: O - O", "Move: O‑O", "e1g1", "Castle kingside"},
		"O-O-O": {"Move: O-O-O", "0-0-0", "Move: O–O–O", "Move: queenside castling"},
		"b8=Q+": {"Move: b8=Q+", "b7b8q", "Move: b8Q", "Move: b8 = Q", "Move: b8(Q)"},
		"b8=N":  {"Move: b8=N"},
		"exd6":  {"Move: exd6 e.p.", "Move: exd6ep"},
		"bxc3":  {"Move: bxc3"},
		"Bxd5":  {"Move: Bd5", "Bishop takes d5", "Move: B×d5+"},
	} {
		for _, text := range texts {
			fen := position
			if want == "O-O-O" {
				fen = strings.Replace(position, "2n5", "8", 1) // The knight guards d1.
			}
			got, err := read(t, fen, text)
			assert.Equal(t, want, got, "%.80q: %v", text, err)
		}
	}
}

func TestReadsBlacksMoveNumbers(t *testing.T) {
	const afterE4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1"
	for _, text := range []string{"1...e5", "1… e5", "Move: 1. ... e5", "...e5", "White plays e4, so I recommend 1... e5."} {
		got, err := read(t, afterE4, text)
		assert.Equal(t, "e5", got, "%q: %v", text, err)
	}
}

func TestTheExplanationLeavesOutALineThatOnlyNamesTheMove(t *testing.T) {
	for text, want := range map[string]string{
		"Nf3": "", "It guards e5.\r\n**Move:** Nf3\n": "It guards e5.", "Move: Nf3, to guard e5": "Move: Nf3, to guard e5",
	} {
		assert.Equal(t, want, answer.Explanation(text))
	}
}

func TestRefusesWithTheReasonAndNeverGuesses(t *testing.T) {
	for reason, texts := range map[string][]string{
		"names no move": {
			"", "I resign.", "Move: Zz9", "Move: Кe4", "Move: e44", "Bishop takes Knight", "I want to control e4.", "I must avoid Bxd5.",
			"Nf3 loses a pawn, so I need to look at", "Legal moves: e3, e4", "Candidate move: e4", "Move: e4\nNo.\nMove: pass",
		},
		"does not settle on one move": {
			"Move: e4 or Nf3", "1. e4\n2. Nf3", "I'll play e4. Or rather, I'll play Nf3.", "Nf3\nNext I will play O-O.",
			"Both **e4** and **Nf3** are good.", "I would play e4, but it loses a pawn.",
		},
		`White cannot play "Qh5"`: {"Nf3 is fine.\nMove: Qh5", "Queen to H5"},
		"could be b8=B":           {"Move: b8"},
	} {
		for _, text := range texts {
			got, err := read(t, position, text)
			assert.ErrorContains(t, err, reason, "%q gave %s", text, got)
		}
	}
}
