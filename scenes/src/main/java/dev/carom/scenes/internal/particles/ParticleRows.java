package dev.carom.scenes.internal.particles;

import dev.carom.internal.util.NumberText;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The balls of a file, as columns of doubles. NaN stands for what a row does not state, and an index for a text. */
final class ParticleRows {
    private final Map<Quantity, DoubleArrayList> columns = new EnumMap<>(Quantity.class);
    private final IntArrayList lines = new IntArrayList();
    private final List<String> texts = new ArrayList<>();
    private final Object2IntOpenHashMap<String> textIndices = new Object2IntOpenHashMap<>();

    int count() {
        return lines.size();
    }

    IntStream indices() {
        return IntStream.range(0, count());
    }

    /** Adds a row that states nothing yet. */
    int add(int line) {
        FileLimits.checkBalls(count() + 1L, line);
        lines.add(line);
        return count() - 1;
    }

    int line(int row) {
        return lines.getInt(row);
    }

    /** Whether any row states it. */
    boolean has(Quantity quantity) {
        return columns.containsKey(quantity);
    }

    double get(Quantity quantity, int row) {
        DoubleArrayList column = columns.get(quantity);
        return column == null || row >= column.size() ? Double.NaN : column.getDouble(row);
    }

    double get(Quantity quantity, int row, double otherwise) {
        double value = get(quantity, row);
        return Double.isNaN(value) ? otherwise : value;
    }

    void set(Quantity quantity, int row, double value) {
        DoubleArrayList column = columns.get(quantity);
        if (column == null) {
            if (Double.isNaN(value)) return;
            column = new DoubleArrayList();
            columns.put(quantity, column);
        }
        while (column.size() <= row) column.add(Double.NaN);
        column.set(row, value);
    }

    void setAll(Quantity quantity, IntToDoubleFunction value) {
        for (int row = 0; row < count(); row++) set(quantity, row, value.applyAsDouble(row));
    }

    void drop(Quantity quantity) {
        columns.remove(quantity);
    }

    /** Of the rows that state it. */
    DoubleSummaryStatistics statistics(Quantity quantity) {
        return stated(quantity).summaryStatistics();
    }

    private DoubleStream stated(Quantity quantity) {
        return indices().mapToDouble(row -> get(quantity, row)).filter(value -> !Double.isNaN(value));
    }

    /** From the least to the greatest. */
    double span(Quantity quantity) {
        DoubleSummaryStatistics all = statistics(quantity);
        return all.getCount() == 0 ? 0 : all.getMax() - all.getMin();
    }

    /** The index of a text; NaN for a blank one. */
    double intern(String text) {
        if (text.isBlank()) return Double.NaN;
        if (!textIndices.containsKey(text)) {
            textIndices.put(text, texts.size());
            texts.add(text);
        }
        return textIndices.getInt(text);
    }

    String text(double index) {
        return texts.get((int) index);
    }

    /** The different texts of a column. */
    List<String> texts(Quantity quantity) {
        return stated(quantity).distinct().mapToObj(this::text).toList();
    }

    /** Puts the rows in the order of their ids, if they have any. Many programs write them in another. */
    void sortById() {
        if (!has(Quantity.ID)) return;
        int[] order = indices().toArray();
        for (int row : order) {
            if (Double.isNaN(get(Quantity.ID, row))) {
                throw new BadFileException(
                        line(row), "this row's id is no number, as the others are; mend it, or drop the row");
            }
        }
        IntArrays.mergeSort(order, (a, b) -> Double.compare(get(Quantity.ID, a), get(Quantity.ID, b)));
        columns.replaceAll((quantity, column) -> DoubleArrayList.wrap(
                IntStream.of(order).mapToDouble(row -> get(quantity, row)).toArray()));
        lines.setElements(IntStream.of(order).map(this::line).toArray());
        for (int row = 1; row < count(); row++) {
            if (get(Quantity.ID, row) != get(Quantity.ID, row - 1)) continue;
            throw new BadFileException(
                    line(row),
                    "the id " + NumberText.exact(get(Quantity.ID, row)) + " is given twice, first on line "
                            + line(row - 1) + "; drop one row, or give each ball its own id");
        }
    }
}
