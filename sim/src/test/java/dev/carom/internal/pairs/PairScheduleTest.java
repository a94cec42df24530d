package dev.carom.internal.pairs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.engine.Engine;
import dev.carom.internal.storage.Balls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The schedule of a square lattice, in which each ball is paired with the four next to it. */
class PairScheduleTest {
    private static final int ROW = 70;
    private static final int PAIRS = 2 * ROW * (ROW - 1);

    private static NeighborList listOfLattice(World world) {
        for (int i = 0; i < ROW * ROW; i++) world.add(Ball.at(i % ROW, Math.floorDiv(i, ROW)));
        Engine engine = Internals.engine(world);
        engine.order.sort();
        engine.step.begin(1.0 / 60);
        NeighborList list = engine.contacts.finder.neighborList;
        list.rebuild(() -> 1);
        assertEquals(PAIRS, list.count);
        return list;
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 7})
    void noBallIsInTwoPartsOfOnePhase(int threads) {
        try (World world = World.builder().threads(threads).build()) {
            NeighborList list = listOfLattice(world);
            int[] partOf = new int[PAIRS];
            list.schedule.run((part, from, to) -> Arrays.fill(partOf, from, to, part));
            // A zone for each thread; then one more, since the zones are shifted by half; then the rest.
            int[] phaseStarts = {0, threads, 2 * threads + 1, 2 * threads + 2};
            assertEquals(phaseStarts[3], list.schedule.parts());
            for (int phase = 0; phase + 1 < phaseStarts.length; phase++) {
                Map<Integer, Integer> partOfBall = new HashMap<>();
                for (int end = 0; end < 2 * PAIRS; end++) {
                    int part = partOf[end / 2];
                    if (part < phaseStarts[phase] || part >= phaseStarts[phase + 1]) continue;
                    assertEquals(part, partOfBall.computeIfAbsent(list.ends[end], ball -> part));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void aPassTakesEachBallsPairsOnceInOrderOfRank(int threads) {
        try (World world = World.builder().threads(threads).build()) {
            NeighborList list = listOfLattice(world);
            Balls balls = Internals.engine(world).balls;
            List<List<Long>> keysOfBall = IntStream.range(0, balls.count())
                    .<List<Long>>mapToObj(slot -> new ArrayList<>())
                    .toList();
            list.schedule.run((part, from, to) -> {
                for (int pair = from; pair < to; pair++) {
                    int a = list.ends[2 * pair];
                    int b = list.ends[2 * pair + 1];
                    keysOfBall.get(a).add(balls.pairKey(a, b));
                    keysOfBall.get(b).add(balls.pairKey(a, b));
                }
            });
            assertEquals(2 * PAIRS, keysOfBall.stream().mapToInt(List::size).sum());
            Comparator<Long> byRank = Comparator.comparingInt(PairSchedule::rank);
            for (List<Long> keys : keysOfBall) {
                assertTrue(keys.size() >= 2);
                assertEquals(keys.stream().distinct().sorted().sorted(byRank).toList(), keys);
            }
        }
    }
}
