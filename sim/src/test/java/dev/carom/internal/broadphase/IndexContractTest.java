package dev.carom.internal.broadphase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Named.named;

import com.sun.management.ThreadMXBean;
import dev.carom.broadphase.Broadphase.Index;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What every index owes the engine, checked against all pairs in doubles. */
class IndexContractTest {
    private static final float ENDLESS = Float.POSITIVE_INFINITY;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int[] COUNTS = {1, 2, 9, 70, 400, 1500};

    /** Every index. Only the tests that allow for blind spots have a list of their own. */
    static Stream<Named<Supplier<Index>>> indexes() {
        return Stream.of(
                named("auto", () -> new AutoIndex(true)),
                named("grid", () -> new GridIndex(true)),
                named("grid without vectors", () -> new GridIndex(false)),
                named("brute", BruteIndex::new),
                named("hash-grid", HashGridIndex::new),
                named("multi-grid", MultiGridIndex::new),
                named("sweep", SweepIndex::new),
                named("tree", TreeIndex::new));
    }

    static Stream<Arguments> indexesAndLayouts() {
        return indexes().flatMap(index -> Arrays.stream(Layout.values()).map(layout -> Arguments.of(index, layout)));
    }

    /** Each index with the layouts that are outside its blind spot, and in which few discs touch. */
    static Stream<Arguments> indexesOnTheirOwnGround() {
        Set<Layout> thin = EnumSet.of(
                Layout.ALONG_X,
                Layout.ALONG_Y,
                Layout.DIAGONAL,
                Layout.CHANNEL,
                Layout.TWO_COLUMNS,
                Layout.SCATTERED_PAIRS);
        Set<Layout> oneSize = with(thin, Layout.UNIFORM, Layout.CROWDED, Layout.CLUMPS, Layout.ON_CELL_BORDERS);
        Set<Layout> anySize = with(oneSize, Layout.MIXED_SIZES, Layout.CLUMPS_OF_MIXED_SIZES);
        return Stream.of(
                        on(named("hash-grid", HashGridIndex::new), oneSize),
                        on(named("multi-grid", MultiGridIndex::new), anySize),
                        on(named("sweep", SweepIndex::new), thin),
                        on(named("tree", TreeIndex::new), anySize))
                .flatMap(cases -> cases);
    }

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("indexesAndLayouts")
    void proposesEveryPairThatTouches(Supplier<Index> indexes, Layout layout) {
        for (int count : COUNTS) {
            DiscSet discSet = layout.generate(count, count);
            assertFindsPairs(built(indexes.get(), discSet), discSet);
        }
    }

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("indexesAndLayouts")
    void findsEveryDiscThatStartsOnABox(Supplier<Index> indexes, Layout layout) {
        for (int count : COUNTS) {
            DiscSet discSet = layout.generate(count, -count);
            assertAnswersQueries(built(indexes.get(), discSet), discSet);
        }
    }

