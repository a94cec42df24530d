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
final class Rows {
    private final Map<Field, DoubleArrayList> columns = new EnumMap<>(Field.class);
    private final IntArrayList lines = new IntArrayList();
    private final List<String> texts = new ArrayList<>();
    private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();

    int count() {
        return lines.size();
    }

    /** Adds a row that states nothing yet. */
    int add(int line) {
        Limits.checkBalls(count() + 1L, line);
        lines.add(line);
        return count() - 1;
    }

    int line(int row) {
        return lines.getInt(row);
    }

    /** Whether any row states it. */
    boolean has(Field field) {
        return columns.containsKey(field);
    }

    double get(Field field, int row) {
        DoubleArrayList column = columns.get(field);
        return column == null || row >= column.size() ? Double.NaN : column.getDouble(row);
    }

    double get(Field field, int row, double otherwise) {
        double value = get(field, row);
        return Double.isNaN(value) ? otherwise : value;
    }

    void set(Field field, int row, double value) {
        DoubleArrayList column = columns.get(field);
        if (column == null) {
            if (Double.isNaN(value)) return;
            column = new DoubleArrayList();
            columns.put(field, column);
        }
        while (column.size() <= row) column.add(Double.NaN);
        column.set(row, value);
    }

    void setAll(Field field, IntToDoubleFunction value) {
        for (int row = 0; row < count(); row++) set(field, row, value.applyAsDouble(row));
    }

    void drop(Field field) {
        columns.remove(field);
    }

    /** Of the rows that state it. */
    DoubleSummaryStatistics statistics(Field field) {
        return stated(field).summaryStatistics();
    }

    private DoubleStream stated(Field field) {
        return IntStream.range(0, has(field) ? count() : 0)
                .mapToDouble(row -> get(field, row))
                .filter(value -> !Double.isNaN(value));
    }

    /** From the least to the greatest. */
    double span(Field field) {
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
    List<String> texts(Field field) {
        return stated(field).distinct().mapToObj(this::text).toList();
    }

    /** Puts the rows in the order of their ids, if they have any. Many programs write them in another. */
    void sortById() {
        if (!has(Field.ID)) return;
        int[] order = IntStream.range(0, count()).toArray();
        for (int row : order) {
            if (Double.isNaN(get(Field.ID, row))) {
                throw new BadFile(line(row), "this row's id is no number, as the others are; mend it, or drop the row");
            }
        }
        IntArrays.mergeSort(order, (a, b) -> Double.compare(get(Field.ID, a), get(Field.ID, b)));
        for (Field field : Field.values()) {
            if (!has(field)) continue;
            double[] sorted = new double[order.length];
            for (int row = 0; row < order.length; row++) sorted[row] = get(field, order[row]);
            columns.put(field, DoubleArrayList.wrap(sorted));
        }
        lines.setElements(IntStream.of(order).map(this::line).toArray());
        for (int row = 1; row < count(); row++) {
            if (get(Field.ID, row) != get(Field.ID, row - 1)) continue;
            throw new BadFile(
                    line(row),
                    "the id " + Note.number(get(Field.ID, row)) + " is given twice, first on line " + line(row - 1)
                            + "; drop one row, or give each ball its own id");
        }
    }
}
