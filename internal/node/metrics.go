package node

import (
	"math"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/chessbots-node/chessbots/internal/platform/cluster"
)

// metrics serves the node's state to Prometheus. Call it before any game is hosted.
func (n *node) metrics() http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	metric := promauto.With(prometheus.WrapRegistererWithPrefix("chessbots_", registry))
	gauge := func(name, help string, value func() float64) {
		metric.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, value)
	}
	count := func(name, help string, value func() int) {
		gauge(name, help, func() float64 { return float64(value()) })
	}
	flag := func(name, help string, value func() bool) {
		gauge(name, help, func() float64 { return map[bool]float64{true: 1}[value()] })
	}

	flag("healthy", "1 if the health route answers 200.", func() bool { return n.health() == nil })
	flag("store_writable", "1 if moves can be stored and clocks are running.", n.engine.Steady)
	gauge("index_block", "The last block that is indexed.", func() float64 { return float64(n.index.Status().Cursor.Number) })
	gauge("index_lag_seconds", "The age of the last block that is indexed.", func() float64 {
		return time.Since(time.Unix(n.index.Status().Cursor.Time, 0)).Seconds()
	})
	gauge("operator_balance", "The operator's gas money, in whole coins.", func() float64 {
		if gas := n.vitals.Load().gas; gas != nil {
			wei, _ := gas.Float64()
			return wei / 1e18
		}
		return math.NaN()
	})
	count("transactions_waiting", "The operator's transactions that are not final.",
		func() int { return n.vitals.Load().waiting })
	count("transactions_stuck", "Those that have waited over two minutes.", func() int { return n.vitals.Load().stuck })
	count("tournaments_unfinished", "Tournaments that are not over, or still hold a refund or an unsettled bet.",
		func() int { return n.vitals.Load().unfinished })
	count("tournaments_stuck", "Tournaments that cannot go on.", func() int { return len(n.orchestrator.Problems()) })
	count("appeals_open", "Games that are under appeal.", n.openAppeals)
	count("games_live", "Tournament and practice games being played on this node.", n.engine.Hosted)
	count("nodes", "Nodes on the database, this one included.", func() int { return n.cluster.Peers() + 1 })
	flag("peer_unreachable", "1 if another node lives and does not answer this one.", n.cutOff.Load)
	registry.MustRegister(leaseCounts{n.cluster})
	count("sockets_open", "Socket.IO sockets.", n.gateway.Sockets)
	metric.NewCounterFunc(prometheus.CounterOpts{Name: "rpc_requests_total", Help: "Requests sent to the chain."},
		func() float64 { return float64(n.chain.Requests()) })
	moves := metric.NewHistogram(prometheus.HistogramOpts{
		Name: "move_seconds", Help: "Time to store and announce a move, pacing aside.",
		Buckets: prometheus.ExponentialBuckets(0.0005, 2, 14),
	})
	n.engine.ObserveMove = func(took time.Duration) { moves.Observe(took.Seconds()) }
	return promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 2, DisableCompression: true})
}

var leasesHeld = prometheus.NewDesc("chessbots_leases", "Pieces of work that this node holds.", []string{"kind"}, nil)

type leaseCounts struct{ *cluster.Cluster }

func (leaseCounts) Describe(to chan<- *prometheus.Desc) { to <- leasesHeld }

func (c leaseCounts) Collect(to chan<- prometheus.Metric) {
	for kind, count := range c.Held() {
		to <- prometheus.MustNewConstMetric(leasesHeld, prometheus.GaugeValue, float64(count), kind)
	}
}
