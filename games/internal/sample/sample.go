// Package sample sums up measurements.
package sample

import "gonum.org/v1/gonum/stat"

// Mean is the mean of at least two values, and its standard error.
func Mean(values []float64) (mean, standardError float64) {
	mean, deviation := stat.MeanStdDev(values, nil)
	return mean, stat.StdErr(deviation, float64(len(values)))
}
