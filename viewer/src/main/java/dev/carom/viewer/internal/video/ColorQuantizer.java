package dev.carom.viewer.internal.video;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;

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

    private final int[] start = new int[COLORS];
    private final int[] end = new int[COLORS];
    private final int[] mean = new int[COLORS];
    /** For each group, the sum of squared errors in the channel that has most, and that channel's shift and mean. */
    private final double[] error = new double[COLORS];

    private final int[] worstShift = new int[COLORS];
    private final double[] worstMean = new double[COLORS];

    /** Fills the indices, one for each pixel, and returns the colours that they stand for. */
    IndexColorModel reduce(int[] pixels, byte[] indices) {
        count(pixels, indices.length);
        Arrays.fill(mean, 0);
        computeStatistics(0, 0, bins.size());
        int groups = 1;
        while (groups < COLORS && splitWorst(groups)) groups++;
        for (int group = 0; group < groups; group++) {
            for (int at = start[group]; at < end[group]; at++) groupOfBin[bins.getInt(at)] = (byte) group;
        }
        for (int at = 0; at < indices.length; at++) indices[at] = groupOfBin[bin(pixels[at])];
        return new IndexColorModel(8, COLORS, mean, 0, false, -1, DataBuffer.TYPE_BYTE);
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

    private void computeStatistics(int group, int from, int to) {
        start[group] = from;
        end[group] = to;
        error[group] = 0;
        mean[group] = 0;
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
            mean[group] |= (int) Math.round(sum / pixels) << shift;
            double variance = squares - sum / pixels * sum;
            if (variance <= error[group]) continue;
            error[group] = variance;
            worstShift[group] = shift;
            worstMean[group] = sum / pixels;
        }
    }

    private int level(int at, int shift) {
        return colorOfBin[bins.getInt(at)] >> shift & 0xff;
    }

    /** Makes one more group, unless each has one colour. */
    private boolean splitWorst(int groups) {
        int worst = 0;
        for (int group = 1; group < groups; group++) {
            if (error[group] > error[worst]) worst = group;
        }
        if (error[worst] == 0) return false;
        int middle = start[worst];
        for (int at = middle; at < end[worst]; at++) {
            if (level(at, worstShift[worst]) >= worstMean[worst]) continue;
            bins.set(at, bins.set(middle++, bins.getInt(at)));
        }
        computeStatistics(groups, middle, end[worst]);
        computeStatistics(worst, start[worst], middle);
        return true;
    }
}
