package dev.carom.scenes.internal.particles;

import dev.carom.Edge;
import dev.carom.scenes.internal.text.Quotes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a frame of extended XYZ: a count, a line of keys with values, and a row a ball. Plain XYZ is one too. */
final class XyzReader {
    private static final Pattern PAIR = Pattern.compile(
            "(?<!\\S)(\\w++) *+= *+(?:\"([^\"]*+)\"|'([^']*+)'|\\{([^{}]*+)}|\\[([^=]{0,400})]|(\\S*+))");
    private static final String PLAIN = "species:S:1:pos:R:3";

    /** The names of the columns of those properties that have several. */
    private static final Map<String, List<String>> COMPONENTS = Map.of(
            "pos", List.of("x", "y", "z"),
            "velo", List.of("vx", "vy", "vz"),
            "momenta", List.of("momentum_x", "momentum_y"),
            "color", List.of("red", "green", "blue"));

    private XyzReader() {}

    static ParticleFrame read(LineReader lines) throws IOException {
        int count = lines.count(lines.require("the number of balls"));
        Map<String, String> keys = readKeys(lines);
        if (count == 0 || keys.containsKey(XyzWriter.TRAJECTORY_KEY)) lines.requireLineEnds();
        int line = lines.number();
        ColumnHeader header =
                header(lines, keys.getOrDefault("properties", PLAIN)).checked(line);
        double[] lattice = numbers(lines, keys, "Lattice", 9);
        double[] origin = numbers(lines, keys, "Origin", 2);
        double[] corner = numbers(lines, keys, "corner", 2);
        List<Edge> edges = edges(lines, keys);
        if (lattice != null && (lattice[1] != 0 || lattice[3] != 0)) throw lines.error(ParticleFrame.TILTED);

        ParticleFrame frame = RowParser.readCounted(lines, count, header, keys.containsKey("properties"));
        header.noteUnread(frame);
        if (lattice == null || (lattice[0] == 0 && lattice[4] == 0)) return frame;
        double[] low = origin != null ? origin : origin(frame, lattice[0], lattice[4]);
        double[] spans = {low[0], high(low, lattice[0], corner, 0), low[1], high(low, lattice[4], corner, 1)};
        frame.setBounds(spans, edges, line);
        if (!keys.containsKey("pbc")) {
            frame.assume("bounds", "there is no pbc, so the edges were taken to be periodic");
        } else if (!keys.containsKey("edges") && edges.contains(Edge.WALL)) {
            frame.assume("bounds", "took the edges that are not periodic for walls");
        }
        return frame;
    }

    /** The second line may be blank, or any comment. */
    private static Map<String, String> readKeys(LineReader lines) throws IOException {
        String text = lines.next();
        if (text == null) throw lines.truncated("before the line below the number of balls");
        // Blank lines may also stand before the keys.
        if (text.isEmpty() && String.join(" ", lines.peek()).contains("=")) text = lines.require("the keys");
        Matcher pair =
                PAIR.matcher(text.replace('\u201C', '"').replace('\u201D', '"').replace('\t', ' '));
        Map<String, String> keys = new HashMap<>();
        while (pair.find()) {
            int group = 2;
            while (pair.start(group) < 0) group++;
            keys.put(pair.group(1).toLowerCase(Locale.ROOT), pair.group(group).replaceAll("[\\[\\]]|,(?!\\d)", " "));
        }
        return keys;
    }

    private static ColumnHeader header(LineReader lines, String properties) {
        String[] parts = properties.strip().split(":", -1);
        List<String> names = new ArrayList<>();
        for (int at = 0; at < parts.length; at += 3) {
            if (at + 2 >= parts.length || !parts[at + 2].matches("[1-9]\\d{0,3}") || names.size() > 10_000) {
                throw lines.error("Properties must be a name, a type and a number of columns for each, as in " + PLAIN
                        + ", but is " + Quotes.quote(properties));
            }
            int width = Integer.parseInt(parts[at + 2]);
            List<String> components = COMPONENTS.getOrDefault(parts[at].toLowerCase(Locale.ROOT), List.of());
            if (width == 1) names.add(parts[at]);
            else if (components.isEmpty()) names.addAll(Collections.nCopies(width, parts[at] + ":" + width));
            else for (int i = 0; i < width; i++) names.add(i < components.size() ? components.get(i) : "");
        }
        // Beside velocities, momenta say the same again, and need no note.
        if (names.contains("vx")) names.replaceAll(name -> name.startsWith("momentum_") ? "" : name);
        return new ColumnHeader(names);
    }

    private static double @Nullable [] numbers(LineReader lines, Map<String, String> keys, String key, int count) {
        String text = keys.get(key.toLowerCase(Locale.ROOT));
        if (text == null) return null;
        return lines.numbers(text.strip().contains(" ") ? text : text.replace(',', ' '), count, key);
    }

    private static List<Edge> edges(LineReader lines, Map<String, String> keys) {
        List<Edge> edges = LineReader.words(keys.getOrDefault("edges", "")).stream()
                .flatMap(word -> Arrays.stream(Edge.values())
                        .filter(edge -> Particles.edgeName(edge).equalsIgnoreCase(word)))
                .toList();
        String pbc = keys.getOrDefault("pbc", "T T");
        List<String> flags = LineReader.words(pbc.toLowerCase(Locale.ROOT));
        if (flags.size() < 2 || !flags.stream().allMatch(flag -> flag.matches("t|f|true|false|1|0"))) {
            throw lines.error("pbc must be T or F for each axis, as in \"T T F\", but is " + Quotes.quote(pbc));
        }
        List<Edge> sides = new ArrayList<>();
        for (int side = 0; side < 4; side++) {
            Edge solid = edges.size() == 4 && edges.get(side) != Edge.PERIODIC ? edges.get(side) : Edge.WALL;
            sides.add(flags.get(side / 2).matches("t|true|1") ? Edge.PERIODIC : solid);
        }
        return sides;
    }

    /** A cell starts at 0 by custom, but many programs centre it there and do not say so. */
    private static double[] origin(ParticleFrame frame, double width, double height) {
        if (!isCentered(frame, Quantity.X, width) || !isCentered(frame, Quantity.Y, height)) return new double[2];
        frame.assume("bounds", "there is no Origin, and the balls lie round 0, so the box does too");
        return new double[] {-width / 2, -height / 2};
    }

    private static boolean isCentered(ParticleFrame frame, Quantity axis, double length) {
        DoubleSummaryStatistics coordinates = frame.values(axis).summaryStatistics();
        return coordinates.getMin() < 0 && coordinates.getMax() + coordinates.getMin() < length / 2;
    }

    /** Our own files state the far corner too, which counts unless another program has changed the cell since. */
    private static double high(double[] low, double length, double @Nullable [] corner, int axis) {
        return corner != null && corner[axis] - low[axis] == length ? corner[axis] : low[axis] + length;
    }
}
