package dev.carom.internal.broadphase;

import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/**
 * Groups discs into levels by the width that they sweep, narrowest first.
 *
 * <p>Widths are counted in octaves above the smallest diameter. Each level adds to the cost of every query, so
 * octaves share a level as long as that does not crowd its cells.
 */
final class SizeLevels {
    /** More than the octaves that {@link Paths} allows between its smallest radius and its largest number. */
    static final int MAX_LEVELS = 32;

    /** Discs eight times too narrow for their cells can crowd 64 to a cell, which outweighs another level. */
    private static final int MAX_OCTAVES_PER_LEVEL = 3;

    /** Up to this many discs to a cell, averaged over all discs, the extra tests cost less than another level. */
    private static final double MAX_OCCUPANCY = 4;

    private static final int FRACTION_BITS = 23;

    // Widths are held as float bits, which are ordered as the widths are and grow by one exponent each octave.
    private final int[] widestInOctave = new int[MAX_LEVELS];
    private final int[] discsInOctave = new int[MAX_LEVELS];
    private final int[] nextInOctave = new int[MAX_LEVELS];
    private final int[] widestInLevel = new int[MAX_LEVELS];
    private final int[] levelStart = new int[MAX_LEVELS + 1];
    private byte[] octaveOf = {};
    private int[] members = {};
    private int count;

    void group(Paths paths) {
        measure(paths);
        formLevels(paths.count());
        sortByOctave(paths.count());
    }

    int count() {
        return count;
    }

    /** The discs, level after level. */
    int[] members() {
        return members;
    }

    int start(int level) {
        return levelStart[level];
    }

    int end(int level) {
        return levelStart[level + 1];
    }

    int size(int level) {
        return end(level) - start(level);
    }

    float widest(int level) {
        return Float.intBitsToFloat(widestInLevel[level]);
    }

    private void measure(Paths paths) {
        int discCount = paths.count();
        octaveOf = Scratch.fit(octaveOf, discCount);
        Arrays.fill(widestInOctave, 0);
        Arrays.fill(discsInOctave, 0);
        int smallest = Float.floatToRawIntBits(SweptInterval.minDiameter(paths));
        float[] dx = paths.dx();
        float[] dy = paths.dy();
        float[] radius = paths.radius();
        for (int disc = 0; disc < discCount; disc++) {
            int width = Float.floatToRawIntBits(SweptInterval.width(dx[disc], dy[disc], radius[disc]));
            int octave = (width - smallest) >> FRACTION_BITS;
            octaveOf[disc] = (byte) octave;
            discsInOctave[octave]++;
            if (width > widestInOctave[octave]) widestInOctave[octave] = width;
        }
    }

    private void formLevels(int discCount) {
        count = 0;
        int firstOctave = 0;
        int total = 0;
        for (int octave = 0; octave < MAX_LEVELS; octave++) {
            if (discsInOctave[octave] == 0) continue;
            if (count == 0 || !canShare(firstOctave, octave, discCount)) {
                count++;
                firstOctave = octave;
            }
            nextInOctave[octave] = total;
            total += discsInOctave[octave];
            levelStart[count] = total;
            widestInLevel[count - 1] = widestInOctave[octave];
        }
    }

    /** Discs that do not overlap crowd a cell by at most its area over their mean area, however they are clumped. */
    private boolean canShare(int firstOctave, int lastOctave, int discCount) {
        if (lastOctave - firstOctave >= MAX_OCTAVES_PER_LEVEL) return false;
        double discs = 0;
        double area = 0;
        for (int octave = firstOctave; octave <= lastOctave; octave++) {
            discs += discsInOctave[octave];
            area += discsInOctave[octave] * cellArea(octave);
        }
        double crowding = cellArea(lastOctave) * discs / area;
        return crowding * discs <= MAX_OCCUPANCY * discCount;
    }

    private double cellArea(int octave) {
        double width = Float.intBitsToFloat(widestInOctave[octave]);
        return width * width;
    }

    private void sortByOctave(int discCount) {
        members = Scratch.fit(members, discCount);
        for (int disc = 0; disc < discCount; disc++) members[nextInOctave[octaveOf[disc]]++] = disc;
    }
}
