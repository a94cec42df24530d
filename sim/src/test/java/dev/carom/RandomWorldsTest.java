package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Try more seeds with -Dworlds=N. */
class RandomWorldsTest {
    private static IntStream seeds(int quick) {
        int count = Integer.getInteger("worlds", quick);
        return IntStream.range(-count, count);
    }

    @Test
    void worldsThatNothingDrivesGainNoEnergyAndHoldNoFalseSpeed() {
        List<String> faults = new ArrayList<>();
        IntStream.concat(
                        seeds(100),
                        IntStream.of(
                                110, 268, 275, 300, 346, 466, 769, 1177, 1231, 1351, 2174, 2259, 3036, 3256, 5273, 5274,
                                1088, 5377, 5845))
                .forEach(seed -> {
                    String fault = new RandomWorld(seed).firstFault();
                    if (fault != null) faults.add("seed " + seed + ": " + fault);
                });
        assertEquals(List.of(), faults);
    }

    /** The rare world that differs by more has a bounce just before the end in one run, and just after in the other. */
    @Test
    void simpleWorldsEndWithTheEnergyThatAThirtiethOfTheStepGives() {
        double[] errors = seeds(150)
                .filter(seed -> seed >= 0)
                .mapToDouble(seed -> Math.abs(SimpleWorld.finalHeight(seed, 1) - SimpleWorld.finalHeight(seed, 30)))
                .sorted()
                .toArray();
        assertEquals(0, errors[errors.length / 2], 0.003);
        assertEquals(0, errors[errors.length * 99 / 100], 0.1);
    }

    @Test
    void worldsWithDriversAndEditsResumeToTheSameBits() {
        assertEquals(
                List.of(),
                seeds(20)
                        .filter(seed -> !new RandomWorld(seed).resumesToTheSameBits())
                        .boxed()
                        .toList());
    }

    @Test
    void tilesAndTheBroadphaseDoNotShow() {
        assertEquals(
                List.of(),
                IntStream.concat(seeds(15), IntStream.of(-200))
                        .filter(seed -> !RandomWorld.ignoresTilesAndBroadphase(seed))
                        .boxed()
                        .toList());
    }
}
