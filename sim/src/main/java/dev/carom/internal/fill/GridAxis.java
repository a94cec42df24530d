package dev.carom.internal.fill;

/** An axis cut into equal cells. What lies beyond an end that does not wrap belongs to the cell at that end. */
final class GridAxis {
    final int count;
    private final double min;
    private final double perLength;
    private final boolean wraps;

    /** Cells at least that long, unless the axis itself is shorter. */
    GridAxis(Interval axis, double size) {
        count = (int) Math.max(1, axis.length() / size);
        min = axis.min();
        perLength = count / axis.length();
        wraps = axis.wraps();
    }

    /** Cells that would hold about one each of so many balls, spread over that area of a zone. */
    static double spacing(Zone zone, double area, int balls) {
        return Math.max(
                Math.sqrt(area / balls), Math.max(zone.x().length(), zone.y().length()) / balls);
    }

    int of(double coordinate) {
        return clamp((int) ((coordinate - min) * perLength));
    }

    /** The first cell within reach of a coordinate. It is negative where the reach wraps. */
    int first(double coordinate, double reach) {
        double cell = (coordinate - min - reach) * perLength;
        return wraps && cell < 0 ? (int) Math.max(cell, 1 - count) - 1 : clamp((int) cell);
    }

    /** The last cell within reach, short of coming round to the first again. */
    int last(double coordinate, double reach, int first) {
        int cell = (int) ((coordinate - min + reach) * perLength);
        return wraps ? Math.min(cell, first + count - 1) : clamp(cell);
    }

    int wrap(int cell) {
        if (cell < 0) return cell + count;
        return cell < count ? cell : cell - count;
    }

    private int clamp(int cell) {
        return Math.max(0, Math.min(count - 1, cell));
    }
}
