package site

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// metrics counts for Prometheus. Every label takes its values from the code and none from a request.
type metrics struct {
	http.Handler
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
	sockets   prometheus.Gauge
	refusals  *prometheus.CounterVec
}

func newMetrics(moves func() int64) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	add.NewCounterFunc(prometheus.CounterOpts{Name: "tiltyard_moves_total", Help: "Moves made in live matches and stored."},
		func() float64 { return float64(moves()) })
	return &metrics{
		Handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		requests: add.NewCounterVec(prometheus.CounterOpts{
			Name: "tiltyard_requests_total", Help: "Requests answered. A socket counts once it has closed.",
		}, []string{"method", "route", "status"}),
		durations: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "tiltyard_request_duration_seconds", Help: "Time taken to answer, sockets aside.",
			Buckets: []float64{.001, .005, .025, .05, .1, .5, 2.5, 10},
		}, []string{"method", "route"}),
		refusals: add.NewCounterVec(prometheus.CounterOpts{
			Name: "tiltyard_refusals_total", Help: "Requests and messages that a limit has refused.",
		}, []string{"limit"}),
		sockets: add.NewGauge(prometheus.GaugeOpts{Name: "tiltyard_open_sockets", Help: "Websockets that are open."}),
	}
}

var routedMethods = []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodDelete}

func (m *metrics) answered(method, route string, status int, took time.Duration) {
	if !slices.Contains(routedMethods, method) {
		method = "other"
	}
	route = cmp.Or(route, "none")
	m.requests.WithLabelValues(method, route, strconv.Itoa(status)).Inc()
	if status == http.StatusRequestEntityTooLarge {
		m.refusals.WithLabelValues("body").Inc()
	}
	if status != http.StatusSwitchingProtocols {
		m.durations.WithLabelValues(method, route).Observe(took.Seconds())
	}
}
