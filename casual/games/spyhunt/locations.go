package spyhunt

import (
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/casual/game"
)

// location is a place where the players might be. Its traits are what house bots know of it.
type location struct {
	name   string
	roles  roles
	traits traits
}

type (
	roles  [4]string
	traits [4]trait
)

// trait is something that several locations share, so that naming one gives little away.
type trait int

const (
	water trait = iota
	food
	quiet
	noise
	uniforms
	tickets
	weather
	machines
	animals
	children
	night
	danger
	cold
	history
	money
	travel
)

// hints has, for each trait, the word that marks it and a sentence with that word.
var hints = [...]struct{ word, sentence string }{
	water:    {"water", "You are never far from water here."},
	food:     {"food", "There is usually food within reach."},
	quiet:    {"quiet", "I like how quiet it can get."},
	noise:    {"noise", "You get used to the noise."},
	uniforms: {"uniform", "Plenty of us are in uniform."},
	tickets:  {"ticket", "Visitors should hold on to their ticket."},
	weather:  {"weather", "A lot depends on the weather."},
	machines: {"machines", "We would be lost if the machines stopped."},
	animals:  {"animals", "The animals keep their own hours."},
	children: {"children", "It is a place that children remember."},
	night:    {"night", "Someone is always up at night."},
	danger:   {"danger", "There is real danger if you are careless."},
	cold:     {"cold", "Bring a layer, it gets cold."},
	history:  {"history", "There is a lot of history around us."},
	money:    {"money", "A fair amount of money changes hands."},
	travel:   {"travel", "Most of us had to travel a long way."},
}

var locations = [...]location{
	{"Airship", roles{"navigator", "steward", "rigger", "passenger"}, traits{weather, tickets, travel, uniforms}},
	{"Antarctic Base", roles{"glaciologist", "cook", "radio operator", "mechanic"}, traits{cold, weather, travel, animals}},
	{"Aquarium", roles{"diver", "vet", "guide", "visitor"}, traits{water, animals, tickets, children}},
	{"Auction House", roles{"auctioneer", "bidder", "appraiser", "porter"}, traits{money, history, quiet, travel}},
	{"Bakery", roles{"baker", "apprentice", "cashier", "regular"}, traits{food, night, machines, money}},
	{"Botanical Garden", roles{"gardener", "botanist", "painter", "beekeeper"}, traits{quiet, weather, water, tickets}},
	{"Bowling Alley", roles{"league champion", "shoe clerk", "lane mechanic", "beginner"},
		traits{noise, machines, children, food}},
	{"Campsite", roles{"ranger", "hiker", "scout leader", "angler"}, traits{weather, night, animals, children}},
	{"Castle", roles{"guide", "guard", "stonemason", "heir"}, traits{history, cold, tickets, uniforms}},
	{"Chess Tournament", roles{"arbiter", "grandmaster", "commentator", "junior"}, traits{quiet, travel, money, children}},
	{"Chocolate Factory", roles{"taster", "packer", "inspector", "engineer"}, traits{food, machines, uniforms, noise}},
	{"Courtroom", roles{"judge", "juror", "witness", "stenographer"}, traits{quiet, uniforms, history, money}},
	{"Dairy Farm", roles{"farmer", "vet", "cheesemaker", "tanker driver"}, traits{animals, food, weather, machines}},
	{"Dinosaur Dig", roles{"palaeontologist", "student", "photographer", "driver"}, traits{history, weather, travel, quiet}},
	{"Ferry", roles{"captain", "deckhand", "commuter", "purser"}, traits{water, tickets, travel, weather}},
	{"Fire Station", roles{"chief", "dispatcher", "recruit", "driver"}, traits{uniforms, danger, night, water}},
	{"Fish Market", roles{"fishmonger", "chef", "skipper", "ice seller"}, traits{food, money, cold, noise}},
	{"Funfair", roles{"ride operator", "fortune teller", "juggler", "parent"}, traits{noise, tickets, children, night}},
	{"Gold Mine", roles{"driller", "geologist", "lift operator", "owner"}, traits{danger, machines, money, noise}},
	{"Ice Rink", roles{"coach", "figure skater", "goalkeeper", "resurfacer"}, traits{cold, children, tickets, machines}},
	{"Library", roles{"librarian", "novelist", "student", "bookbinder"}, traits{quiet, history, children, machines}},
	{"Lighthouse", roles{"keeper", "birdwatcher", "electrician", "castaway"}, traits{water, night, weather, history}},
	{"Moon Base", roles{"commander", "medic", "botanist", "rover pilot"}, traits{danger, machines, travel, cold}},
	{"Night Market", roles{"noodle cook", "busker", "tourist", "lantern seller"}, traits{night, food, money, noise}},
	{"Observatory", roles{"astronomer", "technician", "intern", "caretaker"}, traits{night, quiet, cold, machines}},
	{"Oil Rig", roles{"welder", "helicopter pilot", "crane operator", "cook"}, traits{water, danger, machines, money}},
	{"Opera House", roles{"soprano", "conductor", "usher", "critic"}, traits{tickets, night, history, money}},
	{"Racetrack", roles{"driver", "pit mechanic", "marshal", "fan"}, traits{noise, danger, tickets, machines}},
	{"Safari Park", roles{"keeper", "photographer", "jeep driver", "vet"}, traits{animals, danger, tickets, travel}},
	{"Ski Resort", roles{"instructor", "rescuer", "lift attendant", "snowboarder"}, traits{cold, weather, danger, money}},
	{"Sleeper Train", roles{"conductor", "waiter", "backpacker", "driver"}, traits{night, travel, tickets, food}},
	{"Submarine", roles{"captain", "sonar operator", "cook", "engineer"}, traits{water, quiet, uniforms, danger}},
}

func locationNames() []string {
	names := make([]string, len(locations))
	for i, l := range locations {
		names[i] = l.name
	}
	return names
}

func findLocation(name string) int {
	name = strings.TrimPrefix(game.Key(name), "the_")
	return slices.IndexFunc(locations[:], func(l location) bool { return game.Key(l.name) == name })
}

// questions are offered in legalActions, so that a bot that cannot write can still ask.
var questions = [...]string{
	"What do you notice first when you arrive here?",
	"What would you warn a newcomer about?",
	"What is the best part of being here?",
	"What did you bring with you today?",
	"What is it like here at the busiest hour?",
}
