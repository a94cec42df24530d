package dev.carom.scenes.internal.particles;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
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
import org.jspecify.annotations.Nullable;

/**
 * One state in a file: its box, its notes, and its balls as columns of doubles. NaN stands for what a row does not
 * state, and an index for a text.
 */
final class ParticleFrame {
    static final String TILTED = "the box is tilted, and bounds are a rectangle along the axes; save it with no tilt";

    final List<FileNote> notes = new ArrayList<>();
    private final Map<Quantity, DoubleArrayList> columns = new EnumMap<>(Quantity.class);
    private final IntArrayList lines = new IntArrayList();
    private final List<String> texts = new ArrayList<>();
    private final Object2IntOpenHashMap<String> textIndices = new Object2IntOpenHashMap<>();

    @Nullable
    Bounds bounds;

    /** Notes an assumption, which the scene can replace by setting that key. */
    void assume(String key, String text) {
        notes.add(new FileNote(key, false, text));
    }

    /** The spans are the least and greatest x, and then y. The edges are in the order of {@link Side}. */
    void setBounds(double[] spans, List<Edge> edges, int line) {
        if ((edges.get(0) == Edge.PERIODIC) != (edges.get(1) == Edge.PERIODIC)
                || (edges.get(2) == Edge.PERIODIC) != (edges.get(3) == Edge.PERIODIC)) {
            throw new BadFileException(line, "opposite sides of the box must both be periodic, or neither");
        }
        try {
            Bounds box = Bounds.of(spans[0], spans[2], spans[1], spans[3], Edge.WALL);
            Side[] sides = Side.values();
            for (int i = 0; i < sides.length; i++) box = box.with(sides[i], edges.get(i));
            bounds = box;
        } catch (IllegalArgumentException refusal) {
            throw new BadFileException(line, String.valueOf(refusal.getMessage()));
        }
    }

    int count() {
        return lines.size();
    }

    IntStream rows() {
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

    /** NaN if the row does not state it. */
    double stated(Quantity quantity, int row) {
        DoubleArrayList column = columns.get(quantity);
        return column == null || row >= column.size() ? Double.NaN : column.getDouble(row);
    }

    /** The default if the row does not state it. */
    double get(Quantity quantity, int row) {
        double value = stated(quantity, row);
        return Double.isNaN(value) ? quantity.defaultValue() : value;
    }

    double area(int row) {
        return Math.PI * get(Quantity.RADIUS, row) * get(Quantity.RADIUS, row);
    }

    void set(Quantity quantity, int row, double value) {
        if (Double.isNaN(value)) return;
        DoubleArrayList column = columns.computeIfAbsent(quantity, unused -> new DoubleArrayList());
        while (column.size() <= row) column.add(Double.NaN);
        column.set(row, value);
    }

    void setAll(Quantity quantity, IntToDoubleFunction value) {
        for (int row = 0; row < count(); row++) set(quantity, row, value.applyAsDouble(row));
    }

    /** Of the rows that state it. */
    DoubleStream values(Quantity quantity) {
        return rows().mapToDouble(row -> stated(quantity, row)).filter(value -> !Double.isNaN(value));
    }

    /** From the least to the greatest. */
    double span(Quantity quantity) {
        DoubleSummaryStatistics all = values(quantity).summaryStatistics();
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

    /** Puts the rows in the order of their ids, if they have any. Many programs write them in another. */
    void sortById() {
        if (!has(Quantity.ID)) return;
        int[] order = rows().toArray();
        IntArrays.mergeSort(order, (a, b) -> Double.compare(stated(Quantity.ID, a), stated(Quantity.ID, b)));
        columns.replaceAll((quantity, column) -> DoubleArrayList.wrap(
                IntStream.of(order).mapToDouble(row -> stated(quantity, row)).toArray()));
        lines.setElements(IntStream.of(order).map(this::line).toArray());
        for (int row = 1; row < count(); row++) {
            double id = stated(Quantity.ID, row);
            if (id > stated(Quantity.ID, row - 1)) continue;
            String fault = Double.isNaN(id)
                    ? "this row's id is no number, as the others are"
                    : "the id " + NumberText.exact(id) + " is given twice, first on line " + line(row - 1);
            throw new BadFileException(line(row), fault + "; drop the row, or give each ball its own id");
        }
    }
}
