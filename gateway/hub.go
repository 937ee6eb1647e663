package gateway

import (
	"net/http"
	"slices"
	"sync"

	"github.com/chessbots-node/chessbots/internal/play"
)

const (
	// A socket takes some 50 KB of resident memory, with its guaranteed rooms and the garbage collector's headroom.
	// These numbers and budgetBytes keep all that are no entrant's within 400 MB.
	maxSocketsPerWallet     = 16
	maxJoining              = 1000
	maxUpgrading            = 500
	maxSpectators           = 5000
	maxSpectatorsPerAddress = 1000

	maxRooms = 512
	// Every spectator can have guaranteedRooms, which is a tournament and all its boards with some to spare.
	// Beyond those, the spectators have maxExtraRooms among them.
	guaranteedRooms = 40
	maxExtraRooms   = 20_000
)

// room is that of a game, or else of a tournament.
type room struct {
	game       play.ID
	tournament int64
}

func gameRoom(id play.ID) room     { return room{game: id} }
func tournamentRoom(id int64) room { return room{tournament: id} }

func (r room) isGame() bool { return r.game != 0 }

// hub knows who hears of what. Joining a room and catching up are one step in it,
// so each socket gets each event once and in order.
type hub struct {
	games  *play.Engine
	fanOut fanOut
	// The pools have the connections that have not been let in, the sockets that have two transports as they
	// move to a WebSocket, and the sockets that are no entrant's.
	joining, upgrading, spectators *socketPool
	addressLimit                   int
	budget                         budget

	// mu is held for reading while an event goes out, and for writing while the audience changes.
	mu         sync.RWMutex
	byWallet   map[string][]*listener
	byRoom     map[room][]*listener
	size       int
	extraRooms int
}

func newHub(games *play.Engine, limitAddress bool) *hub {
	h := &hub{
		joining: newSocketPool(maxJoining), upgrading: newSocketPool(maxUpgrading), spectators: newSocketPool(maxSpectators),
		games: games, addressLimit: maxSpectators, byWallet: map[string][]*listener{}, byRoom: map[room][]*listener{},
	}
	if limitAddress {
		h.addressLimit = maxSpectatorsPerAddress
	}
	return h
}

// reserve finds a place for a socket that is about to be added. There is always one for an entrant.
func (h *hub) reserve(l *listener) error {
	if l.entrant {
		h.upgrading.remove(l)
		l.buffers.leaveBudget()
	} else if !h.spectators.tryAdd(l, h.addressLimit) {
		return refuse(http.StatusTooManyRequests, "too_many_sockets", "there are too many spectators' sockets open")
	}
	return nil
}

// add lets a socket in, and sends a player one event for each of its live games.
func (h *hub) add(l *listener) {
	h.mu.Lock()
	defer h.mu.Unlock()
	l.added, l.caughtUp = true, map[play.ID]uint64{}
	h.size++
	if l.wallet == "" {
		return
	}
	// The oldest gives way, as it is the likeliest to be dead.
	if own := h.byWallet[l.wallet]; len(own) >= maxSocketsPerWallet {
		own[0].drop()
		h.removeLocked(own[0])
	}
	h.byWallet[l.wallet] = append(h.byWallet[l.wallet], l)
	h.games.Connect(l.wallet)
	for _, game := range h.games.LiveOf(l.wallet) {
		l.caughtUp[game.ID] = game.Seq
		l.write(turnEvent(game))
	}
}

// markEntrants frees from the spectators' limits the sockets that these wallets opened before they entered.
func (h *hub) markEntrants(wallets []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, wallet := range wallets {
		for _, l := range h.byWallet[wallet] {
			if !l.entrant {
				h.extraRooms -= extraRooms(l)
				h.spectators.remove(l)
				h.upgrading.remove(l)
				l.buffers.leaveBudget()
				l.entrant = true
			}
		}
	}
}

// isEntrant is false until the socket is let in.
func (h *hub) isEntrant(l *listener) bool {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return l.added && l.entrant
}

func (h *hub) remove(l *listener) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.removeLocked(l)
}

func (h *hub) removeLocked(l *listener) {
	if !l.added {
		return
	}
	h.extraRooms -= extraRooms(l)
	for _, r := range l.rooms {
		h.unlist(l, r)
	}
	removeFrom(h.byWallet, l.wallet, l)
	if l.wallet != "" {
		h.games.Disconnect(l.wallet)
	}
	h.spectators.remove(l)
	h.size--
	l.added, l.rooms = false, nil
}