    @ParameterizedTest
    @MethodSource("indexes")
    void forgetsEarlierPathsHoweverDifferent(Supplier<Index> indexes) {
        Index index = indexes.get();
        index.build(Layout.SCATTERED_PAIRS.generate(20_000, 0).paths());
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 150; round++) {
            Layout layout = Layout.values()[random.nextInt(Layout.values().length)];
            DiscSet discSet = layout.generate((int) Math.pow(800, random.nextDouble()), round);
            assertFindsPairs(built(index, discSet), discSet);
            assertAnswersQueries(index, discSet);
        }
    }

    @ParameterizedTest
    @MethodSource("indexes")
    void leavesThePathsAndEarlierResultsAlone(Supplier<Index> indexes) {
        DiscSet discSet = Layout.MIXED_SIZES.generate(500, 1);
        Paths paths = discSet.paths();
        Index index = indexes.get();
        IntArrayList found = IntArrayList.of(-7);
        index.build(paths);
        index.pairs(new PairCounter());
        index.near(-ENDLESS, -ENDLESS, ENDLESS, ENDLESS, found);
        assertEquals(-7, found.getInt(0));
        assertTrue(Arrays.deepEquals(columns(discSet.paths()), columns(paths)));
    }

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("indexesAndLayouts")
    void outlinesOnlyProperRectangles(Supplier<Index> indexes, Layout layout) {
        for (double[] box : outline(built(indexes.get(), layout.generate(300, 1)))) {
            assertTrue(Arrays.stream(box).allMatch(Double::isFinite), () -> Arrays.toString(box));
            assertTrue(box[0] <= box[2] && box[1] <= box[3], () -> Arrays.toString(box));
        }
    }

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("indexesOnTheirOwnGround")
    void outlineCoversTheMiddleOfEveryPath(Supplier<Index> indexes, Layout layout) {
        Paths paths = layout.generate(300, 1).paths();
        Index index = indexes.get();
        index.build(paths);
        List<double[]> boxes = outline(index);
        for (int disc = 0; disc < paths.count(); disc++) {
            double x = paths.x()[disc] + 0.5 * paths.dx()[disc];
            double y = paths.y()[disc] + 0.5 * paths.dy()[disc];
            DiscSet.Disc middle = new DiscSet.Disc(x, y, 0, 0, 1e-6 * paths.radius()[disc]);
            assertTrue(boxes.stream().anyMatch(box -> middle.startsOn(box[0], box[1], box[2], box[3])));
        }
    }

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("indexesOnTheirOwnGround")
    void testsOnlyAFewPairsForEachDisc(Supplier<Index> indexes, Layout layout) {
        int count = 40_000;
        PairCounter counter = new PairCounter();
        built(indexes.get(), layout.generate(count, 1)).pairs(counter);
        // A cost that grew with the root of the count would come to some 200 tests a disc.
        assertTrue(counter.tested < 25L * count, counter.tested / count + " tests a disc");
    }

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("indexesAndLayouts")
    void allocatesNothingWhileTheCountWobbles(Supplier<Index> indexes, Layout layout) {
        int[] counts = {1000, 1020, 980, 1040, 12, 1010};
        Paths[] tiles = new Paths[counts.length];
        Arrays.setAll(tiles, tile -> layout.generate(counts[tile], tile).paths());
        // The JVM itself allocates as it first links and compiles, so the claim is about the best of a few tries.
        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < 8 && least > 0; attempt++) {
            Index index = indexes.get();
            PairCounter counter = new PairCounter();
            IntArrayList found = new IntArrayList(100_000);
            use(index, tiles[0], counter, found);
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (Paths tile : tiles) use(index, tile, counter, found);
            least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("indexesAndLayouts")
    void needsMemoryForTheDiscsAndNotForTheSpace(Supplier<Index> indexes, Layout layout) {
        Paths paths = layout.generate(20_000, 1).paths();
        // Vectors are objects until the JIT has compiled them, so the claim is about the best of several tries.
        long bytesPerDisc = Long.MAX_VALUE;
        for (int attempt = 0; attempt < 2000 && bytesPerDisc >= 300; attempt++) {
            Index index = built(indexes.get(), layout.generate(1, 1));
            long before = THREADS.getCurrentThreadAllocatedBytes();
            index.build(paths);
            bytesPerDisc = (THREADS.getCurrentThreadAllocatedBytes() - before) / paths.count();
        }
        assertTrue(bytesPerDisc < 300, bytesPerDisc + " bytes a disc");
    }

    private static void use(Index index, Paths paths, PairCounter counter, IntArrayList found) {
        index.build(paths);
        index.pairs(counter);
        found.clear();
        index.near(paths.x()[0], paths.y()[0], paths.x()[0], paths.y()[0], found);
        index.near(-ENDLESS, -ENDLESS, ENDLESS, ENDLESS, found);
    }

    private static void assertFindsPairs(Index index, DiscSet discSet) {
        int count = discSet.count();
        BitSet proposed = new BitSet(count * count);
        PairCounter counter = new PairCounter() {
            @Override
            public void add(int a, int b) {
                if (a == b || Math.min(a, b) < 0 || Math.max(a, b) >= count) fail("proposed " + a + " with " + b);
                proposed.set(Math.min(a, b) * count + Math.max(a, b));
            }
        };
        index.pairs(counter);
        for (int a = 0; a < count; a++) {
            for (int b = a + 1; b < count; b++) {
                if (discSet.disc(a).meets(discSet.disc(b)) && !proposed.get(a * count + b)) {
                    fail("of " + count + " discs, missed " + discSet.disc(a) + " with " + discSet.disc(b));
                }
            }
        }
        assertTrue(counter.tested >= proposed.cardinality(), "proposed more pairs than it tested");
    }

    private static void assertAnswersQueries(Index index, DiscSet discSet) {
        SplittableRandom random = new SplittableRandom(discSet.count());
        for (int query = 0; query < 25; query++) {
            DiscSet.Disc disc = discSet.disc(random.nextInt(discSet.count()));
            float x = (float) (disc.x() * discSet.scale());
            float y = (float) (disc.y() * discSet.scale());
            float radius = (float) (disc.radius() * discSet.scale());
            float reach = radius * (float) Math.pow(1000, random.nextDouble());
            assertFindsDiscs(
                    index, discSet, x - 1.7f * radius, y - 1.7f * radius, x + 1.7f * radius, y + 1.7f * radius);
            assertFindsDiscs(index, discSet, x - reach, y - reach / 3, x + reach / 2, y + reach);
            assertFindsDiscs(index, discSet, x, y, x, y);
            // Each of these only grazes the disc.
            assertFindsDiscs(index, discSet, x + radius, -ENDLESS, x + radius, ENDLESS);
            assertFindsDiscs(index, discSet, -4, y - radius, 4, y - radius);
            assertFindsDiscs(index, discSet, -ENDLESS, y, x - radius, y + reach);
            assertFindsDiscs(index, discSet, x, y + radius, ENDLESS, ENDLESS);
        }
        float[] edges = {-ENDLESS, -Float.MAX_VALUE, -1e10f, -5, -0f, 5, 1e10f, Float.MAX_VALUE, ENDLESS};
        for (int low = 0; low < edges.length; low++) {
            for (int high = low; high < edges.length; high++) {
                assertFindsDiscs(index, discSet, edges[low], -ENDLESS, edges[high], ENDLESS);
                assertFindsDiscs(index, discSet, -5, edges[low], 5, edges[high]);
                assertFindsDiscs(index, discSet, edges[low], edges[low], edges[high], edges[high]);
            }
        }
    }

    private static void assertFindsDiscs(Index index, DiscSet discSet, float minX, float minY, float maxX, float maxY) {
        IntArrayList found = new IntArrayList();
        index.near(minX, minY, maxX, maxY, found);
        boolean[] isFound = new boolean[discSet.count()];
        for (int i = 0; i < found.size(); i++) isFound[found.getInt(i)] = true;
        double scale = discSet.scale();
        for (int disc = 0; disc < discSet.count(); disc++) {
            if (!isFound[disc] && discSet.disc(disc).startsOn(minX / scale, minY / scale, maxX / scale, maxY / scale)) {
                fail("missed " + discSet.disc(disc) + " on " + List.of(minX, minY, maxX, maxY) + " at scale " + scale);
            }
        }
    }

    private static Index built(Index index, DiscSet discSet) {
        index.build(discSet.paths());
        return index;
    }

    private static List<double[]> outline(Index index) {
        List<double[]> boxes = new ArrayList<>();
        index.outline((minX, minY, maxX, maxY) -> boxes.add(new double[] {minX, minY, maxX, maxY}));
        return boxes;
    }

    private static float[][] columns(Paths paths) {
        return new float[][] {paths.x(), paths.y(), paths.dx(), paths.dy(), paths.radius()};
    }

    private static Set<Layout> with(Set<Layout> layouts, Layout... more) {
        Set<Layout> all = EnumSet.copyOf(layouts);
        all.addAll(List.of(more));
        return all;
    }

    private static Stream<Arguments> on(Named<Supplier<Index>> index, Set<Layout> layouts) {
        return layouts.stream().map(layout -> Arguments.of(index, layout));
    }

    private static class PairCounter implements PairBuffer {
        long tested;

        @Override
        public void add(int a, int b) {}

        @Override
        public void tested(long pairs) {
            tested += pairs;
        }
    }
}
