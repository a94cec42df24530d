package dev.carom.internal.fill;

/**
 * Sites in the box of a zone, at least a pitch apart and centred in it.
 *
 * <p>A staggered lattice has a site where row and column are both even or both odd.
 */
record Lattice(Coordinates columns, Coordinates rows, boolean staggered, double pitch) {
    /** Between the rows of a regular staggered lattice, in pitches; slightly more, so that rounding costs no column. */
    private static final double ROW_HEIGHT = Math.sqrt(3) / 2 * (1 + 0x1p-32);

    /** Keeps the number of sites within a long. */
    private static final int MAX_COUNT = 1 << 30;

    enum Pattern {
        SQUARE,
        /** Regular, with straight rows. */
        HEX_ROWS,
        HEX_COLUMNS,
        /** With more rows than the regular one, each of them looser. That can fit more in a small or narrow box. */
        SQUEEZED_ROWS,
        SQUEEZED_COLUMNS
    }

    /** Evenly spaced coordinates, centred on an axis. */
    record Coordinates(Interval axis, int count, double step) {
        double at(int index) {
            return axis.min() + ((axis.length() - (count - 1) * step) / 2 + index * step);
        }

        /** The last index that is surely below a coordinate. */
        int indexBelow(double coordinate) {
            return (int) Math.min(count, (coordinate - at(0)) / step - 1);
        }
    }

    static Lattice of(Pattern pattern, Zone zone, double pitch) {
        return switch (pattern) {
            case SQUARE ->
                new Lattice(
                        coordinates(zone.x(), pitch, pitch, 1), coordinates(zone.y(), pitch, pitch, 1), false, pitch);
            case HEX_ROWS -> hex(zone.x(), zone.y(), pitch, false);
            case HEX_COLUMNS -> hex(zone.y(), zone.x(), pitch, false).transposed();
            case SQUEEZED_ROWS -> hex(zone.x(), zone.y(), pitch, true);
            case SQUEEZED_COLUMNS -> hex(zone.y(), zone.x(), pitch, true).transposed();
        };
    }

    /** With so many sites in a row, across the whole zone, and as many rows from the bottom up as hold such a ball. */
    static Lattice inColumns(Zone zone, boolean staggered, int sitesInRow, double radius) {
        Interval along = zone.x();
        Interval up = zone.y();
        int repeat = staggered ? 2 : 1;
        double pitch = along.length() / (sitesInRow + (staggered && !along.wraps() ? 0.5 : 0));
        Coordinates columns =
                new Coordinates(along, (int) Math.min(MAX_COUNT, (long) repeat * sitesInRow), pitch / repeat);
        double rise = staggered ? ROW_HEIGHT * pitch : pitch;
        int rows = up.wraps()
                ? coordinates(up, pitch, rise, repeat).count
                : (int) Math.max(0, Math.min(MAX_COUNT, 1 + (up.length() - pitch / 2 - radius) / rise));
        Interval used = new Interval(up.min(), up.min() + pitch + (rows - 1) * rise, false);
        return new Lattice(columns, new Coordinates(used, rows, rise), staggered, pitch);
    }

    private static Lattice hex(Interval along, Interval across, double pitch, boolean squeezed) {
        Coordinates rows = coordinates(across, pitch, ROW_HEIGHT * pitch, 2);
        if (squeezed) rows = squeeze(rows, pitch);
        double rise = rows.count > 1 ? rows.step : pitch;
        double halfStep = Math.max(pitch / 2, Zone.halfChord(pitch, rise));
        Coordinates columns = coordinates(along, pitch, halfStep, 2);
        if (columns.count > 1) return new Lattice(columns, rows, true, pitch);
        return new Lattice(columns, coordinates(across, pitch, pitch, 1), false, pitch);
    }

    private static Coordinates squeeze(Coordinates rows, double pitch) {
        Interval axis = rows.axis;
        int count = axis.wraps() ? rows.count / 2 * 2 + 2 : rows.count + 1;
        double step = axis.wraps() ? axis.length() / count : (axis.length() - pitch) / (count - 1);
        // Every second row lines up, so those must be a pitch apart.
        return step >= (count > 2 || axis.wraps() ? pitch / 2 : 0) && step > 0
                ? new Coordinates(axis, count, step)
                : rows;
    }

    /** As many as keep half a pitch from each end; or, round an axis that wraps, a multiple of the repeat. */
    private static Coordinates coordinates(Interval axis, double pitch, double step, int repeat) {
        if (!axis.wraps()) {
            return new Coordinates(
                    axis, 1 + (int) Math.max(0, Math.min(MAX_COUNT, (axis.length() - pitch) / step)), step);
        }
        int count = Math.max(1, (int) Math.min(MAX_COUNT, axis.length() / step) / repeat * repeat);
        return new Coordinates(axis, count, axis.length() / count);
    }

    private Lattice transposed() {
        return new Lattice(rows, columns, staggered, pitch);
    }

    long sites() {
        long crossings = (long) columns.count * rows.count;
        return staggered ? (crossings + 1) / 2 : crossings;
    }

    interface Visitor {
        /** Returns whether to go on. */
        boolean visit(double x, double y);
    }

    /** Visits the sites from the bottom up, leaving out most of those that lie outside a disc or a ring. */
    void walk(Zone zone, Visitor visitor) {
        for (int row = 0; row < rows.count; row++) {
            double y = rows.at(row);
            if (zone.isBox()) {
                if (!walkRow(row, 0, columns.count, visitor)) return;
                continue;
            }
            double outer = Zone.halfChord(zone.outer(), y - zone.centerY());
            double inner = Zone.halfChord(zone.inner(), y - zone.centerY());
            int holeStart = Math.max(0, columns.indexBelow(zone.centerX() - inner) + 3);
            int holeEnd = Math.max(holeStart, columns.indexBelow(zone.centerX() + inner));
            if (!walkRow(row, Math.max(0, columns.indexBelow(zone.centerX() - outer)), holeStart, visitor)) return;
            if (!walkRow(row, holeEnd, columns.indexBelow(zone.centerX() + outer) + 3, visitor)) return;
        }
    }

    private boolean walkRow(int row, int from, int to, Visitor visitor) {
        int first = staggered ? from + ((from + row) & 1) : from;
        for (int column = first; column < Math.min(to, columns.count); column += staggered ? 2 : 1) {
            if (!visitor.visit(columns.at(column), rows.at(row))) return false;
        }
        return true;
    }
}
