package dev.carom;

import dev.carom.internal.engine.Engine;
import dev.carom.internal.flight.FlightCosts;

/** What a world's steps had cost when it was taken. Take two to learn about the steps between them. */
public final class StepProfile {
    private final FlightCosts costs;
    private final long contactNanos;
    private final long attractionNanos;
    private final long moveNanos;
    private final long tiles;
    private final long tilesRedone;

    StepProfile(Engine engine) {
        costs = engine.flight.costs();
        contactNanos = engine.contacts.nanos + engine.solver.nanos;
        attractionNanos = engine.forces.attraction.nanos;
        moveNanos = engine.drift.nanos + engine.forces.nanos + engine.mergers.nanos;
        tiles = engine.flight.tilesFlown;
        tilesRedone = engine.flight.tilesRedone;
    }

    /** Finding and solving lasting contacts, by the clock. */
    public long contactNanos() {
        return contactNanos;
    }

    /** Gathering each tile's balls and building its broadphase, summed over the threads. */
    public long buildNanos() {
        return costs.buildNanos;
    }

    /** Searching the broadphase for pairs and timing them exactly, summed over the threads. */
    public long searchNanos() {
        return costs.searchNanos;
    }

    /** Carrying out impacts, with the searches that follow each, summed over the threads. */
    public long impactNanos() {
        return costs.impactNanos;
    }

    /** Summing the pulls of attraction, by the clock. */
    public long attractionNanos() {
        return attractionNanos;
    }

    /** Giving struck balls their new paths and moving all balls, by the clock. */
    public long moveNanos() {
        return moveNanos;
    }

    /** Pairs that the broadphase says it looked at. */
    public long pairsTested() {
        return costs.pairsTested;
    }

    /** Pairs that it proposed and that were truly set to collide. */
    public long pairsFound() {
        return costs.pairsFound;
    }

    /** Tiles flown, summed over the steps. */
    public long tiles() {
        return tiles;
    }

    /** Tiles that had to be flown again because their seams disagreed. */
    public long tilesRedone() {
        return tilesRedone;
    }
}
