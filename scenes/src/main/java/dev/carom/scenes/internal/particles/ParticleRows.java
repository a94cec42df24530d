package dev.carom.scenes.internal.particles;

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

/** The balls of a file, as columns of numbers. NaN stands for what a row does not state, and text has a number. */
final class ParticleRows {
    private final Map<Quantity, DoubleArrayList> columns = new EnumMap<>(Quantity.class);
    private final IntArrayList lines = new IntArrayList();
    private final List<String> texts = new ArrayList<>();
    private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();

    int count() {
        return lines.size();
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
    boolean has(Quantity field) {
        return columns.containsKey(field);
    }

    double get(Quantity field, int row) {
        DoubleArrayList column = columns.get(field);
        return column == null || row >= column.size() ? Double.NaN : column.getDouble(row);
    }

    double get(Quantity field, int row, double otherwise) {
        double value = get(field, row);
        return Double.isNaN(value) ? otherwise : value;
    }

    void set(Quantity field, int row, double value) {
        DoubleArrayList column = columns.get(field);
        if (column == null) {
            if (Double.isNaN(value)) return;
            column = new DoubleArrayList();
            columns.put(field, column);
        }
        while (column.size() <= row) column.add(Double.NaN);
        column.set(row, value);
    }

    void setAll(Quantity field, IntToDoubleFunction value) {
        for (int row = 0; row < count(); row++) set(field, row, value.applyAsDouble(row));
    }

    void drop(Quantity field) {
        columns.remove(field);
    }

    /** Of the rows that state it. */
    DoubleSummaryStatistics statistics(Quantity field) {
        return stated(field).summaryStatistics();
    }

    private DoubleStream stated(Quantity field) {
        return IntStream.range(0, has(field) ? count() : 0)
                .mapToDouble(row -> get(field, row))
                .filter(value -> !Double.isNaN(value));
    }

    /** From the least to the greatest. */
    double span(Quantity field) {
        DoubleSummaryStatistics all = statistics(field);
        return all.getCount() == 0 ? 0 : all.getMax() - all.getMin();
    }

    double numberOf(String text) {
        if (text.isBlank()) return Double.NaN;
        if (!numbers.containsKey(text)) {
            numbers.put(text, texts.size());
            texts.add(text);
        }
        return numbers.getInt(text);
    }

    String text(double number) {
        return texts.get((int) number);
    }

    /** The different texts of a column. */
    List<String> texts(Quantity field) {
        return stated(field).distinct().mapToObj(this::text).toList();
    }

    /** Puts the rows in the order of their ids, if they have any. Many programs write them in another. */
    void sortById() {
        if (!has(Quantity.ID)) return;
        int[] order = IntStream.range(0, count()).toArray();
        for (int row : order) {
            if (Double.isNaN(get(Quantity.ID, row))) {
                throw new BadFileException(
                        line(row), "this row's id is no number, as the others are; mend it, or drop the row");
            }
        }
        IntArrays.mergeSort(order, (a, b) -> Double.compare(get(Quantity.ID, a), get(Quantity.ID, b)));
        for (Quantity field : Quantity.values()) {
            if (!has(field)) continue;
            double[] sorted = new double[order.length];
            for (int row = 0; row < order.length; row++) sorted[row] = get(field, order[row]);
            columns.put(field, DoubleArrayList.wrap(sorted));
        }
        lines.setElements(IntStream.of(order).map(this::line).toArray());
        for (int row = 1; row < count(); row++) {
            if (get(Quantity.ID, row) != get(Quantity.ID, row - 1)) continue;
            throw new BadFileException(
                    line(row),
                    "the id " + FileNote.number(get(Quantity.ID, row)) + " is given twice, first on line "
                            + line(row - 1) + "; drop one row, or give each ball its own id");
        }
    }
}
