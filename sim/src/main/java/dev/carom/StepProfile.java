package dev.carom;

import dev.carom.internal.Engine;
import dev.carom.internal.impacts.Tally;

/**
 * What a world's steps have cost so far. Subtract two of these to learn about the steps between them. The first three
 * times are summed over the threads.
 *
 * @param buildNanos gathering each tile's balls and building its broadphase
 * @param searchNanos searching the broadphase for pairs, and timing them exactly
 * @param impactNanos carrying out impacts, with the searches that follow each
 * @param moveNanos moving all balls, by the clock
 * @param pairsTested pairs that the broadphase says it looked at
 * @param pairsFound pairs that it proposed and that were truly set to collide
 * @param tiles tiles flown, summed over the steps
 * @param tilesRedone tiles that had to be flown again because their seams disagreed
 */
public record StepProfile(
        long buildNanos,
        long searchNanos,
        long impactNanos,
        long moveNanos,
        long pairsTested,
        long pairsFound,
        long tiles,
        long tilesRedone) {
    static StepProfile of(Engine engine) {
        Tally tally = engine.flight.tally();
        return new StepProfile(
                tally.buildNanos,
                tally.searchNanos,
                tally.impactNanos,
                engine.moveNanos,
                tally.pairsTested,
                tally.pairsFound,
                engine.flight.tilesFlown,
                engine.flight.tilesRedone);
    }
}
