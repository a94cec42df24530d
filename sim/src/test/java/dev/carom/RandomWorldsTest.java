package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Try more seeds with -Dworlds=N. */
class RandomWorldsTest {
    private static IntStream seeds(int quick) {
        return IntStream.range(0, Integer.getInteger("worlds", quick));
    }

    @Test
    void worldsThatNothingDrivesGainNoEnergyAndHoldNoFalseSpeed() {
        List<String> faults = new ArrayList<>();
        IntStream.concat(seeds(100), IntStream.of(110, 268, 275, 300, 346, 466, 769, 1177, 1231, 1351, 2174, 2259))
                .forEach(seed -> {
                    String fault = new RandomWorld(seed).firstFault();
                    if (fault != null) faults.add("seed " + seed + ": " + fault);
                });
        assertEquals(List.of(), faults);
    }

    @Test
    void worldsWithDriversAndEditsResumeToTheSameBits() {
        assertEquals(
                List.of(),
                seeds(30)
                        .filter(seed -> !new RandomWorld(seed).resumesToTheSameBits())
                        .boxed()
                        .toList());
    }

    @Test
    void tilesAndTheBroadphaseDoNotShow() {
        assertEquals(
                List.of(),
                seeds(15)
                        .filter(seed -> !RandomWorld.ignoresTilesAndBroadphase(seed))
                        .boxed()
                        .toList());
    }
}
