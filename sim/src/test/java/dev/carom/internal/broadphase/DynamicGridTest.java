package dev.carom.internal.broadphase;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.internal.broadphase.DiscSet.Disc;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Both twins, against every pair in doubles. */
class DynamicGridTest {
    private static final int COUNT = 600;
    private static final int CAPACITY = 6 * PathBounds.GROUP;

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 1", "false, 40", "true, 40"})
    void findsWhatNewPathsMeetOnAnyPathOfTheOthersAndLittleElse(boolean simd, int batch) {
        GridIndex grid = new GridIndex(simd);
        SplittableRandom random = new SplittableRandom(1);
        DiscSet discSet = Layout.CROWDED.generate(COUNT, 1);
        grid.build(discSet.paths());
        DynamicGrid dynamicGrid = GridIndex.dynamicGridOf(grid);
        List<Disc> known = new ArrayList<>(
                IntStream.range(0, COUNT).mapToObj(discSet::disc).toList());
        IntArrayList owners = IntArrayList.toList(IntStream.range(0, COUNT));
        double travel = discSet.paths().maxTravel() / discSet.scale();
        PathBounds bounds = new PathBounds();
        bounds.resize(CAPACITY);
        int meetings = 0;
        int finds = 0;
        for (int round = 0; round < 200 / batch; round++) {
            int first = known.size();
            for (int path = 0; path < 2 * batch; path++) {
                int owner = random.nextInt(COUNT);
                Disc turned = turned(known.get(owner), random);
                travel = Math.max(travel, discSet.paths().maxTravel() / discSet.scale() + turned.radius());
                known.add(turned);
                owners.add(owner);
                bound(bounds, place(path), owner, turned, discSet);
            }
            dynamicGrid.locateAll(bounds, 0, CAPACITY, (float) (travel * discSet.scale()));
            int[] twins = IntStream.range(0, batch).map(pair -> place(2 * pair)).toArray();
            BitSet found = found(dynamicGrid, dynamicGrid.growAndSearch(bounds, twins, batch));
            finds += found.cardinality();
            for (int path = 0; path < 2 * batch; path++) {
                // Of two new paths that meet, one must find the other.
                for (int other = 0; other < known.size(); other++) {
                    int owner = owners.getInt(other);
                    boolean own = owner == owners.getInt(first + path) || owner == owners.getInt(first + (path ^ 1));
                    if (own) assertFalse(found.get(COUNT * place(path) + owner));
                    if (own || !known.get(first + path).meets(known.get(other))) continue;
                    boolean byOther =
                            other >= first && found.get(COUNT * place(other - first) + owners.getInt(first + path));
                    assertTrue(
                            byOther || found.get(COUNT * place(path) + owner),
                            "round " + round + " misses disc " + owner);
                    meetings++;
                }
            }
        }
        assertTrue(meetings > 100 && finds < 4 * meetings, finds + " found for " + meetings);
    }

    /** Only a disc's growth shows that two such paths meet, wherever in a long run their discs lie. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oneOfTwoNewPathsFindsTheOtherAmongMany(boolean simd) {
        SplittableRandom random = new SplittableRandom(2);
        DiscSet discSet = Layout.CROWDED.generate(COUNT, 1);
        PathBounds bounds = new PathBounds();
        bounds.resize(CAPACITY);
        for (int trial = 0; trial < 500; trial++) {
            GridIndex grid = new GridIndex(simd);
            grid.build(discSet.paths());
            DynamicGrid dynamicGrid = GridIndex.dynamicGridOf(grid);
            int one = random.nextInt(COUNT);
            Disc a = discSet.disc(one);
            int[] owners = {
                one,
                random.ints(0, COUNT)
                        .filter(other -> other != one
                                && Math.hypot(
                                                discSet.disc(other).x() - a.x(),
                                                discSet.disc(other).y() - a.y())
                                        < 8 * a.radius())
                        .findFirst()
                        .orElseThrow()
            };
            Disc b = discSet.disc(owners[1]);
            double travel = Math.max(Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y())) + a.radius() + b.radius();
            for (int i = 0; i < 2; i++) {
                bound(bounds, i, owners[i], new Disc((a.x() + b.x()) / 2, (a.y() + b.y()) / 2, 0, 0, 0), discSet);
                bounds.pair(i, i);
                dynamicGrid.locate(bounds, i, (float) (random.nextDouble(1, 3) * travel * discSet.scale()));
            }
            BitSet found = found(dynamicGrid, dynamicGrid.growAndSearch(bounds, new int[] {0, 1}, 2));
            assertTrue(found.get(owners[1]) || found.get(COUNT + owners[0]), "trial " + trial);
        }
    }

    /** A path that leaves another somewhere along it. */
    private static Disc turned(Disc disc, SplittableRandom random) {
        double elapsed = random.nextDouble();
        return new Disc(
                disc.x() + elapsed * disc.dx(),
                disc.y() + elapsed * disc.dy(),
                disc.radius() * random.nextDouble(-0.5, 0.5),
                disc.radius() * random.nextDouble(-0.5, 0.5),
                disc.radius());
    }

    /** Twins follow each other here, and are a group apart in the bounds. */
    private static int place(int path) {
        return path / 2 + (path / 2 & -PathBounds.GROUP) + path % 2 * PathBounds.GROUP;
    }

    private static void bound(PathBounds bounds, int place, int owner, Disc path, DiscSet discSet) {
        double scale = discSet.scale();
        bounds.disc[place] = owner;
        bounds.x[place] = (float) ((path.x() + path.dx() / 2) * scale);
        bounds.y[place] = (float) ((path.y() + path.dy() / 2) * scale);
        float halfWay = (float) (Math.hypot(path.dx(), path.dy()) / 2 * scale);
        bounds.radius[place] = discSet.paths().radius()[owner] + halfWay + DynamicGrid.MARGIN;
    }

    private static BitSet found(DynamicGrid dynamicGrid, int count) {
        BitSet found = new BitSet();
        for (int i = 0; i < count; i++) found.set(COUNT * dynamicGrid.path(i) + dynamicGrid.disc(i));
        return found;
    }
}
