# Results are never cached, since the cache does not see the binary that end-to-end tests build. The linter does the
# vetting, and linking without debugging information takes far less time.
GO_TEST := go test -count=1 -vet=off -ldflags='-s -w'
# The compiler, the linker and the tests all make much garbage, and none needs much memory.
go-test go-test-race go-test-long go-test-computing race-build: export GOGC := 400
# SQLite keeps its data outside Go's heap, where the race detector sees nothing, and checking it triples a test's time.
# These two packages have no generic code. Any other, built without the checks, can cause false reports.
RACE := GOFLAGS="$$(go env GOFLAGS) -race -gcflags=modernc.org/sqlite/lib=-race=false -gcflags=modernc.org/libc=-race=false"
# Most tests wait on blocks and clocks, so more run at once than there are cores. With still more, their idle nodes
# take the time that the rest need.
MANY_AT_ONCE := -p 2 -parallel 8
FEW_AT_ONCE := -p 2 -parallel 4

# go test hides the output of a skipped test, so each writes its reason here.
export TEST_SKIPS := $(abspath .build/skipped.txt)
SHOW_SKIPS := if [ -s $(TEST_SKIPS) ]; then sort -u $(TEST_SKIPS) >&2; rm -f $(TEST_SKIPS); fi

# These packages are concurrent and need no chain, so `make test` can afford the race detector for them.
RACE_QUICK := ./casual/arena ./casual/league/... ./internal/bot ./internal/chess/uci ./internal/play/... \
	./internal/platform/cluster ./internal/platform/limit ./internal/platform/store ./internal/platform/web
# These start no goroutines, or only run nodes and commands whose concurrency other packages test.
# Every package that is in neither list has the race detector in `make test-long`.
RACE_NEVER := ./casual/game/... ./casual/games/... ./casual/arena/field ./casual/arena/resident \
	./internal/chess/rules/... ./internal/chess/house ./internal/tournament/... ./internal/verify \
	./e2e/audit ./e2e/deploy ./e2e/examples ./e2e/load ./e2e/simulation

# The long tests of these only compute.
COMPUTING := ./casual/games/... ./internal/chess/rules/... ./internal/tournament/...

# The slowest packages start first, so that the others fill the time around them.
SLOWEST := ./e2e/tournament ./e2e/serve ./gateway ./e2e/...
# These files have long tests. The packages without one need not be linked for `make test-long`.
LONG_TESTS = $(shell grep -rl '^func TestLong' --include='*_test.go' $(filter-out node_modules/,$(wildcard */)))
LONG = $(call all_among,$(addprefix ./,$(sort $(dir $(LONG_TESTS)))))
ALL = $(shell go list $(SLOWEST) ./...)
all_but = $(filter-out $(shell go list $(1)),$(ALL))
all_among = $(filter $(shell go list $(1)),$(ALL))

FUZZ := internal/chess/rules:FuzzParse internal/chess/rules:FuzzFromFEN internal/chess/rules:FuzzParsePGN \
	internal/chess/rules:FuzzPGNNames internal/tournament/format/swiss:FuzzReadTRF

.PHONY: go-test go-test-race go-test-long go-test-computing race-build fuzz

go-test:
	@$(GO_TEST) $(MANY_AT_ONCE) -short -timeout 15m $(call all_but,$(RACE_QUICK))
	@$(SHOW_SKIPS)

# The rules are sequential, but games on different goroutines share their tables of moves.
go-test-race:
	$(RACE) $(GO_TEST) -p 1 -parallel 4 -timeout 15m $(RACE_QUICK)
	$(RACE) $(GO_TEST) -run SideBySide ./internal/chess/rules
	@$(SHOW_SKIPS)

go-test-long:
	@TEST_LONG=1 $(GO_TEST) $(MANY_AT_ONCE) -timeout 25m -run '^TestLong' $(filter-out $(shell go list $(COMPUTING)),$(LONG))
	@$(RACE) $(GO_TEST) $(FEW_AT_ONCE) -timeout 25m $(call all_but,$(RACE_QUICK) $(RACE_NEVER))
	@$(SHOW_SKIPS)

go-test-computing:
	@TEST_LONG=1 $(GO_TEST) -timeout 60m -run '^TestLong' $(filter $(shell go list $(COMPUTING)),$(LONG))
	@$(SHOW_SKIPS)

race-build:
	$(RACE) go build -o /dev/null ./cmd/chessbots

## fuzz: a short run of each parser's fuzz target, from its seed inputs
fuzz:
	for target in $(FUZZ); do \
		$(GO_TEST) ./$${target%:*} -run '^$$' -fuzz "^$${target#*:}$$" -fuzztime 20000x -fuzzminimizetime 10x || exit 1; \
	done
