package dev.carom.internal.broadphase;

import static org.junit.jupiter.api.Assertions.assertEquals;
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

/** Both twins, against every pair in doubles. */
class DynamicGridTest {
    private static final int COUNT = 600;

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
        int meetings = 0;
        int finds = 0;
        for (int round = 0; round < 200 / batch; round++) {
            int first = known.size();
            dynamicGrid.clear(2 * batch);
            for (int path = 0; path < 2 * batch; path++) {
                int owner = random.nextInt(COUNT);
                Disc turned = turned(known.get(owner), random);
                travel = Math.max(travel, discSet.paths().maxTravel() / discSet.scale() + turned.radius());
                known.add(turned);
                owners.add(owner);
                assertEquals(path, add(dynamicGrid, owner, turned, discSet));
            }
            for (int path = 0; path < 2 * batch; path += 2)
                dynamicGrid.addSearch(path, path + 1, (float) (travel * discSet.scale()));
            BitSet found = found(dynamicGrid, dynamicGrid.search());
            finds += found.cardinality();
            for (int path = 0; path < 2 * batch; path++) {
                for (int other = 0; other < known.size(); other++) {
                    int owner = owners.getInt(other);
                    boolean own = owner == owners.getInt(first + path) || owner == owners.getInt(first + (path ^ 1));
                    if (own) assertFalse(found.get(COUNT * path + owner));
                    if (own || !known.get(first + path).meets(known.get(other))) continue;
                    assertTrue(found.get(COUNT * path + owner), "round " + round + " misses disc " + owner);
                    meetings++;
                }
            }
        }
        assertTrue(meetings > 100 && finds < 4 * meetings, finds + " found for " + meetings);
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

    private static int add(DynamicGrid dynamicGrid, int owner, Disc path, DiscSet discSet) {
        double scale = discSet.scale();
        return dynamicGrid.addPath(
                owner,
                (float) ((path.x() + path.dx() / 2) * scale),
                (float) ((path.y() + path.dy() / 2) * scale),
                (float) (path.dx() / 2 * scale),
                (float) (path.dy() / 2 * scale),
                discSet.paths().radius()[owner]);
    }

    private static BitSet found(DynamicGrid dynamicGrid, int count) {
        BitSet found = new BitSet();
        for (int i = 0; i < count; i++) found.set(COUNT * dynamicGrid.path(i) + dynamicGrid.disc(i));
        return found;
    }
}
