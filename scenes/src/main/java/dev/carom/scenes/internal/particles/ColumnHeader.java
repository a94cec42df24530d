package dev.carom.scenes.internal.particles;

import dev.carom.scenes.internal.text.Quotes;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Which column holds what, as told by their names in any letter case and order. */
final class ColumnHeader {
    static final int ABSENT = -1;

    private static final Pattern UNIT = Pattern.compile("[(\\[]([^()\\[\\]]{0,40})[)\\]]\\W{0,9}$");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Map<String, Quantity> FIELDS = new HashMap<>();
    private static final int MOST_LISTED = 8;

    static {
        for (Quantity field : Quantity.values()) field.names().forEach(name -> FIELDS.put(name, field));
    }

    private final List<String> names;
    private final List<String> keys;
    private final Map<Quantity, Integer> columns = new EnumMap<>(Quantity.class);
    private int repeated = ABSENT;

    ColumnHeader(List<String> names) {
        this.names = names.stream().map(String::strip).toList();
        keys = new ArrayList<>(names.stream().map(ColumnHeader::key).toList());
        findColors();
        for (int column = 0; column < keys.size(); column++) {
            Quantity field = FIELDS.get(keys.get(column));
            if (field != null) claim(field, column);
        }
        prefer(Quantity.RADIUS, Quantity.DIAMETER);
        prefer(Quantity.MASS, Quantity.DENSITY);
        prefer(Quantity.VX, Quantity.MOMENTUM_X, Quantity.MOMENTUM_Y);
        prefer(Quantity.COLOR, Quantity.RED, Quantity.GREEN, Quantity.BLUE);
        if (!(has(Quantity.RED) && has(Quantity.GREEN) && has(Quantity.BLUE))) {
            List.of(Quantity.RED, Quantity.GREEN, Quantity.BLUE).forEach(columns::remove);
        }
    }

    /** From names with spaces between them. */
    static ColumnHeader of(String names) {
        return new ColumnHeader(LineReader.words(names));
    }

    static boolean knows(String name) {
        return FIELDS.containsKey(key(name));
    }

    private static String key(String name) {
        String bare = UNIT.matcher(name.strip()).replaceFirst("");
        return PUNCTUATION.matcher(bare).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** An r is a radius, unless there is a g and a b for it to go with. */
    private void findColors() {
        int green = keys.indexOf("g");
        if (green < 0 || !keys.contains("b") || keys.contains("red")) return;
        int red = green > 0 && keys.get(green - 1).equals("r") ? green - 1 : keys.lastIndexOf("r");
        if (red >= 0) keys.set(red, "red");
    }

    private void claim(Quantity field, int column) {
        int rival = column(field);
        if (rival != ABSENT && keys.get(rival).equals(keys.get(column))) repeated = column;
        if (rival == ABSENT
                || field.names().indexOf(keys.get(column)) < field.names().indexOf(keys.get(rival))) {
            columns.put(field, column);
        }
    }

    private void prefer(Quantity better, Quantity... others) {
        if (has(better)) List.of(others).forEach(columns::remove);
    }

    boolean hasPosition() {
        return has(Quantity.X) && has(Quantity.Y);
    }

    /** Refuses names that do not say where the balls are, or say something twice. */
    ColumnHeader checked(int line) {
        if (!hasPosition()) {
            throw new BadFileException(
                    line, "no column is named " + (has(Quantity.X) ? "y" : "x") + "; the columns are " + listed(names));
        }
        if (repeated != ABSENT) {
            throw new BadFileException(
                    line, "two columns are named " + Quotes.quote(names.get(repeated)) + "; drop or rename one");
        }
        return this;
    }

    int width() {
        return names.size();
    }

    boolean has(Quantity field) {
        return columns.containsKey(field);
    }

    List<Quantity> fields() {
        return List.copyOf(columns.keySet());
    }

    int column(Quantity field) {
        return columns.getOrDefault(field, ABSENT);
    }

    /** As the file spells it. */
    String name(Quantity field) {
        return Quotes.brief(names.get(column(field)));
    }

    /** What follows the name in brackets, as in "x (m)". */
    Optional<String> unit(Quantity field) {
        if (!has(field)) return Optional.empty();
        Matcher unit = UNIT.matcher(names.get(column(field)));
        return unit.find() ? Optional.of(unit.group(1).strip()) : Optional.empty();
    }

    /** Whether a row only repeats the header, as where two files were joined. */
    boolean isRepeatedBy(List<String> cells) {
        int x = column(Quantity.X);
        return x < cells.size() && key(cells.get(x)).equals(keys.get(x));
    }

    /** Says which named columns are not read. */
    Optional<FileNote> ignored() {
        List<String> unread = IntStream.range(0, width())
                .filter(column ->
                        !columns.containsValue(column) && !names.get(column).isEmpty())
                .mapToObj(names::get)
                .toList();
        if (unread.isEmpty()) return Optional.empty();
        return Optional.of(FileNote.of("left out the column" + (unread.size() == 1 ? " " : "s ") + listed(unread)));
    }

    private static String listed(List<String> all) {
        List<String> first = all.stream().limit(MOST_LISTED).map(Quotes::quote).toList();
        return String.join(", ", first) + (all.size() > MOST_LISTED ? " and more" : "");
    }
}
