package dev.carom.internal.flight;

/** What stepping cost. Times are summed over the threads. */
public final class FlightCosts {
    public long buildNanos;
    public long searchNanos;
    public long impactNanos;
    public long pairsTested;
    public long pairsFound;

    public void add(FlightCosts other) {
        buildNanos += other.buildNanos;
        searchNanos += other.searchNanos;
        impactNanos += other.impactNanos;
        pairsTested += other.pairsTested;
        pairsFound += other.pairsFound;
    }
}
