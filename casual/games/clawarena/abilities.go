package clawarena

import (
	"fmt"
	"slices"
	"strings"
)

// ability is a move. The house bot and the texts are derived from these numbers, so they are the only ones to tune.
type ability struct {
	id, kind           string
	pressure, cooldown int

	damage       int
	pierces      bool
	venom        int // This is dealt in each of the next effectTurns turns.
	addsPressure int // A hit adds this to the opponent's pressure.
	drain        int // A hit heals the attacker by this.

	block   int // This percentage of a hit is stopped.
	reflect int // This percentage of a hit is dealt back.
	spikes  int // This is dealt to whoever hits.
	charge  int // This is added to the next attack.

	heal  int
	regen int // This is healed in each of the next effectTurns turns.
}

// The first abilities are everyone's. The rest are drafted.
const (
	strike = iota
	vent
	firstDrafted
)

var abilities = [...]ability{
	strike: {id: "strike", kind: "attack", damage: 6, pressure: 1},
	vent:   {id: "vent", kind: "vent", pressure: -7},
	{id: "pincer", kind: "attack", damage: 12, pressure: 2, cooldown: 1},
	{id: "crusher", kind: "attack", damage: 20, pressure: 4, cooldown: 3},
	{id: "harpoon", kind: "attack", damage: 11, pierces: true, pressure: 3, cooldown: 1},
	{id: "venom_barb", kind: "attack", damage: 5, venom: 4, pressure: 3, cooldown: 3},
	{id: "leech", kind: "attack", damage: 9, drain: 6, pressure: 3, cooldown: 2},
	{id: "depth_charge", kind: "attack", damage: 10, addsPressure: 3, pressure: 3, cooldown: 3},
	{id: "shell", kind: "guard", block: 100, pressure: -1, cooldown: 2},
	{id: "ink_cloud", kind: "guard", block: 50, charge: 8, pressure: 1, cooldown: 2},
	{id: "riposte", kind: "counter", block: 100, reflect: 100, pressure: 2, cooldown: 3},
	{id: "spines", kind: "counter", block: 50, spikes: 12, pressure: 2, cooldown: 2},
	{id: "molt", kind: "heal", heal: 15, pressure: 4, cooldown: 4},
	{id: "kelp_wrap", kind: "heal", regen: 5, pressure: 2, cooldown: 4},
}

func findAbility(id string) int {
	return slices.IndexFunc(abilities[:], func(a ability) bool { return a.id == id })
}

func ids(indexes []int) []string {
	names := make([]string, len(indexes))
	for i, index := range indexes {
		names[i] = abilities[index].id
	}
	return names
}

func (a *ability) effect() string {
	var parts []string
	add := func(amount int, format string) {
		if amount > 0 {
			parts = append(parts, fmt.Sprintf(format, amount))
		}
	}
	lasting := fmt.Sprintf(" a turn for %d turns", effectTurns)
	add(a.damage, "%d damage")
	if a.pierces {
		parts = append(parts, "ignores guards and counters")
	}
	add(a.venom, "then %d damage"+lasting)
	add(a.addsPressure, "adds %d to the opponent's pressure")
	add(a.drain, "heals you by %d")
	add(a.block, "blocks %d%% of an attack")
	add(a.reflect, "deals %d%% of it back")
	add(a.spikes, "deals %d to the attacker")
	add(a.charge, "adds %d to your next attack")
	add(a.heal, "heals %d and cures venom")
	add(a.regen, "heals %d"+lasting)
	if len(parts) == 0 {
		return "lets off pressure"
	}
	return strings.Join(parts, ", ")
}

func (a *ability) String() string {
	return fmt.Sprintf("%s (%s; pressure %+d; cooldown %d)", a.id, a.effect(), a.pressure, a.cooldown)
}
