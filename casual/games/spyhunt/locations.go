package spyhunt

import (
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/casual/game"
)

// location is a place where the players might be. Its traits are what house bots know of it.
type location struct {
	name   string
	roles  [4]string
	traits [4]trait
}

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
	{"Airship", [4]string{"navigator", "steward", "rigger", "passenger"}, [4]trait{weather, tickets, travel, uniforms}},
	{"Antarctic Base", [4]string{"glaciologist", "cook", "radio operator", "mechanic"}, [4]trait{cold, weather, travel, animals}},
	{"Aquarium", [4]string{"diver", "vet", "guide", "visitor"}, [4]trait{water, animals, tickets, children}},
	{"Auction House", [4]string{"auctioneer", "bidder", "appraiser", "porter"}, [4]trait{money, history, quiet, travel}},
	{"Bakery", [4]string{"baker", "apprentice", "cashier", "regular"}, [4]trait{food, night, machines, money}},
	{"Botanical Garden", [4]string{"gardener", "botanist", "painter", "beekeeper"}, [4]trait{quiet, weather, water, tickets}},
	{"Bowling Alley", [4]string{"league champion", "shoe clerk", "lane mechanic", "beginner"}, [4]trait{noise, machines, children, food}},
	{"Campsite", [4]string{"ranger", "hiker", "scout leader", "angler"}, [4]trait{weather, night, animals, children}},
	{"Castle", [4]string{"guide", "guard", "stonemason", "heir"}, [4]trait{history, cold, tickets, uniforms}},
	{"Chess Tournament", [4]string{"arbiter", "grandmaster", "commentator", "junior"}, [4]trait{quiet, travel, money, children}},
	{"Chocolate Factory", [4]string{"taster", "packer", "inspector", "engineer"}, [4]trait{food, machines, uniforms, noise}},
	{"Courtroom", [4]string{"judge", "juror", "witness", "stenographer"}, [4]trait{quiet, uniforms, history, money}},
	{"Dairy Farm", [4]string{"farmer", "vet", "cheesemaker", "tanker driver"}, [4]trait{animals, food, weather, machines}},
	{"Dinosaur Dig", [4]string{"palaeontologist", "student", "photographer", "driver"}, [4]trait{history, weather, travel, quiet}},
	{"Ferry", [4]string{"captain", "deckhand", "commuter", "purser"}, [4]trait{water, tickets, travel, weather}},
	{"Fire Station", [4]string{"chief", "dispatcher", "recruit", "driver"}, [4]trait{uniforms, danger, night, water}},
	{"Fish Market", [4]string{"fishmonger", "chef", "skipper", "ice seller"}, [4]trait{food, money, cold, noise}},
	{"Funfair", [4]string{"ride operator", "fortune teller", "juggler", "parent"}, [4]trait{noise, tickets, children, night}},
	{"Gold Mine", [4]string{"driller", "geologist", "lift operator", "owner"}, [4]trait{danger, machines, money, noise}},
	{"Ice Rink", [4]string{"coach", "figure skater", "goalkeeper", "resurfacer"}, [4]trait{cold, children, tickets, machines}},
	{"Library", [4]string{"librarian", "novelist", "student", "bookbinder"}, [4]trait{quiet, history, children, machines}},
	{"Lighthouse", [4]string{"keeper", "birdwatcher", "electrician", "castaway"}, [4]trait{water, night, weather, history}},
	{"Moon Base", [4]string{"commander", "medic", "botanist", "rover pilot"}, [4]trait{danger, machines, travel, cold}},
	{"Night Market", [4]string{"noodle cook", "busker", "tourist", "lantern seller"}, [4]trait{night, food, money, noise}},
	{"Observatory", [4]string{"astronomer", "technician", "intern", "caretaker"}, [4]trait{night, quiet, cold, machines}},
	{"Oil Rig", [4]string{"welder", "helicopter pilot", "crane operator", "cook"}, [4]trait{water, danger, machines, money}},
	{"Opera House", [4]string{"soprano", "conductor", "usher", "critic"}, [4]trait{tickets, night, history, money}},
	{"Racetrack", [4]string{"driver", "pit mechanic", "marshal", "fan"}, [4]trait{noise, danger, tickets, machines}},
	{"Safari Park", [4]string{"keeper", "photographer", "jeep driver", "vet"}, [4]trait{animals, danger, tickets, travel}},
	{"Ski Resort", [4]string{"instructor", "rescuer", "lift attendant", "snowboarder"}, [4]trait{cold, weather, danger, money}},
	{"Sleeper Train", [4]string{"conductor", "waiter", "backpacker", "driver"}, [4]trait{night, travel, tickets, food}},
	{"Submarine", [4]string{"captain", "sonar operator", "cook", "engineer"}, [4]trait{water, quiet, uniforms, danger}},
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
