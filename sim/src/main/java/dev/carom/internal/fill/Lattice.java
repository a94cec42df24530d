package dev.carom.internal.fill;

/**
 * Sites in the box of a zone, at least a pitch apart and centred in it.
 *
 * <p>A staggered lattice is a chessboard's black squares: it has a site where row and column are both even or both odd.
 */
record Lattice(Ticks columns, Ticks rows, boolean staggered, double pitch) {
    /** Between the rows of a regular staggered lattice, in pitches; a hair over, lest rounding cost a column. */
    private static final double ROW_HEIGHT = Math.sqrt(3) / 2 * (1 + 0x1p-32);

    /** Keeps the number of sites within a long. */
    private static final int MOST_TICKS = 1 << 30;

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
    record Ticks(Axis axis, int count, double step) {
        double at(int index) {
            return axis.min() + ((axis.length() - (count - 1) * step) / 2 + index * step);
        }

        /** The last tick that is surely below a coordinate. */
        int below(double coordinate) {
            return (int) Math.min(count, (coordinate - at(0)) / step - 1);
        }
    }

    static Lattice of(Pattern pattern, Zone zone, double pitch) {
        return switch (pattern) {
            case SQUARE ->
                new Lattice(ticks(zone.x(), pitch, pitch, 1), ticks(zone.y(), pitch, pitch, 1), false, pitch);
            case HEX_ROWS -> hex(zone.x(), zone.y(), pitch, false);
            case HEX_COLUMNS -> hex(zone.y(), zone.x(), pitch, false).transposed();
            case SQUEEZED_ROWS -> hex(zone.x(), zone.y(), pitch, true);
            case SQUEEZED_COLUMNS -> hex(zone.y(), zone.x(), pitch, true).transposed();
        };
    }

    /** With so many sites in a row, across the whole zone, and as many rows from the bottom up as hold such a ball. */
    static Lattice inColumns(Zone zone, boolean staggered, int sitesInRow, double radius) {
        Axis along = zone.x();
        Axis up = zone.y();
        int repeat = staggered ? 2 : 1;
        double pitch = along.length() / (sitesInRow + (staggered && !along.wraps() ? 0.5 : 0));
        Ticks columns = new Ticks(along, (int) Math.min(MOST_TICKS, (long) repeat * sitesInRow), pitch / repeat);
        double rise = staggered ? ROW_HEIGHT * pitch : pitch;
        int rows = up.wraps()
                ? ticks(up, pitch, rise, repeat).count
                : (int) Math.max(0, Math.min(MOST_TICKS, 1 + (up.length() - pitch / 2 - radius) / rise));
        Axis used = new Axis(up.min(), up.min() + pitch + (rows - 1) * rise, false);
        return new Lattice(columns, new Ticks(used, rows, rise), staggered, pitch);
    }

    private static Lattice hex(Axis along, Axis across, double pitch, boolean squeezed) {
        Ticks rows = ticks(across, pitch, ROW_HEIGHT * pitch, 2);
        if (squeezed) rows = squeeze(rows, pitch);
        double rise = rows.count > 1 ? rows.step : pitch;
        double halfStep = Math.max(pitch / 2, Zone.halfChord(pitch, rise));
        Ticks columns = ticks(along, pitch, halfStep, 2);
        if (columns.count > 1) return new Lattice(columns, rows, true, pitch);
        return new Lattice(columns, ticks(across, pitch, pitch, 1), false, pitch);
    }

    private static Ticks squeeze(Ticks rows, double pitch) {
        Axis axis = rows.axis;
        int count = axis.wraps() ? rows.count / 2 * 2 + 2 : rows.count + 1;
        double step = axis.wraps() ? axis.length() / count : (axis.length() - pitch) / (count - 1);
        // Every second row lines up, so those must be a pitch apart.
        return step >= (count > 2 || axis.wraps() ? pitch / 2 : 0) && step > 0 ? new Ticks(axis, count, step) : rows;
    }

    /** As many ticks as keep half a pitch from each end; or, round an axis that wraps, a multiple of the repeat. */
    private static Ticks ticks(Axis axis, double pitch, double step, int repeat) {
        if (!axis.wraps()) {
            return new Ticks(axis, 1 + (int) Math.max(0, Math.min(MOST_TICKS, (axis.length() - pitch) / step)), step);
        }
        int count = Math.max(1, (int) Math.min(MOST_TICKS, axis.length() / step) / repeat * repeat);
        return new Ticks(axis, count, axis.length() / count);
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
            int holeStart = Math.max(0, columns.below(zone.centerX() - inner) + 3);
            int holeEnd = Math.max(holeStart, columns.below(zone.centerX() + inner));
            if (!walkRow(row, Math.max(0, columns.below(zone.centerX() - outer)), holeStart, visitor)) return;
            if (!walkRow(row, holeEnd, columns.below(zone.centerX() + outer) + 3, visitor)) return;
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
