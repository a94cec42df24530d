package dev.carom.cli.io;

import java.util.ArrayList;
import java.util.List;

/** Text in aligned columns. The last cell of a row that is short of cells runs on over the missing ones. */
public final class TextTable {
    private final String alignments;
    private final int[] widths;
    private final List<String[]> rows = new ArrayList<>();

    /** Takes a letter for each column: l for left, r for right. */
    public TextTable(String alignments) {
        this.alignments = alignments;
        this.widths = new int[alignments.length()];
    }

    public TextTable row(String... cells) {
        rows.add(cells.clone());
        for (int column = 0; column < alignedCells(cells); column++) {
            widths[column] = Math.max(widths[column], cells[column].length());
        }
        return this;
    }

    private int alignedCells(String[] cells) {
        return cells.length == widths.length ? cells.length : cells.length - 1;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (String[] cells : rows) {
            List<String> padded = new ArrayList<>();
            for (int column = 0; column < cells.length; column++) {
                padded.add(column < alignedCells(cells) ? pad(cells[column], column) : cells[column]);
            }
            text.append(String.join("  ", padded).stripTrailing()).append('\n');
        }
        return text.toString();
    }

    private String pad(String cell, int column) {
        String gap = " ".repeat(widths[column] - cell.length());
        return alignments.charAt(column) == 'r' ? gap + cell : cell + gap;
    }
}
