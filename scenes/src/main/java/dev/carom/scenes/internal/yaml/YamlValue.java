package dev.carom.scenes.internal.yaml;

import dev.carom.Vec2;
import dev.carom.scenes.SceneException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A node, to be read as the type that its key calls for. Whatever does not fit is an error at the node's place.
 *
 * @param name what messages call it
 */
public record YamlValue(String name, Node node) {
    /** The engine's limit. Held here too, since the engine sees dt only when it steps. */
    private static final double LARGEST = 1e60;

    private static final String DECIMAL = "[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?";
    private static final Pattern NUMBER = Pattern.compile("(" + DECIMAL + ")(?: */ *(" + DECIMAL + "))?");
    private static final Pattern PERCENTAGE = Pattern.compile("(" + DECIMAL + ") ?%");
    private static final Pattern WHOLE =
            Pattern.compile("([-+]?\\d{1,40}(?:\\.\\d{0,40})?(?:[eE][-+]?\\d\\d?)?)([kKmM]?)");
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?\\.?(nan|inf|infinity)");
    private static final Map<String, Boolean> FLAGS =
            Map.of("true", true, "yes", true, "on", true, "false", false, "no", false, "off", false);

    /** From one number to another, which may be the same. */
    public record Range(double min, double max) {
        public <T> T to(BiFunction<Double, Double, T> taker) {
            return taker.apply(min, max);
        }
    }

    /** Any text. The argument completes "it must be ..." for a value that is not text. */
    public String text(String expected) {
        if (node instanceof Node.Scalar scalar && !scalar.isBlank()) return scalar.text();
        throw mustBe(expected);
    }

    /** Text on one line, which may be empty. */
    public String line() {
        return node.isNothing() ? "" : Messages.oneLine(text("a line of text"));
    }

    /** A finite number, written as a decimal or as a fraction such as 1/60. */
    public double number() {
        String text = text("a number").strip();
        Matcher parts = NUMBER.matcher(text);
        if (!parts.matches()) {
            throw mustBe(NOT_FINITE.matcher(text).matches() ? "a finite number" : "a number such as 2, 0.5 or 1/60");
        }
        double number = Double.parseDouble(parts.group(1));
        if (parts.group(2) != null) number /= Double.parseDouble(parts.group(2));
        if (Math.abs(number) <= LARGEST) return number;
        throw mustBe(Double.isFinite(number) ? "between -1e60 and 1e60" : "a finite number");
    }

    public double positive() {
        double number = number();
        if (number > 0) return number;
        throw mustBe("above 0");
    }

    public double notNegative() {
        double number = number();
        if (number >= 0) return number;
        throw mustBe("0 or more");
    }