func (h *hub) count() int {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.size
}

func (h *hub) connected(wallet string) bool {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return len(h.byWallet[wallet]) > 0
}

func (h *hub) join(l *listener, r room) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.joinLocked(l, r)
}

// watch joins a game's room and sends its state, with no event slipping in between. Of a game that was
// found earlier and has left the engine since, it can send only what was found, and reports that as stale.
func (h *hub) watch(l *listener, found *play.Game) (stale bool, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	// The engine keeps back the moves of a game that nobody watches, so it is told before the state is read.
	h.games.Watch(found.ID)
	defer h.games.Unwatch(found.ID)
	game := h.games.Live(found.ID)
	if game == nil && found.Status == play.InProgress {
		return true, nil
	}
	if game == nil {
		game = found
	}
	if game.Status == play.Pending || game.Status == play.InProgress {
		if err := h.joinLocked(l, gameRoom(game.ID)); err != nil {
			return false, err
		}
	}
	l.write(encodeEvent("game:state", gameView(game)))
	return false, nil
}

func (h *hub) joinLocked(l *listener, r room) error {
	if !l.added || l.isIn(r) {
		return nil
	}
	if len(l.rooms) >= maxRooms {
		return refuse(http.StatusTooManyRequests, "too_many_subscriptions", "a socket has at most %d subscriptions", maxRooms)
	}
	if !l.entrant && len(l.rooms) >= guaranteedRooms {
		if h.extraRooms >= maxExtraRooms {
			return refuse(http.StatusTooManyRequests, "too_many_subscriptions",
				"the node is busy, so a spectator's socket has at most %d subscriptions for now", guaranteedRooms)
		}
		h.extraRooms++
	}
	h.byRoom[r] = append(h.byRoom[r], l)
	l.rooms = append(l.rooms, r)
	if r.isGame() {
		h.games.Watch(r.game)
	}
	return nil
}

// extraRooms counts a socket's subscriptions that come out of those that the spectators share.
func extraRooms(l *listener) int {
	if l.entrant {
		return 0
	}
	return max(0, len(l.rooms)-guaranteedRooms)
}

func (h *hub) leave(l *listener, r room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if l.isIn(r) {
		h.forgetRoom(l, r)
		h.unlist(l, r)
	}
}

// unlist takes a socket off a room's list.
func (h *hub) unlist(l *listener, r room) {
	removeFrom(h.byRoom, r, l)
	if r.isGame() {
		h.games.Unwatch(r.game)
	}
}

// closeRoom empties the room of a game that has ended, so that a bot that never unsubscribes meets no limit.
func (h *hub) closeRoom(r room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, l := range h.byRoom[r] {
		h.forgetRoom(l, r)
		h.games.Unwatch(r.game)
	}
	delete(h.byRoom, r)
}

// forgetRoom takes a room off the list of a socket that is in it.
func (h *hub) forgetRoom(l *listener, r room) {
	if extraRooms(l) > 0 {
		h.extraRooms--
	}
	l.rooms = without(l.rooms, r)
}

// send gives an event once to each socket of the wallets, and then of the rooms, that wants it. If none does, the
// event is never encoded.
func (h *hub) send(encode func() []byte, wallets []string, rooms []room, wants func(*listener) bool) {
	h.mu.RLock()
	defer h.mu.RUnlock()
	var encoded *sharedPacket
	shared := func() *sharedPacket {
		if encoded == nil {
			encoded = &sharedPacket{text: encode()}
		}
		return encoded
	}
	for _, wallet := range wallets {
		for _, l := range h.byWallet[wallet] {
			if wants(l) {
				l.buffers.send(shared())
			}
		}
	}
	var reached int
	var later []*listener
	for i, r := range rooms {
		for _, l := range h.byRoom[r] {
			if slices.Contains(wallets, l.wallet) || slices.ContainsFunc(rooms[:i], l.isIn) || !wants(l) {
				continue
			}
			reached++
			if reached <= directDeliveries {
				l.buffers.send(shared())
			} else if l.buffers.enqueue(shared()) {
				later = append(later, l)
			}
		}
	}
	h.fanOut.flushLater(later)
}
