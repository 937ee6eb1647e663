package clawarena

const (
	maxHealth   = 100
	stunAt      = 10
	effectTurns = 3
	maxTurns    = 30
	// From this turn on the tide hurts both fighters, by one more each turn.
	tideTurn = 15
	// stunned is the move of a fighter who has none.
	stunned = -1
)

// fighter is all that changes in a battle. All of it is public.
type fighter struct {
	health, pressure, charge int
	venom, venomTurns        int
	regen, regenTurns        int
	stunned                  bool
	cooldowns                [len(abilities)]int8
}

// noAbility is what a stunned fighter uses, and the defence against a piercing attack.
var noAbility ability

func tide(turn int) int { return max(turn-tideTurn+1, 0) }

// clash plays one turn. Both moves land at once, so a fighter who falls still hits.
func clash(before [2]fighter, moves [2]int, turn int) [2]fighter {
	after := before
	var used [2]*ability
	for i, move := range moves {
		used[i] = &noAbility
		if move != stunned {
			used[i] = &abilities[move]
		}
		after[i].applyOwnEffects(move, used[i])
	}
	for i := range after {
		hit(&after[i], &after[1-i], used[i], used[1-i])
	}
	for i := range after {
		f := &after[i]
		f.health = min(f.health, maxHealth) - tide(turn)
		f.stunned = f.pressure >= stunAt
		if f.stunned {
			f.pressure = stunAt / 2
		}
	}
	return after
}

// applyOwnEffects applies venom and healing from earlier turns, and what the move does to its own user.
func (f *fighter) applyOwnEffects(move int, used *ability) {
	if used.heal > 0 {
		f.health += used.heal
		f.venomTurns = 0
	}
	if f.venomTurns > 0 {
		f.health -= f.venom
		f.venomTurns--
	}
	if f.regenTurns > 0 {
		f.health += f.regen
		f.regenTurns--
	}
	if used.regen > 0 {
		f.regen, f.regenTurns = used.regen, effectTurns
	}
	for i, turns := range f.cooldowns {
		f.cooldowns[i] = max(turns-1, 0)
	}
	if move != stunned {
		f.cooldowns[move] = int8(used.cooldown)
	}
	f.pressure = max(f.pressure+used.pressure, 0)
	f.charge = max(f.charge, used.charge)
}

func hit(attacker, defender *fighter, attack, defence *ability) {
	if attack.damage == 0 {
		return
	}
	if attack.pierces {
		defence = &noAbility
	}
	damage := attack.damage + attacker.charge
	attacker.charge = 0
	if defender.stunned {
		damage += damage / 2
	}
	attacker.health -= damage*defence.reflect/100 + defence.spikes
	if defence.block == 100 {
		return
	}
	defender.health -= damage - damage*defence.block/100
	defender.pressure += attack.addsPressure
	attacker.health += attack.drain
	if attack.venom > 0 {
		defender.venom, defender.venomTurns = attack.venom, effectTurns
	}
}
