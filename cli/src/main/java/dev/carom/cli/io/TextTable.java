package dev.carom.cli.io;

import java.util.ArrayList;
import java.util.List;

/** Text in aligned columns. The last cell of a row that is short of cells runs on over the missing ones. */
public final class TextTable {
    private final String alignments;
    private final int[] widths;
    private final List<String[]> rows = new ArrayList<>();

    /** Takes a letter for each column: l for left, r for right. A row's last cell is always aligned left. */
    public TextTable(String alignments) {
        this.alignments = alignments;
        this.widths = new int[alignments.length()];
    }

    public TextTable row(String... cells) {
        rows.add(cells.clone());
        for (int i = 0; i < cells.length - 1; i++) widths[i] = Math.max(widths[i], cells[i].length());
        return this;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (String[] cells : rows) {
            for (int i = 0; i < cells.length - 1; i++) {
                String gap = " ".repeat(widths[i] - cells[i].length());
                text.append(alignments.charAt(i) == 'r' ? gap + cells[i] : cells[i] + gap)
                        .append("  ");
            }
            text.append(cells[cells.length - 1]).append('\n');
        }
        return text.toString();
    }
}
