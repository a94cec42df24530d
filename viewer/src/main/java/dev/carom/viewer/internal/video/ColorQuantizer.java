package dev.carom.viewer.internal.video;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Reduces a frame to 256 colours by variance-based splitting, a variant of median cut: the group of histogram bins with
 * the largest error is split at its mean, repeatedly. ImageIO's octree takes far longer, and bands a smooth glow.
 */
final class ColorQuantizer {
    private static final int COLORS = 256;
    /** Six bits of each channel. */
    private static final int BINS = 1 << 18;

    private final int[] counts = new int[BINS];
    /** The first colour in each bin represents it, so a plain background stays exact. */
    private final int[] colorOfBin = new int[BINS];

    private final byte[] groupOfBin = new byte[BINS];
    /** The bins in use, group after group. */
    private final IntArrayList bins = new IntArrayList();

    /** A run of the bins. The error is the sum of squares in the worst channel, which has that shift and mean. */
    private record Group(int from, int to, int color, double error, int shift, double mean) {}

    /** Fills the indices, one for each pixel, and returns the colours that they stand for. */
    IndexColorModel reduce(int[] pixels, byte[] indices) {
        count(pixels, indices.length);
        List<Group> groups = new ArrayList<>(List.of(group(0, bins.size())));
        while (groups.size() < COLORS) {
            Group worst = Collections.max(groups, Comparator.comparingDouble(Group::error));
            if (worst.error == 0) break;
            int middle = worst.from;
            for (int at = middle; at < worst.to; at++) {
                if (level(at, worst.shift) < worst.mean) bins.set(at, bins.set(middle++, bins.getInt(at)));
            }
            groups.set(groups.indexOf(worst), group(worst.from, middle));
            groups.add(group(middle, worst.to));
        }
        int[] palette = new int[COLORS];
        for (int index = 0; index < groups.size(); index++) {
            Group group = groups.get(index);
            palette[index] = group.color;
            for (int at = group.from; at < group.to; at++) groupOfBin[bins.getInt(at)] = (byte) index;
        }
        for (int at = 0; at < indices.length; at++) indices[at] = groupOfBin[bin(pixels[at])];
        return new IndexColorModel(8, COLORS, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
    }

    private static int bin(int color) {
        return (color >> 6 & 0x3f000) | (color >> 4 & 0xfc0) | (color >> 2 & 0x3f);
    }

    private void count(int[] pixels, int length) {
        for (int at = 0; at < bins.size(); at++) counts[bins.getInt(at)] = 0;
        bins.clear();
        for (int at = 0; at < length; at++) {
            int bin = bin(pixels[at]);
            if (counts[bin]++ > 0) continue;
            bins.add(bin);
            colorOfBin[bin] = pixels[at];
        }
    }

    private Group group(int from, int to) {
        int color = 0;
        Group worst = new Group(from, to, 0, 0, 0, 0);
        for (int shift = 0; shift <= 16; shift += 8) {
            double pixels = 0;
            double sum = 0;
            double squares = 0;
            for (int at = from; at < to; at++) {
                double count = counts[bins.getInt(at)];
                int level = level(at, shift);
                pixels += count;
                sum += count * level;
                squares += count * level * level;
            }
            color |= (int) Math.round(sum / pixels) << shift;
            double error = squares - sum / pixels * sum;
            if (error > worst.error) worst = new Group(from, to, 0, error, shift, sum / pixels);
        }
        return new Group(from, to, color, worst.error, worst.shift, worst.mean);
    }

    private int level(int at, int shift) {
        return colorOfBin[bins.getInt(at)] >> shift & 0xff;
    }
}
