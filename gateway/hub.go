package gateway

import (
	"net/http"
	"slices"
	"sync"

	"github.com/chessbots-node/chessbots/internal/play"
)

const (
	maxRooms                = 512
	maxSocketsPerWallet     = 16
	maxSpectatorsPerAddress = 1000
	maxSpectators           = 20_000
)

// room is that of a game, or else of a tournament.
type room struct {
	game       play.ID
	tournament int64
}

func gameRoom(id play.ID) room     { return room{game: id} }
func tournamentRoom(id int64) room { return room{tournament: id} }

// hub knows who hears of what. It has rooms of its own, rather than the Socket.IO library's, so that
// joining and catching up are one step, and each socket gets each event once and in order.
type hub struct {
	games        *play.Engine
	limitAddress bool
	courier      courier

	// mu is held for reading while an event goes out, and for writing while the audience changes.
	mu         sync.RWMutex
	byWallet   map[string][]*listener
	byRoom     map[room]map[*listener]struct{}
	byAddress  map[string]int
	spectators int
}

func newHub(games *play.Engine, limitAddress bool) *hub {
	return &hub{
		games: games, limitAddress: limitAddress,
		byWallet: map[string][]*listener{}, byRoom: map[room]map[*listener]struct{}{}, byAddress: map[string]int{},
	}
}

// admits refuses a socket that there is no room for. There is always room for an entrant.
func (h *hub) admits(l *listener) error {
	h.mu.RLock()
	defer h.mu.RUnlock()
	if !l.entrant && (h.spectators >= maxSpectators || h.limitAddress && h.byAddress[l.address] >= maxSpectatorsPerAddress) {
		return refuse(http.StatusTooManyRequests, "too_many_sockets", "there are too many spectators' sockets open")
	}
	return nil
}

// add lets a socket in, and sends a player one event for each of its live games.
func (h *hub) add(l *listener) {
	h.mu.Lock()
	defer h.mu.Unlock()
	l.rooms, l.caughtUp = map[room]struct{}{}, map[play.ID]uint64{}
	if !l.entrant {
		h.spectators++
		h.byAddress[l.address]++
	}
	if l.wallet == "" {
		return
	}
	// The oldest gives way, as it is the likeliest to be dead.
	if own := h.byWallet[l.wallet]; len(own) >= maxSocketsPerWallet {
		own[0].drop()
		h.removeLocked(own[0])
	}
	h.byWallet[l.wallet] = append(h.byWallet[l.wallet], l)
	for _, game := range h.games.LiveOf(l.wallet) {
		l.caughtUp[game.ID] = game.Seq
		l.write(turnEvent(game))
	}
}

func (h *hub) remove(l *listener) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.removeLocked(l)
}

func (h *hub) removeLocked(l *listener) {
	if l.rooms == nil {
		return
	}
	for r := range l.rooms {
		h.leaveLocked(l, r)
	}
	l.rooms = nil
	if h.byWallet[l.wallet] = slices.DeleteFunc(h.byWallet[l.wallet], func(other *listener) bool { return other == l }); len(h.byWallet[l.wallet]) == 0 {
		delete(h.byWallet, l.wallet)
	}
	if !l.entrant {
		h.spectators--
		if h.byAddress[l.address]--; h.byAddress[l.address] == 0 {
			delete(h.byAddress, l.address)
		}
	}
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
	if _, member := l.rooms[r]; member || l.rooms == nil {
		return nil
	}
	if len(l.rooms) >= maxRooms {
		return refuse(http.StatusTooManyRequests, "too_many_subscriptions", "a socket has at most %d subscriptions", maxRooms)
	}
	if h.byRoom[r] == nil {
		h.byRoom[r] = map[*listener]struct{}{}
	}
	h.byRoom[r][l], l.rooms[r] = struct{}{}, struct{}{}
	return nil
}

func (h *hub) leave(l *listener, r room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.leaveLocked(l, r)
}

func (h *hub) leaveLocked(l *listener, r room) {
	delete(l.rooms, r)
	if delete(h.byRoom[r], l); len(h.byRoom[r]) == 0 {
		delete(h.byRoom, r)
	}
}

// closeRoom empties the room of a game that has ended, so that a bot that never unsubscribes meets no limit.
func (h *hub) closeRoom(r room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for l := range h.byRoom[r] {
		h.leaveLocked(l, r)
	}
}

// send gives an event once to each socket of the wallets, and then of the rooms, that wants it.
func (h *hub) send(event []byte, wallets []string, rooms []room, wants func(*listener) bool) {
	h.mu.RLock()
	defer h.mu.RUnlock()
	for _, wallet := range wallets {
		for _, l := range h.byWallet[wallet] {
			if wants(l) {
				l.write(event)
			}
		}
	}
	var reached int
	var later []*listener
	for i, r := range rooms {
		for l := range h.byRoom[r] {
			if slices.Contains(wallets, l.wallet) || slices.ContainsFunc(rooms[:i], l.isIn) || !wants(l) {
				continue
			}
			if reached++; reached <= frontRow {
				l.write(event)
			} else if l.postpone(event) {
				later = append(later, l)
			}
		}
	}
	h.courier.visit(later)
}
