package dev.carom.scenes.internal.particles;

import dev.carom.Columns;
import dev.carom.internal.util.Rgb;
import dev.carom.scenes.internal.text.CssColors;
import dev.carom.scenes.internal.text.ExactDecimal;
import dev.carom.scenes.internal.text.TextEscapes;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A column that is written to a file.
 *
 * @param type as extended XYZ states it: R for a real number, I for a whole one, S for text
 * @param text for the ball in a slot
 */
record OutputColumn(String name, char type, IntFunction<String> text) {
    /** A column that is written only if the ball in some slot has a use for it. */
    private record Extra(OutputColumn column, IntPredicate isUsedBy) {}

    static OutputColumn real(String name, IntToDoubleFunction column) {
        return new OutputColumn(name, 'R', slot -> ExactDecimal.of(column.applyAsDouble(slot)));
    }

    static OutputColumn whole(String name, IntUnaryOperator column) {
        return new OutputColumn(name, 'I', slot -> Integer.toString(column.applyAsInt(slot)));
    }

    static OutputColumn constant(String name, char type, String text) {
        return new OutputColumn(name, type, slot -> text);
    }

    /** The columns beyond the usual ones in which any ball differs from the default, as a spreadsheet likes them. */
    static List<OutputColumn> extrasForTable(Columns balls) {
        IntFunction<String> color =
                slot -> balls.color(slot) == Columns.NO_COLOR ? "" : CssColors.text(balls.color(slot));
        return extras(
                balls,
                new OutputColumn("fixed", 'S', slot -> Boolean.toString(balls.isFixed(slot))),
                new OutputColumn("color", 'S', color),
                TextEscapes::forCsv);
    }

    /** The same, as numbers where they can be, and else as single words. */
    static List<OutputColumn> extrasAsWords(Columns balls) {
        return extras(
                balls,
                whole("fixed", slot -> balls.isFixed(slot) ? 1 : 0),
                whole("rgb", slot -> balls.color(slot) == Columns.NO_COLOR ? Rgb.NONE : balls.color(slot) & 0xFFFFFF),
                TextEscapes::asWord);
    }

    private static List<OutputColumn> extras(
            Columns balls, OutputColumn fixed, OutputColumn color, UnaryOperator<String> escape) {
        IntPredicate pushed = slot -> balls.forceX(slot) != 0 || balls.forceY(slot) != 0;
        List<Extra> all = List.of(
                realUnless(1, "restitution", balls::restitution),
                realUnless(0, "friction", balls::friction),
                realUnless(0, "rolling_resistance", balls::rollingResistance),
                new Extra(whole("layer", balls::layer), slot -> balls.layer(slot) != 0),
                new Extra(fixed, balls::isFixed),
                new Extra(real("force_x", balls::forceX), pushed),
                new Extra(real("force_y", balls::forceY), pushed),
                new Extra(color, slot -> balls.color(slot) != Columns.NO_COLOR),
                label("name", balls::name, escape),
                label("sprite", balls::sprite, escape));
        return all.stream()
                .filter(extra -> IntStream.range(0, balls.count()).anyMatch(extra.isUsedBy()))
                .map(Extra::column)
                .toList();
    }

    private static Extra realUnless(double usual, String name, IntToDoubleFunction column) {
        return new Extra(real(name, column), slot -> column.applyAsDouble(slot) != usual);
    }

    private static Extra label(String name, IntFunction<@Nullable String> column, UnaryOperator<String> escape) {
        return new Extra(
                new OutputColumn(name, 'S', slot -> escape.apply(Objects.requireNonNullElse(column.apply(slot), ""))),
                slot -> column.apply(slot) != null);
    }
}