    public int integer() {
        return (int) wholeNumber(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public int count() {
        return (int) wholeNumber(0, Integer.MAX_VALUE);
    }

    public boolean flag() {
        Boolean meaning = FLAGS.get(text("true or false").strip().toLowerCase(Locale.ROOT));
        if (meaning == null) throw mustBe("true or false");
        return meaning;
    }

    /** A whole number within limits, which may be written as 1e6, 100k or 1M. */
    public long wholeNumber(long min, long max) {
        Matcher parts = WHOLE.matcher(text("a whole number").strip());
        if (!parts.matches()) throw mustBe("a whole number");
        int zeros = parts.group(2).isEmpty() ? 0 : parts.group(2).equalsIgnoreCase("k") ? 3 : 6;
        BigDecimal number = new BigDecimal(parts.group(1)).scaleByPowerOfTen(zeros);
        if (number.stripTrailingZeros().scale() > 0) throw mustBe("a whole number");
        if (number.compareTo(BigDecimal.valueOf(min)) < 0) throw mustBe("at least " + min);
        if (number.compareTo(BigDecimal.valueOf(max)) > 0) throw mustBe("at most " + max);
        return number.longValueExact();
    }

    public boolean isPercentage() {
        return node instanceof Node.Scalar scalar
                && PERCENTAGE.matcher(scalar.text().strip()).matches();
    }

    /** A half for 50%. */
    public double fraction() {
        return Double.parseDouble(text("a percentage").replace("%", "")) / 100;
    }

    public Vec2 vector() {
        List<YamlValue> pair = pair("x", "y");
        return new Vec2(pair.get(0).number(), pair.get(1).number());
    }

    /** What the taker makes of the vector's x and y. */
    public <T> T vector(BiFunction<Double, Double, T> taker) {
        Vec2 vector = vector();
        return taker.apply(vector.x(), vector.y());
    }

    /** One number, or a list of the least and the greatest. */
    public Range range() {
        if (!isList()) return new Range(number(), number());
        List<YamlValue> ends = pair("min", "max");
        return new Range(ends.get(0).number(), ends.get(1).number());
    }

    /** A list of two, whose parts go by those names in messages. */
    public List<YamlValue> pair(String first, String second) {
        if (node instanceof Node.Sequence list && list.items().size() == 2) {
            return List.of(
                    new YamlValue(name + " " + first, list.items().get(0)),
                    new YamlValue(name + " " + second, list.items().get(1)));
        }
        throw mustBe("a list of two numbers, [" + first + ", " + second + "]");
    }

    /** The meaning of one of a few words. */
    public <T> T choice(Map<String, T> meanings) {
        List<String> words = meanings.keySet().stream().sorted().toList();
        String word = text(Messages.joinWithOr(words));
        T meaning = meanings.get(word.strip().toLowerCase(Locale.ROOT));
        if (meaning == null) throw error(Messages.unknown(name, word, words));
        return meaning;
    }

    public boolean isList() {
        return node instanceof Node.Sequence;
    }

    public boolean isMapping() {
        return node instanceof Node.Mapping;
    }

    /** The items of a list, each going by that name in messages. */
    public List<YamlValue> items(String itemName) {
        if (node.isNothing()) return List.of();
        if (!(node instanceof Node.Sequence list)) throw mustBe("a list, with \"- \" before each item");
        List<YamlValue> items = new ArrayList<>(list.items().size());
        for (Node item : list.items()) {
            if (item.isNothing()) throw item.place().error("this item of " + name + " is empty; fill it in or drop it");
            items.add(new YamlValue(itemName, item));
        }
        return items;
    }

    /** A mapping that has no keys but those. */
    public YamlMapping mapping(List<String> keys) {
        if (node instanceof Node.Mapping mapping) return new YamlMapping(this, mapping.entries(), keys);
        if (node.isNothing()) return new YamlMapping(this, Map.of(), keys);
        throw mustBe("keys with values, as in {" + keys.get(0) + ": ...}");
    }

    /** The values of a mapping whose keys are the writer's own, in order. Each goes by its key. */
    public List<YamlValue> entries(String example) {
        if (!(node instanceof Node.Mapping mapping)) throw mustBe("keys with values, as in " + example);
        return mapping.entries().entrySet().stream()
                .map(entry -> new YamlValue(entry.getKey(), entry.getValue().value()))
                .toList();
    }

    /** Runs a call to the engine, and reports here whatever that refuses. */
    public <T> T checked(Supplier<T> call) {
        try {
            return call.get();
        } catch (IllegalArgumentException refusal) {
            throw error(String.valueOf(refusal.getMessage()));
        }
    }

    public SceneException mustBe(String expected) {
        return error(name + " must be " + expected + ", but is " + description());
    }

    /** An error here. It names any overrides that reach inside this value, since the file alone may be sound. */
    public SceneException error(String cause) {
        Set<String> overrides = new LinkedHashSet<>();
        findOverrides(node, overrides);
        overrides.remove(node.place().source());
        return node.place().error(cause + Messages.optionsSuffix(overrides));
    }

    private static void findOverrides(Node node, Set<String> found) {
        if (node.place().isOverride()) found.add(node.place().source());
        if (node instanceof Node.Sequence list) list.items().forEach(item -> findOverrides(item, found));
        if (node instanceof Node.Mapping mapping) {
            mapping.entries().values().forEach(entry -> findOverrides(entry.value(), found));
        }
    }

    private String description() {
        if (node instanceof Node.Sequence list)
            return "a list of " + list.items().size();
        if (!(node instanceof Node.Scalar scalar)) return "a set of keys";
        if (scalar.isBlank()) return "empty";
        return NUMBER.matcher(scalar.text()).matches() ? Messages.brief(scalar.text()) : Messages.quote(scalar.text());
    }
}
