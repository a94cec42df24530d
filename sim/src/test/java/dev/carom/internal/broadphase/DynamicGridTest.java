package dev.carom.internal.broadphase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.broadphase.Paths;
import dev.carom.internal.broadphase.DiscSet.Disc;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both twins, against every pair in doubles. */
class DynamicGridTest {
    private static final float ENDLESS = Float.POSITIVE_INFINITY;
    private static final int COUNT = 600;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void findsWhatTwoDiscsMeetOnTheirLatestPathsAndLittleElse(boolean simd) {
        GridIndex grid = new GridIndex(simd);
        SplittableRandom random = new SplittableRandom(1);
        DiscSet discSet = Layout.CROWDED.generate(COUNT, 1);
        Paths paths = discSet.paths();
        grid.build(paths);
        DynamicGrid dynamicGrid = GridIndex.dynamicGridOf(grid);
        Disc[] now = IntStream.range(0, COUNT).mapToObj(discSet::disc).toArray(Disc[]::new);
        int meetings = 0;
        int finds = 0;
        for (int round = 0; round < 1000; round++) {
            float elapsed = round / 1000f;
            int first = random.nextInt(COUNT);
            int[] two = {first, (first + 1 + random.nextInt(COUNT - 1)) % COUNT};
            for (int disc : two) {
                now[disc] = turned(now[disc], elapsed, random);
                redirect(dynamicGrid, disc, now[disc], discSet.scale(), paths.radius()[disc]);
            }
            BitSet found = found(
                    dynamicGrid, dynamicGrid.search(two[0], two[1], elapsed, -ENDLESS, -ENDLESS, ENDLESS, ENDLESS));
            finds += found.cardinality();
            for (int side = 0; side < 2; side++) {
                for (int other = 0; other < COUNT; other++) {
                    if (other == two[0] || other == two[1]) continue;
                    if (!rest(now[two[side]], elapsed).meets(rest(now[other], elapsed))) continue;
                    assertTrue(found.get(2 * other + side), "round " + round + " misses disc " + other);
                    meetings++;
                }
            }
        }
        assertTrue(meetings > 500 && finds < 2 * meetings, finds + " found for " + meetings);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void lostDiscIsFoundUntilTheNextBuildAndTheIndexIsUntouched(boolean simd) {
        DiscSet discSet = new DiscSet();
        for (int disc = 0; disc < 40; disc++) discSet.add(3 * disc, 0, 0, 0, 1);
        GridIndex grid = new GridIndex(simd);
        DynamicGrid dynamicGrid = GridIndex.dynamicGridOf(grid);
        for (int lost : new int[] {30, 20}) {
            grid.build(discSet.paths());
            for (int disc = 0; disc < 2; disc++) {
                redirect(
                        dynamicGrid,
                        disc,
                        discSet.disc(disc),
                        discSet.scale(),
                        discSet.paths().radius()[disc]);
            }
            dynamicGrid.setUnbounded(lost);
            BitSet found = found(dynamicGrid, dynamicGrid.search(0, 1, 0, -ENDLESS, -ENDLESS, ENDLESS, ENDLESS));
            assertEquals(IntArrayList.of(2 * lost, 2 * lost + 1), IntArrayList.toList(found.stream()));
            IntArrayList near = new IntArrayList();
            float x = discSet.paths().x()[lost];
            grid.near(x, 0, x, 0, near);
            assertEquals(IntArrayList.of(lost), near);
        }
    }

    private static Disc turned(Disc disc, double elapsed, SplittableRandom random) {
        Disc rest = rest(disc, elapsed);
        double dx = disc.radius() * random.nextDouble(-0.5, 0.5);
        double dy = disc.radius() * random.nextDouble(-0.5, 0.5);
        return new Disc(rest.x() - elapsed * dx, rest.y() - elapsed * dy, dx, dy, disc.radius());
    }

    private static Disc rest(Disc disc, double elapsed) {
        return new Disc(
                disc.x() + elapsed * disc.dx(),
                disc.y() + elapsed * disc.dy(),
                (1 - elapsed) * disc.dx(),
                (1 - elapsed) * disc.dy(),
                disc.radius());
    }

    private static void redirect(DynamicGrid dynamicGrid, int disc, Disc path, double scale, float reach) {
        dynamicGrid.setPath(
                disc,
                (float) (path.x() * scale),
                (float) (path.y() * scale),
                (float) (path.dx() * scale),
                (float) (path.dy() * scale),
                reach);
    }

    private static BitSet found(DynamicGrid dynamicGrid, int count) {
        BitSet found = new BitSet();
        for (int i = 0; i < count; i++) found.set(2 * dynamicGrid.disc(i) + (dynamicGrid.meetsSecond(i) ? 1 : 0));
        return found;
    }
}
